#include "mobwise/mobs/lures/eggs.hpp"
#include "mobwise/village/living/goals/goals.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

class Harvest final : public NamedGoal {
public:
    Harvest() : NamedGoal("harvest", GoalFlags::move | GoalFlags::jump) {}

    bool can_start(Resident& self) override {
        if (delay_ > 0) {
            --delay_;
            return false;
        }
        if (!self.scene.options().mob_griefing) {
            return false;
        }
        delay_ = 200 + self.random().next_int(200);
        return find_plot(self);
    }

    bool can_continue(Resident& self) override {
        return job_ != Job::none && ticks_away_ <= 1200 && job_at(self, crop_) == job_;
    }

    void start(Resident& self) override {
        ticks_away_ = 0;
        self.walk_to(crop_, speed);
        // The game draws a limit on its stay, which is never reached.
        self.random().next_int(self.random().next_int(1200) + 1200);
    }

    void update(Resident& self) override {
        self.mob->look_control.look_at(base_of(crop_));
        if (self.distance_squared_to(centre_of(crop_)) > 1) {
            if (++ticks_away_ % 40 == 0) {
                self.walk_to(crop_, speed);
            }
            return;
        }
        job_ == Job::reap ? reap(self) : plant(self);
        job_ = Job::none;
        delay_ = 10;
    }

private:
    enum class Job : std::uint8_t { none, reap, plant };

    static constexpr double speed = 0.6;

    Job job_at(const Resident& self, Cell crop) const {
        const StateId state = self.context->reader().id(crop);
        if (is_hungry_ && self.scene.fields().is_ripe(state)) {
            return Job::reap;
        }
        return has_seed_ && self.context->reader().at(crop).is(Trait::air) ? Job::plant : Job::none;
    }

    bool find_plot(Resident& self) {
        is_hungry_ = self.life.is_hungry();
        has_seed_ = self.life.seed_slot() != nullptr;
        const Cell own = self.cell();
        const auto turn = [&](Cell crop) {
            const int rise = crop.y - own.y;
            return std::pair(rise < 0 ? 2 : rise, ring_turn(crop - own));
        };
        job_ = Job::none;
        const CellBox range{own - Cell{15, 2, 15}, own + Cell{15, 0, 15}};
        for (const Cell plot : self.scene.fields().plots_in(self.context->reader(), range)) {
            const Job job = job_at(self, plot.above());
            if (job != Job::none && self.is_at_home(plot) && (job_ == Job::none || turn(plot.above()) < turn(crop_))) {
                job_ = job;
                crop_ = plot.above();
            }
        }
        return job_ != Job::none;
    }

    void reap(const Resident& self) const {
        const Crop& crop = *self.scene.fields().crop_of(self.context->reader().id(crop_));
        int seeds = 0;
        for (int chance = 0; chance < 3; ++chance) {
            seeds += self.random().next_int(2 * crop.ripe_age) <= crop.ripe_age ? 1 : 0;
        }
        self.scene.drop({crop.produce, 1}, centre_of(crop_));
        if (seeds > 0) {
            self.scene.drop({crop.seed, seeds}, centre_of(crop_));
        }
        self.context->set_block(crop_, StateId::air);
        self.context->report("harvested", base_of(crop_), name_of(crop.produce));
    }

    void plant(Resident& self) const {
        if (ProduceStack* seed = self.life.seed_slot()) {
            --seed->count;
            self.context->set_block(crop_, self.scene.fields().seedling_of(seed->item));
            self.context->report("planted", base_of(crop_), name_of(seed->item));
        }
    }

    Job job_ = Job::none;
    bool is_hungry_ = false; ///< when it set out, like the next
    bool has_seed_ = false;
    Cell crop_; ///< the cell above the farmland
    int delay_ = 0;
    int ticks_away_ = 0;
};

} // namespace

GoalPointer harvest_goal() {
    return std::make_unique<Harvest>();
}

} // namespace mobwise
