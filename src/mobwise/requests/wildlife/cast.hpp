#pragma once

#include "mobwise/requests/json/value.hpp"
#include "mobwise/wildlife/habitat.hpp"

namespace mobwise {

/// The creatures and players of a wildlife scene, numbered in that order.
class WildCast {
public:
    /// Puts those of `wildlife` and `players` into the habitat, and tells it of the campfires around them.
    WildCast(Value request, wildlife::Bestiary& bestiary, wildlife::Habitat& habitat);

    std::size_t size() const { return names_.size(); }
    /// Empty if the scene gave none.
    const std::string& name_of(CreatureId id) const { return names_[number_of(id) - 1]; }
    /// By name or number.
    CreatureId find(Value who) const;
    /// The same, but the first player if it is absent.
    CreatureId find_player(Value who) const;

private:
    void add_group(Value group, wildlife::Bestiary& bestiary);
    void scatter(Value counts, Value centre, const wildlife::Bestiary& bestiary);
    /// Evenly over a disc, and on the ground if there are several.
    void spawn(const wildlife::Species& species, Vec3 centre, int count, std::optional<double> spread, Value details);
    void add_player(Value player);
    void enrol(Value name);
    void find_campfires();

    wildlife::Habitat& habitat_;
    Reader reader_;
    wildlife::Terrain terrain_{reader_};
    std::vector<std::string> names_;
    CreatureId first_player_ = CreatureId::nobody;
};

} // namespace mobwise
