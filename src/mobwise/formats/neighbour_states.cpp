#include "mobwise/formats/neighbour_states.hpp"

#include "mobwise/formats/palette.hpp"

#include <algorithm>

namespace mobwise {
namespace {

enum class Kind : std::uint8_t { other, door, stairs, fence, pane, wall, chest, chorus, tall_plant };

struct Side {
    std::string_view name;
    Cell step;
    std::uint8_t face; ///< its bit in `sturdy_faces`
};

/// Clockwise from above.
constexpr std::array<Side, 4> sides{
    {{"north", {0, 0, -1}, 4}, {"east", {1, 0, 0}, 32}, {"south", {0, 0, 1}, 8}, {"west", {-1, 0, 0}, 16}}};

constexpr std::size_t turned(std::size_t side, std::size_t quarters) {
    return (side + quarters) % sides.size();
}

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

Kind kind_of(const Block& block) {
    const BlockState& state = BlockRegistry::minecraft().state(block.default_state);
    const std::string_view name = block.name;
    const std::array tests = std::to_array<std::pair<bool, Kind>>({
        {state.is(Trait::door), Kind::door},
        {state.is(Trait::fence), Kind::fence},
        {state.is(Trait::wall), Kind::wall},
        {name.ends_with("_stairs"), Kind::stairs},
        {name.ends_with("_pane") || name.ends_with("_bars"), Kind::pane},
        {name == "chest" || name == "trapped_chest", Kind::chest},
        {name == "chorus_plant", Kind::chorus},
        {is_one_of(name, {"sunflower", "lilac", "tall_grass", "large_fern", "rose_bush", "peony"}), Kind::tall_plant},
    });
    const auto* found = std::ranges::find_if(tests, [](const auto& test) { return test.first; });
    return found == tests.end() ? Kind::other : found->second;
}

const std::vector<Kind>& kinds_by_state() {
    static const std::vector<Kind> table = [] {
        std::vector<Kind> kinds;
        for (const Block& block : BlockRegistry::minecraft().blocks()) {
            kinds.resize(kinds.size() + block.state_count, kind_of(block));
        }
        return kinds;
    }();
    return table;
}

/// No rule reads a property that a rule writes, so the section can be changed in place, in any order.
class Rebuilder {
public:
    Rebuilder(SectionPos section, const SectionStates& states, const StoredSectionReader& read_stored)
        : section_(section), states_(states), read_stored_(read_stored) {}

    /// `walls_below` counts the walls that are waiting on this cell to learn whether they have a post.
    StateId rebuilt(Cell cell, int walls_below = 0) {
        const StateId state = at(cell);
        switch (kind(state)) {
        case Kind::door:
            return door(cell, state);
        case Kind::stairs:
            return with(state, "shape", stair_shape(cell, state));
        case Kind::fence:
        case Kind::pane:
            return fence_or_pane(cell, state);
        case Kind::wall:
            return wall(cell, state, walls_below);
        case Kind::chest:
            return chest(cell, state);
        case Kind::chorus:
            return chorus(cell, state);
        case Kind::tall_plant:
            return is_upper(state) && is_lower_plant(at(cell.below())) ? with(at(cell.below()), "half", "upper")
                                                                       : state;
        default:
            return state;
        }
    }

private:
    StateId at(Cell cell) {
        const SectionPos section = SectionPos::of(cell);
        if (section == section_) {
            return states_[index_in_section(cell)];
        }
        const auto [entry, added] = others_.try_emplace(section);
        if (added && read_stored_(section, entry->second) != SectionSource::Result::blocks) {
            entry->second.fill(StateId::air);
        }
        return entry->second[index_in_section(cell)];
    }

    Kind kind(StateId state) const { return kinds_[static_cast<std::size_t>(state)]; }
    std::string_view name(StateId state) const { return registry_.block(state).name; }
    bool same_block(StateId a, StateId b) const { return registry_.state(a).block == registry_.state(b).block; }
    bool is_upper(StateId state) const { return registry_.property(state, "half") == "upper"; }
    bool is_lower_plant(StateId state) const { return kind(state) == Kind::tall_plant && !is_upper(state); }

    std::size_t facing(StateId state) const {
        const auto* found = std::ranges::find(sides, registry_.property(state, "facing"), &Side::name);
        return static_cast<std::size_t>(found - sides.begin());
    }
    StateId with(StateId state, std::string_view property, std::string_view value) const {
        return registry_.with_property(state, property, value).value_or(state);
    }
    StateId with_flag(StateId state, std::string_view property, bool set) const {
        return with(state, property, set ? "true" : "false");
    }

    StateId door(Cell cell, StateId state) {
        const bool upper = is_upper(state);
        const StateId other = at(upper ? cell.below() : cell.above());
        if (!same_block(state, other) || is_upper(other) == upper) {
            return state;
        }
        using Names = std::array<std::string_view, 2>;
        for (const std::string_view property : upper ? Names{"facing", "open"} : Names{"hinge", "powered"}) {
            state = with(state, property, registry_.property(other, property));
        }
        return state;
    }

    std::string_view stair_shape(Cell cell, StateId state) {
        const std::size_t front = facing(state);
        const auto facing_towards = [&](std::size_t side) {
            const StateId other = at(cell + sides[side].step);
            const bool alike =
                kind(other) == Kind::stairs && registry_.property(other, "half") == registry_.property(state, "half");
            return alike ? std::optional(facing(other)) : std::nullopt;
        };
        const auto is_across = [&](std::optional<std::size_t> other) { return other && *other % 2 != front % 2; };
        if (const auto ahead = facing_towards(front); is_across(ahead) && facing_towards(turned(*ahead, 2)) != front) {
            return ahead == turned(front, 3) ? "outer_left" : "outer_right";
        }
        if (const auto back = facing_towards(turned(front, 2)); is_across(back) && facing_towards(*back) != front) {
            return back == turned(front, 3) ? "inner_left" : "inner_right";
        }
        return "straight";
    }

    bool offers_solid_face(Cell cell, std::size_t side) {
        const StateId state = kind(at(cell)) == Kind::stairs ? rebuilt(cell) : at(cell);
        return (registry_.state(state).sturdy_faces & sides[side].face) != 0 &&
               !registry_.state(state).is(Trait::leaves) && !name(state).ends_with("shulker_box") &&
               !is_one_of(name(state), {"barrier", "pumpkin", "carved_pumpkin", "jack_o_lantern", "melon"});
    }

    bool joins(Cell cell, StateId state, std::size_t side) {
        const Cell next = cell + sides[side].step;
        const StateId other = at(next);
        if (registry_.state(other).is(Trait::gate)) {
            return kind(state) != Kind::pane && facing(other) % 2 != side % 2;
        }
        if (kind(state) == Kind::fence && kind(other) == Kind::fence) {
            return (name(state) == "nether_brick_fence") == (name(other) == "nether_brick_fence");
        }
        if (kind(other) == Kind::pane || kind(other) == Kind::wall) {
            return kind(state) != Kind::fence;
        }
        return offers_solid_face(next, turned(side, 2));
    }

    StateId fence_or_pane(Cell cell, StateId state) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            state = with_flag(state, sides[side].name, joins(cell, state, side));
        }
        return state;
    }

    /// Whether the underside of the shape covers a point most of the way from the middle towards `step`.
    bool rests_on(StateId state, Cell step) const {
        const Vec3 point = Vec3{0.5, 0, 0.5} + corner_of(step) * 0.45;
        return std::ranges::any_of(registry_.shape(registry_.state(state).shape),
                                   [&](const Box& box) { return box.overlaps(Box{point, point}.grown(0.01)); });
    }

    bool asks_for_post(StateId state) const {
        const std::string_view block = name(state);
        return block.ends_with("torch") || block.ends_with("_sign") || block.ends_with("_banner") ||
               block.ends_with("_pressure_plate") || block == "tripwire" || rests_on(state, {});
    }

    StateId wall(Cell cell, StateId state, int walls_below) {
        // A post is handed down a stack of walls; looking up only so far keeps a tall stack's cost linear.
        constexpr int tallest_stack = 16;
        const StateId above = walls_below < tallest_stack ? rebuilt(cell.above(), walls_below + 1) : StateId::air;
        std::array<bool, 4> joined{};
        std::array<bool, 4> tall{};
        for (std::size_t side = 0; side < sides.size(); ++side) {
            joined[side] = joins(cell, state, side);
            tall[side] = joined[side] && rests_on(above, sides[side].step);
            const std::string_view height = tall[side] ? "tall" : "low";
            state = with(state, sides[side].name, joined[side] ? height : "none");
        }
        const bool straight = joined[0] == joined[2] && joined[1] == joined[3] && (joined[0] || joined[1]);
        const bool covered = (tall[0] && tall[2]) || (tall[1] && tall[3]);
        const bool post_above = kind(above) == Kind::wall && registry_.property(above, "up") == "true";
        return with_flag(state, "up", !straight || post_above || (!covered && asks_for_post(above)));
    }

    StateId chest(Cell cell, StateId state) {
        const auto pairs_towards = [&](std::size_t quarters) {
            const StateId other = at(cell + sides[turned(facing(state), quarters)].step);
            return same_block(state, other) && facing(other) == facing(state);
        };
        if (pairs_towards(1)) {
            return with(state, "type", "left");
        }
        return with(state, "type", pairs_towards(3) ? "right" : "single");
    }

    StateId chorus(Cell cell, StateId state) {
        const auto is_chorus = [&](Cell other) { return name(at(other)).starts_with("chorus_"); };
        for (const Side& side : sides) {
            state = with_flag(state, side.name, is_chorus(cell + side.step));
        }
        state = with_flag(state, "up", is_chorus(cell.above()));
        return with_flag(state, "down", is_chorus(cell.below()) || name(at(cell.below())) == "end_stone");
    }

    const BlockRegistry& registry_ = BlockRegistry::minecraft();
    const std::vector<Kind>& kinds_ = kinds_by_state();
    SectionPos section_;
    const SectionStates& states_;
    const StoredSectionReader& read_stored_;
    std::map<SectionPos, SectionStates> others_;
};

} // namespace

void rebuild_from_neighbours(SectionPos section, SectionStates& states, const StoredSectionReader& read_stored) {
    const Kind* const kinds = kinds_by_state().data();
    const auto needs_work = [kinds](StateId state) { return kinds[static_cast<std::size_t>(state)] != Kind::other; };
    Rebuilder rebuilder(section, states, read_stored);
    for (auto* at = std::ranges::find_if(states, needs_work); at != states.end();
         at = std::find_if(at + 1, states.end(), needs_work)) {
        *at = rebuilder.rebuilt(section.corner() + offset_in_section(static_cast<std::size_t>(at - states.begin())));
    }
}

} // namespace mobwise
