#include "mobwise/village/scripted.hpp"

#include "mobwise/decision/mutex_selector.hpp"
#include "mobwise/village/breed_goal.hpp"

#include <utility>

namespace mobwise {
namespace {

/// Longer than any interval of the game. A later report waits for another turn.
constexpr std::size_t wheel_ticks = 128;

} // namespace

class ScriptedVillages::Villager {
public:
    Villager(ScriptedVillages& run, const ScriptedVillager& script)
        : life(script.life), run_(run), index_(run.villagers_.size()), at_(script.at), arrives_(script.arrives),
          leaves_(script.leaves), random_(script.breed_seed.value_or(0)) {
        if (script.breed_seed) {
            goals_.add(BreedGoal<Villager>::priority, std::make_unique<BreedGoal<Villager>>());
        }
    }

    bool is_present() const { return run_.tick_ >= arrives_ && run_.tick_ < leaves_; }
    bool is_busy() const { return run_.tick_ < leaves_ && (life.age != 0 || !goals_.empty()); }
    Box box() const { return villager_box(at_, life.is_child()); }
    Vec3 position() const { return at_; }
    JavaRandom& random() { return random_; }
    VillageManager& manager() { return run_.manager_; }

    void tick() {
        goals_.tick(*this);
        if (life.grow_older()) {
            manager().villagers_changed();
        }
    }

    Villager* nearest_villager(Nearness nearness) {
        const Box within = nearness.around(box());
        const auto distance = [&](const Villager* other) { return (other->at_ - at_).length_squared(); };
        Villager* nearest = nullptr;
        for (const auto& other : run_.villagers_) {
            if (other.get() != this && other->is_present() && other->box().overlaps(within) &&
                (nearest == nullptr || distance(other.get()) <= distance(nearest))) {
                nearest = other.get();
            }
        }
        return nearest;
    }

    void court(const Villager& /*partner*/, bool /*is_far*/) {}

    void give_birth() {
        const VillagerLife child = newborn_life(run_.random_);
        run_.births_.push_back({run_.tick_, index_, child.profession});
        if (run_.script_.nursery) {
            run_.enrol({.at = *run_.script_.nursery, .life = child});
            manager().villagers_changed();
        }
    }

    VillagerLife life;

private:
    ScriptedVillages& run_;
    std::size_t index_;
    Vec3 at_;
    int arrives_;
    int leaves_;
    JavaRandom random_;
    MutexSelector<Villager> goals_;
};

ScriptedVillages::ScriptedVillages(std::shared_ptr<const World> world, VillageScript script)
    : world_(World::view(std::move(world))), script_(std::move(script)), random_(script_.seed),
      manager_(*world_, *this, std::move(script_.start)), wheel_words_(script_.villagers.size() / 64 + 1),
      wheel_(wheel_ticks * wheel_words_) {
    for (const ScriptedVillager& villager : script_.villagers) {
        enrol(villager);
        comings_and_goings_.insert(comings_and_goings_.end(), {villager.arrives, villager.leaves});
    }
    comings_and_goings_.push_back(INT_MAX);
    std::ranges::sort(comings_and_goings_, std::greater{});
}

ScriptedVillages::~ScriptedVillages() = default;

const VillagerLife& ScriptedVillages::life(std::size_t villager) const {
    return villagers_[villager]->life;
}

void ScriptedVillages::enrol(const ScriptedVillager& villager) {
    villagers_.push_back(std::make_unique<Villager>(*this, villager));
    if (villagers_.back()->is_busy()) {
        busy_.push_back(villagers_.back().get());
    }
    Reporter& reporter = reporters_.emplace_back(Reporter{
        .cell = cell_of(villager.at), .interval = villager.report_every.value_or(0), .leaves = villager.leaves});
    if (villager.timer_seed) {
        reporter.timer.emplace(*villager.timer_seed);
    }
    if (villager.first_report) {
        const int present_from = std::max(villager.arrives, 1);
        std::int64_t first = *villager.first_report;
        if (first < present_from && reporter.interval > 0) {
            first += (present_from - first + reporter.interval - 1) / reporter.interval * reporter.interval;
        }
        if (first >= present_from) {
            schedule_report(first, reporters_.size() - 1);
        }
    }
}

inline void ScriptedVillages::schedule_report(std::int64_t tick, std::size_t villager) {
    if (tick < reporters_[villager].leaves) {
        reporters_[villager].due = static_cast<int>(tick);
        wheel_[static_cast<std::size_t>(tick) % wheel_ticks * wheel_words_ + villager / 64] |= 1ULL << villager % 64;
    }
}

inline void ScriptedVillages::report(std::size_t villager) {
    Reporter& reporter = reporters_[villager];
    if (reporter.due != tick_) {
        schedule_report(reporter.due, villager);
        return;
    }
    ++reporter.tally.made;
    reporter.tally.lost += manager_.queue().add(reporter.cell) ? 0 : 1;
    if (const int interval = reporter.timer ? draw_report_interval(*reporter.timer) : reporter.interval; interval > 0) {
        schedule_report(std::int64_t{tick_} + interval, villager);
    }
}

inline void ScriptedVillages::make_reports() {
    std::uint64_t* const words = &wheel_[static_cast<std::size_t>(tick_) % wheel_ticks * wheel_words_];
    for (std::size_t word = 0; word < wheel_words_; ++word) {
        for (std::uint64_t due = std::exchange(words[word], 0); due != 0; due &= due - 1) {
            report(word * 64 + static_cast<std::size_t>(std::countr_zero(due)));
        }
    }
}

void ScriptedVillages::run_to(int last_tick) {
    while (tick_ < last_tick) {
        ++tick_;
        while (comings_and_goings_.back() <= tick_) {
            comings_and_goings_.pop_back();
            manager_.villagers_changed();
        }
        manager_.tick(random_);
        if (script_.siege) {
            tick_siege();
        }
        if (!busy_.empty()) {
            tick_villagers();
        }
        make_reports();
    }
}

void ScriptedVillages::edit(const FilledBox& fill) {
    world_->fill(fill.box, fill.state);
    manager_.blocks_changed(fill.box);
}

void ScriptedVillages::tick_siege() {
    const int day_time = (script_.siege->day_time + tick_) % ticks_a_day;
    if (const auto zombie = siege_.tick(day_time, Weather::clear, script_.siege->players, manager_, random_)) {
        zombie_spawns_.push_back({tick_, *zombie});
    }
}

void ScriptedVillages::tick_villagers() {
    // A newborn joins the end of the list, and ages from the next tick.
    const std::size_t count = busy_.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (busy_[index]->is_present()) {
            busy_[index]->tick();
        }
    }
    std::erase_if(busy_, [](const Villager* villager) { return !villager->is_busy(); });
}

int ScriptedVillages::count_villagers(const Box& box) {
    return static_cast<int>(std::ranges::count_if(
        villagers_, [&](const auto& villager) { return villager->is_present() && villager->box().overlaps(box); }));
}

int ScriptedVillages::count_golems(const Box& box) {
    while (script_.golem_ticks && golems_gone_ < golem_spawns_.size() &&
           tick_ - golem_spawns_[golems_gone_].tick > *script_.golem_ticks) {
        ++golems_gone_;
    }
    return static_cast<int>(
        std::ranges::count_if(std::span(golem_spawns_).subspan(golems_gone_),
                              [&](const GolemSpawn& golem) { return golem_box(corner_of(golem.spot)).overlaps(box); }));
}

void ScriptedVillages::add_golem(Cell spot, const Village& village) {
    golem_spawns_.push_back({tick_, spot, village.id});
}

} // namespace mobwise
