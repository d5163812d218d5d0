#include "mobwise/requests/tactics/order_keys.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/tactics/table_keys.hpp"
#include "mobwise/requests/tactics/turn_fields.hpp"

#include <sstream>

namespace mobwise::tactics {
namespace {

const Stratagem* stratagem_named(std::string_view name, const Battle& battle) {
    return &battle.tables().stratagems[find_stratagem(battle.tables(), name)];
}

/// From text like "3,4 attack lu_bu".
Order parse_order(std::string_view id, std::string_view text, const Battle& battle) {
    Order order{.unit = find_unit(id, battle)};
    order.to = battle[order.unit].at;
    std::istringstream words{std::string(trimmed(text))};
    const bool has_cell = words.peek() == '-' || std::isdigit(words.peek()) != 0;
    if (char comma = 0; has_cell && (!(words >> order.to.x >> comma >> order.to.y) || comma != ',')) {
        fail(R"({} is not an order; write one like "3,4", "3,4 attack lu_bu" or "scorch lu_bu".)", in_quotes(text));
    }
    std::string verb;
    std::string target;
    std::getline(words >> verb >> std::ws, target);
    if (plain_name(verb) == "attack" || verb == "攻击") {
        if (target.empty()) {
            fail(R"(An attack needs a target, as in "3,4 attack lu_bu".)");
        }
    } else if (!verb.empty()) {
        order.action.stratagem = stratagem_named(verb, battle);
    }
    if (!target.empty()) {
        order.action.target = find_unit(target, battle);
    }
    return order;
}

Order read_order(Value keys, const Battle& battle) {
    keys.allow_keys({"unit", "to", "target", "stratagem"});
    Order order{.unit = read_unit_name(keys["unit"], battle)};
    order.to = keys["to"] ? read_cell_of(keys["to"], battle.field()) : battle[order.unit].at;
    if (keys["target"]) {
        order.action.target = read_unit_name(keys["target"], battle);
    }
    if (const Value name = keys["stratagem"]) {
        order.action.stratagem = name.blamed_for([&] { return stratagem_named(name.text(), battle); });
    }
    return order;
}

} // namespace

std::vector<Order> play_orders(Value orders, Battle& battle, JsonWriter& out) {
    std::vector<Order> obeyed;
    Scout scout;
    const auto play = [&](Value given) {
        const Order order =
            orders.is_object() ? parse_order(given.key(), given.text(), battle) : read_order(given, battle);
        if (std::ranges::count(obeyed, order.unit, &Order::unit) > 0) {
            fail("{} has had its order; give its move and its action in one.", in_quotes(battle[order.unit].id));
        }
        const Battle before = battle;
        if (const std::string objection = objection_to(order, before, scout); !objection.empty()) {
            throw Error(objection);
        }
        obey(battle, obeyed.emplace_back(order));
        out.object([&] {
            write_id(battle, order.unit, out.key("unit"));
            write_move(battle, order.to, order.action, out);
            write_spots(scout.path_to(order.to), out.key("path"));
            write_effects(before, battle, out.key("effects"));
        });
    };
    out.list(orders.is_object() ? orders.members() : orders.items_or_none(),
             [&](Value given) { given.blamed_for([&] { play(given); }); });
    return obeyed;
}

} // namespace mobwise::tactics
