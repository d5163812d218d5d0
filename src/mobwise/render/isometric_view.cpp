// The eye looks along -1,-1,-1, so the cells of one diagonal land on the same pixels and the nearest cube hides the
// rest.
#include "mobwise/render/cutaway.hpp"
#include "mobwise/render/sprite.hpp"
#include "mobwise/render/terrain_view.hpp"

namespace mobwise {
namespace {

using Keep = Cutaway::Keep;

constexpr Color cut_color = Color::of(0xe2dccd);
constexpr Color shade_color = Color::of(0x141c30);
constexpr double stub_height = 0.35;
constexpr std::array<Cell, 3> outward{{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}}; // by `Face`

/// Pixels across half a block: even, so that the corners of blocks land on whole pixels.
int scale_for(const CellBox& region) {
    constexpr int wanted_width = 1150;
    constexpr int wanted_height = 1300;
    const int across = region.size().x + region.size().z;
    const int scale = std::min(wanted_width / across, wanted_height / (across / 2 + region.size().y));
    return std::clamp((scale + 1) & ~1, 2, 32);
}

/// What is done to a face's own colours: first a wash, then shade.
struct Finish {
    Color wash;
    double wash_share = 0;
    double shade = 0;
    double opacity = 1;
};
using Finishes = std::array<Finish, 3>;

class IsometricPainter {
public:
    IsometricPainter(Reader& reader, const Focus& focus, const std::vector<Tint>& tints)
        : reader_(reader), cutaway_(reader, focus), region_(cutaway_.region()), scale_(scale_for(region_)),
          looks_(reader.registry().states().size()) {
        for (const Tint& tint : tints) {
            for (const Cell cell : tint.cells) {
                tints_[PackedCell(cell).bits()] = tint.color;
            }
        }
    }

    TerrainView paint() {
        const std::vector<Cell> cells = cells_in_view();
        TerrainView view = blank_view(cells);
        for (std::size_t i = cells.size(); i-- > 0;) {
            paint_block(view, cells[i]);
            paint_water(view, cells[i]);
        }
        outline(view);
        for (const auto& [shown, color, meaning] : {std::tuple{has_water_, water_color, "water"},
                                                    {has_lava_, lava_color, "lava"},
                                                    {has_cut_, cut_color, "cut away"}}) {
            if (shown) {
                view.key.emplace_back(color, meaning);
            }
        }
        return view;
    }

private:
    struct Look : BlockLook {
        std::array<std::optional<std::vector<SpritePixel>>, 2> sprites; ///< whole, and as a stub
    };

    Look& look(StateId id) {
        auto& known = looks_[static_cast<std::size_t>(id)];
        if (!known) {
            known = std::make_unique<Look>(Look{look_of(reader_.registry(), id)});
        }
        return *known;
    }

    Keep keep(Cell cell) const { return region_.contains(cell) ? cutaway_.keep(cell) : Keep::nothing; }
    StateId shown(Cell cell) { return keep(cell) == Keep::whole ? reader_.id(cell) : StateId::air; }
    bool is_water(Cell cell) { return keep(cell) != Keep::nothing && reader_.at(cell).is(Trait::water); }

    const Color* tint_at(Cell cell) const {
        const auto found = tints_.empty() ? tints_.end() : tints_.find(PackedCell(cell).bits());
        return found == tints_.end() ? nullptr : &found->second;
    }

    /// Nearest first.
    std::vector<Cell> cells_in_view() {
        const Cell layers{region_.size().y, 0, region_.size().y};
        ColumnGrid<std::uint8_t> hidden({region_.min, region_.max + layers});
        std::vector<Cell> cells;
        for (int y = region_.max.y; y >= region_.min.y; --y) {
            const Cell to_diagonal{region_.max.y - y, 0, region_.max.y - y};
            for (int z = region_.max.z; z >= region_.min.z; --z) {
                for (Cell cell{region_.max.x, y, z}; cell.x >= region_.min.x; --cell.x) {
                    if (std::uint8_t& is_hidden = hidden[cell + to_diagonal]; is_hidden == 0 && has_paint(cell)) {
                        cells.push_back(cell);
                        is_hidden = look(shown(cell)).is_opaque_cube ? 1 : 0;
                    }
                }
            }
        }
        return cells;
    }

    bool has_paint(Cell cell) {
        const BlockState& state = reader_.at(cell);
        if (tint_at(cell) != nullptr) {
            return true;
        }
        if (state.is(Trait::air) || cutaway_.keep(cell) == Keep::nothing) {
            return false;
        }
        return !state.is(Trait::water_block) ||
               !std::ranges::all_of(outward, [&](Cell step) { return is_water(cell + step); });
    }

    TerrainView blank_view(const std::vector<Cell>& cells) const {
        const double scale = scale_;
        Projection projection{corner_of(region_.min), {}, {scale, scale / 2}, {0, -scale}, {-scale, scale / 2}};
        double top = 0;
        for (const Cell cell : cells) {
            top = std::min(top, projection(corner_of(cell.above(2))).y);
        }
        top = std::min(top, projection(corner_of({region_.min.x, region_.max.y, region_.max.z})).y);
        const Cell size = region_.size();
        projection.origin = {TerrainView::side_margin + size.z * scale, TerrainView::end_margin - top};
        const int width = (size.x + size.z) * scale_ + 2 * TerrainView::side_margin;
        const int height = static_cast<int>(projection.origin.y) + (size.x + size.z) * scale_ / 2;
        TerrainView view{Canvas(width, height + TerrainView::end_margin), projection, region_};
        view.nearness.resize(view.canvas.index(0, view.canvas.height()), TerrainView::nothing_there);
        return view;
    }

    /// The sun stands in the west, half way up the sky.
    bool is_in_shadow(Cell cell) {
        for (int step = 1; step <= 10; ++step) {
            if (look(shown(cell + Cell{-step, step, 0})).is_opaque_cube) {
                return true;
            }
        }
        return false;
    }

    /// Whether the face between the two cells shows only because the second has been cut away.
    bool is_laid_bare(Cell cell, Cell next) {
        const bool is_top = next.y > cell.y;
        const bool was_covered =
            is_top ? keep(next) == Keep::nothing && reader_.at(next).top >= floor_units
                   : region_.contains(next) && keep(next) != Keep::whole && reader_.at(next).is(Trait::stable);
        return was_covered && reader_.at(cell).is(Trait::stable);
    }

    Finishes finishes_for(Cell cell, const Look& block, bool is_stub) {
        const double depth = static_cast<double>(region_.max.y - cell.y) / std::max(region_.size().y, 16);
        Finishes finishes{{{.shade = is_in_shadow(cell) ? 0.17 : 0}, {.shade = 0.17}, {.shade = 0.34}}};
        for (std::size_t face = 0; face < finishes.size(); ++face) {
            Finish& finish = finishes[face];
            const Cell next = cell + outward[face];
            finish.shade = block.glows ? finish.shade / 3 : finish.shade + 0.12 * depth;

            if (block.is_glassy) {
                finish.opacity = shown(next) == reader_.id(cell) && reader_.at(cell).is(Trait::full_cube) ? 0 : 0.35;
            } else if (is_stub ? face == 0 : is_laid_bare(cell, next)) {
                finish = {cut_color, 0.9, 0.07 * static_cast<double>(face)};
                has_cut_ = true;
            } else if (!region_.contains(next) && block.is_opaque_cube && reader_.at(next).is(Trait::stable)) {
                finish = {cut_color, 0.55, finish.shade / 2}; // the ground goes on past the picture's edge
            } else if (is_water(next)) {
                finish.wash = water_color;
                finish.wash_share = 0.3;
            }
        }
        return finishes;
    }

    void paint_block(TerrainView& view, Cell cell) {
        Look& block = look(keep(cell) == Keep::nothing ? StateId::air : reader_.id(cell));
        const BlockState& state = reader_.at(cell);
        const Color* tint = tint_at(cell);
        if (tint != nullptr && (state.top == 0 || block.parts.empty())) {
            const Finish tile{*tint, 1, 0, 0.85};
            stamp(view, cell, tile_, {tile, tile, tile});
        }
        if (block.parts.empty() || (block.is_undergrowth && scale_ < 8)) {
            return;
        }
        const bool is_stub = keep(cell) == Keep::stub && state.top > floor_units * 3 / 4 &&
                             !state.is(Trait::door | Trait::fence | Trait::gate | Trait::wall);
        auto& sprite = block.sprites.at(is_stub ? 1 : 0);
        if (!sprite) {
            sprite = sprite_of(block.parts, scale_, is_stub ? stub_height : 1.5);
        }
        Finishes finishes = finishes_for(cell, block, is_stub);
        if (tint != nullptr) {
            for (Finish& finish : finishes) {
                finish = {*tint, 0.85, finish.shade / 2};
            }
        }
        has_lava_ = has_lava_ || state.is(Trait::lava);
        stamp(view, cell, *sprite, finishes);
    }

    void paint_water(TerrainView& view, Cell cell) {
        if (!is_water(cell)) {
            return;
        }
        Finishes finishes;
        for (std::size_t face = 0; face < finishes.size(); ++face) {
            finishes[face] = {.shade = 0.1 * static_cast<double>(face),
                              .opacity = is_water(cell + outward[face]) ? 0 : 0.55};
        }
        has_water_ = true;
        stamp(view, cell, water_, finishes);
    }

    static void stamp(TerrainView& view, Cell cell, const std::vector<SpritePixel>& sprite, const Finishes& finishes) {
        const Point at = view.projection(corner_of(cell));
        const float nearness = view.projection.nearness(corner_of(cell));
        const int x = static_cast<int>(at.x);
        const int y = static_cast<int>(at.y);
        for (const SpritePixel& pixel : sprite) {
            const Finish& finish = finishes[static_cast<std::size_t>(pixel.face)];
            const std::size_t index = view.canvas.index(x + pixel.x, y + pixel.y);
            const double shade = finish.shade + (pixel.is_rim ? 0.05 : 0);
            const Color color = pixel.color.mixed(finish.wash, finish.wash_share).mixed(shade_color, shade);
            if (finish.opacity == 1) {
                view.canvas[index] = color;
                view.nearness[index] = nearness + pixel.nearness;
            } else {
                view.canvas[index] = view.canvas[index].mixed(color, finish.opacity);
            }
        }
    }

    /// Darkens the far edges of things, without which a step down that faces away would not show.
    void outline(TerrainView& view) const {
        const float gap = 1.2f + 3.0f / static_cast<float>(scale_);
        const double strength = scale_ > 4 ? 0.3 : 0.15;
        const std::size_t row = view.canvas.index(0, 1);
        for (std::size_t i = row; i + 1 < view.nearness.size(); ++i) {
            if (view.nearness[i] - gap >
                std::min({view.nearness[i - row], view.nearness[i - 1], view.nearness[i + 1]})) {
                view.canvas[i] = view.canvas[i].mixed(shade_color, strength);
            }
        }
    }

    Reader& reader_;
    Cutaway cutaway_;
    CellBox region_;
    int scale_;
    std::vector<std::unique_ptr<Look>> looks_;
    std::vector<SpritePixel> tile_ = sprite_of({{{{0.06, 0, 0.06}, {0.94, 0.05, 0.94}}, {}}}, scale_, 1);
    std::vector<SpritePixel> water_ = sprite_of({{{{0, 0, 0}, {1, 1, 1}}, water_color}}, scale_, 1);
    std::unordered_map<std::uint64_t, Color> tints_;
    bool has_water_ = false;
    bool has_lava_ = false;
    bool has_cut_ = false;
};

} // namespace

bool fits_isometric(const CellBox& region) {
    const Cell size = region.size();
    return size.x + size.z <= 800 && size.y <= 800 && region.volume() <= 50e6;
}

TerrainView isometric_view(Reader& reader, const Focus& focus, const std::vector<Tint>& tints) {
    return IsometricPainter(reader, focus, tints).paint();
}

} // namespace mobwise
