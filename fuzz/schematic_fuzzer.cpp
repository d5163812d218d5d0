// Gives unpacked NBT to the reader that MOBWISE_READER names.
#include "fuzzing.hpp"
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/schematic.hpp"

using namespace mobwise;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto read = MOBWISE_READER;
    try {
        Bytes bytes = Bytes::copy_of({data, size});
        const auto order = read == read_bedrock_structure ? std::endian::little : std::endian::big;
        if (auto schematic = read(nbt::Tag::root(bytes.span(), order), StateUpgrader())) {
            const SchematicSource source(std::move(*schematic), std::move(bytes), std::make_shared<MemoryBudget>());
            fuzzing::read_some(source, {{}, {47, 47, 47}});
        }
    } catch (const Damage&) {
        return 0;
    }
    return 0;
}
