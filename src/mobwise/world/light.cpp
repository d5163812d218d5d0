#include "mobwise/world/light.hpp"

#include "mobwise/core/trigonometry.hpp"
#include "mobwise/world/light_shapes.hpp"

namespace mobwise {
namespace {

constexpr std::array<Cell, 6> steps{{{-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}, {0, -1, 0}, {0, 1, 0}}};

/// Lights one section from every source in range, so that it needs no light from the sections around it.
class Flood {
public:
    Flood(Reader& reader, SectionPos position)
        : reader_(reader), section_(position.cells()), range_(section_.grown(light_range)) {}

    /// Null for darkness.
    std::unique_ptr<SectionLight> run(LightKind kind) {
        if (kind == LightKind::sky) {
            add_sky();
        } else {
            for_each_section(range_, [&](SectionPos position) { add_lamps(position); });
        }
        for (int level = full_light; level > 1; --level) {
            for (const Cell cell : waiting_[static_cast<std::size_t>(level)]) {
                if (levels_[index(cell)] == level) {
                    spread(cell, level);
                }
            }
        }
        if (!reached_) {
            return nullptr;
        }
        auto light = std::make_unique<SectionLight>();
        section_.for_each([&](Cell cell) { light->set(cell, levels_[index(cell)]); });
        return light;
    }

private:
    static constexpr int side = section_side + 2 * light_range;

    std::size_t place(Cell cell) const {
        return static_cast<std::size_t>((cell.z - range_.min.z) * side + cell.x - range_.min.x);
    }
    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.y - range_.min.y) * side * side + place(cell);
    }

    /// Light of this level or less in the cell dies before it gets to the section.
    int distance(Cell cell) const {
        const auto gap = [](int at, int low) { return std::max({low - at, at - low - (section_side - 1), 0}); };
        return gap(cell.x, section_.min.x) + gap(cell.y, section_.min.y) + gap(cell.z, section_.min.z);
    }

    void offer(Cell cell, int level) {
        const int away = distance(cell);
        if (level <= away) {
            return;
        }
        levels_.resize(std::size_t{side} * side * side);
        if (std::uint8_t& known = levels_[index(cell)]; level > known) {
            known = static_cast<std::uint8_t>(level);
            waiting_[known].push_back(cell);
            reached_ = reached_ || away == 0;
        }
    }

    void spread(Cell cell, int level) {
        const BlockState& from = reader_.at(cell);
        for (const Cell step : steps) {
            const Cell next = cell + step;
            const bool sees_sky = !sky_floors_.empty() && next.y >= sky_floors_[place(next)];
            if (sees_sky || levels_[index(next)] >= level - 1) {
                continue;
            }
            const BlockState& to = reader_.at(next);
            const int left = level - std::max<int>(1, to.light_opacity);
            if (left > 0 && !is_sealed(reader_.registry(), from, to, step)) {
                offer(next, left);
            }
        }
    }

    /// Offers the cells under open sky that border on shade. The others are never asked for.
    void add_sky() {
        const CellBox plane{range_.min, {range_.max.x, range_.min.y, range_.max.z}};
        sky_floors_.reserve(std::size_t{side} * side);
        plane.for_each([&](Cell cell) { sky_floors_.push_back(reader_.light_column(cell).sky_floor(cell)); });
        CellBox{plane.min + Cell{1, 0, 1}, plane.max - Cell{1, 0, 1}}.for_each([&](Cell cell) {
            const std::size_t at = place(cell);
            const int shade_top = std::max({sky_floors_[at] + 1, sky_floors_[at - 1], sky_floors_[at + 1],
                                            sky_floors_[at - side], sky_floors_[at + side]});
            for (int y = std::max(sky_floors_[at], range_.min.y); y < std::min(shade_top, range_.max.y); ++y) {
                offer({cell.x, y, cell.z}, full_light);
            }
        });
    }

    void add_lamps(SectionPos position) {
        const CellBox part = position.cells().intersection(range_).intersection(reader_.world().bounds());
        for (int y = part.min.y; !part.empty() && y <= part.max.y; ++y) {
            const CellBox plane{{part.min.x, y, part.min.z}, {part.max.x, y, part.max.z}};
            const SectionBlocks& blocks = reader_.blocks_around(PackedCell(plane.min));
            if (!blocks.may_hold(Content::light, y & 15, y & 15)) {
                continue;
            }
            plane.for_each([&](Cell cell) {
                if (const int level = reader_.registry().state(blocks.states[index_in_section(cell)]).light_emission;
                    level > 0) {
                    offer(cell, level);
                }
            });
        }
    }

    Reader& reader_;
    CellBox section_;
    CellBox range_;
    std::vector<int> sky_floors_;      ///< by `place`; empty for block light
    std::vector<std::uint8_t> levels_; ///< by `index`; empty until there is light
    std::array<std::vector<Cell>, full_light + 1> waiting_;
    bool reached_ = false;
};

[[gnu::noinline]] const SectionLight& work_out(Reader& reader, LightKind kind, Cell cell) {
    auto light = Flood(reader, SectionPos::of(cell)).run(kind);
    return reader.light_column(cell).store(kind, cell.y, std::move(light));
}

int stored_light(Reader& reader, const LightColumn& column, LightKind kind, Cell cell) {
    cell.y = column.clamp(cell.y);
    const SectionLight* known = column.find(kind, cell.y);
    return (known != nullptr ? *known : work_out(reader, kind, cell)).at(cell);
}

} // namespace

bool sees_sky(Reader& reader, Cell cell) {
    return reader.world().dimension().has_sky && cell.y >= reader.light_column(cell).sky_floor(cell);
}

int sky_light(Reader& reader, Cell cell) {
    if (!reader.world().dimension().has_sky) {
        return 0;
    }
    const LightColumn& column = reader.light_column(cell);
    return cell.y >= column.sky_floor(cell) ? full_light : stored_light(reader, column, LightKind::sky, cell);
}

int block_light(Reader& reader, Cell cell) {
    return stored_light(reader, reader.light_column(cell), LightKind::block, cell);
}

int brightness(Reader& reader, Cell cell, int darkening) {
    const int from_sky = sky_light(reader, cell) - darkening;
    return from_sky == full_light ? from_sky : std::max(from_sky, block_light(reader, cell));
}

int sky_darkening(const Dimension& dimension, std::int64_t day_time, float rain, float thunder) {
    if (!dimension.has_days) {
        return 0;
    }
    const double days = static_cast<double>(day_time) / 24000 - 0.25;
    const double since_noon = days - std::floor(days);
    const float sun_turn = static_cast<float>(2 * since_noon + (0.5 - std::cos(std::numbers::pi * since_noon) / 2)) / 3;
    const double daylight = 0.5 + 2 * std::clamp<double>(tcos_radians(sun_turn * 6.2831855f), -0.25, 0.25);
    return static_cast<int>(11 * (1 - daylight * (1 - rain * 5 / 16.0) * (1 - thunder * 5 / 16.0)));
}

} // namespace mobwise
