#pragma once

#include "mobwise/world/reader.hpp"

namespace mobwise::wildlife {

/// The burning blocks of the tag `campfires` in the box. It reads every section there.
std::vector<Cell> lit_campfires(Reader& reader, const CellBox& box);

} // namespace mobwise::wildlife
