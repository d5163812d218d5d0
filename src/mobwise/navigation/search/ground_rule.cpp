#include "mobwise/navigation/search/ground_rule.hpp"

namespace mobwise::search {

bool is_sweep_obstructed(Terrain& terrain, Cell cell) {
    Box box = box_of(terrain.traveller(), terrain.situation());
    const Vec3 displacement = corner_of(cell) - terrain.situation().position + box.size() * 0.5;
    const int shifts = static_cast<int>(std::ceil(displacement.length() / box.mean_size()));
    const Vec3 shift = displacement * (1.0f / static_cast<float>(std::max(1, shifts)));
    const Collider collider = collider_of(terrain.traveller(), terrain.situation());
    for (int done = 0; done < shifts; ++done) {
        box = box.moved(shift);
        if (test_collision(terrain.reader(), box, collider).collides) {
            return true;
        }
    }
    return false;
}

Collision test_headroom(Terrain& terrain, PackedCell column, PackedCell landing) {
    const auto floor_of = [&](PackedCell cell) {
        return static_cast<double>(terrain.footing(cell).floor(cell.y())) / floor_units;
    };
    const Traveller& traveller = terrain.traveller();
    const double soles = floor_of(column) + 0.001;
    const double crown = traveller.height + floor_of(landing) - 0.002;
    Box box = Box::of_body(base_of(column.cell()), traveller.width, 0);
    box.min.y = std::min(soles, crown);
    box.max.y = std::max(soles, crown);
    return test_collision(terrain.reader(), box, collider_of(traveller, terrain.situation()));
}

} // namespace mobwise::search
