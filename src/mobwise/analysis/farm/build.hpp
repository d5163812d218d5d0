// What a diagnosis is asked about (docs/farms.md).
#pragma once

#include "mobwise/analysis/progress.hpp"
#include "mobwise/core/limits.hpp"
#include "mobwise/formats/entity.hpp"
#include "mobwise/navigation/mob_kind.hpp"

namespace mobwise::farm {

enum class Kind : std::uint8_t { iron, breeder, trading_hall, lure, other };

inline constexpr std::array<std::string_view, 5> kind_names{"iron", "breeder", "trading_hall", "lure", "other"};

/// A mob in a build.
struct Occupant {
    Occupant(const MobKind& mob_kind, Vec3 feet)
        : kind(&mob_kind), position(feet), traveller(mob_kind.traveller), follow_range(mob_kind.follow_range) {}
    /// As a file holds it.
    Occupant(const MobKind& mob_kind, const Entity& stored);

    const MobKind* kind;
    Vec3 position;
    Traveller traveller;
    float follow_range;
    bool riding = false; ///< so it stays where it is

    // Of a villager.
    std::string_view profession = "none"; ///< one of `profession_names`
    bool has_traded = false;              ///< without that, it loses a profession that it has no job site for
    std::optional<int> food;              ///< points eaten and carried; nothing if it is taken to be fed

    bool is(std::string_view name) const { return kind->name == name; }
    Box box() const { return Box::of_body(position, traveller.width, traveller.height); }
};

struct Build {
    std::shared_ptr<const World> world;
    std::vector<Occupant> mobs;
    /// Mobs with no place: a lure is tried on the first that it draws, and a villager is put on each bed.
    std::vector<const MobKind*> unplaced;
    std::optional<Kind> kind; ///< worked out if absent
    CellBox area = limits::world;
    std::int64_t seed = 0;
    std::size_t threads = 1; ///< the result is the same
    Progress progress;
};

} // namespace mobwise::farm
