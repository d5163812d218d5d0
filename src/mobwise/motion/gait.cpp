#include "mobwise/motion/gait.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/navigation/custom_kind.hpp"

namespace mobwise {
namespace {

/// It makes the pace in water that on land.
constexpr float even_water_factor = 0.22f;

/// By `TravelMode`.
constexpr std::array<Gait, 4> custom_gaits{
    Gait{},
    Gait{.steering = Gait::Steering::smooth_swimming,
         .travel = Gait::Travel::paddling,
         .water_factor = even_water_factor},
    Gait{.steering = Gait::Steering::flying, .travel = Gait::Travel::weightless, .counts_falls = false, .hovers = true},
    Gait{.steering = Gait::Steering::smooth_swimming,
         .travel = Gait::Travel::paddling,
         .flops = true,
         .water_factor = even_water_factor,
         .land_factor = 0.1f},
};

} // namespace

const Gait* try_find_gait(const MobKind& kind) {
    if (is_custom(kind)) {
        return &custom_gaits[static_cast<std::size_t>(kind.traveller.mode)];
    }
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
