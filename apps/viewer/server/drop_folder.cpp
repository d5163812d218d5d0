#include "server/drop_folder.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/output_file.hpp"
#include "mobwise/core/text.hpp"

#include <cstdlib>

namespace mobwise::viewer {
namespace {

constexpr std::size_t most_bytes = std::size_t{1} << 30;
constexpr std::size_t most_files = 1000;
/// Readers look beside a world's folder for its other dimensions, so the files lie one level down.
constexpr std::string_view inner_folder = "dropped";

std::filesystem::path make_root() {
    std::string root = std::filesystem::absolute(std::filesystem::temp_directory_path() / "mobwise-XXXXXX");
    if (mkdtemp(root.data()) == nullptr) {
        fail("There is no place to keep the file: {}; check TMPDIR.", std::generic_category().message(errno));
    }
    std::filesystem::create_directory(std::filesystem::path(root) / inner_folder);
    return root;
}

} // namespace

std::filesystem::path DropFolder::keep(std::string_view name, std::string_view bytes) {
    if (name.empty() || name == "." || name == ".." || name.find('/') != std::string_view::npos) {
        fail("{} is not a plain file name; rename the file.", in_quotes(name));
    }
    const std::scoped_lock lock(mutex_);
    if (is_closed_) {
        fail("The viewer is stopping; start it again.");
    }
    if (root_.empty()) {
        root_ = make_root();
    }
    std::filesystem::path path = root_ / inner_folder / name;
    std::size_t total = bytes.size();
    for (const auto& [other, size] : sizes_) {
        total += other == path ? 0 : size;
    }
    if (total > most_bytes || (sizes_.size() >= most_files && !sizes_.contains(path))) {
        fail("The viewer holds at most {} dropped files, and {} MB of them; start it again.", most_files,
             most_bytes >> 20);
    }
    write_output_file(path, bytes);
    sizes_[path] = bytes.size();
    return path;
}

void DropFolder::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

} // namespace mobwise::viewer
