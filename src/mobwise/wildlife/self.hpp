#pragma once

#include "mobwise/simulation/injury.hpp"
#include "mobwise/wildlife/behaviour.hpp"
#include "mobwise/wildlife/creature.hpp"
#include "mobwise/wildlife/senses.hpp"
#include "mobwise/wildlife/terrain.hpp"

namespace mobwise::wildlife {

struct Hooks;
class Outbox;

/// All that a creature may sense and do in a step. It changes only itself at once; what it does to others happens
/// when all have had their turn, in order of id.
class Self {
public:
    Self(Creature& whose, int present_step, const Senses& shared_senses, const Hooks& shared_hooks,
         Terrain& thread_terrain, Outbox& outbox)
        : creature(whose), figures(whose.figures()), body(whose.body), orders(whose.orders), dice(whose.dice),
          navigator(whose.navigator), senses(shared_senses), hooks(shared_hooks), terrain(thread_terrain),
          step(present_step), now(present_step * dt), outbox_(outbox) {}

    Creature& creature;
    const Figures& figures;
    Body& body;
    Orders& orders;
    Dice& dice;
    Navigator& navigator;
    const Senses& senses;
    const Hooks& hooks;
    Terrain& terrain;
    const int step;
    const double now; ///< seconds

    CreatureId id() const { return creature.id; }
    Vec3 position() const { return body.position; }
    /// True in one step of each second, which is fixed for each creature.
    bool is_on_beat() const { return step % steps_a_second == creature.beat; }

    /// `speed` is a part of its own, and within `range` it has arrived. A point that is not finite is ignored.
    void go(Vec3 point, double speed, double range, const Manner& manner = {});

    /// The mean position of its herd nearby, itself included.
    std::optional<Vec3> herd_centre();

    /// Adds a line to the log. The texts are not owned: use literals.
    void report(std::string_view what, CreatureId whom = CreatureId::nobody, double amount = 0,
                std::string_view detail = {});
    void make_noise(double loudness, double range);
    /// The victim may be the creature itself.
    void injure(CreatureId victim, const Injury& injury);
    /// A blow with the species' power, unless its last was too lately.
    void hit(CreatureId victim, bool is_silent = false);
    void call_for_help(const ChaseOrder& order);
    /// Takes one from the stack, if another has not had the last.
    void eat(ItemId item);
    void drop(const Item& item);
    void throw_rider();
    /// For physics. `axis` is that along which it ran into the other, or zero.
    void touch(CreatureId other, Vec3 axis);
    /// For the navigator.
    void ask_for_search(Vec3 goal, int nodes);

private:
    Outbox& outbox_;
};

} // namespace mobwise::wildlife
