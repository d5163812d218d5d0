// Goals about doors.
#include "mobwise/mobs/doors.hpp"
#include "mobwise/village/living/goals/goals.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

constexpr std::int64_t near_door = 16 * 16;
constexpr std::int64_t unsuitable = INT64_MAX;

/// The door with the lowest `score(door, best so far)`, the earliest on a tie; null if all are `unsuitable`.
template <typename Score>
DoorRecord* best_door(Village* village, Score&& score) {
    DoorRecord* best = nullptr;
    std::int64_t lowest = unsuitable;
    for (DoorRecord& door : village != nullptr ? std::span(village->doors) : std::span<DoorRecord>()) {
        if (const std::int64_t own = score(door, lowest); own < lowest) {
            lowest = own;
            best = &door;
        }
    }
    return best;
}

double level_distance_squared(const Resident& self, Cell corner) {
    return self.distance_squared_to({static_cast<double>(corner.x), self.position().y, static_cast<double>(corner.z)});
}

class MoveIndoors final : public WalkingGoal {
public:
    MoveIndoors() : WalkingGoal("move_indoors") {}

    bool can_start(Resident& self) override {
        const VillageOptions& options = self.scene.options();
        // The game has rain the wrong way round: it sends villagers in only where none falls.
        const bool shelters = self.scene.is_night() || (options.weather != Weather::clear && options.is_rainless_biome);
        if (!shelters || !self.context->reader().world().dimension().has_sky || self.random().next_int(50) != 0 ||
            (spot_.x != no_spot && level_distance_squared(self, spot_) < 4)) {
            return false;
        }
        const Cell own = self.cell();
        const DoorRecord* door =
            best_door(self.manager().nearest(own, 14), [&](const DoorRecord& each, std::int64_t to_beat) {
                const std::int64_t distance = distance_squared(own, each.cell);
                const std::int64_t score = distance <= near_door ? each.crowding : 1000 * std::min(distance, far_door);
                return score < to_beat && is_clear(self.manager().site(), each) ? score : unsuitable;
            });
        offered_ = door != nullptr ? door->inside_spot() : Cell{};
        return door != nullptr;
    }

    void start(Resident& self) override {
        spot_ = offered_;
        if (self.distance_squared_to(corner_of(spot_)) > near_door) {
            self.walk_towards(spot_, {14, 3}, 1);
        } else {
            self.walk_to(spot_, 1);
        }
    }

private:
    /// The game's mark, which is also a real x.
    static constexpr int no_spot = -1;
    static constexpr std::int64_t far_door = unsuitable / 2000;

    static bool is_clear(VillageSite& site, const DoorRecord& door) {
        const Cell step{door.to_inside.x / 2, 0, door.to_inside.z / 2};
        return std::ranges::all_of(std::array{door.cell + step, door.cell - step}, [&](Cell side) {
            return site.is(side, VillageFlag::passable) && site.is(side.above(), VillageFlag::passable);
        });
    }

    Cell spot_{no_spot, 0, 0};
    Cell offered_;
};

class StayIndoors final : public NamedGoal {
public:
    StayIndoors() : NamedGoal("stay_indoors", GoalFlags::none) {}

    bool can_start(Resident& self) override {
        if (!self.scene.is_night()) {
            return false;
        }
        const Cell own = self.cell();
        Village* village = self.manager().nearest(own, 16);
        const DoorRecord* door =
            best_door(village, [&](const DoorRecord& each, std::int64_t) { return distance_squared(own, each.cell); });
        if (door == nullptr || distance_squared(own, door->inside_spot()) > 2) {
            return false;
        }
        village_ = village->id;
        door_ = door->cell;
        place_ = static_cast<std::size_t>(door - village->doors.data());
        return true;
    }

    bool can_continue(Resident& self) override {
        const DoorRecord* door = self.scene.is_night() ? record(self) : nullptr;
        const Cell own = self.cell();
        // The game's slip: it takes the door's y from the villager's z.
        return door != nullptr && (own.x - door_.x) * door->to_inside.x + (own.z - door_.y) * door->to_inside.z >= 0;
    }

    void start(Resident& self) override { allow_doors(self, false); }

    void update(Resident& self) override {
        if (DoorRecord* door = record(self)) {
            ++door->crowding;
        }
    }

    void stop(Resident& self) override { allow_doors(self, true); }

private:
    static void allow_doors(const Resident& self, bool is_allowed) {
        Traveller& traveller = self.mob->navigator.traveller;
        traveller.opens_doors = traveller.passes_doors = is_allowed;
    }

    DoorRecord* record(const Resident& self) {
        Village* village = self.manager().find(village_);
        if (village == nullptr) {
            return nullptr;
        }
        std::vector<DoorRecord>& doors = village->doors;
        if (place_ >= doors.size() || doors[place_].cell != door_) {
            place_ = static_cast<std::size_t>(std::ranges::find(doors, door_, &DoorRecord::cell) - doors.begin());
        }
        return place_ < doors.size() ? &doors[place_] : nullptr;
    }

    int village_ = 0;
    Cell door_;
    std::size_t place_ = 0; ///< in the village's list, when last seen
};

class OpenDoor final : public NamedGoal {
public:
    OpenDoor() : NamedGoal("open_door", GoalFlags::none) {}

    bool can_start(Resident& self) override {
        const Navigator& navigator = self.mob->navigator;
        if (!self.mob->body.blocked || navigator.is_done() || !navigator.traveller.passes_doors) {
            return false;
        }
        const auto finds_door_over = [&](Cell cell) {
            door_ = cell.above();
            return is_wooden_door(self.context->reader().at(door_));
        };
        const std::span nodes(navigator.path().nodes);
        return std::ranges::any_of(nodes.first(std::min(navigator.next_index() + 2, nodes.size())),
                                   [&](const PathNode& node) {
                                       return level_distance_squared(self, node.cell) <= 2.25 &&
                                              finds_door_over(node.cell);
                                   }) ||
               finds_door_over(self.cell());
    }

    bool can_continue(Resident& /*self*/) override { return ticks_left_ > 0; }

    void start(Resident& self) override {
        ticks_left_ = 20;
        swing_door(*self.context, door_, true);
    }

    void update(Resident& /*self*/) override { --ticks_left_; }
    void stop(Resident& self) override { swing_door(*self.context, door_, false); }

private:
    Cell door_;
    int ticks_left_ = 0;
};

class Patrol final : public WalkingGoal {
public:
    Patrol(double speed, bool only_at_night) : WalkingGoal("patrol"), speed_(speed), only_at_night_(only_at_night) {}

    bool can_start(Resident& self) override {
        if (only_at_night_ && !self.scene.is_night()) {
            return false;
        }
        const Cell own = self.cell();
        const DoorRecord* door =
            best_door(self.manager().nearest(own, 0), [&](const DoorRecord& each, std::int64_t to_beat) {
                const std::int64_t distance = distance_squared(own, each.cell);
                return distance < to_beat && std::ranges::find(visited_, each.cell) == visited_.end() ? distance
                                                                                                      : unsuitable;
            });
        door_ = door != nullptr ? door->cell : Cell{};
        return door != nullptr;
    }

    bool can_continue(Resident& self) override { return self.is_walking() && !has_arrived(self); }

    void start(Resident& self) override {
        has_set_out_ = self.walk_to(door_, speed_) || self.walk_towards(door_, {10, 7}, speed_);
    }

    void stop(Resident& self) override {
        constexpr std::size_t remembered = 15;
        if (has_set_out_ && (!self.is_walking() || has_arrived(self))) {
            visited_.push_back(door_);
        }
        if (visited_.size() > remembered) {
            visited_.erase(visited_.begin());
        }
    }

private:
    bool has_arrived(const Resident& self) const {
        const double near = self.mob->body.width() + 4;
        return self.distance_squared_to(corner_of(door_)) <= near * near;
    }

    double speed_;
    bool only_at_night_;
    bool has_set_out_ = false;
    Cell door_;
    std::vector<Cell> visited_;
};

} // namespace

GoalPointer move_indoors_goal() {
    return std::make_unique<MoveIndoors>();
}

GoalPointer stay_indoors_goal() {
    return std::make_unique<StayIndoors>();
}

GoalPointer open_door_goal() {
    return std::make_unique<OpenDoor>();
}

GoalPointer patrol_goal(double speed, bool only_at_night) {
    return std::make_unique<Patrol>(speed, only_at_night);
}

} // namespace mobwise
