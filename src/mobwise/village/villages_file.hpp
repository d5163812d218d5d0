// villages.dat, in which 1.12 keeps a dimension's villages (docs/rules/villages.md, "villages.dat").
#pragma once

#include "mobwise/village/village.hpp"
#include "mobwise/world/world.hpp"

#include <filesystem>
#include <optional>

namespace mobwise {

/// The dimension's file, given a world folder or any folder or region file in one. Nothing if there is none.
std::optional<std::filesystem::path> find_villages_file(const std::filesystem::path& world, const Dimension& dimension);

/// Throws an `Error` that says what is wrong.
VillageData read_villages_file(const std::filesystem::path& path);

/// The bytes of a file, for `write_output_file`.
std::string villages_file_bytes(const VillageData& data);

} // namespace mobwise
