#pragma once

#include "mobwise/requests/tactics/battle_keys.hpp"

namespace mobwise::tactics {

/// An object with all that is needed to draw the position.
void write_board(const Battle& battle, JsonWriter& out);

} // namespace mobwise::tactics
