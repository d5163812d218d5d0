// Villagers, golems and zombies with the goals of 1.12 and the movement of 1.21.10 (docs/villages.md).
#pragma once

#include "mobwise/mobs/crowd.hpp"
#include "mobwise/simulation/items.hpp"
#include "mobwise/village/living/fields.hpp"
#include "mobwise/village/living/resident.hpp"
#include "mobwise/village/siege.hpp"

namespace mobwise {

struct VillageOptions {
    Clock clock;
    std::int64_t seed = 0;
    Weather weather = Weather::clear;
    bool is_rainless_biome = false; ///< dry or snowy
    Difficulty difficulty = Difficulty::normal;
    bool mob_griefing = true; ///< villagers harvest and pick up items
    Siege::Odds sieges = Siege::Odds::one_in_ten;
    bool player_always_near = true; ///< as in `CrowdOptions`
    bool logs_goals = false;
    VillageData start;
};

/// Creatures decide one after another, in order of id, on one thread. docs/villages.md lists the events.
/// Call it from one thread at a time. It owns its residents, and nothing else may use its world during a step.
class LivingVillage final : private Populace {
public:
    /// It edits the world, so give it a `World::view` to keep the original as it is.
    explicit LivingVillage(std::shared_ptr<World> world, VillageOptions options = {});

    const VillageOptions& options() const { return options_; }
    Crowd& crowd() { return crowd_; }
    /// For players and the event log. Edits go through `edit`.
    Stage& stage() { return crowd_.stage(); }
    VillageManager& manager() { return manager_; }
    Fields& fields() { return fields_; }
    bool is_night() const { return is_night_; }

    // Between ticks. Each throws an `Error` for a place outside the world.
    Resident& add_villager(Vec3 position, const VillagerLife& life = {});
    /// Golems and zombies have their goals. Any other kind stays put, for villagers to flee and golems to fight.
    Resident& add(const MobKind& kind, Vec3 position, float yaw = 0);
    /// It leaves without dying, so nobody is blamed or mourned.
    void remove(Resident& resident);
    void edit(const FilledBox& fill);
    /// Tells of cells that were changed in the world itself, as by `World::paste`.
    void notice(const CellBox& changed);
    /// The player opens the villager's offers and uses one that many times. `end_trade` closes them.
    void trade(Resident& villager, CreatureId player, std::size_t offer, int uses);
    static void end_trade(Resident& villager) { villager.stall.customer = CreatureId::nobody; }

    void step();

    /// Null for a player.
    Resident* resident(CreatureId id) { return number_of(id) < all_.size() ? all_[number_of(id)].get() : nullptr; }
    /// In order of id. Those that died in the present tick are still here.
    std::span<Resident* const> living() const { return living_; }
    bool holds_any(Threat threat) const { return threats_[static_cast<std::size_t>(threat)] > 0; }
    /// How many hoppers have taken so far.
    std::int64_t collected(Produce item) const { return collected_[static_cast<std::size_t>(item)]; }

    /// In half hearts. `cause` must be a literal. A player is only logged as hurt.
    void hurt(CreatureId victim, double damage, std::string_view cause, CreatureId attacker = CreatureId::nobody);
    /// `velocity` is in blocks a tick.
    void drop(ProduceStack stack, Vec3 position, Vec3 velocity = {});
    /// The child is born when all have moved.
    void expect_child(const Resident& parent) { parents_.push_back(&parent); }
    void log(const Resident& who, std::string_view what, std::string_view detail = {},
             CreatureId whom = CreatureId::nobody, double amount = 0);

    /// The name under which villages keep a player's reputation.
    static std::string name_of_player(CreatureId player) { return "player " + std::to_string(number_of(player)); }

private:
    class Mind;

    int count_villagers(const Box& box) override;
    int count_golems(const Box& box) override;
    void add_golem(Cell spot, const Village& village) override;

    Resident& settle(const MobKind& kind, Vec3 position, float yaw);
    void survey_again(const CellBox& changed);
    void tick_world();
    void tick_siege(int day_time);
    void update_periodically(Resident& resident);
    void finish_tick(Resident& resident);
    void grow_up(Resident& villager);
    void bear_children();

    // In harm.cpp.
    void suffer_surroundings(Resident& resident);
    void blame(const Resident& victim, CreatureId attacker);
    void die(Resident& victim, std::string_view cause, CreatureId attacker);
    void bury_the_dead();

    // In commerce.cpp.
    void pick_up_items(Resident& villager);
    void collect_in_hoppers();
    void tend_stall(Resident& villager);
    Produce produce_of(const Item& item) const { return produce_[static_cast<std::size_t>(item.id) - 1]; }

    VillageOptions options_;
    Crowd crowd_;
    JavaRandom random_; ///< the world's
    VillageManager manager_;
    Siege siege_;
    Fields fields_;
    Items items_;
    std::vector<Produce> produce_; ///< of each item ever dropped
    std::array<std::int64_t, produce_names.size()> collected_{};
    Reader reader_;
    bool is_night_ = false;

    std::vector<std::unique_ptr<Resident>> all_; ///< by id
    std::vector<Resident*> living_;
    std::array<int, 5> threats_{}; ///< how many of the living are each
    std::vector<const Resident*> parents_;
    std::vector<const Resident*> infected_;
    std::vector<Cell> player_cells_;
};

} // namespace mobwise
