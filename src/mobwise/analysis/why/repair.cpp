#include "mobwise/analysis/why/repair.hpp"

#include "mobwise/analysis/snags/room.hpp"

namespace mobwise {
namespace {

/// The order is that in which a player would suspect things, so the cheapest breach also blames the right block.
namespace price {
constexpr float opening = 3;
constexpr float one_more = 4; ///< of a slight thing, beside the last
constexpr float slight = 16;  ///< a rail, a fence, a carpet; or covering lava
constexpr float breaking = 24;
constexpr float building = 26;
constexpr float digging = 30;          ///< or draining
constexpr float building_outside = 80; ///< the build, where the file does not say what there is
} // namespace price

StateId first_block(const BlockRegistry& registry, Trait all) {
    const auto found = std::ranges::find_if(
        registry.blocks(), [&](const Block& block) { return registry.state(block.default_state).is_all(all); });
    return found == registry.blocks().end() ? StateId::air : found->default_state;
}

template <typename Test>
bool all_cells(const CellBox& box, Test&& test) {
    for (int y = box.min.y; y <= box.max.y; ++y) {
        for (int z = box.min.z; z <= box.max.z; ++z) {
            for (int x = box.min.x; x <= box.max.x; ++x) {
                if (!test(Cell{x, y, z})) {
                    return false;
                }
            }
        }
    }
    return true;
}

CellBox lowest_layer(const CellBox& box) {
    return {box.min, {box.max.x, box.min.y, box.max.z}};
}

} // namespace

StateId plain_block(const BlockRegistry& registry) {
    return first_block(registry, Trait::stable | Trait::full_cube);
}

Repairer::Repairer(StepMap& map, std::span<const Cell> spared, std::span<const Cell> floors)
    : map_(map), registry_(map.reader().registry()), spared_(spared), floors_(floors), filler_(plain_block(registry_)) {
    if (map.traveller().mode == TravelMode::swimming) {
        medium_ = first_block(registry_, Trait::water_block);
    }
}

void Repairer::begin(std::span<const BlockEdit> made, std::size_t most_edits) {
    edits_.assign(made.begin(), made.end());
    made_ = made.size();
    most_edits_ = most_edits;
}

bool Repairer::is_disturbed(Cell from, Cell to) const {
    const CellBox swept = map_.footprint(from).joined(map_.footprint(to));
    const CellBox read{swept.min.below(), swept.max};
    return std::ranges::any_of(std::span(edits_).first(made_),
                               [&](const BlockEdit& made) { return read.contains(made.at); });
}

void Repairer::reset() {
    edits_.resize(made_);
    price_ = 0;
    was_walled_off_ = false;
}

StateId Repairer::id_at(Cell cell) {
    const auto found = std::ranges::find(edits_, cell, &BlockEdit::at);
    return found == edits_.end() ? map_.reader().id(cell) : found->block;
}

double Repairer::floor_at(Cell node) {
    const bool is_afloat = at(node).is(Trait::water) && map_.reader().at(node).is(Trait::water);
    return is_afloat ? map_.floor(node) : node.y - 1 + static_cast<double>(at(node.below()).top) / floor_units;
}

bool Repairer::edit(Cell cell, StateId block, float price) {
    if (const auto found = std::ranges::find(edits_, cell, &BlockEdit::at); found != edits_.end()) {
        // An earlier step needs its edit as it is.
        if (found - edits_.begin() < static_cast<std::ptrdiff_t>(made_)) {
            return false;
        }
        found->block = block;
        price_ += price;
        return true;
    }
    const Dimension& dimension = map_.reader().world().dimension();
    if (edits_.size() >= most_edits_ || cell.y < dimension.min_y || cell.y > dimension.max_y ||
        std::ranges::find(spared_, cell) != spared_.end()) {
        return false;
    }
    edits_.push_back({cell, block});
    price_ += price;
    return true;
}

bool Repairer::clear(Cell cell) {
    const BlockState& state = at(cell);
    if (state.is(Trait::door | Trait::gate) && !state.is(Trait::open) && cell.y >= level_) {
        const auto opened = [&](Cell part) { return registry_.with_property(id_at(part), "open", "true"); };
        const auto own = opened(cell);
        if (own && map_.cost(map_.type_if(cell, registry_.state(*own), registry_.state(StateId::air))) >= 0) {
            const Cell other = registry_.property(*own, "half") == "upper" ? cell.below() : cell.above();
            const bool has_other =
                state.is(Trait::door) && at(other).block == state.block && !at(other).is(Trait::open);
            return edit(cell, *own, price::opening) && (!has_other || edit(other, *opened(other), price::opening));
        }
    }
    const bool is_one_more = !edits_.empty() && manhattan_distance(edits_.back().at, cell) == 1 &&
                             map_.reader().at(edits_.back().at).block == state.block;
    const float slight = is_one_more ? price::one_more : price::slight;
    float price = state.is(Trait::full_cube) ? price::breaking : slight;
    if (state.is(Trait::lava | Trait::water_block) || (cell.y < level_ && map_.needs_floor())) {
        price = price::digging;
    }
    return std::ranges::find(floors_, cell) == floors_.end() && edit(cell, medium_, price);
}

bool Repairer::fill(Cell cell) {
    const bool covers_harm = at(cell).is(Trait::lava | Trait::burning | Trait::prickly | Trait::powder_snow);
    const CellBox build = map_.reader().world().bounds();
    if (!build.contains({cell.x, build.min.y, cell.z})) {
        return edit(cell, filler_, price::building_outside);
    }
    return edit(cell, filler_, covers_harm ? price::slight : price::building);
}

bool Repairer::admit_to(Cell cell, bool is_lowest) {
    const auto is_admitted = [&] { return map_.cost(type_at(cell)) >= 0; };
    if (is_admitted()) {
        return true;
    }
    if (block_type(at(cell)) != NodeType::open || medium_ != StateId::air) {
        if (!clear(cell)) {
            return false;
        }
        if (is_admitted()) {
            return true;
        }
    }
    // It is the block below that makes the cell what it is.
    return (is_lowest && map_.needs_floor() ? fill(cell.below()) : clear(cell.below())) && is_admitted();
}

bool Repairer::admit_to(const CellBox& cells) {
    return all_cells(cells, [&](Cell cell) { return admit_to(cell, cell.y == cells.min.y); });
}

bool Repairer::is_supported(Cell node) {
    return !all_cells(lowest_layer(map_.footprint(node)), [&](Cell cell) { return type_at(cell) == NodeType::open; });
}

bool Repairer::free_node(Cell node) {
    reset();
    level_ = node.y;
    return admit_to(map_.footprint(node));
}

bool Repairer::enable_climb(Cell from, Cell to) {
    const CellBox step = lowest_layer(map_.footprint(to.below()));
    const CellBox own = map_.footprint(from);
    const auto is_climbable = [&](Cell cell) {
        const bool is_fence = block_type(at(cell)) == NodeType::fence && !map_.traveller().crosses_fences;
        return (!is_fence && !at(cell).is(Trait::rail | Trait::powder_snow)) || clear(cell);
    };
    const auto is_no_step = [&](Cell cell) { return at(cell).is(Trait::lava) || map_.cost(block_type(at(cell))) >= 0; };
    if (!all_cells(step, is_climbable) || !admit_to(map_.footprint(to)) ||
        !admit_to(CellBox{{own.min.x, own.max.y + 1, own.min.z}, own.max.above()})) {
        return false;
    }
    // A wide mob's step must not go where it stands.
    if (all_cells(step, is_no_step) && !fill(own.contains(step.min) ? step.max : step.min)) {
        return false;
    }
    const bool starts_too_low = floor_at(to) - floor_at(from) > map_.highest_climb() && floor_at(from) < from.y;
    if ((starts_too_low || at(from.below()).is(Trait::honey)) && !fill(from.below())) {
        return false;
    }
    const Traveller& body = map_.traveller();
    if (body.width >= 1) {
        return true;
    }
    const double soles = floor_at(from.above()) + 0.001;
    const Box jump = Box::of_body({from.x + 0.5, soles, from.z + 0.5}, body.width,
                                  static_cast<float>(floor_at(to) + body.height - 0.002 - soles));
    return std::ranges::all_of(
        solids_in(map_.reader(), jump, collider_of(body, map_.situation())),
        [&](const Solid& solid) { return id_at(solid.at) != map_.reader().id(solid.at) || clear(solid.at); });
}

bool Repairer::enable_descent(Cell from, Cell to) {
    const CellBox brink = map_.footprint({to.x, from.y, to.z});
    if (!admit_to(map_.footprint(to).joined(brink))) {
        was_walled_off_ = edits_.size() >= most_edits_ && edits_.back().block != filler_;
        return false;
    }
    // A drop ends at the first trapdoor, lily pad or the like.
    return all_cells({to.above(), {brink.max.x, from.y, brink.max.z}}, [&](Cell cell) {
        const NodeType type = block_type(at(cell));
        return type == NodeType::open || type == NodeType::water || clear(cell);
    });
}

bool Repairer::is_passable(Cell node) {
    return all_cells(map_.footprint(node), [&](Cell cell) { return map_.cost(type_at(cell)) >= 0; });
}

bool Repairer::enable_step(Cell from, Cell to) {
    reset();
    level_ = from.y;
    if (!map_.needs_floor()) {
        return admit_to(map_.footprint(to));
    }
    if (to.x != from.x && to.z != from.z &&
        !(is_passable({to.x, from.y, from.z}) && is_passable({from.x, from.y, to.z}))) {
        was_walled_off_ = true;
        return false;
    }
    if (!(to.y > from.y ? enable_climb(from, to) : enable_descent(from, to))) {
        return false;
    }
    // A block under the leading corner of a wide mob serves its next step too.
    const Cell far = map_.footprint(to).max;
    if (!is_supported(to) && !fill({to.x > from.x ? far.x : to.x, to.y - 1, to.z > from.z ? far.z : to.z})) {
        return false;
    }
    const bool undermines = to.y < from.y && map_.traveller().width >= 1 && !is_supported(from);
    return !undermines && floor_at(to) - floor_at(from) <= map_.highest_climb();
}

} // namespace mobwise
