#include "mobwise/analysis/snags/step_survey.hpp"

#include "mobwise/analysis/snags/room.hpp"

namespace mobwise {
namespace {

/// Blocks without a shape that still act on a body.
constexpr Trait felt = Trait::water | Trait::lava | Trait::climbable | Trait::cobweb | Trait::berry_bush |
                       Trait::powder_snow | Trait::scaffolding;

/// A mob on no rail and in no fence, whose steps are those that any other may plan.
Situation nowhere(const World& world) {
    return {.position = base_of({0, std::min(world.dimension().max_y + 2, limits::world.max.y), 0})};
}

} // namespace

StepSurvey::StepSurvey(const World& world, const Traveller& traveller, bool skips_fences)
    : world_(world), traveller_(traveller), skips_fences_(skips_fences), map_(world, traveller, nowhere(world)),
      feels_(world.registry().states().size()) {}

std::uint32_t StepSurvey::feel_of(Cell cell) {
    const StateId id = map_.reader().id(cell);
    std::uint32_t& feel = feels_[static_cast<std::size_t>(id)];
    if (feel == 0) [[unlikely]] {
        const BlockState& state = world_.registry().state(id);
        const Block& block = world_.registry().block(id);
        const Block& air = world_.registry().block(StateId::air);
        const bool is_ordinary = !state.is(felt | Trait::slime) && block.friction == air.friction &&
                                 block.speed_factor == air.speed_factor && block.jump_factor == air.jump_factor;
        feel = plain_cube + 1 + static_cast<std::uint32_t>(id);
        if (is_ordinary && (state.shape == 0 || state.is(Trait::full_cube))) {
            feel = state.shape == 0 ? nothing : plain_cube;
        }
    }
    return feel;
}

bool StepSurvey::is_worth_leaving(Cell node) {
    Reader& reader = map_.reader();
    const BlockState& own = reader.at(node);

    if (own.is(Trait::full_cube) || (skips_fences_ && block_type(reader.at(node.below())) == NodeType::fence)) {
        return false;
    }
    if (traveller_.mode == TravelMode::ground && own.is(Trait::water)) {
        // It stays at the top of the water or at the bottom.
        return !reader.at(traveller_.floats ? node.above() : node.below()).is(Trait::water) && map_.is_node(node);
    }
    if (map_.needs_floor() && !own.is(Trait::water)) {
        return map_.is_node(node);
    }
    // In open air or water, only a shape that the planner overlooks can be in the way.
    const auto is_overlooked = [&](Cell face) {
        const BlockState& state = reader.at(node + face);
        return state.is(Trait::cobweb) ||
               (state.shape != 0 && !state.is(Trait::full_cube) && map_.is_node(node + face));
    };
    return std::ranges::any_of(face_offsets, is_overlooked) && map_.is_node(node);
}

std::optional<std::uint64_t> StepSurvey::likeness_if_doubtful(Cell from, Cell to) {
    const CellBox swept = map_.footprint(from).joined(map_.footprint(to));
    bool is_plain = from.y == to.y;
    CellBox{swept.min.below(), swept.max}.for_each(
        [&](Cell cell) { is_plain = is_plain && feel_of(cell) == (cell.y < swept.min.y ? plain_cube : nothing); });
    if (is_plain) {
        return std::nullopt;
    }
    std::uint64_t hash = PackedCell::spread(to - from);
    // Up to the top of a jump.
    CellBox{swept.min.below(), swept.max.above()}.for_each(
        [&](Cell cell) { hash = (hash ^ hash >> 29 ^ feel_of(cell)) * 0x9E3779B97F4A7C15; });
    return hash;
}

std::size_t StepSurvey::survey(const CellBox& cells, std::vector<DoubtfulStep>& doubtful) {
    map_.open(world_, traveller_, nowhere(world_));
    Reader& reader = map_.reader();
    if (!reader.may_hold(map_.footprint(cells.max).joined(cells).grown(1), Content::anything)) {
        return 0;
    }
    std::size_t count = 0;
    cells.for_each([&](Cell node) {
        if (!is_worth_leaving(node)) {
            return;
        }
        const std::size_t known = doubtful.size();
        // Aslant under water the game rounds a wader's speed away, which is no block's fault.
        const bool wades =
            traveller_.mode == TravelMode::ground && !traveller_.floats && reader.at(node).is(Trait::water);
        for (const StepMap::Step& step : map_.steps_from(PackedCell(node))) {
            if (step.to.y() <= world_.bounds().min.y || (wades && step.to.x() != node.x && step.to.z() != node.z)) {
                continue;
            }
            ++count;
            if (const auto likeness = likeness_if_doubtful(node, step.to.cell())) {
                doubtful.push_back({node, step.to.cell(), *likeness});
            }
        }
        // Where the body cannot be in the first place, the steps that lead there are the snags.
        const auto can_be_there = [&] {
            const bool is_held = !map_.needs_floor() || reader.at(node).is(Trait::water | Trait::lava) ||
                                 floor_of_node(reader, traveller_, node, 0.9);
            return is_held && fits(reader, traveller_, stance_at(reader, traveller_, node));
        };
        if (doubtful.size() > known && !can_be_there()) {
            doubtful.resize(known);
        }
    });
    return count;
}

std::vector<Cell> StepSurvey::route_of(const DoubtfulStep& step) {
    map_.open(world_, traveller_, nowhere(world_));
    std::vector<Cell> route{step.from, step.to};
    if (traveller_.mode != TravelMode::ground || map_.reader().at(step.to).is(Trait::water | Trait::lava) ||
        floor_of_node(map_.reader(), traveller_, step.to, 0.9)) {
        return route;
    }
    const Cell straight_on = step.to + (step.to - step.from);
    const auto onward = map_.steps_from(PackedCell(step.to));
    const auto best = std::ranges::min_element(
        onward, {}, [&](const StepMap::Step& next) { return distance_squared(next.to.cell(), straight_on); });
    if (best != onward.end() && best->to.cell() != step.from) {
        route.push_back(best->to.cell());
    }
    return route;
}

} // namespace mobwise
