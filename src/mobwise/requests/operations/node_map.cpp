#include "mobwise/requests/mob_keys.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"
#include "mobwise/requests/world_keys.hpp"

#include <utility>

namespace mobwise {
namespace {

constexpr double most_cells = 1 << 22;

using CellsByType = std::array<std::vector<Cell>, node_type_count>;

/// Of a stack of one type, only the cell that can be seen is listed: the top of a lake or a tree, the foot of a door.
bool is_listed(NodeType below, NodeType type, NodeType above) {
    using enum NodeType;
    const bool is_bulk = type == water || type == lava || type == leaves || type == powder_snow;
    return type != open && type != blocked && type != (is_bulk ? above : below);
}

CellsByType sort_cells(const CellBox& box, const World& world, const RequestedMob& mob, Context& context) {
    const auto layer_at = [&](int y) {
        context.cells.clear();
        CellBox{{box.min.x, y, box.min.z}, {box.max.x, y, box.max.z}}.for_each(
            [&](Cell cell) { context.cells.push_back(cell); });
        return context.searcher.node_types(world, mob.traveller, mob.situation, context.cells);
    };
    CellsByType sorted;
    std::vector<NodeType> types = layer_at(box.min.y);
    std::vector<NodeType> below(types.size(), NodeType::open);
    for (int y = box.min.y; y <= box.max.y; ++y) {
        std::vector<NodeType> above = y < box.max.y ? layer_at(y + 1) : std::vector(types.size(), NodeType::open);
        for (std::size_t index = 0; index < types.size(); ++index) {
            if (is_listed(below[index], types[index], above[index])) {
                const Cell column = context.cells[index];
                sorted[static_cast<std::size_t>(types[index])].push_back({column.x, y, column.z});
            }
        }
        below = std::exchange(types, std::move(above));
    }
    return sorted;
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const RequestedMob mob = read_mob(request, *place.world, context);
    const Value given = request["box"];
    given.allow_keys({"from", "to"});
    const CellBox box = read_box(given).intersection(place.world->bounds().grown(1));
    if (box.volume() > most_cells) {
        given.refuse(fmt::format("has more than {} cells; ask for it in parts.", most_cells));
    }
    const CellsByType sorted = sort_cells(box.empty() ? CellBox{} : box, *place.world, mob, context);
    const Costs costs = search_costs(mob.traveller, mob.situation);
    answer.key("types").list([&] {
        for (std::size_t index = 0; index < sorted.size(); ++index) {
            if (!sorted[index].empty()) {
                answer.object([&] {
                    answer.field("type", name_of(static_cast<NodeType>(index)));
                    answer.field("cost", costs.values[index]);
                    answer.field("cells", sorted[index]);
                });
            }
        }
    });
    write_warnings(place, answer);
}

} // namespace

Operation node_map_operation() {
    return {"node_map", keys_of({world_keys, mob_keys}, {"box"}), run};
}

} // namespace mobwise
