// The operations that the viewer draws from, and the gate that its requests pass.
#include "mobwise/requests/file_gate.hpp"
#include "requests/asking.hpp"
#include "support/files.hpp"

#include <gmock/gmock.h>

namespace mobwise::testing {
namespace {

using ::testing::HasSubstr;

TEST(FileGate, LetsOnlyATrustedSceneNameOtherFiles) {
    const ScratchFolder folder;
    const auto inner = folder.write("inner.json", fmt::format(R"({{"world": {}}})", lawn));
    const auto trusted = folder.write("trusted.toml", R"(world = "inner.json")");
    const auto handed = folder.write("handed.toml", R"(world = "inner.json")");
    FileGate gate;
    gate.admit(trusted, FileGate::Trust::full);
    gate.admit(handed, FileGate::Trust::none);
    Session session(limits::default_memory, &gate);
    Context context(session);
    const auto opens = [&](const std::filesystem::path& file) {
        JsonWriter out;
        return answer_request(fmt::format(R"({{"op": "outline", "world": "{}"}})", file.string()), context, out);
    };
    EXPECT_TRUE(opens(trusted));
    // Though it is now loaded.
    EXPECT_FALSE(opens(inner));
    EXPECT_FALSE(opens(handed));
    gate.admit(inner, FileGate::Trust::none);
    EXPECT_TRUE(opens(handed));
}

using Viewing = Asking;

TEST_F(Viewing, ANodeMapListsTheTopOfAPoolAndTheFootOfADoor) {
    const std::string map = ask(fmt::format(R"("op": "node_map", "world": {}, "mob": "zombie", "from": [9, 64, 9],
        "box": {{"from": [0, 55, 0], "to": [3, 70, 0]}},
        "edits": [{{"from": [0, 60, 0], "to": [0, 63, 0], "block": "water"}},
                  {{"from": [3, 64, 0], "to": [3, 65, 0], "block": "iron_door"}}])",
                                            lawn));
    EXPECT_THAT(map, HasSubstr(R"({"type":"WATER","cost":8,"cells":[[0,63,0]]})"));
    EXPECT_THAT(map, HasSubstr(R"({"type":"DOOR_IRON_CLOSED","cost":-1,"cells":[[3,64,0]]})"));
}

TEST_F(Viewing, APathListsEveryCellThatItSearched) {
    const Value path = answer(fmt::format(
        R"("op": "path", "world": {}, "mob": "cow", "from": "0 64 0", "to": [9, 64, 4], "searched": true)", lawn));
    EXPECT_EQ(path["searched"].items().size(), path["visited"].integer64());
}

TEST_F(Viewing, AWatchGivesTheChangesSoFarAndThenEachAtItsTick) {
    const auto changes_since = [&](int since) {
        return ask(
            fmt::format(R"("op": "simulate", "world": {}, "since": {}, "ticks": 10, "mob": "cow", "from": "-9 64 -9",
            "watch": {{"from": [0, 0, 0], "to": [9, 99, 9]}},
            "edits": [{{"at": [1, 64, 1], "block": "dirt"}}, {{"at": [2, 64, 2], "block": "sand", "tick": 4}},
                      {{"at": [12, 64, 2], "block": "sand", "tick": 5}}, {{"at": [1, 64, 1], "block": "air", "tick": 13}}])",
                        lawn, since));
    };
    EXPECT_THAT(changes_since(0), HasSubstr(R"("changed_blocks":[{"tick":4,"at":[2,64,2],"block":"sand"}])"));
    EXPECT_THAT(changes_since(10), HasSubstr(R"("changed_blocks":[{"tick":10,"at":[2,64,2],"block":"sand"},)"
                                             R"({"tick":13,"at":[1,64,1],"block":"air"}])"));
}

TEST_F(Viewing, AWorldIsFirstSeenFromItsGround) {
    const std::string region = project_file("tests/formats/examples/region-zlib.mca").string();
    const Value::Range at = answer(fmt::format(R"("op": "outline", "world": "{}")", region))["look_at"].items();
    const std::string request =
        fmt::format(R"("op": "blocks", "world": "{0}", "at": [[{1}, {2}, {4}], [{1}, {3}, {4}]])", region,
                    at[0].number(), at[1].number(), at[1].number() - 1, at[2].number());
    const Value::Range states = answer(request)["states"].items();
    EXPECT_EQ(states[0].text(), "air");
    EXPECT_NE(states[1].text(), "air");
}

} // namespace
} // namespace mobwise::testing
