#include "mobwise/motion/gait.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

namespace mobwise {

const Gait* try_find_gait(const MobKind& kind) {
    static constexpr Gait plain_walker;
    const std::span<const NamedGait> special = special_gaits();
    if (const auto found = std::ranges::find(special, kind.name, &NamedGait::mob); found != special.end()) {
        return found->gait.steering == Gait::Steering::unspecified ? nullptr : &found->gait;
    }
    return kind.move_control == MoveControlKind::plain ? &plain_walker : nullptr;
}

const Gait& find_gait(const MobKind& kind) {
    const Gait* gait = try_find_gait(kind);
    if (gait == nullptr) {
        fail("The mob {} moves by rules of its own, which mobwise does not model; ask for its path instead, or choose "
             "another mob.",
             in_quotes(kind.name));
    }
    return *gait;
}

} // namespace mobwise
