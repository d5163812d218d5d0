// The shared library, through its header alone.
#include <gmock/gmock.h>
#include <mobwise.h>

#include <array>
#include <atomic>
#include <cmath>
#include <span>
#include <thread>

namespace {

using testing::HasSubstr;

constexpr const char* garden = R"({"definitions": "examples/embed/garden.toml"})";
constexpr mobwise_block turf = 1;
constexpr mobwise_block hedge = 2;
constexpr mobwise_position start{1.5, 1, 1.5};
constexpr mobwise_cell goal{12, 1, 1};

template <typename T>
using Handle = std::unique_ptr<T, void (*)(T*)>;

void ok(mobwise_status status) {
    if (status != MOBWISE_OK) {
        throw std::runtime_error(mobwise_message());
    }
}

template <typename T, typename Create, typename... Arguments>
Handle<T> made(void (*destroy)(T*), Create create, Arguments... arguments) {
    T* handle = nullptr;
    ok(create(arguments..., &handle));
    return {handle, destroy};
}

std::string refusal(mobwise_status status) {
    return status == MOBWISE_BAD_INPUT ? mobwise_message() : "status " + std::to_string(status);
}

struct Seeker {
    Seeker(const mobwise_world* searched, const char* name)
        : world(searched), body(made(mobwise_body_destroy, mobwise_body_create, searched, name, nullptr)) {}

    mobwise_path find(mobwise_position from = start, mobwise_cell to = goal) const {
        mobwise_path path;
        ok(mobwise_find_path(context.get(), world, body.get(), from, &to, 1, 1, &path));
        return path;
    }

    std::string ask(const char* request) const {
        const char* answer = nullptr;
        ok(mobwise_request(context.get(), world, request, &answer));
        return answer;
    }

    const mobwise_world* world;
    Handle<mobwise_body> body;
    Handle<mobwise_context> context = made(mobwise_context_destroy, mobwise_context_create, 1U);
};

Handle<mobwise_world> lawn() {
    auto world = made(mobwise_world_destroy, mobwise_world_create, garden);
    std::array<mobwise_block, MOBWISE_SECTION_CELLS> blocks{};
    std::fill_n(blocks.begin(), 256, turf);
    ok(mobwise_world_put_section(world.get(), {0, 0, 0}, blocks.data()));
    return world;
}

std::span<const mobwise_pose> poses_of(mobwise_crowd* crowd) {
    const mobwise_pose* poses = nullptr;
    size_t count = 0;
    ok(mobwise_crowd_poses(crowd, &poses, &count));
    return {poses, count};
}

TEST(C, TheTypedCallGivesTheAnswerOfTheRequest) {
    const auto world = made(mobwise_world_destroy, mobwise_world_create, R"({"world": "examples/first-path.toml"})");
    const Seeker seeker(world.get(), "villager");
    const mobwise_path path = seeker.find({1.5, 64, 1.5}, {12, 64, 5});
    std::string nodes;
    for (const mobwise_cell node : std::span(path.nodes, path.node_count)) {
        nodes += ",[" + std::to_string(node.x) + "," + std::to_string(node.y) + "," + std::to_string(node.z) + "]";
    }
    // The scene gives the mob, the start and the target.
    const std::string answer = seeker.ask(R"( {"op": "path", "reach": 1})");
    EXPECT_EQ(path.outcome, MOBWISE_REACHED);
    EXPECT_THAT(answer, HasSubstr("[" + nodes.substr(1) + R"(],"visited":)" + std::to_string(path.visited)));

    const char* named = nullptr;
    ok(mobwise_request(seeker.context.get(), nullptr,
                       R"({"op": "path", "reach": 1, "world": "examples/first-path.toml"})", &named));
    EXPECT_EQ(named, answer);
}

TEST(C, SearchesAndRequestsSeeEditsAndUnloads) {
    const auto world = lawn();
    const Seeker seeker(world.get(), "mole");
    EXPECT_EQ(seeker.find().node_count, 11);
    EXPECT_THAT(seeker.ask(R"({"op": "simulate", "mob": "mole", "from": "8 1 8", "since": 5, "ticks": 5})"),
                HasSubstr("positions"));
    ok(mobwise_world_fill(world.get(), {6, 1, 15}, {6, 1, 0}, hedge));
    EXPECT_EQ(seeker.find().outcome, MOBWISE_OUT_OF_NODES);
    EXPECT_THAT(seeker.ask(R"({"op": "path", "mob": "mole", "from": "1 1 1", "to": [12, 1, 1],
                               "edits": [{"at": [6, 1, 9], "block": "ledge"}]})"),
                HasSubstr(R"("reached":true)"));
    ok(mobwise_world_unload_section(world.get(), {0, 0, 0}));
    EXPECT_EQ(seeker.find().outcome, MOBWISE_NOT_ABLE);
}

TEST(C, ASupplierIsAskedAgainAfterAnUnload) {
    const mobwise_supplier supply = [](void* user, mobwise_cell section, mobwise_block* blocks) {
        const mobwise_block east = *static_cast<mobwise_block*>(user);
        std::fill_n(blocks, section.y == 0 ? 256 : 0, section.x == 1 ? east : turf);
        return section.x == 1 && east == 0 ? 0 : 1;
    };
    mobwise_block east = 0;
    const auto world = made(mobwise_world_destroy, mobwise_world_create_supplied, garden, supply, &east);
    const Seeker seeker(world.get(), "mole");
    EXPECT_EQ(seeker.find(start, {20, 1, 1}).outcome, MOBWISE_TARGET_UNLOADED);
    east = 99;
    ok(mobwise_world_unload_section(world.get(), {1, 0, 0}));
    EXPECT_THAT([&] { seeker.find(start, {20, 1, 1}); }, testing::ThrowsMessage<std::runtime_error>(HasSubstr("99")));
    east = turf;
    EXPECT_EQ(seeker.find(start, {20, 1, 1}).outcome, MOBWISE_REACHED);
}

TEST(C, ASupplierThatFailsIsNotTakenForAir) {
    const mobwise_supplier supply = [](void* user, mobwise_cell /*section*/, mobwise_block* blocks) {
        blocks[0] = turf;
        return *static_cast<int*>(user);
    };
    int answer = -1;
    const auto world = made(mobwise_world_destroy, mobwise_world_create_supplied, garden, supply, &answer);
    mobwise_block block = 0;
    EXPECT_THAT(refusal(mobwise_world_get_block(world.get(), {0, 0, 0}, &block)), HasSubstr("supplier returned -1"));
    answer = 1;
    ok(mobwise_world_get_block(world.get(), {0, 0, 0}, &block));
    EXPECT_EQ(block, turf);
}

TEST(C, NumbersThatAreGoneAreRefusedUnderEveryRules) {
    for (const auto& [keys, kind] : {std::pair{R"({"rules": "mobs"})", "villager"},
                                     {R"({"rules": "wildlife"})", "leopard"},
                                     {R"({"rules": "village"})", "villager"}}) {
        SCOPED_TRACE(keys);
        const auto world = made(mobwise_world_destroy, mobwise_world_create, "{}");
        ok(mobwise_world_fill(world.get(), {0, 0, 0}, {15, 0, 15}, 1));
        const auto crowd = made(mobwise_crowd_destroy, mobwise_crowd_create, world.get(), keys);
        mobwise_id creature = 0;
        mobwise_id player = 0;
        ok(mobwise_crowd_add(crowd.get(), kind, start, nullptr, &creature));
        ok(mobwise_crowd_add_player(crowd.get(), start, &player));
        ok(mobwise_crowd_walk_to(crowd.get(), creature, goal, 1));
        ok(mobwise_crowd_step(crowd.get(), 5));
        ok(mobwise_crowd_remove(crowd.get(), creature));
        ok(mobwise_crowd_remove(crowd.get(), player));
        for (const mobwise_id id : {creature, player, 0U, 99U}) {
            EXPECT_THAT(refusal(mobwise_crowd_remove(crowd.get(), id)), HasSubstr("There is no"));
            EXPECT_THAT(refusal(mobwise_crowd_walk_to(crowd.get(), id, goal, 1)), HasSubstr("There is no"));
            EXPECT_THAT(refusal(mobwise_crowd_move_player(crowd.get(), id, start)), HasSubstr("There is no"));
        }
        ok(mobwise_crowd_step(crowd.get(), 5));
        EXPECT_TRUE(poses_of(crowd.get()).empty());
    }
}

TEST(C, ThreadsSearchWhileAnotherEdits) {
    const auto hedged = [](mobwise_block in_gap) {
        auto world = lawn();
        ok(mobwise_world_fill(world.get(), {6, 1, 0}, {6, 1, 14}, hedge));
        ok(mobwise_world_set_block(world.get(), {6, 1, 1}, in_gap));
        return world;
    };
    const auto summary = [](const mobwise_path& path) {
        return std::tuple(path.outcome, path.node_count, path.visited);
    };
    const auto if_open = summary(Seeker(hedged(0).get(), "mole").find());
    const auto if_closed = summary(Seeker(hedged(hedge).get(), "mole").find());
    ASSERT_NE(if_open, if_closed);

    const auto world = hedged(hedge);
    std::atomic<int> searches = 0;
    const auto search = [&](const std::stop_token& stop) {
        const Seeker seeker(world.get(), "mole");
        while (!stop.stop_requested()) {
            EXPECT_THAT(summary(seeker.find()), testing::AnyOf(if_open, if_closed));
            ++searches;
        }
    };
    const std::array<std::jthread, 2> threads{std::jthread(search), std::jthread(search)};
    for (int edit = 0; edit < 100 || searches < 100; ++edit) {
        ok(mobwise_world_set_block(world.get(), {6, 1, 1}, edit % 2 == 0 ? 0 : hedge));
    }
}

TEST(C, AMobPlansAgainAfterAnEditAndOutlivesTheWorldsHandle) {
    auto world = lawn();
    const auto crowd = made(mobwise_crowd_destroy, mobwise_crowd_create, world.get(), nullptr);
    mobwise_id mole = 0;
    ok(mobwise_crowd_add(crowd.get(), "mole", start, R"({"habits": false})", &mole));
    ok(mobwise_crowd_walk_to(crowd.get(), mole, goal, 1));
    ok(mobwise_crowd_step(crowd.get(), 10));
    EXPECT_NEAR(poses_of(crowd.get())[0].yaw, -90, 1);
    ok(mobwise_world_fill(world.get(), {6, 1, 0}, {6, 1, 5}, hedge));
    world.reset();
    ok(mobwise_crowd_step(crowd.get(), 200));
    EXPECT_GT(poses_of(crowd.get())[0].position.x, 10);
    EXPECT_EQ(poses_of(crowd.get())[0].is_walking, 0);
    ok(mobwise_crowd_remove(crowd.get(), mole));
    EXPECT_TRUE(poses_of(crowd.get()).empty());
    EXPECT_THAT(refusal(mobwise_crowd_walk_to(crowd.get(), mole, goal, 1)), HasSubstr("no creature"));
}

TEST(C, WildlifeReportsEvents) {
    const auto world = lawn();
    const auto crowd = made(mobwise_crowd_destroy, mobwise_crowd_create, world.get(), R"({"rules": "wildlife"})");
    mobwise_id wolf = 0;
    ok(mobwise_crowd_add(crowd.get(), "gray wolf", {8, 1, 8}, R"({"yaw": 90})", &wolf));
    EXPECT_NEAR(poses_of(crowd.get())[0].yaw, 90, 0.01);
    ok(mobwise_crowd_step(crowd.get(), 100));
    const mobwise_event* events = nullptr;
    size_t count = 0;
    ok(mobwise_crowd_events(crowd.get(), &events, &count));
    ASSERT_GT(count, 0);
    EXPECT_STREQ(events[0].what, "behaviour_started");
    EXPECT_EQ(events[0].who, wolf);
}

TEST(C, BadInputGivesAStatusAndASentence) {
    const auto world = lawn();
    const Seeker seeker(world.get(), "mole");
    const auto open = [](const char* keys) {
        mobwise_world* refused = nullptr;
        return refusal(mobwise_world_create(keys, &refused));
    };
    EXPECT_THAT(open("{"), HasSubstr("JSON"));
    EXPECT_THAT(open(R"({"world": "absent.schem"})"), HasSubstr("absent.schem"));
    EXPECT_THAT(open(R"({"definitions": {"blocks": [{"name": "a", "tags": "watr"}]}})"), HasSubstr("\"water\""));
    EXPECT_THAT(open(R"({"definitions": {"bodies": {"a": {"width": 99}}}})"), HasSubstr("width"));
    EXPECT_THAT(refusal(mobwise_world_create(nullptr, nullptr)), HasSubstr("`world` is NULL"));
    EXPECT_THAT(refusal(mobwise_world_set_block(nullptr, {}, 0)), HasSubstr("NULL"));
    EXPECT_THAT(refusal(mobwise_world_set_block(world.get(), {}, 99)), HasSubstr("number 99"));
    EXPECT_THAT(refusal(mobwise_world_set_block(world.get(), {0, 400, 0}, turf)), HasSubstr("heights"));
    EXPECT_THAT(refusal(mobwise_world_fill(world.get(), {}, {9'999'999, 0, 9'999'999}, turf)), HasSubstr("memory"));
    EXPECT_THAT(refusal(mobwise_world_unload_section(world.get(), {INT32_MAX, 0, 0})), HasSubstr("outside"));

    mobwise_path path = seeker.find();
    const auto find = [&](mobwise_position from, mobwise_cell to, size_t count, int reach) {
        return refusal(
            mobwise_find_path(seeker.context.get(), world.get(), seeker.body.get(), from, &to, count, reach, &path));
    };
    EXPECT_THAT(find({NAN, 1, 1}, goal, 1, 1), HasSubstr("outside"));
    EXPECT_EQ(path.node_count, 0);
    EXPECT_THAT(find(start, {INT32_MIN, 0, 0}, 1, 1), HasSubstr("outside"));
    EXPECT_THAT(find(start, goal, 0, 1), HasSubstr("targets"));
    EXPECT_THAT(find(start, goal, 1, -1), HasSubstr("reach"));
    const char* answer = nullptr;
    EXPECT_THAT(refusal(mobwise_request(seeker.context.get(), nullptr, R"({"op": "pth"})", &answer)),
                HasSubstr("path"));
}

} // namespace
