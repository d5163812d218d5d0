// What is drawn over the terrain of a picture.
#pragma once

#include "mobwise/render/terrain_view.hpp"

namespace mobwise {

/// Ticks along the near edges of the region, and a compass.
void draw_axes(TerrainView& view);

/// Trails, markers and their labels. With `label_positions`, places on the surface get their coordinates too.
void draw_overlay(TerrainView& view, Reader& reader, const Drawing& drawing, bool label_positions);

/// These two also make the samples in a legend.
void draw_mark(Canvas& canvas, Point at, Mark mark, Color color);
void draw_stroke_sample(Canvas& canvas, Point from, Point to, Stroke stroke, Color color);

} // namespace mobwise
