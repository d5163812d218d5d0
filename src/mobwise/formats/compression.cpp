#include "mobwise/formats/compression.hpp"

#include "mobwise/formats/damage.hpp"

#include <libdeflate.h>
#include <lz4.h>

#include <algorithm>
#include <vector>

namespace mobwise {
namespace {

/// No stream of either kind grows more than this, so a stated size above it is false.
constexpr std::size_t deflate_best_ratio = 1032;
constexpr std::size_t lz4_best_ratio = 255;

[[noreturn]] void broken_stream() {
    damaged("its compressed data is cut short or damaged");
}

/// As `libdeflate_zlib_decompress`, but the checksum may lack its last byte: some writers of chunks drop it.
libdeflate_result decompress_zlib(libdeflate_decompressor* state, const void* in, std::size_t in_size, void* out,
                                  std::size_t room, std::size_t* size) {
    constexpr std::size_t header_bytes = 2;
    if (in_size < header_bytes) {
        return LIBDEFLATE_BAD_DATA;
    }
    const ByteSpan stream = ByteSpan(static_cast<const std::uint8_t*>(in), in_size).subspan(header_bytes);
    std::size_t used = 0;
    const libdeflate_result result =
        libdeflate_deflate_decompress_ex(state, stream.data(), stream.size(), out, room, &used, size);
    if (result != LIBDEFLATE_SUCCESS) {
        return result;
    }
    // The load takes the stream's last byte and three of the checksum.
    const bool intact = stream.size() >= used + 3 &&
                        (load<std::uint32_t>(&stream[used - 1]) & 0xFFFFFF) == libdeflate_adler32(1, out, *size) >> 8;
    return intact ? LIBDEFLATE_SUCCESS : LIBDEFLATE_BAD_DATA;
}

/// libdeflate wants all the room at once, so a guess that proves too small is raised and the work redone.
Bytes inflate(decltype(libdeflate_gzip_decompress)* decompress, ByteSpan packed, std::size_t guess, std::size_t limit) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> state(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!state) {
        throw std::bad_alloc();
    }
    const std::size_t most = std::min(limit, packed.size() * deflate_best_ratio);
    for (std::size_t room = std::min(guess, most);; room = std::min(room * 8 + 4096, most)) {
        Bytes unpacked(room);
        std::size_t size = 0;
        const libdeflate_result result =
            decompress(state.get(), packed.data(), packed.size(), unpacked.data(), room, &size);
        if (result == LIBDEFLATE_SUCCESS) {
            unpacked.shorten_to(size);
            return unpacked;
        }
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE && room == limit) {
            throw TooLarge(limit);
        }
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE || room == most) {
            broken_stream();
        }
    }
}

struct Lz4Block {
    ByteSpan packed;
    std::size_t size;
    bool stored;
};

std::vector<Lz4Block> split_lz4_blocks(ByteSpan stream) {
    constexpr std::size_t header_bytes = 21;
    std::vector<Lz4Block> blocks;
    while (stream.size() >= header_bytes) {
        const std::size_t packed_size = load<std::uint32_t>(&stream[9], std::endian::little);
        const std::size_t size = load<std::uint32_t>(&stream[13], std::endian::little);
        const bool stored = (stream[8] & 0xF0) == 0x10;
        if (!as_text(stream).starts_with("LZ4Block") || packed_size > stream.size() - header_bytes ||
            (stored ? size != packed_size : size > packed_size * lz4_best_ratio)) {
            broken_stream();
        }
        if (size == 0) {
            break;
        }
        blocks.push_back({stream.subspan(header_bytes, packed_size), size, stored});
        stream = stream.subspan(header_bytes + packed_size);
    }
    return blocks;
}

} // namespace

Bytes unpack_gzip(ByteSpan packed, std::size_t limit) {
    if (packed.size() < 18) {
        broken_stream();
    }
    const std::size_t stated = load<std::uint32_t>(packed.last(4).data(), std::endian::little);
    return inflate(libdeflate_gzip_decompress, packed, stated, limit);
}

Bytes unpack_zlib(ByteSpan packed, std::size_t limit) {
    return inflate(decompress_zlib, packed, std::max<std::size_t>(packed.size() * 16, 120'000), limit);
}

Bytes unpack_lz4_blocks(ByteSpan packed, std::size_t limit) {
    const std::vector<Lz4Block> blocks = split_lz4_blocks(packed);
    std::size_t total = 0;
    for (const Lz4Block& block : blocks) {
        total += block.size;
    }
    if (total > limit) {
        throw TooLarge(limit);
    }
    Bytes unpacked(total);
    std::uint8_t* to = unpacked.data();
    for (const Lz4Block& block : blocks) {
        const int size = static_cast<int>(block.size);
        if (block.stored) {
            std::ranges::copy(block.packed, to);
        } else if (LZ4_decompress_safe(reinterpret_cast<const char*>(block.packed.data()), reinterpret_cast<char*>(to),
                                       static_cast<int>(block.packed.size()), size) != size) {
            broken_stream();
        }
        to += size;
    }
    return unpacked;
}

bool is_compressed(ByteSpan bytes) {
    const unsigned start = bytes.size() < 2 ? 0 : load<std::uint16_t>(bytes.data());
    return start == 0x1F8B || (start >> 8 == 0x78 && start % 31 == 0);
}

Bytes unpack_any(Bytes bytes, std::size_t limit) {
    if (!is_compressed(bytes.span())) {
        return bytes;
    }
    return bytes.span()[0] == 0x1F ? unpack_gzip(bytes.span(), limit) : unpack_zlib(bytes.span(), limit);
}

} // namespace mobwise
