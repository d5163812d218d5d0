#include "mobwise/tactics/orders.hpp"

#include "mobwise/core/text.hpp"

#include <fmt/core.h>

namespace mobwise::tactics {
namespace {

std::string objection_to_move(const Order& order, const Battle& battle, Scout& scout) {
    const Unit& unit = battle[order.unit];
    const std::string name = in_quotes(unit.id);
    if (unit.side != Side::player) {
        return fmt::format("{} takes no orders; only the player's units do.", name);
    }
    if (unit.has_left() || unit.is_confused) {
        return fmt::format("{} {}, and takes no orders.", name, unit.has_left() ? "has left the field" : "is confused");
    }
    const Field& field = battle.field();
    const auto because = [&](std::string_view reason) {
        return fmt::format("{} cannot move from {} to {}: {}.", name, to_string(unit.at), to_string(order.to), reason);
    };
    if (!field.holds(order.to)) {
        return because("that is off the map");
    }
    if (const int other = battle.occupant(order.to); other != nobody && other != order.unit) {
        return because(in_quotes(battle[other].id) + " stands there");
    }
    scout.survey(battle, order.unit);
    if (scout.is_stop(field.cell(order.to))) {
        return "";
    }
    if (field.costs(unit.type->gait)[field.cell(order.to)] == 0) {
        return because("its class cannot enter " + in_quotes(field.terrain(order.to).id));
    }
    return because(fmt::format("it has {} points of movement, and a move ends beside a foe", unit.movement()));
}

std::string objection_to_stratagem(const Order& order, const Battle& battle) {
    const Unit& unit = battle[order.unit];
    const Stratagem& stratagem = *order.action.stratagem;
    if (!battle.has_learnt(unit, stratagem)) {
        return fmt::format("{} has not learnt {}.", in_quotes(unit.id), in_quotes(stratagem.id));
    }
    if (unit.mp < stratagem.mp) {
        return fmt::format("{} has {} mp, and {} costs {}.", in_quotes(unit.id), unit.mp, in_quotes(stratagem.id),
                           stratagem.mp);
    }
    if (const bool needs_target = stratagem.area != Area::group; needs_target == (order.action.target == nobody)) {
        return fmt::format("{} takes {} target.", in_quotes(stratagem.id), needs_target ? "one" : "no");
    }
    return "";
}

std::string objection_to_target(const Order& order, const Battle& battle) {
    const Unit& unit = battle[order.unit];
    const Unit& target = battle[order.action.target];
    const Stratagem* stratagem = order.action.stratagem;
    const bool heals = stratagem != nullptr && stratagem->heals();
    if (target.has_left() || target.opposes(unit) == heals) {
        return fmt::format("{} is not a {} on the field.", in_quotes(target.id), heals ? "friend" : "foe");
    }
    const auto range = battle.range(stratagem != nullptr ? stratagem->range : unit.type->range);
    if (&target != &unit && std::ranges::find(range, target.at - order.to) == range.end()) {
        return fmt::format("{}, at {}, is out of range from {}.", in_quotes(target.id), to_string(target.at),
                           to_string(order.to));
    }
    if (stratagem != nullptr && !works_on(*stratagem, battle.field().terrain(target.at), battle.weather)) {
        return fmt::format("The weather, or the terrain under {}, forbids {}.", in_quotes(target.id),
                           in_quotes(stratagem->id));
    }
    return "";
}

} // namespace

std::string objection_to(const Order& order, const Battle& battle, Scout& scout) {
    std::string objection = objection_to_move(order, battle, scout);
    if (objection.empty() && order.action.stratagem != nullptr) {
        objection = objection_to_stratagem(order, battle);
    }
    if (objection.empty() && order.action.target != nobody) {
        objection = objection_to_target(order, battle);
    }
    return objection;
}

void obey(Battle& battle, const Order& order) {
    battle.move(order.unit, order.to);
    act(battle, order.unit, order.action);
}

} // namespace mobwise::tactics
