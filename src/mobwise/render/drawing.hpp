// What to draw on a world. `terminal_map` and `png_picture` both take it.
#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/render/color.hpp"
#include "mobwise/render/timeline.hpp"

#include <string>
#include <vector>

namespace mobwise {

enum class Stroke : std::uint8_t {
    solid,
    dotted, ///< a plan beside a walk, or the way that was not made
    thin,   ///< one of a crowd
};

/// Things with one label share one entry in the legend, and those with none have no entry.
struct Trail {
    std::vector<Vec3> points; ///< of the feet: `base_of(cell)` for a path's node
    std::string label;
    Color color = palette::blue;
    Stroke stroke = Stroke::solid;
};

enum class Mark : std::uint8_t {
    start,
    target,
    stop, ///< where a mob fell short, or anything else that went wrong
    mob,  ///< small, and nothing is cut away to show it
};

struct Marker {
    Vec3 at; ///< of the feet
    Mark mark = Mark::mob;
    std::string label;
    Color color = palette::blue;
};

/// An empty cell shows as a tile on its floor, and any other as its block in this colour.
struct Tint {
    std::vector<Cell> cells;
    std::string label;
    Color color = palette::yellow;
};

struct Drawing {
    std::string title; ///< in pictures only, like the caption
    std::string caption;
    /// What to show. If empty: the surroundings of the trails, tints and markers, or the whole world if there are only
    /// `Mark::mob` markers. Pictures of the latter kind get labelled positions, for finding the numbers to type.
    CellBox region;
    std::vector<Trail> trails;
    std::vector<Marker> markers;
    std::vector<Tint> tints;
    Timeline timeline; ///< in pictures only, under the legend
};

} // namespace mobwise
