#include "asking.hpp"
#include "mobwise/requests/places.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include <random>

namespace mobwise::testing {
namespace {

std::string on_lawn(std::string_view more) {
    return fmt::format(R"("op": "path", "world": {}, {})", lawn, more);
}

std::string zombie_walk(std::string_view more) {
    return on_lawn(fmt::format(R"("mob": "zombie", "from": [0.5, 64, 0.5], "to": [[3, 64, 0]], {})", more));
}

std::string named(const std::filesystem::path& world, std::string_view more = "") {
    return fmt::format(R"("op": "path", "world": "{}"{})", world.string(), more);
}

TEST(Json, NumbersSurviveARoundTrip) {
    std::mt19937_64 random(1);
    Document document;
    for (int run = 0; run < 20'000; ++run) {
        const auto real = std::bit_cast<double>(random());
        const auto whole = static_cast<std::int64_t>(random());
        const Cell cell{run - 10'000, run % 2000, static_cast<int>(whole % 30'000'000)};
        JsonWriter out;
        out.object([&] { out.key("all").tuple(real, whole, cell); });
        const auto all = document.parse_json(out.text())["all"].items();
        ASSERT_TRUE(std::isfinite(real) ? all[0].number() == real : !all[0]) << out.text();
        ASSERT_EQ(all[1].integer64(), whole);
        ASSERT_EQ(read_cell(all[2]), cell);
    }
}

TEST(Json, WritesEveryKindOfValue) {
    JsonWriter out;
    out.tuple(0.6f, -0.0, true, std::optional<int>(), std::vector<Cell>(), Vec3{0.5, 1, -2}, "a\"\\\n墙", "\xFF");
    EXPECT_EQ(out.text(), R"([0.6,-0.0,true,null,[],[0.5,1,-2],"a\"\\\u000a墙","\ufffd"])");
}

using Requests = Asking;

TEST_F(Requests, AnswersAPath) {
    EXPECT_EQ(ask(zombie_walk(R"("reach": 0)")),
              R"({"found":true,"outcome":"reached","reached":true,"target":[3,64,0],)"
              R"("nodes":[[0,64,0],[1,64,0],[2,64,0],[3,64,0]],"visited":4})");
}

TEST_F(Requests, TakesKeysAndNamesInAnyCase) {
    EXPECT_EQ(ask(R"("OP": "Path", "World": {"FILL": [{"From": [20, 63, 20], "TO": "-20 63 -20", "Block": "Stone"}]},
                     "Mob": "minecraft:ZOMBIE", "FROM": [0.5, 64, 0.5], "To": [3.0, 64, 0], "State": {"On-Ground": true})"),
              ask(zombie_walk(R"("reach": 1, "seed": null)")));
}

TEST_F(Requests, NamesEachMistakeAndItsPlace) {
    for (const auto& [more, sentence] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {R"("raech": 1)", R"("raech" is not a known key; did you mean "reach"?)"},
             {R"("Mob": "cow")", R"("Mob" is given twice; keep one.)"},
             {R"("reach": 1.5)", R"("reach" must be a whole number, not 1.5.)"},
             {R"("range": 1e9)", R"("range" must be from 0 to 2048, not 1000000000.)"},
             {R"("state": 3)", R"("state" must be an object of keys and values, not 3.)"},
             {R"("state": {"baby": "yes"})", R"("state.baby" must be true or false, not the text "yes".)"},
             {R"("state": {"difficulty": "hrad"})", R"("state.difficulty" cannot be "hrad"; did you mean "hard"?)"},
             {R"("state": {"costs": {"water": 1, "WATER": 2}})", R"("state.costs.WATER" is given twice; keep one.)"},
             {R"("edits": [{"at": [0, 0, 0]}])",
              R"("edits[0].block" is missing; give a block's name, such as "stone".)"},
             {R"("edits": [{"at": [0, 0, 0], "block": "stnoe"}])",
              R"("edits[0].block": There is no block "stnoe"; did you mean "stone"?)"},
             {R"("edits": [{"at": [0, 0, 0], "block": "air", "tick": 3}])",
              R"("edits[0].tick" means nothing to an operation without ticks; leave it out.)"},
             {R"("origin": [0, 4294967296, 0])", R"("origin" lies outside every world: x and z must be from )"
                                                 "-30000000 to 30000000, and y from -2032 to 2031."},
         }) {
        EXPECT_EQ(error(zombie_walk(more)), sentence);
    }
    EXPECT_EQ(error(R"("op": "pth")"), R"("op" cannot be "pth"; did you mean "path"?)");
}

TEST_F(Requests, RefusesBrokenJson) {
    const std::string deep = R"("a": )" + std::string(10'000, '[') + std::string(10'000, ']');
    for (const std::string_view members : std::initializer_list<std::string_view>{
             R"("op": "mobs",)", R"("op" "mobs")", R"("op": "mobs"} {)", R"("op": "mobs)", R"("op": nul)",
             R"("op": 01)", R"("op": 1e999)", R"("op": [1 2])", R"("op": "\q")", "\"op\": \"\xFF\"", deep}) {
        EXPECT_TRUE(error(members).starts_with("The request ")) << members << ": " << error(members);
    }
}

TEST_F(Requests, AnswersAnyDamagedRequestWithValidJson) {
    const std::string sound =
        zombie_walk(R"("state": {"costs": {"WATER": 1}}, "edits": [{"at": "1 64 0", "block": "fire"}])");
    constexpr std::string_view letters = "{}[]\",:-.e0919 tn\\\xC3";
    std::mt19937 random(2);
    for (int run = 0; run < 3000; ++run) {
        std::string damaged = sound;
        damaged.replace(random() % sound.size(), random() % 3, 1, letters[random() % letters.size()]);
        const Value said = answer(damaged);
        ASSERT_TRUE(said["error"] || said["found"]) << damaged;
    }
}

TEST_F(Requests, EditsLastForOneRequest) {
    const std::string wall = R"("edits": [{"from": [1, 64, -20], "to": [1, 66, 20], "block": "glass"}])";
    EXPECT_FALSE(answer(zombie_walk(wall))["reached"].flag());
    EXPECT_TRUE(answer(zombie_walk(R"("edits": [])"))["reached"].flag());
}

TEST_F(Requests, WorksOutTheFlagsUnlessGiven) {
    const std::string in_air = R"("mob": "zombie", "from": [0.5, 66, 0.5], "to": [3, 64, 0])";
    EXPECT_EQ(answer(on_lawn(in_air))["outcome"].text(), "not_able");
    EXPECT_TRUE(answer(on_lawn(in_air + R"(, "state": {"on_ground": true})"))["found"].flag());
}

TEST_F(Requests, StandsAMobOnTheFloorOfANamedBlock) {
    const auto start = [&](std::string_view from, std::string_view at, std::string_view block) {
        return read_position(answer(on_lawn(fmt::format(
            R"("mob": "cow", "from": "{}", "to": [3, 64, 0], "details": true, "edits": [{{"at": "{}", "block": "{}"}}])",
            from, at, block)))["from"]);
    };
    EXPECT_EQ(start("-1 64 0", "0 64 0", "stone"), (Vec3{-0.5, 64, 0.5}));
    EXPECT_EQ(start("0 64 0", "0 64 0", "oak_slab"), (Vec3{0.5, 64.5, 0.5}));
    EXPECT_EQ(start("0 64 0", "0 63 0", "dirt_path"), (Vec3{0.5, 63.9375, 0.5}));
    EXPECT_EQ(start("0 63 0", "0 63 0", "stone"), (Vec3{0.5, 64, 0.5}));
    EXPECT_EQ(start("0 65 0", "0 63 0", "stone"), (Vec3{0.5, 65, 0.5}));
    EXPECT_EQ(start("0.0 64.0 0.0", "0 64 0", "oak_slab"), (Vec3{0, 64, 0}));
}

TEST(Places, ReadsPositionsAsPlayersPasteThem) {
    Document document;
    const auto read = [&](std::string_view text) {
        return read_position(document.parse_json(fmt::format(R"({{"at": "{}"}})", text))["at"]);
    };
    for (const char* text :
         {"3 64 -8", "3,64,-8", " (3, 64, -8) ", "3，64，-8", "3.5 / 64.0 / -7.5", "Block: 3 64 -8",
          "XYZ: 3.500 / 64.00000 / -7.500", "/execute in minecraft:overworld run tp @s 3.50 64.00 -7.50 90.15 -3.00"}) {
        EXPECT_EQ(read(text), (Vec3{3.5, 64, -7.5})) << text;
    }
    for (const char* text :
         {"", "3 64", "3 64 -7 1", "3 nan 1", "inf 1 1", "1e999 1 1", "3-64-7", "3,5 / 64,0 / 7,5", "~ ~ ~"}) {
        EXPECT_THROW(read(text), Error) << text;
    }
}

class Scenes : public Asking {
protected:
    static constexpr std::string_view corridor = R"(mob = "zombie"
from = "0 1 0"
to = [3, 1, 0]
reach = 0
state = { can_open_doors = true }
[world]
legend = { "墙" = "stone", d = "oak_door" }
layers = ["墙墙墙墙", "..d.", "..d."]
)";

    std::string mistake(std::string_view right, std::string_view wrong) {
        std::string text(corridor);
        const auto file = folder.write("s.toml", text.replace(text.find(right), right.size(), wrong));
        const std::string sentence = error(named(file));
        return sentence.substr(std::min(sentence.size(), sentence.find("line ")));
    }

    ScratchFolder folder;
};

TEST_F(Scenes, GiveDefaultsThatARequestOverrides) {
    const auto scene = folder.write("我的 场景/Scene.TOML", corridor);
    EXPECT_EQ(answer(named(scene))["nodes"].items().size(), 4);
    EXPECT_EQ(answer(named(scene, R"(, "to": [1, 1, 0])"))["nodes"].items().size(), 2);
    EXPECT_TRUE(answer(named(scene, R"(, "state": {"baby": true})"))["reached"].flag());
    EXPECT_FALSE(answer(named(scene, R"(, "state": {"can_open_doors": false})"))["reached"].flag());
}

TEST_F(Scenes, ServeOtherOperationsAndIgnoreTheirKeys) {
    const auto scene = folder.write("s.toml", "at = [2, 1, 0]\nedits = [{at = [1, 1, 0], block = 'lava', tick = 5}]\n" +
                                                  std::string(corridor));
    EXPECT_TRUE(answer(named(scene))["reached"].flag());
    EXPECT_EQ(ask(fmt::format(R"("op": "node_types", "world": "{}")", scene.string())),
              R"({"types":["WALKABLE_DOOR"],"costs":[0]})");
}

TEST_F(Scenes, ApplyTheirEditsBeforeTheRequests) {
    const auto scene =
        folder.write("s.toml", "edits = [{at = [1, 1, 0], block = 'oak_fence'}]\n" + std::string(corridor));
    EXPECT_FALSE(answer(named(scene, R"(, "edits": [{"at": [9, 9, 9], "block": "air"}])"))["reached"].flag());
    EXPECT_TRUE(answer(named(scene, R"(, "edits": [{"at": [1, 1, 0], "block": "air"}])"))["reached"].flag());
}

TEST_F(Scenes, AreTheSameInJsonAsTextAndFromWindows) {
    const std::string expected = ask(named(folder.write("a/plain.toml", corridor)));
    ASSERT_TRUE(expected.starts_with(R"({"found":true)"));
    std::string windows = "\xEF\xBB\xBF";
    for (const char letter : corridor) {
        windows += letter == '\n' ? std::string("\r\n\r\n") : std::string(1, letter);
    }
    EXPECT_EQ(ask(named(folder.write("windows.toml", windows))), expected);
    EXPECT_EQ(ask(named(folder.write("b/relative.json", R"({"world": "../a/plain.toml"})"))), expected);
    JsonWriter text;
    text.value(corridor);
    EXPECT_EQ(ask(fmt::format(R"("op": "path", "world": {{"scene": {}}})", text.text())), expected);
}

TEST_F(Scenes, RefuseAMistakeWithItsLineAndField) {
    EXPECT_EQ(mistake("reach", "raech"), R"(line 4: "raech" is not a known key; did you mean "reach"?)");
    EXPECT_EQ(mistake("zombie", "zombi"), R"(line 1: "mob": There is no mob "zombi"; did you mean "zombie"?)");
    EXPECT_EQ(mistake("true", "1"), R"(line 5: "state.can_open_doors" must be true or false, not 1.)");
    EXPECT_EQ(mistake("= 0", "= nan"), R"(line 4: "reach" must be a whole number, not nan.)");
    EXPECT_EQ(mistake("..d.", "..x."),
              R"(line 8: "world.layers[1]" has "x" in row 1, which the legend lacks; add it there.)");
    EXPECT_TRUE(mistake("..d.", "..d").starts_with(R"(line 8: "world.layers[1]" has 3 cells in row 1)"));
    EXPECT_TRUE(mistake("0]", "0").starts_with("line 4: The file is not valid TOML"));
    EXPECT_TRUE(mistake(corridor, "{\n\"world\": {},\n\"mob\": 3\n}").starts_with(R"(line 3: "mob" must be)"));
    EXPECT_TRUE(mistake(corridor, "{\n\"world\": {}\n\"mob\": 3\n}").starts_with("line 3: The file is not valid JSON"));
    EXPECT_TRUE(mistake(corridor, "{\n\"mob\": \"cow\n}").starts_with("line 2: The file is not valid JSON"));
    EXPECT_TRUE(mistake(corridor, "world = 's.toml'").starts_with(R"(line 1: "world" leads round a circle)"));
}

TEST_F(Scenes, AreReadAgainOnceChanged) {
    for (int length = 1; length < 20; ++length) {
        std::string text(corridor);
        text[text.find("[3") + 1] = static_cast<char>('0' + length % 4);
        EXPECT_EQ(answer(named(folder.write("s.toml", text)))["nodes"].items().size(), length % 4 + 1);
    }
}

} // namespace
} // namespace mobwise::testing
