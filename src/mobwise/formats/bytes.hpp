// Buffers, and numbers in either byte order.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>

namespace mobwise {

using ByteSpan = std::span<const std::uint8_t>;

/// A buffer that starts unwritten, so room that is never filled costs no memory.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::size_t size) : data_(static_cast<std::uint8_t*>(::operator new(size))), size_(size) {}

    static Bytes copy_of(ByteSpan bytes) {
        Bytes copy(bytes.size());
        std::ranges::copy(bytes, copy.data());
        return copy;
    }

    std::uint8_t* data() { return data_.get(); }
    std::size_t size() const { return size_; }
    ByteSpan span() const { return {data_.get(), size_}; }
    void shorten_to(std::size_t size) { size_ = size; }

private:
    struct Release {
        void operator()(std::uint8_t* data) const { ::operator delete(data); }
    };

    std::unique_ptr<std::uint8_t, Release> data_;
    std::size_t size_ = 0;
};

inline std::string_view as_text(ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

template <typename Unsigned>
Unsigned load(const std::uint8_t* at, std::endian order = std::endian::big) {
    Unsigned value = 0;
    std::memcpy(&value, at, sizeof value);
    if (order == std::endian::native) {
        return value;
    }
    if constexpr (sizeof value == 2) {
        return __builtin_bswap16(value);
    } else if constexpr (sizeof value == 4) {
        return __builtin_bswap32(value);
    } else {
        return __builtin_bswap64(value);
    }
}

} // namespace mobwise
