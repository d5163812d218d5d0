#include "mobwise/formats/input_file.hpp"

#include "mobwise/formats/damage.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace mobwise {
namespace {

[[noreturn]] void refused_by_system() {
    damaged("the system says \"{}\"", std::generic_category().message(errno));
}

} // namespace

// Without O_NONBLOCK, opening a named pipe would wait for a writer.
InputFile::InputFile(const std::filesystem::path& path)
    : descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    if (descriptor_ < 0) {
        refused_by_system();
    }
    struct stat status{};
    if (::fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) {
        ::close(descriptor_);
        damaged("it is not an ordinary file");
    }
    size_ = static_cast<std::size_t>(status.st_size);
}

InputFile::~InputFile() {
    ::close(descriptor_);
}

Bytes InputFile::read(std::size_t offset, std::size_t count) const {
    Bytes bytes(std::min(count, size_ - std::min(offset, size_)));
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        const ssize_t got =
            ::pread(descriptor_, bytes.data() + filled, bytes.size() - filled, static_cast<off_t>(offset + filled));
        if (got < 0) {
            refused_by_system();
        }
        if (got == 0) {
            bytes.shorten_to(filled);
        }
        filled += static_cast<std::size_t>(got);
    }
    return bytes;
}

Bytes InputFile::read_all(std::size_t limit) const {
    if (size_ > limit) {
        throw TooLarge(limit);
    }
    return read(0, size_);
}

} // namespace mobwise
