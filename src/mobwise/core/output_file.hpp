#pragma once

#include <filesystem>
#include <string_view>

namespace mobwise {

/// Writes a file whole or not at all: on failure it throws an `Error`, and an older file of that name is as it was.
/// A link is followed. A device or a pipe, such as /dev/stdout, is written to and never replaced.
void write_output_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace mobwise
