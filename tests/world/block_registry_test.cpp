#include "mobwise/core/error.hpp"
#include "support/property.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace mobwise::testing {
namespace {

const BlockRegistry& registry() {
    return BlockRegistry::minecraft();
}

std::string refusal(std::string_view text) {
    try {
        block(text);
    } catch (const Error& error) {
        return error.what();
    }
    return "accepted";
}

TEST(BlockRegistry, HoldsEveryStateOfTheGame) {
    EXPECT_EQ(registry().blocks().size(), 1166U);
    EXPECT_EQ(registry().states().size(), 29671U);
    EXPECT_EQ(block("air"), StateId::air);
    EXPECT_EQ(block("lava_cauldron"), StateId{9263});
}

TEST(BlockRegistry, AMissingPropertyTakesTheDefault) {
    EXPECT_EQ(registry().describe(block("campfire[lit=false]")),
              "campfire[facing=north,lit=false,signal_fire=false,waterlogged=false]");
}

TEST(BlockRegistry, ReadsNamesAsPeopleTypeThem) {
    EXPECT_EQ(block(" Minecraft:Oak Door [ OPEN = True , half=upper, ] "), block("oak_door[half=upper,open=true]"));
}

TEST(BlockRegistry, NamesWhatIsWrong) {
    EXPECT_EQ(refusal("stoen"), "There is no block \"stoen\"; did you mean \"stone\"?");
    EXPECT_EQ(refusal("oak_door[opne=true]"), "The block oak_door has no property \"opne\"; did you mean \"open\"?");
    EXPECT_EQ(refusal("oak_door[half=top]"), "The half of oak_door cannot be \"top\"; it is one of upper, lower.");
    EXPECT_THAT(refusal("oak_door[open"), ::testing::HasSubstr("must end with"));
    EXPECT_THAT(refusal("oak_door[open]"), ::testing::HasSubstr("has no value"));
}

TEST(BlockRegistry, KnowsTags) {
    EXPECT_TRUE(registry().has_tag(block("red_bed"), *registry().find_tag("beds")));
    EXPECT_FALSE(registry().has_tag(block("red_wool"), *registry().find_tag("beds")));
}

TEST(BlockRegistry, ReadsBackWhatItDescribes) {
    expect_property(500, [] {
        const auto id = static_cast<StateId>(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 29671)));
        RC_ASSERT(block(registry().describe(id)) == id);
    });
}

} // namespace
} // namespace mobwise::testing
