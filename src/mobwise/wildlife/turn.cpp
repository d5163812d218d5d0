#include "mobwise/wildlife/turn.hpp"

#include "mobwise/core/prefetch.hpp"

namespace mobwise::wildlife {
namespace {

constexpr double corpse_seconds = 8;

void choose(Self& me) {
    ImportanceSelector<Self>& selector = me.creature.selector;
    const Behaviour* before = me.creature.active();
    if (!(me.body.is_frozen ? selector.suspend() : selector.select())) {
        return;
    }
    if (before != nullptr) {
        me.report("behaviour_stopped", CreatureId::nobody, before->importance(), before->name());
    }
    if (const Behaviour* after = me.creature.active()) {
        me.report("behaviour_started", CreatureId::nobody, after->importance(), after->name());
    }
}

void live(Self& me) {
    Creature& creature = me.creature;
    tend_health(me);
    creature.factors.renew();
    run_hooks(me.hooks.on_factors_update, me, creature.factors);
    choose(me);
    creature.selector.update(me, me.step);
    creature.navigator.update(me);
    auto_jump(me);
    if (creature.rider != CreatureId::nobody) {
        creature.reins = {};
    }
}

/// Creatures lie scattered in memory, so waiting for one would take longer than its turn.
void prefetch_creature(const Creature& creature) {
    constexpr std::size_t line = 64;
    constexpr std::size_t busy_bytes = 14 * line;
    for (std::size_t offset = 0; offset < busy_bytes; offset += line) {
        prefetch(reinterpret_cast<const char*>(&creature) + offset);
    }
}

} // namespace

void take_turns(SceneState& scene, Workbench& bench, std::size_t first, std::size_t end) {
    bench.reader.open(scene.stage.world());
    for (std::size_t slot = first; slot < end; ++slot) {
        prefetch_creature(scene.population.at(std::min(slot + 2, end - 1)));
        Creature& creature = scene.population.at(slot);
        if (!creature.is_present) {
            continue;
        }
        Self me = scene.self(creature, bench);
        creature.orders = {};
        if (creature.is_alive()) {
            live(me);
        } else if (!creature.is_player && me.now >= creature.died_at + corpse_seconds) {
            bench.outbox.deeds.push_back({creature.id, deed::Vanish{}});
        }
        bench.physics.advance(me, scene.population.vicinity_at(slot));
        scene.population.sighting_at(slot).follow(creature);
    }
}

} // namespace mobwise::wildlife
