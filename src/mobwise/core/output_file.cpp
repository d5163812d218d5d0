#include "mobwise/core/output_file.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/interrupts.hpp"
#include "mobwise/core/text.hpp"

#include <unistd.h>

#include <cstdio>
#include <random>

namespace mobwise {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_bytes(const fs::path& path, const char* mode, std::string_view bytes) {
    std::FILE* file = std::fopen(path.c_str(), mode);
    if (file == nullptr) {
        return last_error();
    }
    const bool whole = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    const std::error_code error = whole ? std::error_code{} : last_error();
    return std::fclose(file) == 0 ? error : last_error();
}

std::error_code replace(const fs::path& path, const fs::file_status& old, std::string_view bytes) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error);
    if (error) {
        return error;
    }
    // Renaming would get round a read-only file's protection.
    if (fs::exists(old) && access(target.c_str(), W_OK) != 0) {
        return last_error();
    }
    const InterruptsHeld until_the_temporary_is_gone;
    const fs::path temporary = target.parent_path() / fmt::format(".mobwise-{:08x}.tmp", std::random_device{}());
    error = write_bytes(temporary, "wbx", bytes);
    if (!error && fs::exists(old)) {
        fs::permissions(temporary, old.permissions(), error);
    }
    if (!error) {
        fs::rename(temporary, target, error);
    }
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
    }
    return error;
}

} // namespace

void write_output_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::is_directory(old) || !path.has_filename()) {
        fail("Cannot write {}: give the name of a file, not of a folder.", in_quotes(path.string()));
    }
    // /dev/stderr looks like a plain file when the shell has pointed it at one.
    const bool is_stream = fs::is_other(old) || path.parent_path() == "/dev" || path.parent_path() == "/dev/fd";
    if (path == "/dev/stdout") {
        // Opened again, it would have an offset of its own, and what the program prints would overwrite it.
        const bool whole =
            std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size() && std::fflush(stdout) == 0;
        error = whole ? std::error_code{} : last_error();
    } else {
        error = is_stream && fs::exists(old) ? write_bytes(path, "ab", bytes) : replace(path, old, bytes);
    }
    if (error == std::errc::no_such_file_or_directory) {
        fail("Cannot write {}: its folder does not exist; make it first.", in_quotes(path.string()));
    }
    if (error) {
        fail("Cannot write {} ({}); choose another place.", in_quotes(path.string()), error.message());
    }
}

} // namespace mobwise
