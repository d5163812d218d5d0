#pragma once

#include "mobwise/formats/bytes.hpp"

#include <filesystem>

namespace mobwise {

/// A file opened only to read, with no lock: the game may have it open too.
class InputFile {
public:
    /// Throws `Damage` with the system's reason, or if it is not an ordinary file.
    explicit InputFile(const std::filesystem::path& path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    std::size_t size() const { return size_; }
    /// Fewer bytes than `count` where the file ends first.
    Bytes read(std::size_t offset, std::size_t count) const;
    /// Throws `Damage` if there are more bytes than `limit`.
    Bytes read_all(std::size_t limit) const;

private:
    int descriptor_;
    std::size_t size_ = 0;
};

} // namespace mobwise
