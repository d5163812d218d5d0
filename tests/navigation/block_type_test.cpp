#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/input_file.hpp"
#include "mobwise/navigation/node_type.hpp"
#include "mobwise/requests/json/document.hpp"
#include "mobwise/world/block_registry.hpp"
#include "support/files.hpp"

#include <gtest/gtest.h>

namespace mobwise::testing {
namespace {

TEST(BlockType, EveryStateHasTheRecordedType) {
    constexpr std::size_t most_bytes = 1 << 24;
    const Bytes text = unpack_any(InputFile(project_file("data/blocks.json.gz")).read_all(most_bytes), most_bytes);
    Document document;
    const Value data = document.parse_json(as_text(text.span()));
    const BlockRegistry& registry = BlockRegistry::minecraft();

    std::size_t compared = 0;
    for (const Value recorded : data["blocks"].items()) {
        const Block& block = *registry.find_block(recorded["name"].text());
        const Value column = recorded["node_type"];
        for (std::size_t number = 0; number < block.state_count; ++number, ++compared) {
            const auto id = static_cast<StateId>(static_cast<std::size_t>(block.first_state) + number);
            const auto index =
                static_cast<std::size_t>((column.is_list() ? column.items()[number] : column).integer64());
            ASSERT_EQ(name_of(block_type(registry.state(id))), data["node_types"].items()[index].text())
                << registry.describe(id);
        }
    }
    EXPECT_EQ(compared, 29671U);
}

} // namespace
} // namespace mobwise::testing
