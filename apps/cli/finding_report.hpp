// What `why`, `reach`, `snags` and `path` show in the same way.
#pragma once

#include "report.hpp"

namespace mobwise::cli {

Cell cell_in(Value triple);

/// The middles of the nodes, for a mob of that width.
std::vector<Vec3> points_along(Value nodes, float width);

/// The answer's warnings on standard error, and its notes.
void print_remarks(Value answer);

/// The finding of a `why` answer and its fix, as lines.
std::string finding_in_words(Value answer);

/// Adds the blocks that a `why` answer blames, and the way that the mob would go with its fix or greater limits.
void draw_finding(Value answer, float width, Drawing& drawing);

} // namespace mobwise::cli
