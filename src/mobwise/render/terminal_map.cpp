#include "mobwise/render/terminal_map.hpp"

#include "mobwise/render/floor_plan.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

constexpr int most_rows = 60;
constexpr std::size_t most_legend_entries = 30;

/// A square of the map is two characters wide, which makes it about as wide as it is tall.
struct Glyph {
    std::array<char, 2> text{' ', ' '};
    Color color;
    std::string_view meaning;

    std::string drawn(const Terminal& terminal) const { return terminal.colored({text.data(), text.size()}, color); }
};

constexpr Color grey = Color::of(0x878787);
constexpr Color wood = Color::of(0xaf875f);
constexpr Glyph wall{{'#', '#'}, grey, "wall"};
constexpr Glyph ground{{'.', ' '}, Color::of(0x5f875f), "floor"};

constexpr std::array<std::pair<Trait, Glyph>, 11> features{{
    {Trait::door, {{'D', 'D'}, palette::orange, "door"}},
    {Trait::gate, {{'G', 'G'}, palette::orange, "gate"}},
    {Trait::fence | Trait::wall, {{'|', '|'}, wood, "fence"}},
    {Trait::bed, {{'B', 'B'}, palette::purple, "bed"}},
    {Trait::lava, {{'!', '!'}, Color::of(0xff5f00), "lava"}},
    {Trait::burning | Trait::prickly | Trait::baneful | Trait::powder_snow, {{'^', '^'}, Color::of(0xd75f5f), "harm"}},
    {Trait::trapdoor, {{'_', '_'}, wood, "trapdoor"}},
    {Trait::rail, {{'=', '='}, wood, "rail"}},
    {Trait::climbable, {{'H', 'H'}, wood, "climbable"}},
    {Trait::leaves, {{'&', '&'}, palette::green, "leaves"}},
    {Trait::water, {{'~', '~'}, palette::sky, "water"}},
}};

const Glyph* feature_of(const BlockState& state) {
    for (const auto& [trait, glyph] : features) {
        if (state.is(trait)) {
            return &glyph;
        }
    }
    return nullptr;
}

/// A mob goes by its initial, unless that letter stands for something else.
std::string letters_for(const Marker& marker) {
    if (marker.mark == Mark::target || marker.mark == Mark::stop) {
        return marker.mark == Mark::target ? "TU" : "XY";
    }
    const auto initial = static_cast<char>(std::toupper(static_cast<unsigned char>(marker.label[0])));
    const bool is_free = std::string_view("ACEFIJKLMNOPQRSVWZ").find(initial) != std::string_view::npos;
    return std::string(is_free ? 1 : 0, initial) + (marker.mark == Mark::start ? "SRQ" : "MNKLJ");
}

int commonest_level(const FloorPlan& plan) {
    std::unordered_map<int, int> counts;
    int commonest = plan[plan.region().min].level;
    plan.for_each([&](Cell column) {
        if (const Floor& floor = plan[column]; floor.kind == Floor::Kind::ground) {
            const int count = counts[floor.level] += floor.steps == 0 ? 10 : 1; // the trail's own floor counts most
            commonest = count > counts[commonest] ? floor.level : commonest;
        }
    });
    return commonest;
}

class TerminalMap {
public:
    TerminalMap(const World& world, const Focus& focus, int stride)
        : reader_(world), plan_(follow_floor(reader_, focus, stride)), glyphs_(focus.region, {}, stride),
          base_(commonest_level(plan_)) {
        plan_.for_each([this](Cell column) { glyphs_[column] = terrain_at(column); });
    }

    void add(const Drawing& drawing) {
        for (const Tint& tint : drawing.tints) {
            const char symbol = symbol_for(tint.label, ":%@$;?");
            for (const Cell cell : tint.cells) {
                put(cell, symbol, tint.color, tint.label);
            }
        }
        for (const Trail& trail : drawing.trails) {
            const char symbol = symbol_for(trail.label, "*oxcnsuz");
            for (const Cell cell : cells_along(trail)) {
                put(cell, symbol, trail.color, trail.label);
            }
        }
        for (const Marker& marker : drawing.markers) {
            const char symbol = symbol_for(marker.label, letters_for(marker));
            put(standing_cell(marker.at), symbol, marker.color, marker.label);
        }
    }

    std::string text(const Terminal& terminal, int gutter) const {
        const CellBox& region = glyphs_.region();
        std::string out = ruler(gutter);
        for (int z = region.min.z; z <= region.max.z; z += glyphs_.stride()) {
            out += fmt::format("{:>{}} ", z == region.min.z ? fmt::format("z {}", z) : std::to_string(z), gutter - 1);
            for (int x = region.min.x; x <= region.max.x; x += glyphs_.stride()) {
                out += glyphs_[{x, 0, z}].drawn(terminal);
            }
            out.erase(out.find_last_not_of(' ') + 1);
            out += '\n';
        }
        return out + '\n' + legend(terminal);
    }

private:
    Glyph terrain_at(Cell column) {
        const Floor& floor = plan_[column];
        const Cell feet{column.x, floor.level, column.z};
        if (floor.kind == Floor::Kind::bottomless) {
            return {{' ', ' '}, grey, ""};
        }
        const Glyph* feature = feature_of(reader_.at(feet));
        if (feature == nullptr && floor.kind == Floor::Kind::ground) {
            feature = feature_of(reader_.at(feet.below()));
        }
        if (feature != nullptr) {
            return *feature;
        }
        return floor.kind == Floor::Kind::wall ? wall : ground_at(column);
    }

    /// Heights are written only where they change, like contour lines.
    Glyph ground_at(Cell column) const {
        const int height = plan_[column].level - base_;
        bool is_edge = false;
        plan_.for_each_beside(column, [&](Cell next) {
            const int other = plan_[next].level - base_;
            is_edge = is_edge || (plan_[next].kind == Floor::Kind::ground && (height - other) * height > 0);
        });
        if (!is_edge) {
            return ground;
        }
        const char sign = height > 0 ? '+' : '-';
        const char digit = std::abs(height) > 9 ? sign : static_cast<char>('0' + std::abs(height));
        return {{sign, digit}, ground.color, "height"};
    }

    /// One label keeps one symbol: the first of the choices that is free, or else the last.
    char symbol_for(std::string_view label, std::string_view choices) {
        for (const char symbol : choices) {
            if (labels_.try_emplace(symbol, label).first->second == label) {
                return symbol;
            }
        }
        return choices.back();
    }

    /// The second character stays, to show what the thing is on.
    void put(Cell cell, char symbol, Color color, std::string_view label) {
        if (glyphs_.covers(cell)) {
            Glyph& glyph = glyphs_[cell];
            note(terrain_key_, glyph);
            const bool is_height = glyph.text[0] == '+' || glyph.text[0] == '-';
            glyph = {{symbol, is_height ? ' ' : glyph.text[1]}, color, ""};
            note(key_, {{symbol, ' '}, color, label});
        }
    }

    static void note(std::vector<Glyph>& key, const Glyph& glyph) {
        const auto is_same = [&](const Glyph& known) { return known.meaning == glyph.meaning; };
        if (!glyph.meaning.empty() && key.size() < most_legend_entries && std::ranges::none_of(key, is_same)) {
            key.push_back(glyph);
        }
    }

    std::string ruler(int gutter) const {
        const CellBox& region = glyphs_.region();
        const std::size_t longest = std::max(std::to_string(region.min.x).size(), std::to_string(region.max.x).size());
        const int every = longest > 8 ? 10 : 5;
        const int first = glyphs_.stride() == 1 ? (every - region.min.x % every) % every : 0;
        const auto width = 2 * static_cast<std::size_t>(glyphs_.width());
        std::string line;
        for (int square = first < glyphs_.width() ? first : 0; square < glyphs_.width(); square += every) {
            const std::string number = std::to_string(region.min.x + square * glyphs_.stride());
            const auto at = 2 * static_cast<std::size_t>(square);
            if (line.empty() || at + number.size() <= width) {
                line.resize(at, ' ');
                line += number;
            }
        }
        return fmt::format("{:>{}} {}\n", "x", gutter - 1, line);
    }

    std::string legend(const Terminal& terminal) const {
        std::vector<Glyph> terrain = terrain_key_;
        glyphs_.for_each([&](Cell column) { note(terrain, glyphs_[column]); });
        std::string out;
        std::size_t used = 0;
        const auto add = [&](const std::string& symbol, std::size_t symbol_width, const std::string& words) {
            const auto room = static_cast<std::size_t>(terminal.columns);
            const std::size_t width = symbol_width + display_width(words);
            if (used > 0) {
                const bool fits = used + 3 + width <= room;
                out += fits ? "   " : "\n";
                used = fits ? used + 3 : 0;
            }
            out += symbol + fmt::format("{:.{}}", words, std::max(room, symbol_width) - symbol_width);
            used += width;
        };
        for (const Glyph& glyph : key_) {
            add(glyph.drawn(terminal), 2, printable(glyph.meaning));
        }
        for (const Glyph& glyph : terrain) {
            if (glyph.meaning == "height") {
                add(terminal.colored("+1 -1", glyph.color), 5, fmt::format(" height from y {}", base_));
            } else {
                add(glyph.drawn(terminal), 2, fmt::format("{}{}", glyph.text[1] == ' ' ? "" : " ", glyph.meaning));
            }
        }
        add("", 0, "north is up");
        if (glyphs_.stride() > 1) {
            add("", 0, fmt::format("one square is {} blocks", glyphs_.stride()));
        }
        return out + '\n';
    }

    Reader reader_;
    FloorPlan plan_;
    ColumnGrid<Glyph> glyphs_;
    int base_;
    std::unordered_map<char, std::string_view> labels_;
    std::vector<Glyph> key_;
    std::vector<Glyph> terrain_key_; ///< of what trails and markers have covered
};

int gutter_for(const CellBox& region) {
    return 3 + static_cast<int>(std::max(std::to_string(region.min.z).size(), std::to_string(region.max.z).size()));
}

int stride_for(const CellBox& region, const Terminal& terminal) {
    const int squares = std::max((terminal.columns - gutter_for(region)) / 2, 1);
    return std::max((region.size().x + squares - 1) / squares, (region.size().z + most_rows - 1) / most_rows);
}

} // namespace

std::string terminal_map(const World& world, const Drawing& drawing, const Terminal& terminal) {
    Focus focus(world, drawing, 4);
    // Surroundings are given up before detail is.
    if (stride_for(focus.region, terminal) > 1) {
        focus = Focus(world, drawing, 1);
    }
    TerminalMap map(world, focus, stride_for(focus.region, terminal));
    map.add(drawing);
    return map.text(terminal, gutter_for(focus.region));
}

} // namespace mobwise
