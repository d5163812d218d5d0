// Every way of picking a place to wander to (docs/rules/wandering.md, "Picking a target").
#pragma once

#include "mobwise/core/random.hpp"
#include "mobwise/mobs/wander/wanderer.hpp"

#include <functional>

namespace mobwise {

/// A fan of directions around `along`, of which only x and z count.
struct Cone {
    Vec3 along;
    double half_angle = 1.5707963705062866; ///< radians: the float nearest a right angle
    int lift = 0;                           ///< blocks added to each attempt's height
};

/// Makes picks for one mob, with the same draws as the game. No pick checks that a path exists.
class Picker {
public:
    using Target = std::optional<Vec3>;

    /// All three must outlive it.
    Picker(Reader& reader, const Wanderer& mob, JavaRandom& random) : reader_(reader), mob_(mob), random_(random) {}

    Cone towards(Vec3 point) const { return {point - mob_.situation.position}; }
    Cone away_from(Vec3 point) const { return {mob_.situation.position - point}; }
    /// Along the mob's view, or towards a far hive.
    Cone ahead() const;

    /// The game's "default": an attempt must hit the surface exactly. With no cone, attempts fall anywhere in range.
    Target plain(PickRange range, const std::optional<Cone>& cone = {});
    /// A buried attempt rises to the first opening.
    Target land(PickRange range, const std::optional<Cone>& cone = {});
    Target hover(PickRange range, const Cone& cone);
    /// Along the view, and two blocks down.
    Target air_and_water(PickRange range);
    Target air(PickRange range, const Cone& cone);
    Target swim(PickRange range);
    Target widening_swim();

    /// The pick of 1.12: of ten attempts anywhere in range, the first that is accepted and not against the direction.
    Target first_fit(PickRange range, Vec3 direction, const std::function<bool(Cell)>& accepts);

    /// The pick of a stroll goal or of a brain's stroll.
    Target stroll(const StrollPick& pick);

    /// Where one attempt of `plain` or `land` ends, given its offset after any shift towards home. They draw nothing.
    std::optional<Cell> plain_attempt(Cell offset, PickRange range);
    std::optional<Cell> land_attempt(Cell offset, PickRange range);
    /// The signs of that shift on x and z, each of which is less than `range.horizontal / 2`; zero if there is none.
    Cell homeward(PickRange range) const;

private:
    template <typename Test>
    Target best_of_ten(PickRange range, const std::optional<Cone>& cone, Test&& test);
    std::optional<Cell> draw_offset(PickRange range, const std::optional<Cone>& cone);
    std::optional<Cell> place(Cell offset, PickRange range);
    std::optional<Cell> cell_at(Cell offset, PickRange range) const;
    bool suits_plain(Cell cell) { return is_stable(reader_, mob_, cell) && is_free(cell); }
    bool suits_land(Cell& cell);
    Cell risen(Cell cell, int clearance = 0);
    bool is_free(Cell cell);
    bool is_dry_and_free(Cell cell) { return !reader_.at(cell).is(Trait::water) && is_free(cell); }

    Target avoid_water(float chance);
    Target fly();
    Target parrot();
    Target perch();
    Target golem();

    Reader& reader_;
    const Wanderer& mob_;
    JavaRandom& random_;
};

} // namespace mobwise
