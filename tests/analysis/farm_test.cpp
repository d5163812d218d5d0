#include "mobwise/requests/places.hpp"
#include "requests/asking.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace mobwise {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Codes = std::vector<std::string>;

constexpr std::string_view own_farm = "examples/modern-iron-farm.toml";
constexpr std::string_view breeder = "tests/recorded/worlds/breeder.schem";
constexpr std::string_view egg_lure = "tests/recorded/worlds/egg-lure.schem";

/// Each is "FROM..TO=BLOCK" or "AT=BLOCK".
std::string edits(std::initializer_list<std::string_view> typed) {
    std::string list;
    for (const std::string_view edit : typed) {
        const std::string_view where = edit.substr(0, edit.find('='));
        const std::size_t dots = where.find("..");
        list += fmt::format(R"({}{{"from": "{}", "to": "{}", "block": "{}"}})", list.empty() ? "" : ",",
                            where.substr(0, dots), dots == std::string_view::npos ? where : where.substr(dots + 2),
                            edit.substr(where.size() + 1));
    }
    return fmt::format(R"("edits": [{}])", list);
}

/// These mobs in place of the build's own.
std::string cast(std::initializer_list<std::string_view> mobs) {
    std::string list;
    for (const std::string_view mob : mobs) {
        list += fmt::format(R"({}"{}")", list.empty() ? "" : ",", mob);
    }
    return fmt::format(R"("creatures": [], "mob": [{}])", list);
}

std::string pod_with(std::string_view other) {
    return cast({"villager@3,64,2", "villager@3,64,3", "villager@3,64,4", other});
}

class Farm : public testing::Asking {
protected:
    Value diagnose(const std::filesystem::path& world, std::string_view more = R"("seed": 0)") {
        const Value result =
            answer(fmt::format(R"("op": "farm", "world": "{}", {})", testing::project_file(world).string(), more));
        EXPECT_FALSE(result["error"]) << result["error"].text();
        return result;
    }

    static Codes codes(Value result) {
        Codes found;
        for (const Value fault : result["faults"].items_or_none()) {
            found.emplace_back(fault["code"].text());
        }
        return found;
    }

    static Value first_group(Value result) { return result["iron"]["groups"].items()[0]; }
};

TEST_F(Farm, FindsTheRecordedFaultOfEachIronFarm) {
    for (const auto& [name, expected] : {std::pair("", Codes{}),
                                         {"-1", {"no_scare"}},
                                         {"-2", {"never_calm"}},
                                         {"-3", {"golems_linger"}},
                                         {"-4", {"no_spawn_cells"}}}) {
        for (const std::string_view origin : {"0,0,0", "-1003,40,777"}) {
            const Value result = diagnose(fmt::format("tests/recorded/worlds/iron-farm{}.schem", name),
                                          fmt::format(R"("origin": "{}")", origin));
            EXPECT_EQ(result["kind"].text(), "iron");
            EXPECT_EQ(codes(result), expected) << name;
        }
    }
}

TEST_F(Farm, GivesTheRecordedFigures) {
    const Value working = diagnose("tests/recorded/worlds/iron-farm.schem");
    EXPECT_EQ(working["iron"]["ceiling"].integer64(), 120);
    EXPECT_EQ(first_group(working)["spawn_cells"].items().size(), 49);
    EXPECT_THAT(first_group(working)["golems_an_hour"].number(),
                ::testing::AllOf(::testing::Ge(97), ::testing::Le(116)));
    EXPECT_EQ(first_group(diagnose("tests/recorded/worlds/iron-farm-3.schem"))["lingering"].items().size(), 12);
}

TEST_F(Farm, NamesOneCauseForEachSpoiltFarm) {
    struct Case {
        std::string change;
        std::string_view code;
        std::string_view words;
    };
    for (const Case& one : std::vector<Case>{
             {cast({"husk@1,64,3", "villager@3,64,2", "villager@3,64,3"}), "too_few_villagers", "only 2"},
             {cast({"husk@1,64,3"}), "too_few_villagers", "no villagers"},
             {edits({"4,64,2..5,64,2=air"}), "too_few_beds", "no free bed"},
             {edits({"4,64,2..5,64,4=air"}), "too_few_beds", "none can"},
             {edits({"5,64,2=blue_bed[part=head,occupied=true]"}), "too_few_beds", "saved as occupied"},
             {edits({"4,64,2..4,66,4=glass"}), "too_few_beds", "finds no path"},
             {edits({"2,65,3=glass"}), "no_scare", "the glass at 2,65,3"},
             {edits({"2,65,3=oak_trapdoor[open=true,facing=east]"}), "no_scare", "oak trapdoor"},
             {pod_with("creeper@1,64,3"), "no_scare", "do not fear the creeper"},
             {pod_with("cow@1,64,3"), "no_scare", "Nothing is there"},
             {pod_with("drowned@-9,64,3"), "no_scare", "frightens only within 8"},
             {edits({"2,65,2..2,65,4=air"}), "never_calm", "out of sight of the husk"},
             {edits({"1,68,1..7,68,5=stone_slab"}), "no_spawn_cells", "no full top"},
             {edits({"1,68,1..7,68,5=glass"}), "no_spawn_cells", "no floor for a golem"},
             {edits({"0,71,0..7,71,6=glass"}), "no_spawn_cells", "body would be"},
             {edits({"0,69,0..7,69,6=air", "1,69,1..7,69,5=red_carpet"}), "no_spawn_cells", "covers the floor"},
             {edits({"0,68,0..7,69,6=air", "1,72,1..7,72,5=stone"}), "no_spawn_cells", "9 blocks above"},
             {edits({"0,69,0..7,69,6=air"}), "golems_linger", "flowing water"},
             {edits({"8,65,0..10,65,6=glass"}), "golems_linger", "let lava kill"},
             {edits({"1,68,0=stone"}), "golems_linger", "wedged"},
             {edits({"-4,60,3=stone"}), "golems_linger", "appears at -4,61,3"},
             {R"("mob": "iron_golem@-3,61,3", )" + edits({"-3,60,3=glass"}), "golems_linger", "take it away"},
         }) {
        SCOPED_TRACE(one.change);
        const Value result = diagnose(own_farm, one.change);
        ASSERT_THAT(codes(result), ElementsAre(one.code));
        EXPECT_THAT(std::string(result["faults"].items()[0]["message"].text()), HasSubstr(one.words));
    }
}

TEST_F(Farm, ListsFaultsThatAreIndependent) {
    EXPECT_THAT(codes(diagnose(own_farm, edits({"2,65,3=glass", "4,64,2..5,64,2=air", "1,68,1..7,68,5=glass"}))),
                ElementsAre("too_few_beds", "no_scare", "no_spawn_cells"));
}

TEST_F(Farm, FindsNoFaultInFarmsThatWork) {
    for (const std::string& change : {
             pod_with("pillager@1,64,3"),
             cast({"villager", "zombie@1,64,3"}),
             edits({"3,63,2..3,63,4=barrel"}),
             edits({"8,64,0..10,65,6=air"}),
             edits({"8,65,0..10,65,6=nether_portal"}),
             R"("mob": "villager@40,64,3", )" + edits({"40,63,3=glass"}),
             R"("mob": "villager@5.5,64.6875,3.5", )" + edits({"5,64,3=blue_bed[part=head,occupied=true]"}),
         }) {
        SCOPED_TRACE(change);
        const Value result = diagnose(own_farm, change);
        EXPECT_THAT(codes(result), IsEmpty());
        EXPECT_EQ(first_group(result)["route"].text(), "panic");
    }
}

TEST_F(Farm, FiveWhoSleepNeedNoScare) {
    const std::string five =
        cast({"villager@3,64,2", "villager@3,64,3", "villager@3,64,4", "villager@4,64,2", "villager@4,64,4"});
    EXPECT_THAT(codes(diagnose(own_farm, five)), ElementsAre("too_few_beds"));
    const Value result = diagnose(own_farm, five + "," + edits({"4,64,2..4,64,3=blue_bed[part=head]"}));
    EXPECT_THAT(codes(result), IsEmpty());
    EXPECT_EQ(first_group(result)["route"].text(), "gossip");
}

TEST_F(Farm, GroupsThatNoticeEachOthersGolemsShareACeiling) {
    for (const auto& [z, ceiling] : {std::pair(18, 120), {40, 240}}) {
        const std::string at = fmt::format("villager@3,64,{}", z);
        const Value result = diagnose(own_farm, fmt::format(R"("mob": ["{0}", "{0}", "{0}"], {1})", at,
                                                            edits({fmt::format("3,63,{}=glass", z)})));
        EXPECT_EQ(result["iron"]["groups"].items().size(), 2);
        EXPECT_EQ(result["iron"]["ceiling"].integer64(), ceiling);
    }
}

TEST_F(Farm, JudgesTheRecordedBreedersBeds) {
    const Value result = diagnose(breeder);
    EXPECT_EQ(result["kind"].text(), "breeder");
    EXPECT_THAT(codes(result), IsEmpty());
    EXPECT_EQ(result["breeder"]["ceiling"].integer64(), 6);
    std::vector<std::string_view> verdicts;
    for (const Value bed : result["breeder"]["beds"].items()) {
        verdicts.push_back(bed["verdict"].text());
    }
    EXPECT_THAT(verdicts, ElementsAre("low_ceiling", "counts", "counts", "claimed", "claimed", "counts", "covered"));
}

TEST_F(Farm, FindsABreedersFaults) {
    const std::string hungry =
        R"("creatures": [{"mob": "villager", "at": "3 6 1", "food": 4}, {"mob": "villager", "at": "5 6 1", "food": 0}])";
    for (const auto& [change, code] : {std::pair(edits({"1,8,11..7,8,12=glass"}), "too_few_beds"),
                                       {cast({"villager@3,6,1"}), "too_few_villagers"},
                                       {edits({"4,6,1..4,8,3=glass"}), "kept_apart"},
                                       {hungry, "no_food"}}) {
        EXPECT_THAT(codes(diagnose(breeder, change + R"(, "kind": "breeder")")), ::testing::Contains(code)) << change;
    }
    EXPECT_THAT(codes(diagnose(breeder, R"("mob": "drowned@4,6,2")")), ElementsAre("frightened"));
}

TEST_F(Farm, ChecksEachStallOfAHall) {
    const auto hall = [&](const std::string& change) {
        return answer(R"("op": "farm", "world": {"fill": [{"from": [0, 0, 0], "to": [8, 3, 4], "block": "glass"}],
            "legend": {"#": "glass", "L": "lectern"}, "corner": [0, 1, 1],
            "layers": [["#.#.#.#.#", "#L#L#L###"], ["#.#.#.#.#", "#########"]]},
            "mob": ["villager@1,1,1", "villager@3,1,1", "villager@5,1,1", "zombie@7,1,1"], )" +
                      change);
    };
    const Value working = hall(edits({}));
    EXPECT_EQ(working["kind"].text(), "trading_hall");
    EXPECT_THAT(codes(working), IsEmpty());
    const Value second = working["villagers"].items()[1];
    EXPECT_EQ(read_cell(second["job_site"]), (Cell{3, 1, 2}));
    EXPECT_EQ(second["profession"].text(), "librarian");
    EXPECT_EQ(hall(edits({"0,4,0..8,4,2=stone", "0,5,0..8,5,2=water[level=1]"}))["kind"].text(), "iron");
    EXPECT_THAT(codes(hall(edits({"1,1,2=glass"}))), ElementsAre("no_job_site"));
    EXPECT_THAT(codes(hall(edits({"6,2,1=air"}))), ElementsAre("frightened"));
}

TEST_F(Farm, TimesTheFallsOfTheRecordedLure) {
    const Value result = diagnose(egg_lure);
    EXPECT_EQ(result["kind"].text(), "lure");
    EXPECT_THAT(codes(result), IsEmpty());
    constexpr std::array recorded{88, 137, 123, 151, 183, 241};
    for (std::size_t index = 0; index < recorded.size(); ++index) {
        const Value piglin = result["lure"]["own"].items()[index];
        EXPECT_EQ(piglin["ending"].text(), "falls");
        EXPECT_NEAR(piglin["ticks"].number(), recorded[index], 1);
    }
    for (const Value cell : result["lure"]["deaf_cells"].items()) {
        EXPECT_GT(read_cell(cell).x, 11 + 23);
    }
}

TEST_F(Farm, FindsALuresFaults) {
    constexpr std::string_view pit = "examples/trapdoor-pit.toml";
    const std::string no_egg = edits({"7,64,7=air"});
    for (const auto& [change, code] : {
             std::pair(edits({"7,66,7=oak_trapdoor"}), "egg_covered"),
             {edits({"5,63,5..9,63,9=stone"}), "bait_reached"},
             {R"("mob": "skeleton")", "no_bait"},
             {edits({"7,64,7=air", "7,70,7=turtle_egg"}), "no_response"},
             {edits({"2,64,2..12,72,12=glass", "7,64,7=turtle_egg", "7,65,7..7,66,7=air"}), "no_way"},
             {cast({"villager@7,64,7"}) + "," + edits({"6,63,6..8,66,8=glass", "7,64,7..7,65,7=air"}), "no_response"},
         }) {
        EXPECT_THAT(codes(diagnose(pit, change + R"(, "kind": "lure")")), ElementsAre(code)) << change;
    }
    const Value baited = diagnose(pit, cast({"endermite@7,64,7"}) + "," + no_egg);
    EXPECT_EQ(baited["lure"]["mob"].text(), "enderman");
    EXPECT_GT(baited["lure"]["cells"].items().size(), 150);
}

TEST_F(Farm, RanksAVillagerThatCannotGetToABedFirst) {
    const Value result =
        answer(fmt::format(R"("op": "farm", "world": {}, "mob": ["cow@5,64,5", "villager@0,64,0"], {})", testing::lawn,
                           edits({"0,70,0=red_bed[part=head]"})));
    EXPECT_EQ(result["kind"].text(), "other");
    const Value::Range lag = result["lag"].items();
    ASSERT_EQ(lag.size(), 2);
    EXPECT_EQ(lag[0]["cause"].text(), "claiming");
    EXPECT_GT(lag[0]["nodes"].integer64(), 10 * lag[1]["nodes"].integer64());
}

TEST_F(Farm, AnswersAlikeOnAnyNumberOfThreads) {
    for (const std::string_view world : {own_farm, breeder, std::string_view("examples/trapdoor-pit.toml")}) {
        const std::string request =
            fmt::format(R"("op": "farm", "world": "{}")", testing::project_file(world).string());
        context.threads = 1;
        const std::string alone = ask(request);
        context.threads = 3;
        EXPECT_EQ(ask(request), alone);
    }
}

TEST_F(Farm, RefusesBadRequests) {
    const auto refusal = [&](std::string_view more) {
        return error(fmt::format(R"("op": "farm", "world": {}, {})", testing::lawn, more));
    };
    EXPECT_THAT(refusal(R"("kind": "irn")"), HasSubstr("iron"));
    EXPECT_THAT(refusal(R"("mob": "zombi@1,64,1")"), HasSubstr("zombie"));
    EXPECT_THAT(refusal(R"("mob": "zombie@1,64")"), HasSubstr("three"));
    EXPECT_THAT(refusal(R"("mob": ["zombie", "cow"], "from": [0, 64, 0])"), HasSubstr("its own place"));
    EXPECT_THAT(refusal(R"("near": [900, 64, 0])"), HasSubstr("no blocks"));
    EXPECT_THAT(refusal(edits({"2000,63,2000=stone"})), HasSubstr("near or within"));
}

TEST_F(Farm, MakesSenseOfOtherPeoplesBuilds) {
    if (!std::filesystem::exists(testing::shared_file("samples"))) {
        GTEST_SKIP() << "the samples are not here";
    }
    for (const auto& [name, kind, expected] : {std::tuple("lit6-trading-hall.litematic", "trading_hall", Codes{}),
                                               {"lit6-enderman-farm.litematic", "lure", {}},
                                               {"lit7-turtle-egg.litematic", "lure", {"bait_reached"}},
                                               {"world-1.16", "other", {}}}) {
        const Value result = diagnose(testing::shared_file("samples") / name);
        EXPECT_EQ(result["kind"].text(), kind);
        EXPECT_EQ(codes(result), expected) << name;
    }
}

} // namespace
} // namespace mobwise
