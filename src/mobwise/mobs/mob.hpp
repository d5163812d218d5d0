// A whole Minecraft mob (docs/rules/movement.md, "One tick").
#pragma once

#include "mobwise/decision/goal_selector.hpp"
#include "mobwise/mobs/neighbours.hpp"
#include "mobwise/mobs/wander/wanderer.hpp"
#include "mobwise/motion/navigator.hpp"
#include "mobwise/motion/physics.hpp"

namespace mobwise {

struct MobContext;

/// Derive from this and add it to a mob: `mob.goals.add(priority, std::make_unique<MyGoal>())`.
using MobGoal = Goal<MobContext>;

/// A part of a mob's brain. It runs every tick, after the goals and the navigator, and holds no flags.
class Behaviour {
public:
    virtual ~Behaviour() = default;
    virtual void tick(MobContext& context) = 0;
};

/// A new mob has no goals and no brain, so it stands until it is ordered somewhere.
struct Mob {
    /// The kind must outlive it. Throws an `Error` for a kind whose movement is not modelled.
    Mob(const MobKind& mob_kind, Vec3 position, float yaw = 0, std::int64_t seed = 0)
        : Mob(mob_kind, find_gait(mob_kind), position, yaw, seed) {}
    /// For a creature of your own. The gait must outlive it too.
    Mob(const MobKind& mob_kind, const Gait& gait, Vec3 position, float yaw = 0, std::int64_t seed = 0);

    const MobKind& kind() const { return *body.kind; }

    CreatureId id = CreatureId::nobody;     ///< given by the crowd that it joins
    CreatureId target = CreatureId::nobody; ///< whom it attacks
    std::uint32_t age = 0;                  ///< ticks lived
    int idle = 0;                           ///< grows while no player is near; at 100 most mobs stop strolling
    bool persistent = false;                ///< it never idles
    /// The parity of the game's entity number: goals get their full pass when age plus that is even.
    bool odd_numbered = false;
    JumpControl jump_control;
    JavaRandom random;
    const Habits* habits;

    GoalSelector<MobContext> target_goals;
    GoalSelector<MobContext> goals;
    std::vector<std::unique_ptr<Behaviour>> brain;

    Body body;
    MoveControl move_control;
    LookControl look_control;
    Physics physics;
    Navigator navigator;

    std::optional<Home> home;
    float follow_range; ///< blocks within which it takes and keeps a target
};

/// What holds for every mob during one tick.
struct Conditions {
    int darkening = 0;
    bool player_always_near = true;
    bool logs_goals = false;
};

struct BlockChange {
    CreatureId by;
    Cell at;
    StateId state;
};

/// What mobs want done to the world. It takes effect when all have moved, in order of id.
struct Outbox {
    std::vector<BlockChange> changes;
    std::vector<Event> events;
};

/// All that a goal senses and acts through. Mobs tick in parallel, so a goal may change only its own mob.
struct MobContext {
    Mob& mob;
    Workspace& work;
    const Neighbours& neighbours;
    const Conditions& conditions;
    Outbox& outbox;

    /// For blocks, light and rays.
    Reader& reader() const { return work.reader; }
    std::int64_t game_time() const { return work.game_time; }
    int darkening() const { return conditions.darkening; }
    /// Null if it has none, or that one has left the scene.
    const Neighbour* target() const { return neighbours.find(mob.target); }

    /// Null if there is no path; else good until the next search by any mob.
    const Path* plan(Cell to, int reach = 1, PathRequest::Aim aim = PathRequest::Aim::cell) const {
        return mob.navigator.plan(mob.body, mob.random, work, to, reach, aim);
    }
    /// Whether there is then a path to follow.
    bool follow(const Path* path, double speed_factor = 1) const {
        return mob.navigator.follow(mob.body, work, path, speed_factor);
    }
    bool walk_to(Cell to, double speed_factor = 1, int reach = 1) const {
        return follow(plan(to, reach), speed_factor);
    }

    /// The block changes at the end of the tick.
    void set_block(Cell at, StateId state) const { outbox.changes.push_back({mob.id, at, state}); }
    /// The block, as this mob's own `set_block` calls of this tick will leave it.
    StateId block(Cell at) const;
    /// Logs an event of this mob. `what` and `detail` must be literals.
    void report(std::string_view what, Vec3 at, std::string_view detail = {}, CreatureId whom = CreatureId::nobody,
                double amount = 0) const {
        outbox.events.push_back({0, mob.id, what, at, detail, whom, amount});
    }
};

/// Runs one tick of `context.mob`, from the pushes of the last one to its move.
void tick_mob(MobContext& context);

/// The mob as others will sense it.
Neighbour as_neighbour(const Mob& mob);

} // namespace mobwise
