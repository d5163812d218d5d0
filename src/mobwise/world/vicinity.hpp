#pragma once

#include "mobwise/world/reader.hpp"

namespace mobwise {

/// The traits of all blocks around one moving body, so that its rules can skip what is not there.
/// A body stays among the same cells for several ticks, and they are read only when it leaves them.
class Vicinity {
public:
    /// From now on it speaks for at least these cells and the ones that touch them.
    void cover(Reader& reader, const CellBox& cells) {
        if (edition_ != reader.world().edition() || !cells_.contains(cells.min) || !cells_.contains(cells.max)) {
            scan(reader, cells);
        }
    }

    /// False only if no covered block has any of the traits.
    bool may_have(Trait any) const { return (traits_ & static_cast<std::uint64_t>(any)) != 0; }

private:
    void scan(Reader& reader, const CellBox& cells);

    CellBox cells_;
    std::uint64_t traits_ = 0;
    std::uint64_t edition_ = 0;
};

} // namespace mobwise
