#pragma once

#include "mobwise/core/limits.hpp"
#include "mobwise/formats/file_source.hpp"
#include "mobwise/world/block_registry.hpp"

#include <cstdlib>
#include <filesystem>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace mobwise::fuzzing {

/// Makes a new folder under the working folder, and moves three levels into it, so that ".." is inside it too.
inline bool enter_scratch_folder() {
    std::string name = "scratch-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) {
        std::abort();
    }
    const auto inner = std::filesystem::path(name) / "a" / "b" / "c";
    std::filesystem::create_directories(inner);
    std::filesystem::current_path(inner);
    return true;
}

/// Reads the entities, and the lowest sections of the first few columns in the box. Aborts on a state that is not real.
inline void read_some(const FileSource& source, const CellBox& within) {
    const std::vector<CellBox> columns = source.columns(within);
    for (CellBox column : std::span(columns).first(std::min<std::size_t>(columns.size(), 3))) {
        column.max.y = std::min(column.max.y, column.min.y + 95);
        for_each_section(column, [&](SectionPos section) {
            SectionStates states;
            if (source.read(section, states) == SectionSource::Result::blocks &&
                static_cast<std::size_t>(std::ranges::max(states)) >= BlockRegistry::minecraft().states().size()) {
                std::abort();
            }
        });
    }
    source.entities(limits::world);
    source.notes().sentences();
}

} // namespace mobwise::fuzzing
