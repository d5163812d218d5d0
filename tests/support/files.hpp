#pragma once

#include <filesystem>

namespace mobwise::testing {

/// A path under the root of the checkout.
std::filesystem::path project_file(const std::filesystem::path& relative);

/// A path under `../shared`, which holds other people's files. A test skips itself when the path does not exist.
std::filesystem::path shared_file(const std::filesystem::path& relative);

/// An empty folder that goes when this does.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }
    /// Writes a file, making its folders, and returns its path.
    std::filesystem::path write(const std::filesystem::path& relative, std::string_view content) const;

private:
    std::filesystem::path path_;
};

} // namespace mobwise::testing
