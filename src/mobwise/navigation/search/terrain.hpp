// The third stage of a node's type: the world as one mob sees it (docs/rules/navigation.md, "Mob type").
#pragma once

#include "mobwise/navigation/environment.hpp"
#include "mobwise/navigation/traveller.hpp"
#include "mobwise/world/layer_cursor.hpp"

namespace mobwise::search {

/// A cell's mob type and floor in one value, which is never zero.
class Footing {
public:
    constexpr explicit Footing(std::uint16_t bits) : bits_(bits) {}
    /// `lift` is the floor's height over the bottom of the cell below, in `floor_units`.
    constexpr Footing(NodeType type, int lift)
        : bits_(static_cast<std::uint16_t>((lift + 1) << type_bits | static_cast<int>(type))) {}

    constexpr std::uint16_t bits() const { return bits_; }
    constexpr NodeType type() const { return static_cast<NodeType>(bits_ & ((1 << type_bits) - 1)); }
    /// The floor of this cell, which is in layer `y`, in `floor_units`.
    constexpr int floor(int y) const { return (y - 1) * floor_units + (bits_ >> type_bits) - 1; }

private:
    static constexpr int type_bits = 5;
    std::uint16_t bits_;
};

class Terrain {
public:
    /// The traveller and the situation must outlive the search.
    void open(const World& world, const Traveller& traveller, const Situation& situation);

    Reader& reader() { return reader_; }
    const Dimension& dimension() const { return reader_.world().dimension(); }
    const Traveller& traveller() const { return *traveller_; }
    const Situation& situation() const { return *situation_; }
    const Costs& costs() const { return costs_; }
    float cost(NodeType type) const { return costs_[type]; }

    /// Not for swimmers.
    Footing footing(PackedCell cell) {
        const auto work_out = [this](PackedCell unknown) { return work_out_footing(unknown).bits(); };
        return Footing(is_shared_ ? footings_.get(cell, work_out) : work_out(cell));
    }

    bool is_swimmable(PackedCell cell) {
        if (!reader_.at(cell + far_corner_).is(Trait::pass_water)) {
            return false;
        }
        return far_corner_ == Cell{} ? reader_.at(cell).is(Trait::water) : is_all_water(cell);
    }

    NodeType type(PackedCell cell) {
        if (traveller_->mode == TravelMode::swimming) {
            return is_swimmable(cell) ? NodeType::water : NodeType::blocked;
        }
        return footing(cell).type();
    }

    /// The key for values derived from the types of the cells at `offsets` and from the traveller's build.
    /// Nothing if such values cannot be shared with other searches.
    std::optional<LayerKey> key_for_steps(const CellBox& offsets) const;

private:
    Footing work_out_footing(PackedCell cell);
    template <TravelMode Mode>
    Footing footing_in_mode(PackedCell cell);
    template <TravelMode Mode>
    NodeType environment_type(PackedCell cell, const BlockState& own, const BlockState& below);
    NodeType choose_type(std::uint32_t members, NodeType own) const;
    bool is_all_water(PackedCell cell);
    bool is_beyond_heart(PackedCell cell) const;
    bool stands_on_rail();

    Reader reader_;
    LayerCursor<std::uint16_t> footings_{reader_};
    const Traveller* traveller_ = nullptr;
    const Situation* situation_ = nullptr;
    Costs costs_;
    PackedCell mob_cell_;
    Cell far_corner_; ///< of the footprint, from its node
    bool on_rail_ = false;
    /// Types do not depend on where the mob stands, so they are kept in the world.
    bool is_shared_ = false;
    LayerKey key_;
};

} // namespace mobwise::search
