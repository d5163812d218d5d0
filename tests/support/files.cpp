#include "support/files.hpp"

#include <cstdlib>
#include <fstream>

namespace mobwise::testing {

std::filesystem::path project_file(const std::filesystem::path& relative) {
    return MOBWISE_SOURCE_DIR / relative;
}

std::filesystem::path shared_file(const std::filesystem::path& relative) {
    return project_file("../shared") / relative;
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "mobwise-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make " + name);
    }
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& relative, std::string_view content) const {
    std::filesystem::path file = path_ / relative;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

} // namespace mobwise::testing
