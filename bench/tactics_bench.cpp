// Cost maps against libtcod's, and whole enemy phases.
#include "mobwise/requests/tactics/battle_keys.hpp"
#include "mobwise/tactics/phase.hpp"
#include "mobwise/tactics/threats.hpp"

#include <benchmark/benchmark.h>
#include <libtcod/path.h>

#include <ctime>
#include <random>

namespace mobwise::bench {
namespace {

using namespace tactics;

/// A horse pays 1, 2 or 3 on these, and cannot enter one in seven.
std::shared_ptr<const Field> random_field(int width, int height, std::mt19937& random) {
    constexpr std::string_view letters = "........gggggwwwVA~f#";
    const auto tables = standard_tables();
    std::vector<std::uint8_t> terrains(static_cast<std::size_t>(width) * height);
    for (std::uint8_t& terrain : terrains) {
        const auto found = std::ranges::find(tables->terrains, letters[random() % letters.size()], &Terrain::letter);
        terrain = static_cast<std::uint8_t>(found - tables->terrains.begin());
    }
    terrains[height / 2 * width + width / 2] = 0;
    return std::make_shared<Field>(tables, width, terrains);
}

/// One field, with libtcod's search of it.
class Contest {
public:
    explicit Contest(std::shared_ptr<const Field> field)
        : field_(std::move(field)), seed_{field_->width() / 2, field_->height() / 2} {
        for (int cell = 0; cell < field_->width() * field_->height(); ++cell) {
            const Terrain& ground = field_->terrain({cell % field_->width(), cell / field_->width()});
            costs_.push_back(static_cast<float>(ground.cost[static_cast<std::size_t>(Gait::horse)]));
        }
        width_ = field_->width();
        peer_.reset(TCOD_dijkstra_new_using_function(width_, field_->height(), cost, this, 0));
    }

    void fill(CostMap& map) const {
        map.fill(*field_, {.gait = Gait::horse, .flood = Flood::exact, .seed = field_->cell(seed_)});
    }
    void fill_peer() const { TCOD_dijkstra_compute(peer_.get(), seed_.x, seed_.y); }

    bool agrees() const {
        CostMap map;
        fill(map);
        fill_peer();
        for (int cell = 0; cell < std::ssize(costs_); ++cell) {
            const Spot at{cell % width_, cell / width_};
            if (std::lround(TCOD_dijkstra_get_distance(peer_.get(), at.x, at.y)) != map.label(field_->cell(at))) {
                return false;
            }
        }
        return true;
    }

private:
    static float cost(int /*from_x*/, int /*from_y*/, int x, int y, void* self) {
        const auto& contest = *static_cast<const Contest*>(self);
        return contest.costs_[y * contest.width_ + x];
    }

    std::shared_ptr<const Field> field_;
    Spot seed_;
    int width_ = 0;
    std::vector<float> costs_;
    std::unique_ptr<TCOD_Dijkstra, decltype(&TCOD_dijkstra_delete)> peer_{nullptr, TCOD_dijkstra_delete};
};

/// The two take turns, so that a busy machine slows both alike. Many maps keep a processor from learning one by heart.
void cost_map(benchmark::State& state) {
    const auto width = static_cast<int>(state.range(0));
    const auto height = static_cast<int>(state.range(1));
    std::mt19937 random(1);
    std::vector<std::unique_ptr<Contest>> contests(width < 100 ? 64 : 4);
    for (auto& contest : contests) {
        contest = std::make_unique<Contest>(random_field(width, height, random));
        if (!contest->agrees()) {
            state.SkipWithError("The two cost maps differ.");
            return;
        }
    }
    CostMap map;
    const auto microseconds = [&](auto fill) {
        const std::clock_t start = std::clock();
        for (const auto& contest : contests) {
            fill(*contest);
        }
        return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC / static_cast<double>(contests.size());
    };
    double ours = 0;
    double theirs = 0;
    while (state.KeepRunning()) {
        ours += microseconds([&](const Contest& contest) { contest.fill(map); });
        theirs += microseconds([](const Contest& contest) { contest.fill_peer(); });
    }
    state.counters["mobwise_us"] = benchmark::Counter(ours, benchmark::Counter::kAvgIterations);
    state.counters["libtcod_us"] = benchmark::Counter(theirs, benchmark::Counter::kAvgIterations);
    state.counters["times_faster"] = theirs / ours;
}
BENCHMARK(cost_map)->Args({32, 24})->Args({256, 256});

void play_phases(benchmark::State& state, const Battle& start) {
    Planner planner;
    Battle battle = start;
    while (state.KeepRunning()) {
        battle = start;
        play_phase(battle, Side::enemy, planner);
    }
    state.counters["phases"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
}

void enemy_phase(benchmark::State& state, const char* file) {
    if (!std::filesystem::exists(file)) {
        state.SkipWithError("This battle is not part of the project, and is not beside it.");
        return;
    }
    Session session;
    Context context(session);
    play_phases(state,
                read_battle(context.request.parse_json(fmt::format(R"({{"battle": "{}"}})", file)), context).battle);
}
BENCHMARK_CAPTURE(enemy_phase, example, "examples/battle.toml");
BENCHMARK_CAPTURE(enemy_phase, hulao, "../shared/samples/tactics-hulao.json");

/// 250 units a side on 256 by 256 cells, of every class, all of them hunting. Each side keeps to `band` columns.
Battle large_battle(int band) {
    constexpr int side = 256;
    std::mt19937 random(2);
    Battle battle(random_field(side, side, random));
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    while (battle.unit_count() < 500) {
        const bool is_enemy = battle.unit_count() % 2 == 1;
        Unit unit{.id = std::to_string(battle.unit_count()),
                  .side = is_enemy ? Side::enemy : Side::player,
                  .type = &battle.tables().classes[below(battle.tables().classes.size())],
                  .at = {is_enemy ? below(band) : side - 1 - below(band), below(side)},
                  .level = 20,
                  .mode = Mode::attack};
        unit.troops = unit.max_troops();
        unit.mp = unit.max_mp();
        if (battle.occupant(unit.at) == nobody && battle.field().terrain(unit.at).letter == '.') {
            battle.add(unit);
        }
    }
    return battle;
}

/// With the armies far apart, every unit floods most of the map twice.
void large_phase(benchmark::State& state, int band, Rules rules) {
    Battle battle = large_battle(band);
    battle.rules = rules;
    play_phases(state, battle);
}
BENCHMARK_CAPTURE(large_phase, mingled, 256, Rules::dos)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(large_phase, far_apart, 16, Rules::dos)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(large_phase, mingled_forum, 256, Rules::forum)->Unit(benchmark::kMillisecond);

void large_threats(benchmark::State& state) {
    const Battle battle = large_battle(256);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(threats_to(battle, 0));
    }
}
BENCHMARK(large_threats)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace mobwise::bench

int main(int argc, char** argv) {
    benchmark::SetDefaultTimeUnit(benchmark::kMicrosecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
