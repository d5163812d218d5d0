#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string_view>

namespace mobwise::viewer {

/// Copies of the files that were dropped on the page, in a temporary folder that only this user can enter. They keep
/// their names, so a scene finds the schematic that came with it. Safe from any thread.
class DropFolder {
public:
    static constexpr std::size_t most_file_bytes = std::size_t{256} << 20;

    DropFolder() = default;
    DropFolder(const DropFolder&) = delete;
    DropFolder& operator=(const DropFolder&) = delete;
    ~DropFolder() { close(); }

    /// Replaces an earlier file of that name. Throws an `Error` for a name that is a path, or if there is no room.
    std::filesystem::path keep(std::string_view name, std::string_view bytes);
    /// Deletes the folder, and refuses further files.
    void close();

private:
    std::mutex mutex_;
    std::filesystem::path root_; ///< empty until the first file
    std::map<std::filesystem::path, std::size_t> sizes_;
    bool is_closed_ = false;
};

} // namespace mobwise::viewer
