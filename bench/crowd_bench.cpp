// Crowds on the recorded village-plains, beside DetourCrowd on the same ground. "each" is one mob for one tick.
//
// `crowd_bench --count cows|zombies` instead runs ticks inside `counted_ticks` and prints how many mob ticks
// that was, for callgrind.
#include "mobwise/formats/world_file.hpp"
#include "mobwise/mobs/crowd.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "support/counters.hpp"
#include "support/navmesh.hpp"
#include "support/tiles.hpp"

#include <DetourCrowd.h>

namespace mobwise::bench {
namespace {

constexpr int mobs_a_tile = 1000;
constexpr int villagers_a_tile = 50;
/// Long enough for the light and the node types that the mobs use to be worked out.
constexpr int warm_up_ticks = 600;
constexpr int timed_ticks = 1000;

enum class Scene : std::uint8_t { cows, zombies };

const World& village() {
    static const auto file = open_world_file("tests/recorded/worlds/village-plains.schem");
    return *file->world;
}

/// The top of dry ground in a random column, away from the edge.
Vec3 surface_spot(Reader& reader, JavaRandom& random) {
    constexpr int margin = 4;
    const Cell size = village().bounds().size();
    while (true) {
        Cell cell{margin + random.next_int(size.x - 2 * margin), size.y, margin + random.next_int(size.z - 2 * margin)};
        while (cell.y > 0 && !reader.at(cell).is(Trait::blocks_motion | Trait::water)) {
            cell = cell.below();
        }
        if (!reader.at(cell).is(Trait::water | Trait::leaves | Trait::oversize)) {
            return base_of(cell.above());
        }
    }
}

struct Population {
    Population(Scene scene, int side, std::size_t threads)
        : world(std::make_shared<World>(std::make_shared<Tiles>(village(), side))),
          crowd(std::make_unique<Crowd>(
              world, CrowdOptions{.clock{.day_time = scene == Scene::cows ? 6000 : 18'000, .sun_moves = false},
                                  .seed = 1,
                                  .threads = threads})) {
        Reader reader(village());
        JavaRandom random(1);
        const Cell size = village().bounds().size();
        CellBox{{}, {side - 1, 0, side - 1}}.for_each([&](Cell tile) {
            const auto add = [&](std::string_view name, int count) {
                for (int added = 0; added < count; ++added) {
                    const Vec3 spot = surface_spot(reader, random) + corner_of({tile.x * size.x, 0, tile.z * size.z});
                    Mob& mob = crowd->add(find_mob(name), spot);
                    give_habits(mob);
                    ids.push_back(mob.id);
                }
            };
            add(scene == Scene::cows ? "cow" : "zombie", mobs_a_tile);
            add("villager", scene == Scene::cows ? 0 : villagers_a_tile);
        });
        run(warm_up_ticks);
    }

    void run(int ticks) const {
        for (int tick = 0; tick < ticks; ++tick) {
            crowd->step();
            crowd->stage().take_events();
        }
    }

    template <typename Test>
    double count(Test&& test) const {
        return static_cast<double>(std::ranges::count_if(ids, [&](CreatureId id) {
            const Mob* mob = crowd->mob(id);
            return mob != nullptr && test(*mob);
        }));
    }

    /// Differs if any mob is anywhere else.
    double fingerprint() const {
        std::uint64_t hash = 0;
        count([&](const Mob& mob) {
            const Vec3 at = mob.body.position;
            hash = (hash ^ std::bit_cast<std::uint64_t>(at.x + 3 * at.y + 7 * at.z)) * 0x9E3779B97F4A7C15;
            return true;
        });
        return static_cast<double>(hash >> 55);
    }

    std::shared_ptr<World> world;
    std::unique_ptr<Crowd> crowd;
    std::vector<CreatureId> ids;
};

void crowd(benchmark::State& state, Scene scene) {
    const auto threads = static_cast<std::size_t>(state.range(1));
    Population population(scene, static_cast<int>(state.range(0)), threads);
    const std::int64_t searches_before = population.crowd->searches();
    for ([[maybe_unused]] auto iteration : state) {
        population.run(1);
    }
    const double mobs = population.count([](const Mob&) { return true; });
    report_each(state, "each", static_cast<std::size_t>(mobs));
    state.counters["mobs"] = mobs;
    state.counters["walking"] = population.count([](const Mob& mob) { return !mob.navigator.is_done(); });
    state.counters["hunting"] = population.count([](const Mob& mob) { return mob.body.hunting; });
    state.counters["searches"] = {static_cast<double>(population.crowd->searches() - searches_before),
                                  benchmark::Counter::kAvgIterations};
    state.counters["result"] = population.fingerprint();

    // All that the crowd holds but the world and each thread's fixed scratch space.
    const std::size_t with_crowd = heap_bytes();
    population.crowd.reset();
    const std::vector<Workspace> scratch(threads);
    state.counters["bytes"] = static_cast<double>(with_crowd - heap_bytes()) / mobs;
}

/// Agents that steer round one another, each sent to a new spot within 10 blocks as often as a cow is.
void detour_crowd(benchmark::State& state) {
    constexpr int ticks_between_orders = 120;
    Navmesh navmesh(village(), 4);
    dtCrowd agents;
    agents.init(mobs_a_tile, 0.3f, &navmesh.mesh());
    dtCrowdAgentParams params{};
    params.radius = 0.3f;
    params.height = 1.95f;
    params.maxAcceleration = 8;
    params.maxSpeed = 2;
    params.collisionQueryRange = params.radius * 12;
    params.pathOptimizationRange = params.radius * 30;
    params.separationWeight = 2;
    params.updateFlags = static_cast<unsigned char>(state.range(0));

    Reader reader(village());
    JavaRandom random(1);
    for (int added = 0; added < mobs_a_tile; ++added) {
        agents.addAgent(navmesh.point(surface_spot(reader, random)).data(), &params);
    }
    const auto tick = [&] {
        for (int order = 0; order < mobs_a_tile / ticks_between_orders; ++order) {
            const int agent = random.next_int(mobs_a_tile);
            const float* at = agents.getAgent(agent)->npos;
            const Navmesh::Point wish{at[0] + random.next_float() * 20 - 10, at[1],
                                      at[2] + random.next_float() * 20 - 10};
            const Navmesh::Point extent{1, 7, 1};
            Navmesh::Point target{};
            dtPolyRef polygon = 0;
            agents.getNavMeshQuery()->findNearestPoly(wish.data(), extent.data(), agents.getFilter(0), &polygon,
                                                      target.data());
            agents.requestMoveTarget(agent, polygon, target.data());
        }
        agents.update(1.0f / ticks_a_second, nullptr);
    };
    for (int warm_up = 0; warm_up < warm_up_ticks; ++warm_up) {
        tick();
    }
    for ([[maybe_unused]] auto iteration : state) {
        tick();
    }
    report_each(state, "each", mobs_a_tile);
    int on_mesh = 0;
    for (int agent = 0; agent < mobs_a_tile; ++agent) {
        on_mesh += agents.getAgent(agent)->state == DT_CROWDAGENT_STATE_WALKING ? 1 : 0;
    }
    state.counters["on_mesh"] = on_mesh;
}

void register_benchmarks() {
    constexpr int usual_steering = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION;
    benchmark::RegisterBenchmark("detour_crowd/avoiding", detour_crowd)->Arg(usual_steering)->Iterations(timed_ticks);
    benchmark::RegisterBenchmark("detour_crowd/bare", detour_crowd)->Arg(0)->Iterations(timed_ticks);
    for (const Scene scene : {Scene::cows, Scene::zombies}) {
        const auto add = [scene](int side, int threads) {
            return benchmark::RegisterBenchmark(scene == Scene::cows ? "cows" : "zombies", crowd, scene)
                ->ArgNames({"tiles_a_side", "threads"})
                ->Args({side, threads})
                ->Iterations(side < 10 ? timed_ticks : timed_ticks / 5);
        };
        for (const int side : {1, 3, 10}) {
            add(side, 1);
            // One thread is timed by the processor, and two by the wall clock.
            add(side, 2)->UseRealTime();
        }
    }
}

[[gnu::noinline]] void counted_ticks(const Population& population, int ticks) {
    population.run(ticks);
}

} // namespace
} // namespace mobwise::bench

int main(int argc, char** argv) {
    using namespace mobwise::bench;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == "--count") {
        constexpr int ticks = 200;
        const Population population(words[1] == "cows" ? Scene::cows : Scene::zombies, 1, 1);
        counted_ticks(population, ticks);
        fmt::print("{}\n", population.ids.size() * ticks);
        return 0;
    }
    register_benchmarks();
    mobwise::bench::run_benchmarks(argc, argv);
}
