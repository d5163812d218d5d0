#include "mobwise/formats/nbt_writer.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/core/text.hpp"

#include <libdeflate.h>

#include <memory>

namespace mobwise::nbt {

void Writer::field(std::string_view name, std::int32_t number) {
    header(Type::i32, name);
    put(static_cast<std::uint32_t>(number), 4);
}

void Writer::field(std::string_view name, std::string_view text) {
    header(Type::string, name);
    put(text);
}

std::string Writer::gzipped() const {
    const std::string plain = bytes_ + static_cast<char>(Type::none);
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> packer(
        libdeflate_alloc_compressor(6), libdeflate_free_compressor);
    if (!packer) {
        throw std::bad_alloc();
    }
    std::string packed(libdeflate_gzip_compress_bound(packer.get(), plain.size()), '\0');
    packed.resize(libdeflate_gzip_compress(packer.get(), plain.data(), plain.size(), packed.data(), packed.size()));
    return packed;
}

void Writer::header(Type type, std::string_view name) {
    put(type);
    put(name);
}

void Writer::put(std::uint32_t number, int width) {
    for (int byte = width - 1; byte >= 0; --byte) {
        bytes_ += static_cast<char>(number >> (8 * byte));
    }
}

void Writer::put(std::string_view text) {
    if (text.size() > UINT16_MAX) {
        fail("The text {} is too long for an NBT file; shorten it.", in_quotes(text));
    }
    put(static_cast<std::uint32_t>(text.size()), 2);
    bytes_ += text;
}

} // namespace mobwise::nbt
