#pragma once

#include "mobwise/world/section_source.hpp"

#include <vector>

namespace mobwise {

struct FilledBox {
    CellBox box;
    StateId state;
};

/// Writes the part of the box that lies in the section.
void fill_section(SectionPos section, const FilledBox& fill, SectionStates& states);

/// Boxes of blocks in air, later ones overwriting. A box costs the same whatever its size.
class BoxSource final : public SectionSource {
public:
    explicit BoxSource(std::vector<FilledBox> boxes = {});

    Result read(SectionPos section, SectionStates& out) const override;
    CellBox bounds() const override { return bounds_; }

private:
    std::vector<FilledBox> boxes_;
    CellBox bounds_;
};

} // namespace mobwise
