// A request's way to the search (docs/rules/navigation.md, "The request").
#include "mobwise/navigation/searcher.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/navigation/search/endpoints.hpp"
#include "mobwise/navigation/search/search.hpp"
#include "mobwise/world/shifted_source.hpp"

namespace mobwise {
namespace {

/// The chunk columns around a mob, and air beyond them: all that the game lets a search see.
class RegionSource final : public SectionSource {
public:
    RegionSource(const World& world, Cell centre, int radius)
        : blocks_(world, {}), sections_(sections_of(CellBox{centre, centre}.grown(radius))) {}

    Result read(SectionPos section, SectionStates& out) const override {
        return sections_.contains({section.x, sections_.min.y, section.z}) ? blocks_.read(section, out) : Result::air;
    }
    CellBox bounds() const override { return blocks_.bounds(); }

private:
    ShiftedSource blocks_;
    CellBox sections_;
};

/// No narrower mob can read as far as the edge of its region.
constexpr float region_matters_from_width = 5;

[[noreturn]] void refuse_place(std::string_view what, const std::string& place) {
    fail("The {} {} is outside the world, which runs from {} to {}.", what, place, to_string(limits::world.min),
         to_string(limits::world.max));
}

void validate(std::span<const Cell> cells, std::string_view what) {
    for (const Cell cell : cells) {
        if (!limits::world.contains(cell)) {
            refuse_place(what, to_string(cell));
        }
    }
}

void validate(const Traveller& traveller, const Situation& situation) {
    traveller.validate();
    constexpr Box world{corner_of(limits::world.min), corner_of(limits::world.max + Cell{1, 1, 1})};
    const Vec3 at = situation.position;
    // Written so that a NaN fails.
    const bool inside = at.x >= world.min.x && at.x < world.max.x && at.y >= world.min.y && at.y < world.max.y &&
                        at.z >= world.min.z && at.z < world.max.z;
    if (!inside) {
        refuse_place("position", to_string(at));
    }
    if (situation.heart) {
        validate({&*situation.heart, 1}, "heart");
    }
}

int visit_budget(const Traveller& traveller, const PathRequest& request) {
    const float budget = static_cast<float>(traveller.node_allowance) * request.visit_multiplier;
    const bool allowed = budget >= 0 && budget <= limits::visit_budget;
    if (!allowed) {
        fail("A search may visit from 0 to {} nodes, not {}; change the visit multiplier.", limits::visit_budget,
             budget);
    }
    return static_cast<int>(budget);
}

void validate(const PathRequest& request) {
    if (request.targets.size() > limits::path_targets) {
        fail("A search may have at most {} targets, not {}.", limits::path_targets, request.targets.size());
    }
    validate(request.targets, "target");
    const bool allowed = !request.range || (*request.range >= 0 && *request.range <= limits::path_length);
    if (!allowed) {
        fail("The range must be from 0 to {} blocks, not {}.", limits::path_length, *request.range);
    }
}

} // namespace

bool is_able_to_search(const Traveller& traveller, const Situation& situation) {
    const bool in_liquid = situation.in_water || situation.in_lava;
    switch (traveller.mode) {
    case TravelMode::ground:
        return situation.on_ground || in_liquid || situation.riding;
    case TravelMode::flying:
        return !situation.riding || (traveller.floats && in_liquid);
    case TravelMode::swimming:
        return in_liquid || traveller.searches_on_land;
    default:
        return true;
    }
}

struct Searcher::State {
    /// What a request comes to before any search: why there is none, or else the cells to aim at.
    struct Aim {
        std::optional<Outcome> refusal;
        std::span<const Cell> targets;
    };

    Aim aim(const World& world, const Traveller& traveller, const Situation& situation, const PathRequest& request) {
        validate(traveller, situation);
        validate(request);
        std::span<const Cell> targets = request.targets;
        if (targets.empty()) {
            return {Outcome::no_targets, targets};
        }
        if (targets.size() == 1 && request.aim != PathRequest::Aim::exact && !request.range) {
            const auto moved = adjust(world, traveller, targets.front());
            if (!moved) {
                return {Outcome::target_unloaded, targets};
            }
            moved_target = *moved;
            targets = {&moved_target, 1};
        }
        if (situation.position.y < world.dimension().min_y) {
            return {Outcome::below_world, targets};
        }
        return {is_able_to_search(traveller, situation) ? std::nullopt : std::optional(Outcome::not_able), targets};
    }

    std::optional<Cell> adjust(const World& world, const Traveller& traveller, Cell target) {
        if (traveller.mode != TravelMode::ground) {
            return target;
        }
        Reader& reader = search.terrain().reader();
        reader.open(world);
        return reader.is_loaded(target) ? std::optional(search::surface_near(reader, target)) : std::nullopt;
    }

    Cell start(JavaRandom* random) {
        JavaRandom stand_in;
        return search::choose_start(search.terrain(), random != nullptr ? *random : stand_in);
    }

    search::Search search;
    Cell moved_target;
};

Searcher::Searcher() : state_(std::make_unique<State>()) {}
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

void Searcher::find(const World& world, const Traveller& traveller, const Situation& situation,
                    const PathRequest& request, Path& out) {
    const auto [refusal, targets] = state_->aim(world, traveller, situation, request);
    const int budget = visit_budget(traveller, request);
    if (refusal) {
        out.outcome = *refusal;
        out.nodes.clear();
        out.target = targets.empty() ? Cell{} : targets.front();
        out.distance = 0;
        out.visited = 0;
        return;
    }

    const float path_length = request.range.value_or(traveller.path_length);
    std::unique_ptr<World> region;
    if (traveller.width >= region_matters_from_width) [[unlikely]] {
        const bool swims = traveller.mode == TravelMode::swimming || traveller.mode == TravelMode::amphibious;
        const int radius =
            static_cast<int>(path_length + (swims && request.aim == PathRequest::Aim::entity ? 16.0f : 8.0f));
        region = std::make_unique<World>(std::make_shared<RegionSource>(world, cell_of(situation.position), radius),
                                         world.dimension(), world.budget(), world.registry());
    }
    state_->search.terrain().open(region ? *region : world, traveller, situation);
    state_->search.run({state_->start(request.random), targets, request.reach, path_length, budget, request.observer},
                       out);
}

Path Searcher::find(const World& world, const Traveller& traveller, const Situation& situation,
                    const PathRequest& request) {
    Path path;
    find(world, traveller, situation, request, path);
    return path;
}

std::optional<Cell> Searcher::adjusted_target(const World& world, const Traveller& traveller, Cell target) {
    validate({&target, 1}, "target");
    return state_->adjust(world, traveller, target);
}

bool Searcher::would_aim_at(const World& world, const Traveller& traveller, const Situation& situation,
                            const PathRequest& request, Cell target) {
    const auto [refusal, targets] = state_->aim(world, traveller, situation, request);
    return !refusal && std::ranges::find(targets, target) != targets.end();
}

std::vector<NodeType> Searcher::node_types(const World& world, const Traveller& traveller, const Situation& situation,
                                           std::span<const Cell> cells) {
    validate(traveller, situation);
    validate(cells, "cell");
    search::Terrain& terrain = state_->search.terrain();
    std::vector<NodeType> types;
    types.reserve(cells.size());
    for (const Cell cell : cells) {
        // Opening again lets go of the sections read so far, however many the cells span.
        if (types.size() % 256 == 0) {
            terrain.open(world, traveller, situation);
        }
        types.push_back(terrain.type(PackedCell(cell)));
    }
    return types;
}

FirstStep Searcher::first_step(const World& world, const Traveller& traveller, const Situation& situation,
                               JavaRandom* random) {
    validate(traveller, situation);
    state_->search.terrain().open(world, traveller, situation);
    const Cell start = state_->start(random);
    return {start, state_->search.neighbours_of(start)};
}

} // namespace mobwise
