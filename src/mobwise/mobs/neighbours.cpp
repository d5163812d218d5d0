#include "mobwise/mobs/neighbours.hpp"

namespace mobwise {

const MobKind& player_kind() {
    static constexpr MobKind player{.name = "player", .eye_height = 1.62f};
    return player;
}

const BodyIndex* Neighbours::index_of(std::string_view kind) const {
    const auto found = std::ranges::find(kinds_, kind, &Kind::name);
    if (found == kinds_.end()) {
        return nullptr;
    }
    if (!found->is_indexed.load(std::memory_order_acquire)) {
        const std::scoped_lock lock(mutex_);
        if (!found->is_indexed.load(std::memory_order_relaxed)) {
            found->index.clear();
            for (const std::uint32_t number : found->members) {
                if (present_[number].kind != nullptr) {
                    found->index.add(number, present_[number].position);
                }
            }
            found->index.build();
            found->is_indexed.store(true, std::memory_order_release);
        }
    }
    return &found->index;
}

void Neighbours::join(const Neighbour& newcomer) {
    const std::size_t size = std::max<std::size_t>(present_.size(), number_of(newcomer.id) + 1);
    present_.resize(size);
    next_.resize(size);
    set(newcomer);

    const MobKind& kind = *newcomer.kind;
    const auto found = std::ranges::find(kinds_, kind.name, &Kind::name);
    (found != kinds_.end() ? *found : kinds_.emplace_back(kind.name)).members.push_back(number_of(newcomer.id));
    widest_ = std::max<double>(widest_, kind.traveller.width);
    tallest_ = std::max<double>(tallest_, kind.traveller.height);
}

void Neighbours::rebuild() {
    everybody_.clear();
    for (const Neighbour& neighbour : present_) {
        if (neighbour.kind != nullptr) {
            everybody_.add(number_of(neighbour.id), neighbour.position);
        }
    }
    everybody_.build();
    for (const Kind& kind : kinds_) {
        kind.is_indexed.store(false, std::memory_order_relaxed);
    }
}

} // namespace mobwise
