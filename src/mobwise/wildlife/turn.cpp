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

void prefetch_bytes(const void* first, std::size_t count) {
    constexpr std::size_t line = 64;
    for (std::size_t offset = 0; offset < count; offset += line) {
        prefetch(static_cast<const char*>(first) + offset);
    }
}

/// Creatures and their behaviours lie scattered in memory, and waiting for them would take as long as a turn.
void look_ahead(SceneState& scene, std::size_t slot, std::size_t end) {
    if (slot + 2 < end) {
        const Creature& later = scene.population.at(slot + 2);
        prefetch_bytes(&later, sizeof(Creature));
        scene.population.at(slot + 1).selector.for_each_due(
            scene.step(), [](const Bidder<Self>& behaviour) { prefetch_bytes(&behaviour, 128); });
    }
}

} // namespace

void take_turns(SceneState& scene, Workbench& bench, std::size_t first, std::size_t end) {
    bench.reader.open(scene.stage.world());
    for (std::size_t slot = first; slot < end; ++slot) {
        look_ahead(scene, slot, end);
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
