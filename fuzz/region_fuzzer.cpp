// Opens the input as a file named like a region, which also tries the telling of formats by content.
#include "fuzzing.hpp"
#include "mobwise/core/error.hpp"
#include "mobwise/formats/world_file.hpp"

#include <fstream>

using namespace mobwise;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    [[maybe_unused]] static const bool entered = fuzzing::enter_scratch_folder();
    std::filesystem::remove("r.0.0.mca");
    std::ofstream("r.0.0.mca", std::ios::binary)
        .write(reinterpret_cast<const char*>(data), static_cast<std::streamsize>(size));
    try {
        const auto file = open_world_file("r.0.0.mca");
        fuzzing::read_some(*file->source, {file->box().min, file->box().min + Cell{47, 47, 47}});
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
