// Anvil .mca: 32 by 32 chunks, each compressed by itself (docs/rules/formats.md, "Anvil").
#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/formats/input_file.hpp"

#include <optional>
#include <vector>

namespace mobwise {

/// The place of a chunk counted in chunks, or of a region counted in regions.
struct ColumnPos {
    int x = 0;
    int z = 0;

    constexpr ColumnPos region() const { return {x >> 5, z >> 5}; }
    /// A chunk's number within its region.
    constexpr std::size_t slot() const { return static_cast<std::size_t>((z & 31) << 5 | (x & 31)); }

    friend constexpr auto operator<=>(const ColumnPos&, const ColumnPos&) = default;
};

inline constexpr std::size_t region_chunks = 1024;

/// Of a file named like `r.-2.5.mca`; nothing for any other name, or a place outside the world.
std::optional<ColumnPos> region_in_name(std::string_view file_name);

/// It reads the header afresh for each call, so it sees a chunk that the game has moved since. Throws `Damage`.
class RegionFile {
public:
    explicit RegionFile(const std::filesystem::path& path) : path_(path), file_(path) {}

    /// The chunks that the header lists, for a file that stands at `region`.
    std::vector<ColumnPos> chunks(ColumnPos region) const;
    /// The chunk's NBT; nothing if the file does not list it.
    std::optional<Bytes> read(ColumnPos chunk) const;

private:
    std::filesystem::path path_;
    InputFile file_;
};

} // namespace mobwise
