// What a host needs: blocks, bodies and sections of its own.
#include "mobwise/core/error.hpp"
#include "mobwise/mobs/goals/goals.hpp"
#include "mobwise/navigation/custom_kind.hpp"
#include "mobwise/village/living/living_village.hpp"
#include "mobwise/wildlife/habitat.hpp"
#include "mobwise/world/custom_blocks.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace mobwise::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

struct Twin {
    BlockDefinition own;
    std::string_view minecraft;
};

const std::vector<Twin> twins{
    {{.name = "rock"}, "stone"},
    {{.name = "brine", .tags = {"Water"}}, "water"},
    {{.name = "slag", .tags = {"lava"}}, "lava"},
    {{.name = "step", .boxes = {{Box{{0, 0, 0}, {1, 0.5, 1}}}}}, "oak_slab"},
    {{.name = "rug", .boxes = {{Box{{0, 0, 0}, {1, 0.0625, 1}}}}}, "white_carpet"},
    {{.name = "post", .tags = {"fence"}, .boxes = {{Box{{0.375, 0, 0.375}, {0.625, 1.5, 0.625}}}}}, "oak_fence"},
    {{.name = "embers", .tags = {"burning"}}, "magma_block"},
    {{.name = "fern", .tags = {"passable"}}, "short_grass"},
    {{.name = "canopy", .tags = {"leaves"}}, "oak_leaves"},
    {{.name = "hatch", .tags = {"door"}, .boxes = {{Box{{0, 0, 0.8125}, {1, 1, 1}}}}}, "oak_door"},
};

const CustomBlocks& own_blocks() {
    static const CustomBlocks blocks([] {
        std::vector<BlockDefinition> definitions(twins.size());
        std::ranges::transform(twins, definitions.begin(), &Twin::own);
        return definitions;
    }());
    return blocks;
}

std::shared_ptr<World> own_world(std::string_view filling = "air") {
    const CellBox floor{{-200, 60, -200}, {200, 63, 200}};
    const CellBox room{{-200, 64, -200}, {200, 79, 200}};
    return std::make_shared<World>(
        std::make_shared<BoxSource>(std::vector{FilledBox{floor, own_blocks()["rock"]}, {room, own_blocks()[filling]}}),
        Dimension{}, nullptr, own_blocks().registry());
}

Path path_in(Searcher& searcher, const World& world, const Traveller& traveller, Cell goal) {
    return searcher.find(world, traveller, {.position = {0.5, 64, 0.5}, .on_ground = true}, {.targets = {&goal, 1}});
}

TEST(CustomBlocks, GiveThePathsOfTheMinecraftBlocksThatTheyDescribe) {
    JavaRandom random(1);
    Searcher searcher;
    for (int trial = 0; trial < 20; ++trial) {
        const auto own = own_world();
        const auto game = flat_world();
        for (int count = 0; count < 150; ++count) {
            const Twin& twin = twins[static_cast<std::size_t>(random.next_int(static_cast<int>(twins.size())))];
            const Cell cell{1 + random.next_int(14), 63 + random.next_int(3), random.next_int(15) - 7};
            own->set(cell, own_blocks()[twin.own.name]);
            game->set(cell, block(twin.minecraft));
        }
        for (const std::string_view mob : {"zombie", "villager", "spider", "bee", "axolotl"}) {
            const Traveller& traveller = find_mob(mob).traveller;
            EXPECT_EQ(path_in(searcher, *own, traveller, {15, 64, 0}), path_in(searcher, *game, traveller, {15, 64, 0}))
                << mob << " in trial " << trial;
        }
    }
}

TEST(CustomBlocks, AreNumberedInOrderAndRefuseFaults) {
    const CustomBlocks blocks({{.name = "Gate", .tags = {"door"}}, {.name = "rock"}});
    EXPECT_EQ(blocks["gate"], StateId{1});
    EXPECT_EQ(blocks["gate[open=true]"], StateId{2});
    EXPECT_EQ(blocks["rock"], StateId{3});
    const auto expect_refusal = [](const std::vector<BlockDefinition>& definitions, const std::string& words) {
        EXPECT_THAT([&] { const CustomBlocks refused(definitions); }, ThrowsMessage<Error>(HasSubstr(words)));
    };
    expect_refusal({{.name = "a"}, {.name = "A"}}, "defined twice");
    expect_refusal({{.name = "air"}}, "always there");
    expect_refusal({{.name = "a[b]"}}, "cannot be called");
    expect_refusal({{.name = "a", .tags = {"watr"}}}, "did you mean \"water\"");
    expect_refusal({{.name = "a", .boxes = {{Box{{0, 0, 0}, {1, NAN, 1}}}}}}, "lower corner");
    expect_refusal({{.name = "a", .friction = 0}}, "friction");
    EXPECT_THAT([] { own_world()->set({}, StateId{99}); }, ThrowsMessage<Error>(HasSubstr("number 99")));
}

TEST(Hosting, PastingAndUnloadingLeaveNothingStale) {
    JavaRandom random(2);
    Searcher searcher;
    const auto base = own_world();
    for (const auto& world : {own_world(), World::view(base)}) {
        const auto observe = [&](const World& seen) {
            Reader reader(seen);
            return std::pair(path_in(searcher, seen, {}, {12, 64, -3}), brightness(reader, {3, 64, -2}, 0));
        };
        const auto before = observe(*world);
        const CellBox box{{2, 64, -9}, {6, 66, 3}};
        std::vector<StateId> states;
        const auto expected = own_world();
        box.for_each([&](Cell cell) {
            states.push_back(cell.y == 66 || random.next_int(3) == 0 ? own_blocks()["rock"] : StateId::air);
            expected->set(cell, states.back());
        });
        world->paste(box, states);
        EXPECT_EQ(observe(*world), observe(*expected));
        EXPECT_NE(observe(*world), before);

        EXPECT_EQ(world->edited_sections(), (std::vector<SectionPos>{{0, 4, -1}, {0, 4, 0}}));
        for (const SectionPos section : world->edited_sections()) {
            world->unload(section);
        }
        EXPECT_EQ(observe(*world), before);
        EXPECT_TRUE(world->edited_sections().empty());
        EXPECT_THROW(world->paste(box, std::span(states).first(3)), Error);
    }
}

TEST(Hosting, WildlifeAtRestFallsWhenItsFloorIsUnloaded) {
    const auto world = own_world();
    world->fill({{0, 80, 0}, {15, 80, 15}}, own_blocks()["rock"]);
    wildlife::Habitat habitat(world, std::make_shared<wildlife::Bestiary>());
    const CreatureId wolf = habitat.spawn("gray_wolf", {8, 81, 8});
    habitat.step();
    habitat.step();
    world->unload({0, 5, 0});
    for (int step = 0; step < 20; ++step) {
        habitat.step();
    }
    EXPECT_LT(habitat.find(wolf)->body.position.y, 80);
}

TEST(Hosting, CustomKindsKeepTheirSpeedAndStroll) {
    for (const TravelMode mode :
         {TravelMode::ground, TravelMode::amphibious, TravelMode::flying, TravelMode::swimming}) {
        SCOPED_TRACE(name_of(mode));
        Traveller traveller{.mode = mode, .width = 0.5f, .height = 0.5f};
        traveller.set_path_length(64);
        const bool swims = mode == TravelMode::swimming;
        traveller.costs[NodeType::water] = 0;
        const MobKind kind = custom_kind("wolf", traveller, 1.5);
        Crowd crowd(own_world(swims ? "brine" : "air"));
        const int y = swims || mode == TravelMode::flying ? 70 : 64;
        Mob& sent = crowd.add(kind, base_of({0, y, 0}), -90);
        Mob& free = crowd.add(kind, base_of({0, y, 50}));
        give_habits(free);
        std::vector<double> xs;
        for (int tick = 0; tick < 1200; ++tick) {
            crowd.step();
            if (tick == 2) {
                crowd.command(sent, [y](MobContext& it) { it.walk_to({30, y, 0}); });
            }
            xs.push_back(sent.body.position.x);
        }
        EXPECT_NEAR((xs[200] - xs[100]) / 5, 1.5, 0.2);
        EXPECT_GT((free.body.position - base_of({0, y, 50})).horizontal_squared(), 1);
    }
}

TEST(Hosting, ACustomKindOpensACustomDoor) {
    const auto world = own_world();
    world->fill({{-30, 64, 3}, {30, 66, 3}}, own_blocks()["rock"]);
    world->fill({{0, 64, 3}, {0, 65, 3}}, own_blocks()["hatch"]);
    const MobKind kind = custom_kind("gnome", {.opens_doors = true});
    Crowd crowd(world);
    Mob& gnome = crowd.add(kind, {0.5, 64, 0.5});
    give_reflexes(gnome);
    for (int tick = 0; tick < 200; ++tick) {
        crowd.step();
        if (tick == 2) {
            crowd.command(gnome, [](MobContext& it) { it.walk_to({0, 64, 8}); });
        }
    }
    EXPECT_GT(gnome.body.position.z, 6);
}

TEST(Hosting, AVillageFormsOnCustomBlocks) {
    const auto door = [](const std::string& half) {
        return BlockDefinition{.name = half, .tags = {"door"}, .properties = {{"half", half}, {"facing", "east"}}};
    };
    const CustomBlocks blocks({{.name = "rock"}, door("lower"), door("upper")});
    const auto world = std::make_shared<World>(nullptr, Dimension{}, nullptr, blocks.registry());
    world->fill({{-20, 63, -20}, {20, 63, 20}}, blocks["rock"]);
    world->set({2, 64, 0}, blocks["lower"]);
    world->set({2, 65, 0}, blocks["upper"]);
    world->set({3, 66, 0}, blocks["rock"]);
    LivingVillage village(world);
    village.add_villager({0.5, 64, 0.5});
    for (int tick = 0; tick < 200; ++tick) {
        village.step();
    }
    EXPECT_EQ(village.manager().data().villages.size(), 1);
}

} // namespace
} // namespace mobwise::testing
