// The village manager on the recorded case farm-02 and on many villages, and a living village.
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/input_file.hpp"
#include "mobwise/requests/village_keys.hpp"
#include "mobwise/village/living/living_village.hpp"
#include "support/counters.hpp"

namespace mobwise::bench {
namespace {

StateId block(std::string_view text) {
    return BlockRegistry::minecraft().parse(text);
}

void report_ticks(benchmark::State& state, int ticks) {
    state.counters["ticks"] = benchmark::Counter(ticks, benchmark::Counter::kIsIterationInvariantRate);
}

/// The game's own manager runs about 65,000 ticks of this a second. Each iteration starts from no villages.
void farm_02(benchmark::State& state) {
    constexpr std::size_t most_bytes = 1 << 24;
    const Bytes bytes =
        unpack_any(InputFile("tests/recorded/cases/village-farms.jsonl.gz").read_all(most_bytes), most_bytes);
    const std::string_view cases = as_text(bytes.span());
    const std::size_t id = cases.find(R"("farm-02")");
    const std::size_t start = cases.rfind('\n', id) + 1;
    Document document("case", "tests/recorded");
    const Value request = document.parse_json(cases.substr(start, cases.find('\n', id) - start))["request"];

    Session session;
    Context context(session);
    const RequestedWorld place = read_world(request, context);
    const VillageScript script{.seed = request["seed"].integer64(), .villagers = read_villagers(request["villagers"])};
    const int ticks = request["ticks"].integer(1, INT_MAX);
    while (state.KeepRunning()) {
        ScriptedVillages run(place.world, script);
        run.run_to(ticks);
        state.counters["golems"] = static_cast<double>(run.golem_spawns().size());
    }
    report_ticks(state, ticks);
}
BENCHMARK(farm_02);

void add_doors(World& world, Cell first, int count) {
    const CellBox row{first, first + Cell{0, 0, count - 1}};
    world.fill(row, block("oak_door[facing=east,half=lower]"));
    world.fill(row.moved({0, 1, 0}), block("oak_door[facing=east,half=upper]"));
}

/// Iron farms 80 blocks apart, each with 24 doors and 10 villagers in one cell.
void iron_farms(benchmark::State& state) {
    constexpr int ticks = 144'000;
    const auto world = std::make_shared<World>();
    VillageScript script;
    for (int farm = 0; farm < state.range(0); ++farm) {
        const Cell centre{100 + farm % 10 * 80, 64, 100 + farm / 10 * 80};
        world->fill({centre - Cell{8, 4, 8}, centre + Cell{7, -4, 7}}, block("stone"));
        for (const int x : {-12, 12}) {
            add_doors(*world, centre + Cell{x, 0, -6}, 12);
            world->fill({centre + Cell{x + 1, 2, -6}, centre + Cell{x + 1, 2, 5}}, block("stone"));
        }
        for (int villager = 0; villager < 10; ++villager) {
            script.villagers.push_back(
                {.at = base_of(centre), .first_report = 1 + farm, .timer_seed = farm * 10 + villager});
        }
    }
    while (state.KeepRunning()) {
        ScriptedVillages run(world, script);
        run.run_to(ticks);
        state.counters["villages"] = static_cast<double>(run.manager().data().villages.size());
        state.counters["golems"] = static_cast<double>(run.golem_spawns().size());
    }
    report_ticks(state, ticks);
}
BENCHMARK(iron_farms)->Arg(1)->Arg(100);

/// 36 houses, 8 fields and 200 villagers, from an afternoon through a night with a siege.
void living_village(benchmark::State& state) {
    constexpr int villagers = 200;
    constexpr int ticks = 16'000;
    const auto world = std::make_shared<World>();
    world->fill({{-70, 62, -70}, {70, 63, 70}}, block("grass_block"));
    for (int house = 0; house < 36; ++house) {
        const Cell corner{house % 6 * 11 - 31, 64, house / 6 * 11 - 31};
        world->fill({corner, corner + Cell{5, 3, 5}}, block("oak_planks"));
        world->fill({corner + Cell{1, 0, 1}, corner + Cell{4, 2, 4}}, StateId::air);
        add_doors(*world, corner + Cell{0, 0, 2}, 2);
        if (const Cell field = corner + Cell{0, 0, 7}; house % 5 == 0) {
            world->fill({field.below(), field + Cell{6, -1, 2}}, block("farmland[moisture=7]"));
            world->fill({field, field + Cell{6, 0, 2}}, block("carrots[age=7]"));
        }
    }
    while (state.KeepRunning()) {
        LivingVillage village(World::view(world), {.clock{.day_time = 6000}, .sieges = Siege::Odds::always});
        village.stage().add_player({2, 68, 2});
        for (int villager = 0; villager < villagers; ++villager) {
            village.add_villager(base_of({villager % 5 * 11 - 23, 64, villager / 5 * 3 / 2 - 30}),
                                 {.profession = static_cast<Profession>(villager % 6)});
        }
        std::size_t lived = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            village.step();
            village.stage().take_events();
            lived += static_cast<std::size_t>(std::ranges::count(village.living(), Role::villager, &Resident::role));
        }
        report_each(state, "villager_tick", lived);
        state.counters["villagers_on_average"] = static_cast<double>(lived) / ticks;
    }
}
BENCHMARK(living_village);

} // namespace
} // namespace mobwise::bench

int main(int argc, char** argv) {
    mobwise::bench::run_benchmarks(argc, argv);
}
