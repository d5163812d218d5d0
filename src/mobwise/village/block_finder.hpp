#pragma once

#include "mobwise/world/reader.hpp"

#include <functional>
#include <unordered_map>

namespace mobwise {

/// Finds the blocks of one rare sort, reading each section once.
class BlockFinder {
public:
    using Test = std::function<bool(const BlockState&)>;

    explicit BlockFinder(Test is_wanted) : is_wanted_(std::move(is_wanted)) {}

    /// Replaces `cells` by those in the box, ordered by x, then y, then z.
    void find(Reader& reader, const CellBox& box, std::vector<Cell>& cells);
    /// Required after an edit that may add or remove one.
    void forget(const CellBox& box);

private:
    const std::vector<Cell>& in_section(Reader& reader, SectionPos section);

    Test is_wanted_;
    std::unordered_map<std::uint64_t, std::vector<Cell>> sections_;
};

} // namespace mobwise
