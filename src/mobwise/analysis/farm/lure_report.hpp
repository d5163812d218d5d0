#pragma once

#include "mobwise/analysis/farm/inspection.hpp"

namespace mobwise::farm {

/// Adds the faults, findings and assumptions that a lure's figures come to.
void report_lure(Inspection& inspection, const LureFinding& lure);

} // namespace mobwise::farm
