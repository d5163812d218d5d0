#include "mobwise/mobs/wander/wanderer.hpp"

#include "mobwise/world/light.hpp"
#include "mobwise/world/light_shapes.hpp"

namespace mobwise {
namespace {

constexpr float liked = 10;

bool has_full_top(Reader& reader, const Wanderer& mob, Cell cell) {
    const Collider collider = collider_of(mob.kind.traveller, mob.situation);
    return seal_face(shape_at(reader, cell, reader.at(cell), collider).boxes, {}, {0, 1, 0});
}

float happy_ghast_value(Reader& reader, Cell cell) {
    if (!reader.at(cell).is(Trait::air)) {
        return 0;
    }
    return reader.at(cell.below()).is(Trait::air) && !reader.at(cell.below(2)).is(Trait::air) ? liked : 5;
}

float strider_value(Reader& reader, const Wanderer& mob, Cell cell) {
    if (reader.at(cell).is(Trait::lava)) {
        return liked;
    }
    return mob.situation.in_lava ? -std::numeric_limits<float>::infinity() : 0;
}

float hoglin_value(Reader& reader, const Wanderer& mob, Cell cell) {
    if (mob.repellent && distance_squared(*mob.repellent, cell) < 8 * 8) {
        return -1;
    }
    return reader.at(cell.below()).is(Trait::crimson_nylium) ? liked : 0;
}

} // namespace

bool is_stable(Reader& reader, const Wanderer& mob, Cell cell) {
    switch (mob.kind.navigator) {
    case NavigatorKind::water:
        return !reader.at(cell).is(Trait::stable);
    case NavigatorKind::flying:
        return mob.kind.variant == "bee" ? !reader.at(cell.below()).is(Trait::air) : has_full_top(reader, mob, cell);
    case NavigatorKind::amphibious:
        return mob.travelling ? reader.at(cell).is(Trait::water_block) : !reader.at(cell.below()).is(Trait::air);
    default:
        return reader.at(cell.below()).is(Trait::stable) ||
               (mob.kind.traveller.stands_on_lava && reader.at(cell).is(Trait::lava));
    }
}

float walk_value(Reader& reader, const Wanderer& mob, Cell cell) {
    const auto light = [&] { return light_value(brightness(reader, cell, mob.darkening), reader.world().dimension()); };
    const auto is_on = [&](Trait ground) { return reader.at(cell.below()).is(ground); };
    switch (mob.walk_value) {
    case WalkValue::animal:
        return is_on(Trait::grass) ? liked : light();
    case WalkValue::mooshroom:
        return is_on(Trait::mycelium) ? liked : light();
    case WalkValue::turtle:
        return (!mob.going_home && reader.at(cell).is(Trait::water)) || is_on(Trait::sand) ? liked : light();
    case WalkValue::bee:
        return reader.at(cell).is(Trait::air) ? liked : 0;
    case WalkValue::happy_ghast:
        return happy_ghast_value(reader, cell);
    case WalkValue::strider:
        return strider_value(reader, mob, cell);
    case WalkValue::hoglin:
        return hoglin_value(reader, mob, cell);
    case WalkValue::monster:
        return -light();
    case WalkValue::giant:
        return light();
    case WalkValue::guardian:
        return reader.at(cell).is(Trait::water) ? liked + light() : -light();
    case WalkValue::silverfish:
        return is_on(Trait::silverfish_host) ? liked : -light();
    case WalkValue::none:
        break;
    }
    return 0;
}

} // namespace mobwise
