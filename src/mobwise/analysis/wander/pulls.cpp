#include "mobwise/analysis/wander/pulls.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"
#include "mobwise/world/light.hpp"

#include <fmt/core.h>

#include <map>
#include <numbers>

namespace mobwise::wander {
namespace {

/// Blocks by which a pull must shift the mean target to be named.
constexpr double least_shift = 0.15;
constexpr std::size_t most_pulls = 5;
/// Light values lie within a half of zero, and the floors and fluids that mobs like are worth 5 or more.
constexpr float least_liked = 1;

struct Column {
    double chance = 0; ///< given that there is a target
    CellShare best;
    float value = 0;
};

struct Cause {
    std::string_view reason;
    Cell block;
};

/// What one column adds to a pull.
struct Part {
    Cell block;
    Vec3 shift;
};

/// The block whose light is brightest in the cell, found by going up the slope of the light.
Cell lamp_of(Reader& reader, Cell cell) {
    constexpr std::array<Cell, 6> steps{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    while (true) {
        const Cell next =
            cell + std::ranges::max(steps, {}, [&](Cell step) { return block_light(reader, cell + step); });
        if (block_light(reader, next) <= block_light(reader, cell)) {
            return cell;
        }
        cell = next;
    }
}

/// The first cell from `from` on, by `step`, that is not air; `from` if there is none within 32.
Cell first_block(Reader& reader, Cell from, int step) {
    for (int count = 0; count < 32; ++count) {
        if (const Cell cell = from.above(count * step);
            limits::world.contains(cell) && !reader.at(cell).is(Trait::air)) {
            return cell;
        }
    }
    return from;
}

/// Every column in range. Were they all as likely as the ordinary one, the targets would lean no way.
class Field {
public:
    Field(Reader& reader, const Wanderer& mob, int range, const Odds& odds) : reader_(reader), mob_(mob) {
        for (const CellShare& cell : odds.cells) {
            range = std::max({range, std::abs(cell.at.x - own_.x), std::abs(cell.at.z - own_.z)});
            Column& column = columns_[{cell.at.x, own_.y, cell.at.z}];
            column.chance += cell.share / (1 - odds.nothing);
            if (cell.share > column.best.share) {
                column.best = cell;
                column.value = walk_value(reader, mob, cell.at);
            }
        }
        ordinary_ = find_ordinary();
        CellBox{own_ - Cell{range, 0, range}, own_ + Cell{range, 0, range}}.for_each([&](Cell at) { columns_[at]; });
    }

    std::vector<Pull> pulls() {
        std::map<std::pair<std::string_view, std::string_view>, std::vector<Part>> groups;
        for (const auto& [at, column] : columns_) {
            if (const std::optional<Cause> cause = cause_of(at, column)) {
                groups[{cause->reason, reader_.registry().block(reader_.id(cause->block)).name}].push_back(
                    {cause->block, corner_of(at - own_) * (column.chance - ordinary_.chance)});
            }
        }
        std::vector<Pull> found;
        for (const auto& [key, parts] : groups) {
            Vec3 shift;
            for (const Part& part : parts) {
                shift = shift + part.shift;
            }
            if (shift.length() >= least_shift) {
                found.push_back(
                    {key.first, key.second, middlemost(parts, shift), static_cast<int>(parts.size()), shift});
            }
        }
        return found;
    }

private:
    /// The median of those with a target, leaving out the liked ones unless all are.
    Column find_ordinary() const {
        std::vector<Column> all;
        all.reserve(columns_.size());
        for (const auto& [at, column] : columns_) {
            all.push_back(column);
        }
        if (std::ranges::any_of(all, [](const Column& column) { return column.value < least_liked; })) {
            std::erase_if(all, [](const Column& column) { return column.value >= least_liked; });
        }
        std::ranges::stable_sort(all, {}, &Column::chance);
        return all[all.size() / 2];
    }

    std::optional<Cause> cause_of(Cell at, const Column& column) {
        if (column.chance == 0) {
            return Cause{"no_target", first_block(reader_, at, -1)};
        }
        const Cell cell = column.best.at;
        const Cell ground = reader_.at(cell).is(Trait::water | Trait::lava) ? cell : cell.below();
        if (column.value >= least_liked && ordinary_.value < least_liked) {
            return Cause{"liked", ground};
        }
        if (column.value == ordinary_.value) {
            return std::abs(column.chance / ordinary_.chance - 1) > 1e-9 ? std::optional(Cause{"depth", ground})
                                                                         : std::nullopt;
        }
        const int level = brightness(reader_, cell, mob_.darkening);
        const int usual = brightness(reader_, ordinary_.best.at, mob_.darkening);
        const auto lamp_for = [&](Cell lit, int light) {
            return light > 0 && block_light(reader_, lit) == light ? std::optional(lamp_of(reader_, lit))
                                                                   : std::nullopt;
        };
        if (level > usual) {
            return Cause{"light", lamp_for(cell, level).value_or(cell)};
        }
        // Darker than usual is either far from a lamp, or under a roof.
        const std::optional<Cell> lamp = lamp_for(ordinary_.best.at, usual);
        return lamp ? Cause{"light", *lamp} : Cause{"dark", first_block(reader_, cell.above(), 1)};
    }

    /// Of those that work in the direction of the whole shift.
    static Cell middlemost(const std::vector<Part>& parts, Vec3 shift) {
        Vec3 sum;
        double weights = 0;
        for (const Part& part : parts) {
            const double weight = std::max(part.shift.x * shift.x + part.shift.z * shift.z, 0.0);
            sum = sum + corner_of(part.block) * weight;
            weights += weight;
        }
        const Vec3 middle = sum * (1 / weights);
        return std::ranges::min(parts, {},
                                [&](const Part& part) { return (corner_of(part.block) - middle).length_squared(); })
            .block;
    }

    Reader& reader_;
    const Wanderer& mob_;
    Cell own_ = cell_of(mob_.situation.position);
    std::map<Cell, Column> columns_;
    Column ordinary_;
};

std::string sentence_for(const Pull& pull, const Wanderer& mob) {
    const std::string blocks =
        fmt::format("{} {} {}", in_words(pull.block), pull.reason == "light" ? "at" : "around", to_string(pull.at));
    const bool is_air = pull.block == "air" || pull.block == "cave_air";
    const std::string_view taste =
        mob.walk_value == WalkValue::monster || mob.walk_value == WalkValue::silverfish ? "the dark" : "light";
    std::string cause;
    if (pull.reason == "liked") {
        cause = fmt::format("It prefers the {} to any other place", blocks);
    } else if (pull.reason == "light") {
        cause =
            fmt::format("It prefers {}, and {}", taste,
                        is_air ? "daylight falls around " + to_string(pull.at) : "there is light from the " + blocks);
    } else if (pull.reason == "dark") {
        cause = fmt::format("It prefers {}, and there is shade {}", taste,
                            is_air ? "around " + to_string(pull.at) : "under the " + blocks);
    } else if (pull.reason == "depth") {
        const bool draws = pull.shift.x * (pull.at.x + 0.5 - mob.situation.position.x) +
                               pull.shift.z * (pull.at.z + 0.5 - mob.situation.position.z) >
                           0;
        cause = fmt::format("The {} is {}, so {} of its tries end there", blocks,
                            draws ? "higher or deeper than the rest" : "lower or thinner than the rest",
                            draws ? "more" : "fewer");
    } else {
        cause = is_air ? "There is no ground around " + to_string(pull.at) : "It picks no place on the " + blocks;
    }
    return fmt::format("{}: that moves its mean target {:.1f} blocks {}.", cause, pull.shift.length(),
                       compass_name(pull.shift));
}

} // namespace

std::vector<Pull> find_pulls(Reader& reader, const Wanderer& mob, const StrollPick& pick, const Odds& odds) {
    if (odds.cells.empty()) {
        return {};
    }
    std::vector<Pull> pulls = Field(reader, mob, pick.range.horizontal, odds).pulls();
    std::ranges::stable_sort(pulls, std::greater{}, [](const Pull& pull) { return pull.shift.length(); });
    pulls.resize(std::min(pulls.size(), most_pulls));
    for (Pull& pull : pulls) {
        pull.message = sentence_for(pull, mob);
    }
    return pulls;
}

std::string_view compass_name(Vec3 offset) {
    constexpr std::array<std::string_view, 8> names{"east", "south-east", "south", "south-west",
                                                    "west", "north-west", "north", "north-east"};
    const long eighths = std::lround(std::atan2(offset.z, offset.x) * 4 / std::numbers::pi);
    return names[static_cast<std::size_t>(eighths + 8) % names.size()];
}

} // namespace mobwise::wander
