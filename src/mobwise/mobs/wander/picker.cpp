#include "mobwise/mobs/wander/picker.hpp"

#include "mobwise/core/trigonometry.hpp"
#include "mobwise/navigation/environment.hpp"

namespace mobwise {

Cone Picker::ahead() const {
    if (mob_.hive && towards(centre_of(*mob_.hive)).along.length_squared() >= 24 * 24) {
        return {unit(towards(centre_of(*mob_.hive)).along)};
    }
    const float level = tcos(mob_.pitch);
    return {{tsin(-mob_.head_yaw) * level, 0, tcos(-mob_.head_yaw) * level}};
}

std::optional<Cell> Picker::draw_offset(PickRange range, const std::optional<Cone>& cone) {
    const auto within = [&](int most) { return random_.next_int(2 * most + 1) - most; };
    if (!cone) {
        return Cell{within(range.horizontal), within(range.vertical), within(range.horizontal)};
    }
    const double middle = angle(cone->along.z, cone->along.x) - 1.5707963705062866;
    const double bearing = middle + (2 * random_.next_float() - 1) * cone->half_angle;
    const double radius = std::sqrt(random_.next_double()) * 1.4142135381698608 * range.horizontal;
    const double x = -radius * std::sin(bearing);
    const double z = radius * std::cos(bearing);
    if (std::abs(x) > range.horizontal || std::abs(z) > range.horizontal) {
        return std::nullopt;
    }
    return Cell{floor_int(x), within(range.vertical) + cone->lift, floor_int(z)};
}

Cell Picker::homeward(PickRange range) const {
    if (!mob_.home || range.horizontal <= 1) {
        return {};
    }
    const Vec3 position = mob_.situation.position;
    return {position.x > mob_.home->at.x ? -1 : 1, 0, position.z > mob_.home->at.z ? -1 : 1};
}

std::optional<Cell> Picker::place(Cell offset, PickRange range) {
    if (const Cell sign = homeward(range); sign != Cell{}) {
        offset.x += sign.x * random_.next_int(range.horizontal / 2);
        offset.z += sign.z * random_.next_int(range.horizontal / 2);
    }
    return cell_at(offset, range);
}

std::optional<Cell> Picker::cell_at(Cell offset, PickRange range) const {
    const Vec3 position = mob_.situation.position;
    const std::optional<Home>& home = mob_.home;
    const Cell cell = cell_of(corner_of(offset) + position);
    const Dimension& dimension = reader_.world().dimension();
    if (cell.y < dimension.min_y || cell.y > dimension.max_y || !limits::world.contains(cell)) {
        return std::nullopt;
    }
    if (home && distance_squared(cell, home->at) >= std::int64_t{home->radius} * home->radius) {
        const double binds_within = home->radius + range.horizontal + 1;
        if ((position - centre_of(home->at)).length_squared() < binds_within * binds_within) {
            return std::nullopt;
        }
    }
    return cell;
}

/// `test(Cell&)` may move the cell that it accepts.
template <typename Test>
Picker::Target Picker::best_of_ten(PickRange range, const std::optional<Cone>& cone, Test&& test) {
    Target best;
    float best_value = -std::numeric_limits<float>::infinity();
    for (int attempt = 0; attempt < 10; ++attempt) {
        const std::optional<Cell> offset = draw_offset(range, cone);
        std::optional<Cell> cell = offset ? place(*offset, range) : std::nullopt;
        if (!cell || !test(*cell)) {
            continue;
        }
        if (const float value = walk_value(reader_, mob_, *cell); value > best_value) {
            best_value = value;
            best = base_of(*cell);
        }
    }
    return best;
}

Picker::Target Picker::first_fit(PickRange range, Vec3 direction, const std::function<bool(Cell)>& accepts) {
    Target first;
    for (int attempt = 0; attempt < 10; ++attempt) {
        const Cell offset = *draw_offset(range, std::nullopt);
        const bool is_against = offset.x * direction.x + offset.z * direction.z < 0;
        if (const auto cell = is_against ? std::nullopt : place(offset, range); cell && !first && accepts(*cell)) {
            first = base_of(*cell);
        }
    }
    return first;
}

Cell Picker::risen(Cell cell, int clearance) {
    if (!reader_.at(cell).is(Trait::solid)) {
        return cell;
    }
    while (reader_.at(cell).is(Trait::solid)) {
        ++cell.y;
    }
    for (; clearance > 0 && !reader_.at(cell.above()).is(Trait::solid); --clearance) {
        ++cell.y;
    }
    return cell;
}

bool Picker::is_free(Cell cell) {
    // The game asks for the ground type even of a flyer or a fish.
    return mob_.costs[Environment(reader_).ground(cell)] == 0;
}

bool Picker::suits_land(Cell& cell) {
    if (!is_stable(reader_, mob_, cell)) {
        return false;
    }
    cell = risen(cell);
    return is_dry_and_free(cell);
}

std::optional<Cell> Picker::plain_attempt(Cell offset, PickRange range) {
    const std::optional<Cell> cell = cell_at(offset, range);
    return cell && suits_plain(*cell) ? cell : std::nullopt;
}

std::optional<Cell> Picker::land_attempt(Cell offset, PickRange range) {
    std::optional<Cell> cell = cell_at(offset, range);
    return cell && suits_land(*cell) ? cell : std::nullopt;
}

Picker::Target Picker::plain(PickRange range, const std::optional<Cone>& cone) {
    return best_of_ten(range, cone, [&](Cell cell) { return suits_plain(cell); });
}

Picker::Target Picker::land(PickRange range, const std::optional<Cone>& cone) {
    return best_of_ten(range, cone, [&](Cell& cell) { return suits_land(cell); });
}

Picker::Target Picker::hover(PickRange range, const Cone& cone) {
    return best_of_ten(range, cone, [&](Cell& cell) {
        if (!is_stable(reader_, mob_, cell)) {
            return false;
        }
        cell = risen(cell, random_.next_int(3) + 1);
        return is_dry_and_free(cell);
    });
}

Picker::Target Picker::air_and_water(PickRange range) {
    Cone cone = ahead();
    cone.lift = -2;
    return best_of_ten(range, cone, [&](Cell& cell) {
        cell = risen(cell);
        return is_free(cell);
    });
}

Picker::Target Picker::air(PickRange range, const Cone& cone) {
    return best_of_ten(range, cone, [&](Cell& cell) {
        cell = risen(cell);
        return is_dry_and_free(cell);
    });
}

Picker::Target Picker::swim(PickRange range) {
    Target target = plain(range);
    // The eleventh is taken even if it is unfit.
    for (int again = 0; again < 10 && target && !reader_.at(cell_of(*target)).is(Trait::pass_water); ++again) {
        target = plain(range);
    }
    return target;
}

Picker::Target Picker::widening_swim() {
    const auto is_in_fluid = [&](Vec3 point) { return reader_.at(cell_of(point)).is(Trait::water | Trait::lava); };
    Target target = swim({1, 1});
    if (!target || !is_in_fluid(*target)) {
        return std::nullopt;
    }
    for (const PickRange range : {PickRange{3, 3}, {5, 5}, {6, 5}, {7, 7}, {10, 7}}) {
        const Vec3 way = unit(towards(*target).along);
        const Vec3 farther =
            mob_.situation.position + Vec3{way.x * range.horizontal, way.y * range.vertical, way.z * range.horizontal};
        if (!is_in_fluid(farther)) {
            break;
        }
        target = farther;
    }
    return target;
}

Picker::Target Picker::avoid_water(float chance) {
    if (mob_.situation.in_water) {
        const Target shore = land({15, 7});
        return shore ? shore : plain({10, 7});
    }
    return random_.next_float() >= chance ? land({10, 7}) : plain({10, 7});
}

Picker::Target Picker::fly() {
    const Target over_ground = hover({8, 7}, ahead());
    return over_ground ? over_ground : air_and_water({8, 4});
}

Picker::Target Picker::parrot() {
    Target target = mob_.situation.in_water ? land({15, 15}) : std::nullopt;
    if (random_.next_float() >= 0.001f) {
        target = perch();
    }
    return target ? target : fly();
}

Picker::Target Picker::perch() {
    const Vec3 position = mob_.situation.position;
    const CellBox near{cell_of(position - Vec3{3, 6, 3}), cell_of(position + Vec3{3, 6, 3})};
    for (int z = near.min.z; z <= near.max.z; ++z) {
        for (int y = near.min.y; y <= near.max.y; ++y) {
            for (int x = near.min.x; x <= near.max.x; ++x) {
                const Cell cell{x, y, z};
                if (reader_.at(cell.below()).is(Trait::leaves | Trait::log) && reader_.at(cell).is(Trait::air) &&
                    reader_.at(cell.above()).is(Trait::air) && cell != cell_of(position)) {
                    return base_of(cell);
                }
            }
        }
    }
    return std::nullopt;
}

Picker::Target Picker::golem() {
    // The game draws this from the world's source, which mobs that think side by side cannot share.
    const bool roams = random_.next_float() < 0.3f;
    const Target near_villager = !roams && mob_.villager ? land({10, 7}, towards(*mob_.villager)) : std::nullopt;
    return near_villager ? near_villager : land({10, 7});
}

Picker::Target Picker::stroll(const StrollPick& pick) {
    switch (pick.kind) {
    case PickKind::plain:
        return plain(pick.range);
    case PickKind::swim:
        return swim(pick.range);
    case PickKind::avoid_water:
        return avoid_water(pick.chance);
    case PickKind::fly:
        return fly();
    case PickKind::parrot:
        return parrot();
    case PickKind::golem:
        return golem();
    case PickKind::air_and_water:
        return air_and_water(pick.range);
    case PickKind::widening_swim:
        return widening_swim();
    case PickKind::village: // with no site claimed there is no village to head for
    case PickKind::land:
        break;
    }
    return land(pick.range);
}

} // namespace mobwise
