#include "mobwise/render/canvas.hpp"

#include "mobwise/core/error.hpp"

#include <spng.h>
#include <stb/stb_easy_font.h>

#include <memory>

namespace mobwise {
namespace {

/// The font's tables end at `~`, and it does not check.
std::string in_font(std::string_view words) {
    std::string letters;
    for (const char letter : words) {
        const bool continues_a_character = (static_cast<unsigned char>(letter) & 0xc0) == 0x80;
        if (!continues_a_character) {
            letters += letter >= ' ' && letter <= '~' ? letter : '?';
        }
    }
    return letters;
}

int clamped(double value, int limit) {
    return static_cast<int>(std::clamp(value, 0.0, static_cast<double>(limit)));
}

void check(int status) {
    if (status != 0) {
        fail("The picture could not be encoded: {}.", spng_strerror(status));
    }
}

} // namespace

Canvas::Canvas(int width, int height) : width_(width), height_(height), pixels_(index(0, height), palette::paper) {}

void Canvas::fill(Point corner, Point size, Color color, double opacity) {
    const int right = clamped(corner.x + size.x, width_);
    const int bottom = clamped(corner.y + size.y, height_);
    for (int y = clamped(corner.y, height_); y < bottom; ++y) {
        for (int x = clamped(corner.x, width_); x < right; ++x) {
            pixels_[index(x, y)] = pixels_[index(x, y)].mixed(color, opacity);
        }
    }
}

void Canvas::line(Point from, Point to, double thickness, Color color) {
    const double reach = thickness / 2 + 0.5;
    const Point along = to - from;
    const double inverse_square = 1 / std::max(along.x * along.x + along.y * along.y, 1e-9);
    const int left = clamped(std::min(from.x, to.x) - reach, width_);
    const int right = clamped(std::max(from.x, to.x) + reach + 1, width_);
    const int bottom = clamped(std::max(from.y, to.y) + reach + 1, height_);
    for (int y = clamped(std::min(from.y, to.y) - reach, height_); y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Point offset = Point{x + 0.5, y + 0.5} - from;
            const double share = std::clamp((offset.x * along.x + offset.y * along.y) * inverse_square, 0.0, 1.0);
            if (const double cover = reach - (offset - along * share).length(); cover > 0) {
                pixels_[index(x, y)] = pixels_[index(x, y)].mixed(color, std::min(cover, 1.0));
            }
        }
    }
}

void Canvas::paste(const Canvas& other, int x, int y) {
    for (int row = 0; row < std::min(other.height_, height_ - y); ++row) {
        std::copy_n(&other.pixels_[other.index(0, row)], std::min(other.width_, width_ - x),
                    &pixels_[index(x, y + row)]);
    }
}

void Canvas::text(Point corner, std::string_view words, Color color, int scale) {
    struct Vertex {
        float x, y, z;
        std::uint32_t rgba;
    };
    using Quad = std::array<Vertex, 4>;
    constexpr std::size_t most_quads_a_letter = 16;

    std::string letters = in_font(words);
    std::vector<Quad> quads(letters.size() * most_quads_a_letter);
    const int bytes = static_cast<int>(quads.size() * sizeof(Quad));
    quads.resize(static_cast<std::size_t>(stb_easy_font_print(0, 0, letters.data(), nullptr, quads.data(), bytes)));
    const Point origin{std::round(corner.x), std::round(corner.y)};
    for (const Quad& quad : quads) {
        const Point low{quad[0].x, quad[0].y};
        fill(origin + low * scale, (Point{quad[2].x, quad[2].y} - low) * scale, color);
    }
}

int Canvas::text_width(std::string_view words, int scale) {
    return stb_easy_font_width(in_font(words).data()) * scale;
}

std::string Canvas::png() const {
    static_assert(sizeof(Color) == 3);
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    std::string bytes;
    const auto append = [](spng_ctx*, void* out, void* data, std::size_t size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
        return 0;
    };
    spng_ihdr header{static_cast<std::uint32_t>(width_), static_cast<std::uint32_t>(height_), 8,
                     SPNG_COLOR_TYPE_TRUECOLOR};
    check(spng_set_png_stream(encoder.get(), append, &bytes));
    check(spng_set_ihdr(encoder.get(), &header));
    // Flat colours pack well unfiltered, and packing is most of a picture's time.
    check(spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_DISABLE_FILTERING));
    check(spng_set_option(encoder.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
    check(spng_encode_image(encoder.get(), pixels_.data(), pixels_.size() * sizeof(Color), SPNG_FMT_PNG,
                            SPNG_ENCODE_FINALIZE));
    return bytes;
}

} // namespace mobwise
