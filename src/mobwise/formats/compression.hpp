// Each function throws `Damage` for a broken stream, and `TooLarge` for one that unpacks to more than `limit` bytes.
#pragma once

#include "mobwise/formats/bytes.hpp"

namespace mobwise {

Bytes unpack_gzip(ByteSpan packed, std::size_t limit);
Bytes unpack_zlib(ByteSpan packed, std::size_t limit);
/// The block stream of lz4-java, which is not the LZ4 frame format.
Bytes unpack_lz4_blocks(ByteSpan packed, std::size_t limit);

/// Whether the bytes start as gzip or zlib does.
bool is_compressed(ByteSpan bytes);
/// Gzip, zlib or plain bytes.
Bytes unpack_any(Bytes bytes, std::size_t limit);

} // namespace mobwise
