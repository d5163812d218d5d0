#include "mobwise/village/living/living_village.hpp"

#include "mobwise/village/breed_goal.hpp"
#include "mobwise/village/living/goals/goals.hpp"

namespace mobwise {

/// Runs a resident's selectors at the place in its mob's tick where goals run.
class LivingVillage::Mind final : public MobGoal, private GoalObserver {
public:
    explicit Mind(Resident& resident) : resident_(resident) {}

    std::string_view name() const override { return "mind"; }
    GoalTraits traits() const override { return {.every_tick = true}; }
    bool can_start(MobContext& /*context*/) override { return true; }

    void update(MobContext& context) override {
        if (!resident_.is_alive()) {
            return;
        }
        GoalObserver* observer = resident_.scene.options_.logs_goals ? this : nullptr;
        resident_.context = &context;
        if (!resident_.targets.empty()) {
            resident_.targets.tick(resident_, observer);
        }
        resident_.goals.tick(resident_, observer);
        if (resident_.role != Role::zombie && --resident_.until_update <= 0) {
            resident_.scene.update_periodically(resident_);
        }
        resident_.context = nullptr;
    }

private:
    void on_goal(std::string_view goal, GoalEvent event) override {
        resident_.scene.log(resident_, name_of(event), goal);
    }

    Resident& resident_;
};

LivingVillage::LivingVillage(std::shared_ptr<World> world, VillageOptions options)
    : options_(std::move(options)), crowd_(std::move(world), {.clock = options_.clock,
                                                              .seed = options_.seed,
                                                              .player_always_near = options_.player_always_near,
                                                              .ticks_by_id = true}),
      random_(options_.seed), manager_(stage().world(), *this, std::move(options_.start)), siege_(options_.sieges),
      fields_(stage().world().registry()) {}

Resident& LivingVillage::settle(const MobKind& kind, Vec3 position, float yaw) {
    if (living_.size() >= limits::villagers) {
        fail("The village has grown past {} creatures; run it for a shorter time.", limits::villagers);
    }
    Mob* mob = role_of(kind) == Role::bystander ? nullptr : &crowd_.add(kind, position, yaw);
    const CreatureId id = mob != nullptr ? mob->id : crowd_.add_still(kind, position);
    all_.resize(number_of(id));
    Resident& resident = *all_.emplace_back(std::make_unique<Resident>(*this, kind, id, mob, position));
    if (mob != nullptr) {
        mob->goals.add(0, std::make_unique<Mind>(resident));
        give_village_goals(resident);
    }
    living_.push_back(&resident);
    ++threats_[static_cast<std::size_t>(resident.threat)];
    return resident;
}

Resident& LivingVillage::add_villager(Vec3 position, const VillagerLife& life) {
    Resident& villager = settle(find_mob("villager", {.baby = life.is_child()}), position, 0);
    villager.life = life;
    if (life.is_child()) {
        villager.goals.add(8, play_goal());
    } else if (life.is_farmer()) {
        villager.goals.add(6, harvest_goal());
    }
    return villager;
}

Resident& LivingVillage::add(const MobKind& kind, Vec3 position, float yaw) {
    return role_of(kind) == Role::villager
               ? add_villager(position, {.age = kind.form.baby ? VillagerLife::newborn_age : 0})
               : settle(kind, position, yaw);
}

void LivingVillage::remove(Resident& resident) {
    resident.health = 0;
    resident.life.courting = false;
    bury_the_dead();
}

void LivingVillage::edit(const FilledBox& fill) {
    stage().apply(fill);
    survey_again(fill.box);
}

void LivingVillage::notice(const CellBox& changed) {
    stage().notice(changed);
    survey_again(changed);
}

void LivingVillage::survey_again(const CellBox& changed) {
    manager_.blocks_changed(changed);
    reader_.open(stage().world());
    fields_.blocks_changed(reader_, changed);
}

void LivingVillage::log(const Resident& who, std::string_view what, std::string_view detail, CreatureId whom,
                        double amount) {
    stage().log({0, who.id, what, who.position(), detail, whom, amount});
}

void LivingVillage::step() {
    crowd_.step([this] { tick_world(); });
    reader_.open(stage().world());
    items_.tick(reader_);
    collect_in_hoppers();
    for (Resident* resident : living_) {
        if (resident->mob != nullptr) {
            finish_tick(*resident);
        }
    }
    bear_children();
    bury_the_dead();
}

void LivingVillage::tick_world() {
    const auto day_time = static_cast<int>((stage().clock().day_time % ticks_a_day + ticks_a_day) % ticks_a_day);
    is_night_ = is_village_night(day_time, options_.weather);
    reader_.open(stage().world());
    for (const FilledBox& growth : fields_.grow(reader_, random_)) {
        stage().apply(growth);
    }
    manager_.villagers_changed();
    manager_.tick(random_);
    if (options_.difficulty != Difficulty::peaceful) {
        tick_siege(day_time);
    }
}

void LivingVillage::tick_siege(int day_time) {
    player_cells_.clear();
    for (const Player& player : stage().players()) {
        if (player.present) {
            player_cells_.push_back(cell_of(player.position));
        }
    }
    const bool was_running = siege_.running_at().has_value();
    const std::optional<SiegeZombie> spawn = siege_.tick(day_time, options_.weather, player_cells_, manager_, random_);
    if (!was_running && siege_.running_at()) {
        stage().log({.what = "siege_began", .at = corner_of(*siege_.running_at())});
    }
    if (spawn) {
        const Resident& zombie = settle(find_mob("zombie", {.baby = spawn->baby}), corner_of(spawn->spot), spawn->yaw);
        const Village& village = *manager_.find(spawn->village);
        zombie.mob->home = Home{village.centre, village.radius};
        log(zombie, "zombie_spawned");
    }
}

int LivingVillage::count_villagers(const Box& box) {
    return static_cast<int>(std::ranges::count_if(
        living_, [&](const Resident* one) { return one->role == Role::villager && one->box().overlaps(box); }));
}

int LivingVillage::count_golems(const Box& box) {
    return static_cast<int>(std::ranges::count_if(
        living_, [&](const Resident* one) { return one->role == Role::golem && one->box().overlaps(box); }));
}

void LivingVillage::add_golem(Cell spot, const Village& /*village*/) {
    log(settle(find_mob("iron_golem"), corner_of(spot), 0), "golem_spawned");
}

void LivingVillage::update_periodically(Resident& resident) {
    const bool is_villager = resident.role == Role::villager;
    if (is_villager) {
        manager_.queue().add(resident.cell());
        fields_.tend_around(resident.context->reader(), resident.cell());
    }
    resident.until_update = draw_report_interval(resident.random());
    Village* village = manager_.nearest(resident.cell(), joining_margin);
    if (village == nullptr) {
        resident.village_id.reset();
        resident.mob->home.reset();
        return;
    }
    resident.village_id = village->id;
    resident.mob->home = Home{village->centre, is_villager ? village->radius : village->radius * 3 / 5};
    if (std::exchange(resident.is_newly_cured, false)) {
        for (const Reputation& known : village->reputations) {
            village->change_reputation(known.player(), 5);
        }
    }
}

void LivingVillage::finish_tick(Resident& resident) {
    if (crowd_.mob(resident.id) == nullptr) {
        // It has fallen out of the world, and the crowd has let it go.
        resident.mob = nullptr;
        die(resident, "void", CreatureId::nobody);
        return;
    }
    resident.resting_place = resident.position();
    count_down(resident.poppy_ticks);
    suffer_surroundings(resident);
    if (resident.role == Role::villager && resident.is_alive()) {
        pick_up_items(resident);
        tend_stall(resident);
        if (resident.life.grow_older()) {
            grow_up(resident);
        }
    }
}

void LivingVillage::grow_up(Resident& villager) {
    Mob& mob = *villager.mob;
    villager.kind = mob.body.kind = &find_mob("villager");
    mob.navigator.traveller.width = villager.kind->traveller.width;
    mob.navigator.traveller.height = villager.kind->traveller.height;
    // A body that already overlaps a wall would walk through it.
    if (test_collision(reader_, mob.body.box(), mob.body.collider()).collides) {
        const Vec3 middle = base_of(villager.cell());
        mob.body.position = {middle.x, mob.body.position.y, middle.z};
    }
    if (villager.life.is_farmer()) {
        villager.goals.add(8, harvest_goal());
    }
    log(villager, "grew_up");
}

void LivingVillage::bear_children() {
    for (const Resident* parent : std::exchange(parents_, {})) {
        Resident& child = settle(find_mob("villager", {.baby = true}), parent->position(), 0);
        child.life = newborn_life(random_);
        // The game gives it its goals before making it a child: it harvests like an adult, and does not play.
        if (child.life.is_farmer()) {
            child.goals.add(6, harvest_goal());
        }
        log(child, "born", profession_names[static_cast<std::size_t>(child.life.profession)], parent->id);
    }
}

} // namespace mobwise
