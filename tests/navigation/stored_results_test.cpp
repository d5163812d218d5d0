// Whatever a world has stored from earlier searches, and whichever way a search runs, the answer is the same.
#include "mobwise/navigation/mob_kind.hpp"
#include "mobwise/navigation/searcher.hpp"
#include "support/property.hpp"
#include "support/worlds.hpp"

#include <thread>

namespace mobwise::testing {
namespace {

/// It straddles section borders on all three axes.
constexpr CellBox yard{{-11, 58, -11}, {11, 70, 11}};

/// Random scenery and queries in the yard.
class Dice {
public:
    explicit Dice(std::int64_t seed) : random_(seed) {}

    Cell cell() { return yard.min + Cell{roll(yard.size().x), roll(yard.size().y), roll(yard.size().z)}; }

    FilledBox clutter() {
        static const std::vector<StateId> states = [] {
            std::vector<StateId> all;
            for (const char* name : {"air",          "air",
                                     "air",          "stone",
                                     "stone",        "stone",
                                     "stone",        "water",
                                     "water",        "lava",
                                     "oak_fence",    "oak_door",
                                     "iron_door",    "oak_slab",
                                     "oak_trapdoor", "rail",
                                     "cactus",       "magma_block",
                                     "honey_block",  "powder_snow",
                                     "scaffolding",  "bamboo",
                                     "oak_leaves",   "lily_pad",
                                     "white_carpet", "snow[layers=6]",
                                     "wither_rose",  "cocoa"}) {
                all.push_back(block(name));
            }
            return all;
        }();
        const Cell corner = cell();
        const int most = roll(3) == 0 ? 6 : 1;
        return {{corner, corner + Cell{roll(most), roll(most), roll(most)}}, pick(std::span(states))};
    }

    std::vector<FilledBox> scenery() {
        std::vector<FilledBox> boxes{{{yard.min, {yard.max.x, 61, yard.max.z}}, block("stone")}};
        std::generate_n(std::back_inserter(boxes), 30 + roll(200), [&] { return clutter(); });
        return boxes;
    }

    struct Query {
        Traveller traveller;
        Situation situation;
        Cell target;

        Path ask(Searcher& searcher, const World& world) const {
            return searcher.find(world, traveller, situation, {.targets = {&target, 1}, .reach = 0});
        }
    };

    Query query() {
        constexpr std::array names{"zombie", "zombie",  "villager", "cow", "rabbit", "spider", "camel",
                                   "warden", "strider", "frog",     "bee", "wither", "cod",    "dolphin"};
        Query query{
            find_mob(pick(std::span(names))).traveller, {.position = base_of(cell()), .in_water = true}, cell()};
        query.situation.in_lava = roll(2) == 0;
        query.situation.in_water = !query.situation.in_lava;
        if (roll(4) == 0) {
            query.traveller.costs.values[static_cast<std::size_t>(roll(node_type_count))] =
                static_cast<float>(roll(5) - 2);
            query.traveller.max_fall = roll(8);
        }
        return query;
    }

private:
    int roll(int sides) { return random_.next_int(sides); }

    template <typename Item, std::size_t Size>
    Item pick(std::span<Item, Size> items) {
        return items[static_cast<std::size_t>(roll(static_cast<int>(items.size())))];
    }

    JavaRandom random_;
};

std::shared_ptr<World> world_of(const std::vector<FilledBox>& boxes, std::size_t cap = limits::default_memory) {
    return std::make_shared<World>(std::make_shared<BoxSource>(boxes), Dimension{},
                                   std::make_shared<MemoryBudget>(cap));
}

Dice any_dice() {
    return Dice(*rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::int64_t>())));
}

TEST(StoredResults, AfterAnyEditsAnswersEqualThoseOfAFreshWorld) {
    expect_property(30, [] {
        Dice dice = any_dice();
        std::vector<FilledBox> boxes = dice.scenery();
        const auto edited = world_of(boxes);
        std::vector<Dice::Query> queries(12);
        std::ranges::generate(queries, [&] { return dice.query(); });
        Searcher searcher;
        for (int round = 0; round < 8; ++round) {
            const auto fresh = world_of(boxes);
            for (const auto& query : queries) {
                RC_ASSERT(query.ask(searcher, *edited) == query.ask(searcher, *fresh));
            }
            for (int edit = 0; edit < 4; ++edit) {
                boxes.push_back(dice.clutter());
                edited->fill(boxes.back().box, boxes.back().state);
            }
        }
    });
}

TEST(StoredResults, AViewAndItsBaseDoNotDisturbEachOther) {
    expect_property(30, [] {
        Dice dice = any_dice();
        std::vector<FilledBox> boxes = dice.scenery();
        const auto base = world_of(boxes);
        const auto fresh_base = world_of(boxes);
        const auto view = World::view(base);
        Searcher searcher;
        for (int round = 0; round < 12; ++round) {
            const Dice::Query query = dice.query();
            const Path before = query.ask(searcher, *fresh_base);
            query.ask(searcher, *view);
            boxes.push_back(dice.clutter());
            view->fill(boxes.back().box, boxes.back().state);
            RC_ASSERT(query.ask(searcher, *view) == query.ask(searcher, *world_of(boxes)));
            RC_ASSERT(query.ask(searcher, *base) == before);
        }
    });
}

TEST(StoredResults, ReplayedStepsEqualTheRule) {
    expect_property(120, [] {
        Dice dice = any_dice();
        const auto world = world_of(dice.scenery());
        Searcher searcher;
        for (int round = 0; round < 25; ++round) {
            const Dice::Query query = dice.query();
            // A second target that shares its key with a cell near the start rules out the window, and all replaying
            // with it. The cell is underground and the target far away, so neither has any other effect.
            const std::array near{query.target};
            const std::array both{query.target, Cell{0, 20 - 256, 0}};
            const auto ask = [&](std::span<const Cell> targets) {
                return searcher.find(*world, query.traveller, query.situation,
                                     {.targets = targets, .reach = 0, .aim = PathRequest::Aim::exact});
            };
            RC_ASSERT(ask(near) == ask(both));
        }
    });
}

TEST(StoredResults, ThreadsShareAWorldThatIsShortOfMemory) {
    Dice dice(1);
    const std::vector<FilledBox> boxes = dice.scenery();
    std::vector<Dice::Query> queries(300);
    std::ranges::generate(queries, [&] { return dice.query(); });
    const auto ask_all = [&](const World& world) {
        Searcher searcher;
        std::vector<Path> paths(queries.size());
        std::ranges::transform(queries, paths.begin(), [&](const auto& query) { return query.ask(searcher, world); });
        return paths;
    };
    const std::vector<Path> expected = ask_all(*world_of(boxes));

    const auto cramped = world_of(boxes, 300'000);
    std::array<std::vector<Path>, 3> answers;
    {
        std::vector<std::jthread> threads;
        threads.reserve(answers.size());
        for (auto& answer : answers) {
            threads.emplace_back([&] { answer = ask_all(*cramped); });
        }
    }
    for (const auto& answer : answers) {
        EXPECT_TRUE(answer == expected);
    }
}

} // namespace
} // namespace mobwise::testing
