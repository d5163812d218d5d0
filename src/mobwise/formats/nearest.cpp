#include "mobwise/formats/nearest.hpp"

#include "mobwise/core/text.hpp"

namespace mobwise {
namespace {

std::int64_t distance_squared(Cell from, const CellBox& box) {
    return distance_squared(from,
                            Cell{std::clamp(from.x, box.min.x, box.max.x), std::clamp(from.y, box.min.y, box.max.y),
                                 std::clamp(from.z, box.min.z, box.max.z)});
}

std::vector<CellBox> nearest_first(std::vector<CellBox> boxes, Cell from) {
    std::ranges::sort(boxes, {}, [&](const CellBox& box) { return std::pair(distance_squared(from, box), box.min); });
    return boxes;
}

std::optional<Entity> first_with_id(const std::vector<Entity>& entities, std::string_view id) {
    const auto found = std::ranges::find(entities, id, &Entity::id);
    return found == entities.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::vector<bool> states_named(const BlockRegistry& registry, std::string_view typed) {
    std::vector<bool> wanted(registry.states().size());
    if (typed.find('[') != std::string_view::npos) {
        wanted[static_cast<std::size_t>(registry.parse(typed))] = true;
        return wanted;
    }
    typed = trimmed(typed);
    const bool is_tag = typed.starts_with('#');
    const std::string name = plain_name(typed.substr(is_tag ? 1 : 0));
    const Block* exact = is_tag ? nullptr : registry.find_block(name);
    const BlockTag* tag = registry.find_tag(registry.find_tag(name) != nullptr ? name : name + "s");
    const std::string ending = "_" + name;
    const auto is_meant = [&](const Block& block) {
        if (exact != nullptr) {
            return &block == exact;
        }
        return tag != nullptr ? registry.has_tag(block.first_state, *tag) : block.name.ends_with(ending);
    };
    bool any = false;
    for (const Block& block : registry.blocks()) {
        const auto first = static_cast<std::size_t>(block.first_state);
        const std::size_t end = is_meant(block) ? first + block.state_count : first;
        for (std::size_t index = first; index < end; ++index) {
            const auto state = static_cast<StateId>(index);
            wanted[index] = registry.property(state, "part") != "foot" && registry.property(state, "half") != "upper";
            any = true;
        }
    }
    return any ? wanted : std::vector<bool>{};
}

std::optional<Cell> nearest_block(const World& world, const std::vector<bool>& wanted, Cell from) {
    std::vector<CellBox> sections;
    for_each_section(CellBox{from, from}.grown(limits::nearest_range).intersection(world.bounds()),
                     [&](SectionPos section) { sections.push_back(section.cells()); });
    const std::int64_t too_far = std::int64_t{limits::nearest_range} * limits::nearest_range + 1;
    std::pair<std::int64_t, Cell> best{too_far, {}};
    for (const CellBox& box : nearest_first(std::move(sections), from)) {
        if (distance_squared(from, box) > best.first) {
            break;
        }
        const auto section = world.section(SectionPos::of(box.min));
        if (!section->blocks().may_hold(Content::anything) && !wanted[0]) {
            continue;
        }
        for (std::size_t index = 0; index < section_cells; ++index) {
            if (wanted[static_cast<std::size_t>(section->blocks().states[index])]) {
                const Cell cell = box.min + offset_in_section(index);
                best = std::min(best, {distance_squared(from, cell), cell});
            }
        }
    }
    return best.first < too_far ? std::optional(best.second) : std::nullopt;
}

std::optional<Entity> nearest_entity(const WorldFile& file, std::string_view id, Vec3 from,
                                     std::optional<Vec3> except) {
    std::optional<Entity> best;
    double least = file.is_schematic ? INFINITY : limits::nearest_range;
    const Cell cell = cell_of(from);
    const std::vector<CellBox> places =
        file.is_schematic ? std::vector{limits::world}
                          : file.source->columns(at_every_height(CellBox{cell, cell}.grown(limits::nearest_range)));
    for (const CellBox& place : nearest_first(places, cell)) {
        // Two cells' corners may be this much farther apart than two points in them.
        constexpr double slack = 2;
        if (std::sqrt(static_cast<double>(distance_squared(cell, place))) > least + slack) {
            break;
        }
        for (const Entity& entity : file.entities(at_every_height(place))) {
            const double distance = (entity.position - from).length();
            if (entity.id == id && distance < least && entity.position != except) {
                best = entity;
                least = distance;
            }
        }
    }
    return best;
}

std::optional<Entity> first_entity(const WorldFile& file, std::string_view id) {
    if (file.is_schematic) {
        return first_with_id(file.entities(), id);
    }
    std::size_t searched = 0;
    for (const CellBox& area : nearest_first(file.source->areas(), {})) {
        for (const CellBox& column : nearest_first(file.source->columns(area), {})) {
            auto found = first_with_id(file.entities(at_every_height(column)), id);
            if (found || ++searched == limits::searched_chunks) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace mobwise
