// The recorded bench-* queries, beside Detour on the same pairs.
//
// `path_bench --count warm|cold ground|water|flying` instead runs one pass inside `counted_search` and prints its
// visits, for callgrind.
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/input_file.hpp"
#include "mobwise/requests/operations/path.hpp"
#include "support/counters.hpp"
#include "support/navmesh.hpp"

#include <map>
#include <sstream>

namespace mobwise::bench {
namespace {

using Queries = std::vector<PathQuery>;

const Queries& queries_of(const std::string& kind) {
    static Session session;
    static Context context(session);
    static std::map<std::string, Queries> loaded;
    const auto [entry, is_new] = loaded.try_emplace(kind);
    if (is_new) {
        constexpr std::size_t most_bytes = 1 << 24;
        const InputFile file("tests/recorded/cases/bench-" + kind + ".jsonl.gz");
        std::istringstream lines(std::string(as_text(unpack_any(file.read_all(most_bytes), most_bytes).span())));
        Document document("case", "tests/recorded");
        for (std::string line; std::getline(lines, line);) {
            entry->second.push_back(read_path_query(document.parse_json(line)["request"], context));
        }
    }
    return entry->second;
}

/// The benchmarks are the only users of their session, so they may change its worlds.
World& world_of(const PathQuery& query) {
    return const_cast<World&>(*query.place.world);
}

struct Runner {
    Searcher searcher;
    Path path;

    int search(const PathQuery& query) {
        query.find(searcher, path);
        return path.visited;
    }

    int search_all(const Queries& queries) {
        int visits = 0;
        for (const PathQuery& query : queries) {
            visits += search(query);
        }
        return visits;
    }
};

template <typename Work>
double seconds_of(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Runs `seconds(query)`, which times its own work, on every query in each iteration.
template <typename Seconds>
void time_each(benchmark::State& state, const Queries& queries, Seconds&& seconds) {
    for ([[maybe_unused]] auto iteration : state) {
        double total = 0;
        for (const PathQuery& query : queries) {
            total += seconds(query);
        }
        state.SetIterationTime(total);
    }
    report_each(state, "each", queries.size());
}

void warm(benchmark::State& state, const char* kind) {
    const Queries& queries = queries_of(kind);
    Runner runner;
    runner.search_all(queries);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(runner.search_all(queries));
    }
    report_each(state, "each", queries.size());
}

void cold(benchmark::State& state, const char* kind) {
    Runner runner;
    runner.search_all(queries_of(kind));
    time_each(state, queries_of(kind), [&](const PathQuery& query) {
        world_of(query).forget_derived();
        return seconds_of([&] { runner.search(query); });
    });
}

/// A block put on the middle of the query's own path, and the query again.
void edit_and_query(benchmark::State& state) {
    Runner runner;
    runner.search_all(queries_of("ground"));
    const StateId stone = BlockRegistry::minecraft().parse("stone");
    time_each(state, queries_of("ground"), [&](const PathQuery& query) {
        runner.search(query);
        const Cell cell = runner.path.found() ? runner.path.nodes[runner.path.nodes.size() / 2].cell : query.targets[0];
        World& world = world_of(query);
        const StateId before = world.block(cell);
        const double seconds = seconds_of([&] {
            world.set(cell, stone);
            runner.search(query);
        });
        world.set(cell, before);
        return seconds;
    });
}

using Meshes = std::map<const World*, Navmesh>;

Meshes bake(int cells_a_block) {
    Meshes meshes;
    for (const PathQuery& query : queries_of("ground")) {
        meshes.try_emplace(query.place.world.get(), *query.place.world, cells_a_block);
    }
    return meshes;
}

void detour_query(benchmark::State& state, int cells_a_block) {
    const Queries& queries = queries_of("ground");
    Meshes meshes = bake(cells_a_block);
    std::size_t answered = 0;
    for ([[maybe_unused]] auto iteration : state) {
        answered = 0;
        for (const PathQuery& query : queries) {
            Navmesh& mesh = meshes.at(query.place.world.get());
            answered += mesh.find_path(query.mob.situation.position, base_of(query.targets[0])) > 0 ? 1 : 0;
        }
    }
    report_each(state, "each", queries.size());
    state.counters["answered"] = static_cast<double>(answered);
}

void recast_bake_a_world(benchmark::State& state, int cells_a_block) {
    std::size_t worlds = bake(cells_a_block).size();
    for ([[maybe_unused]] auto iteration : state) {
        worlds = bake(cells_a_block).size();
    }
    report_each(state, "each", worlds);
}

void recast_rebuild_a_tile(benchmark::State& state, int cells_a_block) {
    Meshes meshes = bake(cells_a_block);
    Queries some;
    for (std::size_t index = 0; index < queries_of("ground").size(); index += 10) {
        some.push_back(queries_of("ground")[index]);
    }
    time_each(state, some, [&](const PathQuery& query) {
        return seconds_of(
            [&] { meshes.at(query.place.world.get()).rebuild_tile(cell_of(query.mob.situation.position)); });
    });
}

BENCHMARK_CAPTURE(warm, ground, "ground");
BENCHMARK_CAPTURE(detour_query, quarter_block_cells, 4);
BENCHMARK_CAPTURE(detour_query, whole_block_cells, 1);
BENCHMARK_CAPTURE(warm, water, "water");
BENCHMARK_CAPTURE(warm, flying, "flying");
BENCHMARK_CAPTURE(cold, ground, "ground")->UseManualTime();
BENCHMARK_CAPTURE(cold, water, "water")->UseManualTime();
BENCHMARK_CAPTURE(cold, flying, "flying")->UseManualTime();
BENCHMARK(edit_and_query)->UseManualTime();
BENCHMARK_CAPTURE(recast_rebuild_a_tile, quarter_block_cells, 4)->UseManualTime();
BENCHMARK_CAPTURE(recast_rebuild_a_tile, whole_block_cells, 1)->UseManualTime();
BENCHMARK_CAPTURE(recast_bake_a_world, quarter_block_cells, 4);
BENCHMARK_CAPTURE(recast_bake_a_world, whole_block_cells, 1);

[[gnu::noinline]] int counted_search(Runner& runner, const PathQuery& query) {
    return runner.search(query);
}

void count(bool is_cold, const Queries& queries) {
    Runner runner;
    runner.search_all(queries);
    int visits = 0;
    for (const PathQuery& query : queries) {
        if (is_cold) {
            world_of(query).forget_derived();
        }
        visits += counted_search(runner, query);
    }
    fmt::print("{}\n", visits);
}

} // namespace
} // namespace mobwise::bench

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 3 && words[0] == "--count") {
        mobwise::bench::count(words[1] == "cold", mobwise::bench::queries_of(words[2]));
        return 0;
    }
    // The machine's speed drifts from second to second, so ours and the peer's take turns.
    std::vector<std::string> options{argv[0], "--benchmark_repetitions=15", "--benchmark_min_time=0.1",
                                     "--benchmark_enable_random_interleaving=true",
                                     "--benchmark_report_aggregates_only=true"};
    options.insert(options.end(), words.begin(), words.end());
    std::vector<char*> pointers(options.size());
    std::ranges::transform(options, pointers.begin(), [](std::string& option) { return option.data(); });
    mobwise::bench::run_benchmarks(static_cast<int>(pointers.size()), pointers.data());
}
