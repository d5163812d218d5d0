#include "mobwise/requests/places.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/core/text.hpp"

#include <array>
#include <charconv>

namespace mobwise {
namespace {

struct Pasted {
    std::array<double, 3> numbers{};
    std::array<bool, 3> is_whole{};
};

/// Skips separators, the full-width ones of Chinese and Japanese keyboards too.
std::string_view after_separators(std::string_view text) {
    constexpr std::array<std::string_view, 13> separators{" ", ",", "/", ";",  "\t", "(",     ")",
                                                          "[", "]", "+", "，", "　", "\u00A0"};
    while (true) {
        const auto* found = std::ranges::find_if(separators, [&](auto mark) { return text.starts_with(mark); });
        if (found == separators.end()) {
            return text;
        }
        text.remove_prefix(found->size());
    }
}

Pasted read_pasted(Value value) {
    std::string_view rest = trimmed(value.text());
    constexpr std::string_view teleport = "tp @s ";
    const std::size_t command = rest.find(teleport);
    if (command != std::string_view::npos) {
        // What F3+C copies, which ends with two angles.
        rest.remove_prefix(command + teleport.size());
    } else if (const std::size_t colon = rest.find(':'); colon < rest.find_first_of("0123456789")) {
        // The label of a line of the debug screen, such as "XYZ:" or "Targeted Block:".
        rest.remove_prefix(colon + 1);
    }
    Pasted pasted;
    rest = after_separators(rest);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [end, fault] = std::from_chars(rest.data(), rest.data() + rest.size(), pasted.numbers[axis]);
        const std::string_view number = rest.substr(0, static_cast<std::size_t>(end - rest.data()));
        const std::string_view after = rest.substr(number.size());
        rest = after_separators(after);
        const bool ends_well =
            rest.empty() || (rest.size() < after.size() && (axis < 2 || command != std::string_view::npos));
        if (fault != std::errc{} || !std::isfinite(pasted.numbers[axis]) || !ends_well) {
            value.expected("three finite numbers, x y z, such as 3,64,-7");
        }
        pasted.is_whole[axis] = number.find_first_of(".eE") == std::string_view::npos;
    }
    return pasted;
}

Value::Range three_items(Value value) {
    if (!value.is_list() || value.items().size() != 3) {
        value.expected("three numbers, x y z, such as [3, 64, -7]");
    }
    return value.items();
}

Vec3 inside_world(Vec3 point, Value value) {
    constexpr Vec3 low = corner_of(limits::world.min);
    constexpr Vec3 high = corner_of(limits::world.max + Cell{1, 1, 1});
    if (point.x < low.x || point.x >= high.x || point.y < low.y || point.y >= high.y || point.z < low.z ||
        point.z >= high.z) {
        value.refuse(fmt::format("lies outside every world: x and z must be from {} to {}, and y from {} to {}.",
                                 limits::world.min.x, limits::world.max.x, limits::world.min.y, limits::world.max.y));
    }
    return point;
}

} // namespace

Cell read_cell(Value value) {
    if (value.is_text()) {
        return cell_of(read_position(value));
    }
    const auto items = three_items(value);
    const auto whole = [&](std::size_t axis) { return static_cast<double>(items[axis].integer64()); };
    return cell_of(inside_world({whole(0), whole(1), whole(2)}, value));
}

Vec3 read_position(Value value) {
    if (value.is_text()) {
        const auto [numbers, is_whole] = read_pasted(value);
        return inside_world({numbers[0] + (is_whole[0] ? 0.5 : 0), numbers[1], numbers[2] + (is_whole[2] ? 0.5 : 0)},
                            value);
    }
    const auto items = three_items(value);
    return inside_world({items[0].number(), items[1].number(), items[2].number()}, value);
}

bool names_a_block(Value value) {
    return value.is_text() && read_pasted(value).is_whole == std::array{true, true, true};
}

void read_cells(Value value, std::vector<Cell>& cells, std::size_t most) {
    cells.clear();
    if (!value.is_list() || (!value.items().empty() && value.items()[0].is_number())) {
        cells.push_back(read_cell(value));
        return;
    }
    if (value.items().size() > most) {
        value.expected(fmt::format("at most {} cells", most));
    }
    for (const Value item : value.items()) {
        cells.push_back(read_cell(item));
    }
}

CellBox read_box(Value object) {
    const Value at = object["at"];
    if (!at) {
        const Cell from = read_cell(object["from"]);
        return CellBox::between(from, read_cell(object["to"]));
    }
    if (object["from"] || object["to"]) {
        object.refuse(R"(has both "at" and corners; give "at" for one cell, or "from" and "to" for a box.)");
    }
    const Cell cell = read_cell(at);
    return {cell, cell};
}

} // namespace mobwise
