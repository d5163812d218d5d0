// Mixed wildlife on recorded terrain at night, among players, campfires, food and gunshots. "each" is one creature
// for one step: senses, physics and searches included.
//
// `wildlife_bench --count WORLD` instead runs steps inside `counted_steps` and prints how many creature steps that
// was, for callgrind.
#include "mobwise/formats/world_file.hpp"
#include "mobwise/wildlife/habitat.hpp"
#include "support/counters.hpp"
#include "support/tiles.hpp"

namespace mobwise::bench {
namespace {

using namespace wildlife;

constexpr double columns_a_creature = 50;
constexpr int creatures_a_player = 200;
constexpr int group_size = 4;

/// The terrain, repeated until the creatures have their usual room.
class Wilderness {
public:
    Wilderness(const std::string& terrain, int creatures, std::size_t threads)
        : file_(open_world_file("tests/recorded/worlds/" + terrain + ".schem")),
          side_(std::sqrt(creatures * columns_a_creature)),
          world_(std::make_shared<World>(
              std::make_shared<Tiles>(*file_->world, static_cast<int>(side_) / file_->world->bounds().size().x + 2),
              Dimension{}, std::make_shared<MemoryBudget>(std::size_t{4} << 30))),
          habitat(std::make_unique<Habitat>(world_, bestiary_, HabitatOptions{.seed = 1, .threads = threads})) {
        habitat->set_sky(0);
        while (habitat->everyone().size() < static_cast<std::size_t>(creatures)) {
            spawn_group();
        }
        std::vector<Cell> fires;
        for (int count = 0; count < creatures / creatures_a_player; ++count) {
            players_.push_back(habitat->add_player(spot().position));
            fires.push_back(cell_of(spot().position));
        }
        habitat->set_campfires(fires);
    }

    void run(int steps) {
        for (int step = 0; step < steps; ++step) {
            for (const CreatureId player : players_) {
                play(player);
            }
            habitat->step();
            for (const Event& event : habitat->stage().take_events()) {
                searches += event.what == "searched" ? 1 : 0;
            }
        }
    }

private:
    Terrain::Spot spot() {
        const Vec3 middle{side_ / 2 + 16, 0, side_ / 2 + 16};
        const auto found = terrain_.landing_spot(middle + dice_.within(side_ / 2));
        return found && !terrain_.at(cell_of(found->position).below()).is(Trait::leaves) ? *found : spot();
    }

    /// Of a random species that suits the place, all but the whales, for which no pond has room.
    void spawn_group() {
        const Terrain::Spot home = spot();
        const auto all = bestiary_->all_species();
        const Species& species = *all[static_cast<std::size_t>(dice_.uniform(0, static_cast<double>(all.size())))];
        if (species.name == "player" || species.figures.width > 3 ||
            species.figures.lives_in_water() != home.is_water) {
            return;
        }
        for (int member = 0; member < group_size; ++member) {
            const auto place = terrain_.landing_spot(home.position + direction_of(member * 1.57) * 2);
            if (place && place->is_water == home.is_water) {
                habitat->spawn(species.name, place->position - up(home.is_water ? 1.1 : 0.1), {dice_.uniform(0, 6.28)});
            }
        }
    }

    /// Each walks about, and every half minute drops food or fires a gun.
    void play(CreatureId player) {
        if (dice_.happens(0.1)) {
            const Vec3 here = habitat->find(player)->body.position;
            habitat->walk_player(player, here + dice_.within(12));
            if (dice_.chance(1.0 / 6)) {
                habitat->drop({here + up(1), dice_.chance(0.5) ? Food::meat : Food::grass, 4});
            } else if (dice_.chance(1.0 / 5)) {
                habitat->make_noise({here, 1, 40});
            }
        }
    }

    std::shared_ptr<const WorldFile> file_;
    double side_;
    std::shared_ptr<World> world_;
    std::shared_ptr<const Bestiary> bestiary_ = std::make_shared<Bestiary>();
    Reader reader_{*world_};
    Terrain terrain_{reader_};
    Dice dice_{1};
    std::vector<CreatureId> players_;

public:
    std::unique_ptr<Habitat> habitat;
    std::int64_t searches = 0;
};

/// Long enough for the first chases to have begun.
constexpr int warm_up_steps = 100;

void wildlife_steps(benchmark::State& state, const std::string& terrain) {
    Wilderness wild(terrain, static_cast<int>(state.range(0)), static_cast<std::size_t>(state.range(1)));
    wild.run(warm_up_steps);
    wild.searches = 0;
    for ([[maybe_unused]] auto iteration : state) {
        wild.run(1);
    }
    const std::size_t living = wild.habitat->everyone().size();
    double moving = 0;
    double fingerprint = 0;
    for (const Sighting& seen : wild.habitat->everyone()) {
        moving += seen.velocity != Vec3{} ? 1 : 0;
        fingerprint += seen.position.x + 3 * seen.position.y + 7 * seen.position.z;
    }
    report_each(state, "each", living);
    state.counters["creatures"] = static_cast<double>(living);
    state.counters["moving"] = moving;
    state.counters["searches"] = {static_cast<double>(wild.searches), benchmark::Counter::kAvgIterations};
    state.counters["result"] = std::fmod(std::floor(fingerprint * 1000), 1000);
    const std::size_t with_habitat = heap_bytes();
    wild.habitat.reset();
    state.counters["bytes"] = static_cast<double>(with_habitat - heap_bytes()) / static_cast<double>(living);
}

void register_benchmarks() {
    const auto add = [](const std::string& terrain, int creatures, int threads, int steps) {
        return benchmark::RegisterBenchmark(terrain.c_str(), wildlife_steps, terrain)
            ->ArgNames({"creatures", "threads"})
            ->Args({creatures, threads})
            ->Iterations(steps);
    };
    for (const char* terrain : {"village-plains", "forest-hills", "swamp"}) {
        add(terrain, 10'000, 1, 200);
    }
    // One thread is timed by the processor, and two by the wall clock.
    add("village-plains", 10'000, 2, 200)->UseRealTime();
    // The same moments at each size, since more creatures are on the move early on.
    for (const int creatures : {1000, 10'000, 100'000}) {
        add("village-plains", creatures, 1, 40);
    }
}

[[gnu::noinline]] void counted_steps(Wilderness& wild, int steps) {
    wild.run(steps);
}

} // namespace
} // namespace mobwise::bench

int main(int argc, char** argv) {
    using namespace mobwise::bench;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == "--count") {
        constexpr int steps = 100;
        Wilderness wild(words[1], 1000, 1);
        wild.run(warm_up_steps);
        counted_steps(wild, steps);
        fmt::print("{}\n", wild.habitat->everyone().size() * steps);
        return 0;
    }
    register_benchmarks();
    mobwise::bench::run_benchmarks(argc, argv);
}
