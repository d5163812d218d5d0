#include "mobwise/analysis/why/blame.hpp"

#include "mobwise/analysis/snags/room.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"

#include <fmt/core.h>

namespace mobwise {
namespace {

using Kind = Culprit::Kind;

/// Walls and drops are measured up to this many blocks.
constexpr int farthest_look = 24;

class Blamer {
public:
    Blamer(Inquiry& inquiry, const Breach& breach)
        : inquiry_(inquiry), breach_(breach), map_(inquiry.map), reader_(map_.reader()), body_(map_.traveller()),
          mob_(inquiry.a_name) {}

    Culprit culprit_of(const Breach::Repair& repair) {
        at_ = repair.edit.at;
        to_ = breach_.nodes[repair.node];
        from_ = breach_.nodes[repair.node - (repair.node > 0 ? 1 : 0)];
        find_natural_ground(repair.node);
        if (body_.mode == TravelMode::ground && body_.floats && to_.y < before_.y - 1 &&
            reader_.at(before_.below()).is(Trait::water)) {
            return culprit(before_, Kind::drop, "{mob} floats on this {block}, and does not dive.");
        }
        if (const auto found = by_type(at_)) {
            return *found;
        }
        if (!is_filled(repair)) {
            return for_shape();
        }
        const auto passed = at_.y >= before_.y ? for_what_is_stepped_over(repair.node) : std::nullopt;
        return passed ? *passed : for_missing_floor();
    }

private:
    bool is_filled(const Breach::Repair& repair) const {
        return reader_.registry().state(repair.edit.block).is(Trait::full_cube);
    }

    NodeType type_alone(Cell cell) {
        return map_.type_if(cell, reader_.at(cell), reader_.registry().state(StateId::air));
    }
    bool bars(Cell cell) { return map_.cost(type_alone(cell)) < 0; }
    /// A shut door or gate is still an opening in its wall.
    bool is_walled(Cell cell) { return bars(cell) && !reader_.at(cell).is(Trait::door | Trait::gate); }
    double top_of(Cell cell) { return cell.y + static_cast<double>(reader_.at(cell).top) / floor_units; }

    /// `rule` has `{block}` and `{mob}` where their names go.
    Culprit culprit(Cell cell, Kind kind, std::string_view rule) const {
        return {cell, reader_.id(cell), kind,
                capitalised(fmt::format(fmt::runtime(rule), fmt::arg("block", inquiry_.block_words(cell)),
                                        fmt::arg("mob", mob_)))};
    }

    /// For a block that bars the way by what it is, wherever it stands.
    std::optional<Culprit> by_type(Cell cell) {
        const BlockState& state = reader_.at(cell);
        if (body_.mode == TravelMode::swimming) {
            return state.shape != 0
                       ? std::nullopt
                       : std::optional(
                             culprit(cell, Kind::dry, "there is no water here, and {mob} plans only through water."));
        }
        const NodeType type = type_alone(cell);
        if (type == NodeType::sticky_honey && cell == from_.below()) {
            return culprit(cell, Kind::hazard, "{mob} plans no jump from this {block}.");
        }
        if (type == NodeType::blocked || type == NodeType::leaves || type == NodeType::open) {
            return std::nullopt;
        }
        if (map_.cost(type) >= 0) {
            const bool bars_above =
                map_.cost(map_.type_if(cell.above(), reader_.registry().state(StateId::air), state)) < 0;
            return bars_above ? std::optional(culprit(cell, Kind::hazard, "{mob} will not go over this {block}."))
                              : std::nullopt;
        }
        switch (type) {
        case NodeType::unpassable_rail:
            return culprit(cell, Kind::rail, "{mob} will not cross this {block}.");
        case NodeType::door_wood_closed:
        case NodeType::door_iron_closed:
            return culprit(cell, Kind::door, "this {block} is shut, and {mob} cannot open it.");
        case NodeType::fence:
            if (state.is(Trait::gate)) {
                return culprit(cell, Kind::gate, "this {block} is shut, and no mob opens gates.");
            }
            return culprit(cell, Kind::fence,
                           map_.needs_floor() && cell.y == from_.y
                               ? "this {block} is 1.5 high, and {mob} will not jump it."
                               : "{mob} will not go through this {block}.");
        default:
            return culprit(cell, Kind::hazard, "{mob} will not cross this {block}.");
        }
    }

    Culprit for_shape() {
        if (from_ == to_) {
            return culprit(at_, Kind::wall, "this {block} is in the space that {mob} takes up at its start.");
        }
        if (const int width = gap_width(); width > 0) {
            return culprit(at_, Kind::narrow,
                           fmt::format("this {{block}} leaves a gap {} wide; {{mob}} is {} wide and needs {}.",
                                       counted(width, "block"), figure(body_.width), map_.footprint({}).size().x));
        }
        if (!map_.needs_floor()) {
            return culprit(at_, Kind::wall, "this {block} is in the way.");
        }
        if (at_.y < from_.y || (to_.y < from_.y && at_.y == from_.y && !bars(at_))) {
            return culprit(at_, Kind::wall, "this {block} shuts off the way down.");
        }
        const bool is_overhead = map_.footprint(from_).contains({at_.x, from_.y, at_.z});
        if (is_overhead || (at_.y > to_.y && !is_walled({at_.x, to_.y, at_.z}))) {
            return for_ceiling(is_overhead);
        }
        Cell top = at_;
        while (bars(top.above()) && top.y - at_.y < farthest_look) {
            top = top.above();
        }
        const double height = top_of(top) - natural_floor(before_);
        if (height <= map_.highest_climb()) {
            return culprit(at_, Kind::wall, "this {block} is in the way, and {mob} has no room to step over it.");
        }
        return culprit(at_, Kind::wall,
                       fmt::format("this wall of {} is {} high; {}",
                                   block_in_words(reader_.registry(), reader_.id(at_)), height_words(height),
                                   on_climbing()));
    }

    Culprit for_ceiling(bool is_overhead) {
        const bool jumps = is_overhead && to_.y > from_.y;
        const double floor = natural_floor(jumps ? from_ : to_);
        Cell lowest = at_;
        while (lowest.y - 1 > floor && is_walled(lowest.below())) {
            lowest = lowest.below();
        }
        const Shape shape = reader_.registry().shape(reader_.at(lowest).shape);
        const double underside =
            lowest.y +
            (shape.empty() ? 0 : std::ranges::min(shape, {}, [](const Box& box) { return box.min.y; }).min.y);
        const double room = underside - floor;
        const double needed = body_.height + (jumps ? natural_floor(to_) - floor : 0);
        if (room >= needed || room <= 0) {
            return culprit(
                at_, Kind::headroom,
                fmt::format("this {{block}} hangs too low for the planner, which wants {} clear for {{mob}}{}.",
                            counted(map_.footprint({}).size().y + (jumps ? 1 : 0), "whole block"),
                            jumps ? " to jump" : ""));
        }
        return culprit(at_, Kind::headroom,
                       fmt::format("this {{block}} leaves {} of headroom; {{mob}} needs {}{}.", figure(room),
                                   figure(needed), jumps ? " to jump up from here" : ""));
    }

    /// Of an opening beside the block that is too narrow for the mob; 0 if there is none.
    int gap_width() {
        const Cell size = map_.footprint({}).size();
        const Cell across = to_.x != from_.x ? Cell{0, 0, 1} : Cell{1, 0, 0};
        const auto is_open = [&](Cell column) {
            return !is_walled({column.x, to_.y, column.z}) &&
                   (size.y == 1 || !is_walled({column.x, to_.y + 1, column.z}));
        };
        for (const Cell side : {across, Cell{} - across}) {
            int width = 0;
            for (Cell column = at_ + side; width < size.x && is_open(column); column = column + side) {
                ++width;
            }
            if (width > 0 && width < size.x && at_.y >= from_.y) {
                return width;
            }
        }
        return 0;
    }

    /// Whether the mob could stay at the node before any edit.
    bool is_natural(Cell node) {
        const bool sinks = body_.mode == TravelMode::ground && !body_.floats && reader_.at(node).is(Trait::water) &&
                           reader_.at(node.below()).is(Trait::water) && reader_.at(node.below()).shape == 0;
        return map_.is_node(node) && !sinks;
    }

    void find_natural_ground(std::size_t node) {
        const std::vector<Cell>& nodes = breach_.nodes;
        std::size_t before = node - (node > 0 ? 1 : 0);
        while (before > 0 && !is_natural(nodes[before])) {
            --before;
        }
        const auto is_built_on = [&](Cell on) {
            return std::ranges::any_of(breach_.repairs, [&](const Breach::Repair& repair) {
                return is_filled(repair) && map_.footprint(on.below()).contains(repair.edit.at);
            });
        };
        std::size_t after = node;
        while (after + 1 < nodes.size() && (!is_natural(nodes[after]) || is_built_on(nodes[after]))) {
            ++after;
        }
        before_ = nodes[before];
        after_ = nodes[after];
    }

    /// The height of a node's floor before any edit, or of its layer if it has none.
    double natural_floor(Cell node) { return map_.floor(node) > node.y - 1 ? map_.floor(node) : node.y; }

    /// The block that holds the mob up at a node.
    Cell support_of(Cell node) {
        if (const auto floor = floor_of_node(reader_, body_, node)) {
            return floor->at;
        }
        Cell found = node;
        map_.footprint(node).joined(map_.footprint(node.below())).for_each([&](Cell cell) {
            found = reader_.at(found).is(Trait::air) ? cell : found;
        });
        return found;
    }

    /// A block was added as a step up from `before_`: the fault is what bars the same way on the level.
    std::optional<Culprit> for_what_is_stepped_over(std::size_t node) {
        const auto level = [&](std::size_t index) {
            return Cell{breach_.nodes[index].x, before_.y, breach_.nodes[index].z};
        };
        for (; node > 0 && node < breach_.nodes.size() && breach_.nodes[node].y > before_.y; ++node) {
            std::optional<Cell> bar;
            map_.footprint(level(node)).for_each([&](Cell cell) { bar = !bar && bars(cell) ? cell : bar; });
            if (bar) {
                at_ = *bar;
                from_ = level(node - 1);
                to_ = level(node);
                return by_type(at_).value_or(for_shape());
            }
        }
        return std::nullopt;
    }

    /// A block was added to stand on: the fault lies between the natural floors before and after it.
    Culprit for_missing_floor() {
        const Cell ledge = support_of(before_);
        const bool lacks_floor = !is_natural(after_) && after_ == breach_.nodes.back();
        if (lacks_floor && inquiry_.destination.distance_squared_from(to_) == 0 && !reader_.at(at_).is(Trait::air)) {
            return culprit(at_, Kind::target, "the target is just above this {block}, which is no floor for {mob}.");
        }
        if (const double rise = natural_floor(after_) - natural_floor(before_); rise > map_.highest_climb()) {
            return for_height(rise);
        }
        Cell bottom = at_;
        while (reader_.at(bottom).shape == 0 && !bars(bottom) && at_.y - bottom.y < farthest_look &&
               !(body_.floats && reader_.at(bottom).is(Trait::water))) {
            bottom = bottom.below();
        }
        if (bars(bottom) && reader_.at(bottom).shape == 0) {
            return by_type(bottom).value_or(culprit(bottom, Kind::hazard, "{mob} will not cross this {block}."));
        }
        const int depth = before_.y - bottom.y - (reader_.at(bottom).shape == 0 ? 0 : 1);
        if (after_.y < before_.y && depth > body_.max_fall && !reader_.at(at_).is(Trait::water)) {
            return culprit(ledge, Kind::drop,
                           fmt::format("the drop from this {{block}} is {}; {{mob}} drops at most {}.",
                                       height_words(depth), body_.max_fall));
        }
        if (reader_.at(at_).is(Trait::water) && !body_.floats) {
            return culprit(at_, Kind::gap, "{mob} sinks in this {block}, and cannot swim across.");
        }
        return culprit(ledge, Kind::gap,
                       lacks_floor ? "there is nothing to stand on between this {block} and the target."
                                   : "there is a gap beyond this {block}, and {mob} does not jump gaps.");
    }

    Culprit for_height(double rise) {
        if (!is_natural(after_) || !floor_of_node(reader_, body_, after_)) {
            return culprit(support_of(before_), Kind::wall,
                           fmt::format("the way goes {} up from this {{block}}, with nothing to step on; {}",
                                       height_words(rise), on_climbing()));
        }
        const Cell high = support_of(after_);
        // A player who sees a way under it blames the lack of room there.
        const Cell under{high.x, before_.y, high.z};
        if (high.y - before_.y < map_.footprint({}).size().y && !bars(under) && reader_.at(under.below()).shape != 0) {
            at_ = high;
            to_ = under;
            return for_ceiling(false);
        }
        return culprit(high, Kind::wall,
                       fmt::format("the top of this {{block}} is {} up; {}", height_words(rise), on_climbing()));
    }

    static std::string height_words(double height) {
        return height >= farthest_look - 1 ? fmt::format("over {} blocks", farthest_look - 2)
                                           : counted(height, "block");
    }
    std::string on_climbing() const {
        return fmt::format("{{mob}} plans no step up of more than {}.", map_.highest_climb());
    }

    Inquiry& inquiry_;
    const Breach& breach_;
    StepMap& map_;
    Reader& reader_;
    const Traveller& body_;
    const std::string& mob_;
    // Of the repair in hand.
    Cell at_;
    Cell from_;
    Cell to_;
    Cell before_; ///< the last node before it, and the first after, that need no edit
    Cell after_;
};

} // namespace

std::vector<Culprit> blame(Inquiry& inquiry, const Breach& breach) {
    Blamer blamer(inquiry, breach);
    std::vector<Culprit> culprits;
    for (const Breach::Repair& repair : breach.barrier_first(inquiry.reached)) {
        Culprit culprit = blamer.culprit_of(repair);
        const bool is_a_block =
            culprit.kind == Kind::dry || !inquiry.world->registry().state(culprit.block).is(Trait::air);
        if (is_a_block && std::ranges::find(culprits, culprit.at, &Culprit::at) == culprits.end()) {
            culprits.push_back(std::move(culprit));
        }
    }
    return culprits;
}

} // namespace mobwise
