// What `simulate` adds for a scene of wildlife.
#pragma once

#include "mobwise/render/drawing.hpp"
#include "mobwise/requests/json/value.hpp"

namespace mobwise::cli {

/// The chronicle, or the explained creature's part of it and its bids. Unless `is_full`, it is kept short.
std::string wildlife_story(Value answer, bool is_full);

/// Adds campfires, deaths and the explained creature's timeline.
void draw_wildlife(Value answer, Drawing& drawing);

} // namespace mobwise::cli
