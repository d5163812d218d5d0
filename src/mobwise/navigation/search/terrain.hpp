// The third stage of a node's type: the world as one mob sees it (docs/rules/navigation.md, "Mob type").
#pragma once

#include "mobwise/navigation/environment.hpp"
#include "mobwise/navigation/traveller.hpp"
#include "mobwise/world/layer_cursor.hpp"

#include <cstring>

namespace mobwise::search {

/// A cell's mob type and floor in one value, which is never zero. A flyer's has no true floor.
class Footing {
public:
    constexpr explicit Footing(std::uint16_t bits) : bits_(bits) {}
    /// `lift` is the floor's height over the bottom of the cell below, in `floor_units`.
    constexpr Footing(NodeType type, int lift)
        : bits_(static_cast<std::uint16_t>((lift + 1) << type_bits | static_cast<int>(type))) {}

    constexpr std::uint16_t bits() const { return bits_; }
    constexpr NodeType type() const { return static_cast<NodeType>(bits_ & ((1 << type_bits) - 1)); }
    constexpr Footing with_type(NodeType type) const {
        return Footing(static_cast<std::uint16_t>(bits_ >> type_bits << type_bits | static_cast<int>(type)));
    }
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
    /// Of the footprint, from its node.
    Cell far_corner() const { return far_corner_; }

    /// Not for swimmers.
    [[gnu::always_inline]] Footing footing(PackedCell cell) {
        return is_shared_ ? shared_footing(cell) : work_out_footing(cell);
    }

    /// Only where there is a `key_for_steps`.
    [[gnu::always_inline]] Footing shared_footing(PackedCell cell) {
        return Footing(footings_.get(cell, WorkOut{this}));
    }

    /// The footings of the 27 cells around one.
    class Cube {
    public:
        Footing at(Cell offset) const {
            const int row = (offset.y + 1) * 3 + offset.z + 1;
            const int place = offset.x + 1;
            return Footing(rows_[static_cast<std::size_t>(row)][static_cast<std::size_t>(place)]);
        }

        bool is_open_air() const {
            static constexpr std::uint16_t air = Footing(NodeType::open, 0).bits();
            static constexpr Row row{air, air, air};
            static constexpr std::array all{row, row, row, row, row, row, row, row, row};
            return std::memcmp(&rows_, &all, sizeof all) == 0;
        }

    private:
        friend class Terrain;
        using Row = std::array<std::uint16_t, 3>;
        std::array<Row, 9> rows_;
    };
    Cube footings_around(PackedCell cell);

    /// Calls `use(index)` for each cell at those offsets that a swimmer cannot enter.
    template <std::size_t Count, typename Use>
    [[gnu::always_inline]] void for_unswimmable(PackedCell cell, const std::array<Cell, Count>& offsets, Use&& use) {
        const bool is_small = far_corner_ == Cell{};
        reader_.for_neighbours(cell, offsets, [&](std::size_t index, const BlockState& state) {
            if (!(is_small ? state.is_all(Trait::water | Trait::pass_water) : is_swimmable(cell + offsets[index]))) {
                use(index);
            }
            return true;
        });
    }

    NodeType type(PackedCell cell) {
        if (traveller_->mode == TravelMode::swimming) {
            return is_swimmable(cell) ? NodeType::water : NodeType::blocked;
        }
        return footing(cell).type();
    }

    /// The type that the cell would have by itself, to a mob one cell large, if it held `own` over `below`.
    NodeType type_if(PackedCell cell, const BlockState& own, const BlockState& below);

    /// The key for values derived from the types of the cells at `offsets` and from the traveller's build.
    /// Nothing if such values cannot be shared with other searches.
    std::optional<LayerKey> key_for_steps(const CellBox& offsets) const;

private:
    enum class Footprint : std::uint8_t { cell, column, wide };

    struct WorkOut {
        Terrain* terrain;
        std::uint16_t operator()(PackedCell cell) const { return terrain->work_out_footing(cell).bits(); }
    };

    Footing work_out_footing(PackedCell cell) { return work_out_(*this, cell); }
    /// `EnvironmentOf` gives the environment type of one cell; see terrain.cpp.
    template <auto EnvironmentOf, Footprint Form>
    static Footing footing_by(Terrain& terrain, PackedCell cell);
    template <auto EnvironmentOf>
    void work_out_by();
    NodeType walker_sees(PackedCell cell, const BlockState& own, const BlockState& below);
    NodeType bound_walker_sees(PackedCell cell, const BlockState& own, const BlockState& below);
    NodeType amphibian_sees(PackedCell cell, const BlockState& own, const BlockState& below);
    NodeType flyer_sees(PackedCell cell, const BlockState& own, const BlockState& below);
    NodeType choose_type(std::uint32_t members, NodeType own) const;
    bool is_swimmable(PackedCell cell);
    bool is_beyond_heart(PackedCell cell) const;
    bool stands_on_rail();

    Reader reader_;
    LayerCursor<std::uint16_t> footings_{reader_};
    const Traveller* traveller_ = nullptr;
    const Situation* situation_ = nullptr;
    Costs costs_;
    PackedCell mob_cell_;
    Cell far_corner_; ///< of the footprint, from its node
    Footing (*work_out_)(Terrain&, PackedCell) = nullptr;
    bool floor_floats_ = false;
    bool on_rail_ = false;
    /// Types do not depend on where the mob stands, so they are kept in the world.
    bool is_shared_ = false;
    LayerKey key_;
};

} // namespace mobwise::search
