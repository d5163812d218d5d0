#pragma once

#include "mobwise/world/section_source.hpp"

#include <functional>

namespace mobwise {

using StoredSectionReader = std::function<SectionSource::Result(SectionPos, SectionStates&)>;

/// Java before 1.13, and Bedrock, leave part of a state to its neighbours. This works out that part for doors, stairs,
/// fences, panes, walls, chests, chorus plants and tall plants (docs/rules/formats.md, "Legacy ids").
/// `read_stored` is called only for a section that one of those touches.
void rebuild_from_neighbours(SectionPos section, SectionStates& states, const StoredSectionReader& read_stored);

} // namespace mobwise
