#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace mobwise::viewer {

struct Settings {
    /// Without one it shows the demo village.
    std::optional<std::filesystem::path> file;
    /// A JSON object of keys that go with the file, such as `origin`.
    std::string keys;
    std::size_t memory_cap = 0;
    unsigned threads = 1;
    bool opens_browser = true;
    /// Called once the page can be fetched.
    std::function<void(const std::string& address)> on_ready;
};

/// Serves the page until the process is told to stop, and then ends it. Throws an `Error` if it cannot start.
[[noreturn]] void serve(const Settings& settings);

} // namespace mobwise::viewer
