#pragma once

#include "mobwise/render/color.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <vector>

namespace mobwise {

/// In pixels from the top left corner.
struct Point {
    double x = 0;
    double y = 0;

    double length() const { return std::sqrt(x * x + y * y); }

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// Pixels to draw on. What falls outside is dropped.
class Canvas {
public:
    /// Lettering is scaled by whole numbers from a font with lines this many pixels high.
    static constexpr int line_height = 11;

    Canvas(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    bool holds(int x, int y) const { return x >= 0 && y >= 0 && x < width_ && y < height_; }
    std::size_t index(int x, int y) const { return static_cast<std::size_t>(y) * width_ + x; }
    Color& operator[](std::size_t index) { return pixels_[index]; }

    void fill(Point corner, Point size, Color color, double opacity = 1);
    /// With round ends and smooth edges; from a point to itself it is a disc.
    void line(Point from, Point to, double thickness, Color color);
    void paste(const Canvas& other, int x, int y);
    /// A character that the font lacks shows as `?`.
    void text(Point corner, std::string_view words, Color color, int scale = 2);
    static int text_width(std::string_view words, int scale = 2);

    std::string png() const;

private:
    int width_;
    int height_;
    std::vector<Color> pixels_;
};

} // namespace mobwise
