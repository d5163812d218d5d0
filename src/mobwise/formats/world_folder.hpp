// Finds a dimension's region files, and learns its heights (docs/rules/formats.md, "World folders").
// Both functions leave `WorldFile::world` empty, and want a budget in the options.
#pragma once

#include "mobwise/formats/world_file.hpp"

namespace mobwise {

/// A world, one dimension's folder, or any folder of region files. Throws an `Error` for any other folder.
WorldFile open_world_folder(const std::filesystem::path& folder, const OpenOptions& options);

/// Nothing if the file is not a region.
std::optional<WorldFile> open_region_file(const std::filesystem::path& path, const OpenOptions& options);

/// Throws the `Error` that says what to do with a world of Bedrock Edition, if the folder is one.
void refuse_bedrock_world(const std::filesystem::path& folder);

} // namespace mobwise
