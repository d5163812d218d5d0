#pragma once

#include "mobwise/world/world.hpp"

namespace mobwise {

/// Another world's blocks, moved. Sections are put together on first use, so reading them costs nothing extra.
class ShiftedSource final : public SectionSource {
public:
    /// The base's cell 0,0,0 stands at `origin`. The base must outlive this.
    ShiftedSource(const World& base, Cell origin) : base_(base), origin_(origin) {}

    Result read(SectionPos section, SectionStates& out) const override;
    CellBox bounds() const override { return base_.bounds().moved(origin_); }

private:
    const World& base_;
    Cell origin_;
};

} // namespace mobwise
