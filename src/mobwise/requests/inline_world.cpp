#include "mobwise/requests/inline_world.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/places.hpp"

#include <unordered_map>

namespace mobwise {
namespace {

using Legend = std::unordered_map<std::string_view, StateId>;

struct Drawing {
    CellBox box;
    std::vector<StateId> states; ///< x changes fastest, then z, then y
};

class InlineSource final : public SectionSource {
public:
    InlineSource(std::vector<FilledBox> boxes, Drawing drawing, const std::shared_ptr<MemoryBudget>& budget)
        : charge_(budget, std::span(boxes).size_bytes() + std::span(drawing.states).size_bytes()),
          boxes_(std::move(boxes)), drawing_(std::move(drawing)) {}

    Result read(SectionPos section, SectionStates& out) const override {
        const Result filled = boxes_.read(section, out);
        const CellBox drawn = drawing_.box.intersection(section.cells());
        if (drawn.empty()) {
            return filled;
        }
        if (filled != Result::blocks) {
            out.fill(StateId::air);
        }
        drawn.for_each(
            [&](Cell cell) { out[index_in_section(cell)] = drawing_.states[index_in_box(drawing_.box, cell)]; });
        return Result::blocks;
    }

    CellBox bounds() const override { return boxes_.bounds().joined(drawing_.box); }

private:
    MemoryCharge charge_;
    BoxSource boxes_;
    Drawing drawing_;
};

/// The text is valid UTF-8.
std::string_view first_character(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0) == 0x80) {
        ++length;
    }
    return text.substr(0, length);
}

Legend read_legend(Value given) {
    if (!given.is_object()) {
        given.expected(R"(a block for each character of the layers, such as "#" = "stone")");
    }
    Legend legend;
    for (const Value entry : given.members()) {
        if (entry.key().empty() || first_character(entry.key()) != entry.key()) {
            entry.refuse("must have one character for its key.");
        }
        if (!legend.emplace(entry.key(), read_block(entry)).second) {
            entry.refuse("is given twice; keep one.");
        }
    }
    legend.emplace(".", StateId::air);
    legend.emplace(" ", StateId::air);
    return legend;
}

/// Indentation and empty rows do not count.
void add_rows(std::string_view text, std::vector<std::string_view>& rows) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (!trimmed(line).empty()) {
            rows.push_back(trimmed(line));
        }
    }
}

std::vector<std::string_view> rows_of(Value layer) {
    std::vector<std::string_view> rows;
    if (layer.is_list()) {
        for (const Value row : layer.items()) {
            add_rows(row.text(), rows);
        }
    } else {
        add_rows(layer.text(), rows);
    }
    return rows;
}

/// `size` takes its x and z from the first layer.
void add_layer(Value layer, const Legend& legend, Cell& size, std::vector<StateId>& states) {
    const std::vector<std::string_view> rows = rows_of(layer);
    size.z = size.z == 0 ? static_cast<int>(rows.size()) : size.z;
    if (rows.empty() || std::ssize(rows) != size.z) {
        layer.refuse(
            fmt::format("has {} rows; every layer needs as many as the first, with \".\" for air.", rows.size()));
    }
    int row_number = 0;
    for (std::string_view row : rows) {
        ++row_number;
        int width = 0;
        for (; !row.empty(); ++width) {
            const std::string_view character = first_character(row);
            const auto found = legend.find(character);
            if (found == legend.end()) {
                layer.refuse(fmt::format("has {} in row {}, which the legend lacks; add it there.",
                                         in_quotes(character), row_number));
            }
            states.push_back(found->second);
            row.remove_prefix(character.size());
        }
        size.x = size.x == 0 ? width : size.x;
        if (width != size.x) {
            layer.refuse(fmt::format("has {} cells in row {} where the first row has {}; fill rows out with \".\".",
                                     width, row_number, size.x));
        }
    }
    ++size.y;
}

Drawing read_drawing(Value world) {
    const Value::Range layers = world["layers"].items();
    const Legend legend = read_legend(world["legend"]);
    const Cell corner = world["corner"] ? read_cell(world["corner"]) : Cell{};
    Drawing drawing;
    Cell size;
    for (const Value layer : layers) {
        add_layer(layer, legend, size, drawing.states);
    }
    drawing.box = {corner, corner + size - Cell{1, 1, 1}};
    return drawing;
}

} // namespace

StateId read_block(Value value, const BlockRegistry& registry) {
    if (!value.is_text()) {
        value.expected(R"(a block's name, such as "stone")");
    }
    return value.blamed_for([&] { return registry.parse(value.text()); });
}

std::shared_ptr<const SectionSource> read_inline_world(Value world, const std::shared_ptr<MemoryBudget>& budget) {
    world.allow_keys({"fill", "layers", "legend", "corner"});
    std::vector<FilledBox> boxes;
    for (const Value fill : world["fill"].items_or_none()) {
        fill.allow_keys({"from", "to", "at", "block"});
        boxes.push_back({read_box(fill), read_block(fill["block"])});
    }
    const bool is_drawn = world["layers"] || world["legend"] || world["corner"];
    return std::make_shared<InlineSource>(std::move(boxes), is_drawn ? read_drawing(world) : Drawing{}, budget);
}

} // namespace mobwise
