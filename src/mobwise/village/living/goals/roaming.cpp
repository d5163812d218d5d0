// Goals that walk to random targets.
#include "mobwise/village/living/goals/goals.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

struct Fear {
    std::string_view goal;
    double range;
    double speed;
};

/// By `Threat`.
constexpr std::array<Fear, 4> fears{
    {{"flee_zombies", 8, 0.6}, {"flee_evokers", 12, 0.8}, {"flee_vindicators", 8, 0.8}, {"flee_vexes", 8, 0.6}}};

class Flee final : public WalkingGoal {
public:
    Flee(Threat threat, const Fear& fear) : WalkingGoal(fear.goal), threat_(threat), fear_(fear) {}

    bool can_start(Resident& self) override {
        const Resident* foe = self.scene.holds_any(threat_) ? first_foe(self) : nullptr;
        if (foe == nullptr) {
            return false;
        }
        const std::optional<Cell> refuge = self.random_target({16, 7}, self.position() - foe->position());
        if (!refuge || foe->distance_squared_to(base_of(*refuge)) < foe->distance_squared_to(self.position())) {
            return false;
        }
        path_ = self.context->plan(*refuge, 0);
        return path_ != nullptr;
    }

    void start(Resident& self) override { self.context->follow(path_, fear_.speed); }

private:
    /// The game takes the first that it comes upon, not the nearest.
    const Resident* first_foe(const Resident& self) const {
        const Resident* first = nullptr;
        const Box within = Nearness{fear_.range, 3}.around(self.box());
        self.context->neighbours.for_each_overlapping(self.id, within, [&](const Neighbour& neighbour) {
            const Resident* other = self.scene.resident(neighbour.id);
            if (other != nullptr && other->threat == threat_ && other->is_alive() &&
                (first == nullptr || other->id < first->id) && self.sees(other->eye())) {
                first = other;
            }
        });
        return first;
    }

    Threat threat_;
    const Fear& fear_;
    const Path* path_ = nullptr; ///< good only from `can_start` to `start`
};

/// Walks to where `pick` says, if it says anywhere.
class Roam final : public WalkingGoal {
public:
    using Pick = std::optional<Cell> (*)(const Resident&);

    Roam(std::string_view name, double speed, Pick pick) : WalkingGoal(name), speed_(speed), pick_(pick) {}

    bool can_start(Resident& self) override {
        target_ = pick_(self);
        return target_.has_value();
    }

    void start(Resident& self) override { self.walk_to(*target_, speed_); }

private:
    double speed_;
    Pick pick_;
    std::optional<Cell> target_;
};

std::optional<Cell> pick_way_home(const Resident& self) {
    return self.is_at_home(self.cell()) ? std::nullopt
                                        : self.random_target({16, 7}, corner_of(self.mob->home->at) - self.position());
}

std::optional<Cell> pick_stroll(const Resident& self) {
    constexpr int idle_limit = 100;
    if (self.mob->idle >= idle_limit || self.random().next_int(120) != 0) {
        return std::nullopt;
    }
    if (!self.mob->body.in_water) {
        return self.random_target({10, 7}, {}, self.random().next_float() >= 0.001f);
    }
    const std::optional<Cell> shore = self.random_target({15, 7}, {}, true);
    return shore ? shore : self.random_target({10, 7});
}

class Play final : public NamedGoal {
public:
    Play() : NamedGoal("play", GoalFlags::move) {}

    bool can_start(Resident& self) override {
        if (!self.life.is_child() || self.random().next_int(400) != 0) {
            return false;
        }
        playmate_ = self.nearest({6, 3}, [](const Resident& other) {
            return other.role == Role::villager && other.life.is_child() && !other.is_chasing_playmate;
        });
        return playmate_ != nullptr || self.random_target(playground).has_value();
    }

    bool can_continue(Resident& /*self*/) override { return steps_left_ > 0; }

    void start(Resident& self) override {
        self.is_chasing_playmate = playmate_ != nullptr;
        steps_left_ = 1000;
    }

    void update(Resident& self) override {
        constexpr double speed = 0.32;
        --steps_left_;
        if (playmate_ != nullptr) {
            if (self.distance_squared_to(playmate_->position()) > 4) {
                self.walk_to(playmate_->cell(), speed);
            }
        } else if (const auto target = self.is_walking() ? std::nullopt : self.random_target(playground)) {
            self.walk_to(*target, speed);
        }
    }

    void stop(Resident& self) override { self.is_chasing_playmate = false; }

private:
    static constexpr PickRange playground{16, 3};

    const Resident* playmate_ = nullptr;
    int steps_left_ = 0;
};

} // namespace

GoalPointer flee_goal(Threat threat) {
    return std::make_unique<Flee>(threat, fears[static_cast<std::size_t>(threat)]);
}

GoalPointer return_home_goal(double speed) {
    return std::make_unique<Roam>("return_home", speed, pick_way_home);
}

GoalPointer wander_goal(double speed) {
    return std::make_unique<Roam>("wander", speed, pick_stroll);
}

GoalPointer play_goal() {
    return std::make_unique<Play>();
}

} // namespace mobwise
