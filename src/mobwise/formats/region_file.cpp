#include "mobwise/formats/region_file.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/formats/compression.hpp"
#include "mobwise/formats/damage.hpp"

#include <charconv>

namespace mobwise {
namespace {

constexpr std::size_t sector_bytes = 4096;
constexpr std::size_t entry_bytes = 4;

Bytes unpack_chunk(unsigned method, ByteSpan packed) {
    switch (method) {
    case 1:
        return unpack_gzip(packed, limits::unpacked_chunk_bytes);
    case 2:
        return unpack_zlib(packed, limits::unpacked_chunk_bytes);
    case 3:
        return Bytes::copy_of(packed);
    case 4:
        return unpack_lz4_blocks(packed, limits::unpacked_chunk_bytes);
    case 127:
        damaged("it uses a server's own method of compression");
    default:
        damaged("its method of compression, {}, is unknown", method);
    }
}

/// Takes a number and the dot after it off the front of the text.
std::optional<int> take_number(std::string_view& text) {
    constexpr int farthest_region = limits::world.max.x / 512 + 1;
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    if (error != std::errc{} || !text.starts_with('.') || value < -farthest_region || value > farthest_region) {
        return std::nullopt;
    }
    text.remove_prefix(1);
    return value;
}

} // namespace

std::optional<ColumnPos> region_in_name(std::string_view file_name) {
    if (!file_name.starts_with("r.")) {
        return std::nullopt;
    }
    file_name.remove_prefix(2);
    const auto x = take_number(file_name);
    const auto z = take_number(file_name);
    return x && z && file_name == "mca" ? std::optional(ColumnPos{*x, *z}) : std::nullopt;
}

std::vector<ColumnPos> RegionFile::chunks(ColumnPos region) const {
    // The game leaves empty files behind.
    if (file_.size() != 0 && file_.size() < sector_bytes) {
        damaged("its header is cut short");
    }
    const Bytes header = file_.read(0, sector_bytes);
    std::vector<ColumnPos> listed;
    for (std::size_t slot = 0; slot < header.size() / entry_bytes; ++slot) {
        if (load<std::uint32_t>(&header.span()[slot * entry_bytes]) != 0) {
            listed.push_back(
                {region.x * 32 + static_cast<int>(slot % 32), region.z * 32 + static_cast<int>(slot / 32)});
        }
    }
    return listed;
}

std::optional<Bytes> RegionFile::read(ColumnPos chunk) const {
    constexpr std::size_t head_bytes = 5;
    constexpr unsigned external = 128;
    const Bytes entry = file_.read(chunk.slot() * entry_bytes, entry_bytes);
    if (entry.size() < entry_bytes && file_.size() != 0) {
        damaged("the file's header is cut short");
    }
    const std::uint32_t place = entry.size() < entry_bytes ? 0 : load<std::uint32_t>(entry.span().data());
    if (place == 0) {
        return std::nullopt;
    }
    const Bytes sectors = file_.read((place >> 8) * sector_bytes, (place & 0xFF) * sector_bytes);
    if (place >> 8 < 2 || sectors.size() < head_bytes) {
        damaged("the header places it outside the file");
    }
    const unsigned method = sectors.span()[4];
    if (method >= external) {
        const std::string name = fmt::format("c.{}.{}.mcc", chunk.x, chunk.z);
        if (std::error_code ignored; !std::filesystem::exists(path_.parent_path() / name, ignored)) {
            damaged("its data belongs in {}, which is not beside the region file", name);
        }
        const Bytes packed = InputFile(path_.parent_path() / name).read_all(limits::unpacked_chunk_bytes);
        return unpack_chunk(method - external, packed.span());
    }
    // The length counts the method's byte, so this takes one more than is stated: some writers state one too few.
    const ByteSpan body = sectors.span().subspan(head_bytes);
    return unpack_chunk(method,
                        body.first(std::min<std::size_t>(load<std::uint32_t>(sectors.span().data()), body.size())));
}

} // namespace mobwise
