#include "mobwise/navigation/search/terrain.hpp"

#include <bit>
#include <utility>

namespace mobwise::search {
namespace {

constexpr std::int64_t heart_range_squared = 1024;

constexpr std::uint32_t bit(NodeType type) {
    return 1U << static_cast<unsigned>(type);
}

/// A 64-bit hash, built a word at a time.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
    const auto product = static_cast<__uint128_t>(hash ^ word) * 0x9E3779B97F4A7C15;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

template <typename... Small>
constexpr std::uint64_t bytes_of(Small... values) {
    static_assert(sizeof...(values) <= 8);
    std::uint64_t word = 0;
    ((word = word << 8 | static_cast<std::uint64_t>(values)), ...);
    return word;
}

std::uint64_t word_of(float high, float low) {
    return std::bit_cast<std::uint64_t>(std::array{low, high});
}

} // namespace

void Terrain::open(const World& world, const Traveller& traveller, const Situation& situation) {
    reader_.open(world);
    traveller_ = &traveller;
    situation_ = &situation;
    costs_ = search_costs(traveller, situation);
    mob_cell_ = PackedCell(cell_of(situation.position));
    const int wide = static_cast<int>(traveller.width + 1);
    const int tall = static_cast<int>(traveller.height + 1);
    far_corner_ = {wide - 1, tall - 1, wide - 1};
    on_rail_ = stands_on_rail();
    floor_floats_ = traveller.floats || traveller.mode == TravelMode::amphibious;
    if (traveller.mode == TravelMode::flying) {
        work_out_by<&Terrain::flyer_sees>();
    } else if (traveller.mode == TravelMode::amphibious) {
        work_out_by<&Terrain::amphibian_sees>();
    } else if (situation.heart) {
        work_out_by<&Terrain::bound_walker_sees>();
    } else {
        work_out_by<&Terrain::walker_sees>();
    }

    key_.reads = CellBox{{}, far_corner_}.grown(1);
    key_.id = mix(0x6D6F62, bytes_of(traveller.mode, wide, tall, traveller.floats, traveller.passes_doors,
                                     traveller.opens_doors, traveller.hops_on_pads, on_rail_));
#pragma GCC unroll 13
    for (std::size_t type = 0; type < node_type_count; type += 2) {
        key_.id = mix(key_.id, word_of(costs_.values[type + 1], costs_.values[type]));
    }
    const bool perched = traveller.mode == TravelMode::flying && block_type(reader_.at(mob_cell_)) == NodeType::fence;
    is_shared_ = !perched && !situation.heart && key_.can_be_kept();
    footings_.open(key_);
}

std::optional<LayerKey> Terrain::key_for_steps(const CellBox& offsets) const {
    const Traveller& body = *traveller_;
    std::uint64_t id = mix(key_.id, word_of(body.width, body.height));
    id = mix(id, word_of(body.step_height, static_cast<float>(body.max_fall)));
    id = mix(id, bytes_of(body.crosses_fences, body.stands_on_lava));
    const LayerKey key{id, {key_.reads.min + offsets.min, key_.reads.max + offsets.max}};
    return is_shared_ && key.can_be_kept() ? std::optional(key) : std::nullopt;
}

bool Terrain::stands_on_rail() {
    const auto is_rail = [&](PackedCell cell) {
        // Of all that can change a rail's environment type, only these two rules apply to a cell that is not open.
        return block_type(reader_.at(cell)) == NodeType::rail && !is_beyond_heart(cell) &&
               !(traveller_->hops_on_pads && reader_.at(cell.below()).is(Trait::pad));
    };
    return is_rail(mob_cell_) || is_rail(mob_cell_.below());
}

bool Terrain::is_beyond_heart(PackedCell cell) const {
    if (!situation_->heart) {
        return false;
    }
    const std::int64_t away = distance_squared(*situation_->heart, cell.cell());
    return away > heart_range_squared && away >= distance_squared(*situation_->heart, mob_cell_.cell());
}

Terrain::Cube Terrain::footings_around(PackedCell cell) {
    const PackedCell west = cell + Cell{-1, 0, 0};
    const bool rows_are_whole = is_shared_ && addressing::tag(west) == addressing::tag(cell + Cell{1, 0, 0});
    Cube cube;
#pragma GCC unroll 9
    for (int row = 0; row < 9; ++row) {
        const PackedCell first = west + Cell{0, row / 3 - 1, row % 3 - 1};
        auto& bits = cube.rows_[static_cast<std::size_t>(row)];
        if (rows_are_whole) [[likely]] {
            bits = footings_.get_three(first, WorkOut{this});
        } else {
            bits = {footing(first).bits(), footing(first + Cell{1, 0, 0}).bits(),
                    footing(first + Cell{2, 0, 0}).bits()};
        }
    }
    return cube;
}

bool Terrain::is_swimmable(PackedCell cell) {
    bool fits = reader_.at(cell + far_corner_).is(Trait::pass_water);
    CellBox{{}, far_corner_}.for_each([&](Cell offset) { fits = fits && reader_.at(cell + offset).is(Trait::water); });
    return fits;
}

// A cell on the lowest layer has air beneath it, so it needs no rule of its own.

[[gnu::always_inline]] inline NodeType Terrain::walker_sees(PackedCell cell, const BlockState& own,
                                                            const BlockState& below) {
    return Environment(reader_).ground(cell, own, below);
}

NodeType Terrain::bound_walker_sees(PackedCell cell, const BlockState& own, const BlockState& below) {
    return is_beyond_heart(cell) ? NodeType::blocked : walker_sees(cell, own, below);
}

NodeType Terrain::amphibian_sees(PackedCell cell, const BlockState& own, const BlockState& below) {
    const bool over_pad = traveller_->hops_on_pads && below.is(Trait::pad);
    return over_pad ? NodeType::open : Environment(reader_).amphibious(cell, own, below);
}

[[gnu::always_inline]] inline NodeType Terrain::flyer_sees(PackedCell cell, const BlockState& own,
                                                           const BlockState& below) {
    return Environment(reader_).flying(cell, own, below, cell.below() == mob_cell_);
}

template <auto EnvironmentOf, Terrain::Footprint Form>
Footing Terrain::footing_by(Terrain& terrain, PackedCell cell) {
    std::uint32_t members = 0;
    const auto survey = [&](PackedCell bottom) __attribute__((always_inline)) {
        Reader::Column column(terrain.reader_, bottom.below());
        const BlockState* below = &column.state();
        const BlockState* own = &column.step_up();
        const bool afloat = own->is(Trait::water) && terrain.floor_floats_;
        const int lift = afloat ? floor_units * 3 / 2 : below->top;
        const bool needs_floor = EnvironmentOf != &Terrain::flyer_sees;
        const Footing lowest((terrain.*EnvironmentOf)(bottom, *own, *below), needs_floor ? lift : 0);
        members |= bit(lowest.type());
        for (int left = Form == Footprint::cell ? 0 : terrain.far_corner_.y; left > 0; --left) {
            below = std::exchange(own, &column.step_up());
            members |= bit((terrain.*EnvironmentOf)(column.cell(), *own, *below));
        }
        return lowest;
    };
    const Footing own = survey(cell);
    if (members == bit(NodeType::open) && Form != Footprint::wide) {
        return own;
    }
    if constexpr (Form == Footprint::wide) {
        CellBox{{}, {terrain.far_corner_.x, 0, terrain.far_corner_.z}}.for_each([&](Cell offset) {
            if (offset != Cell{}) {
                survey(cell + offset);
            }
        });
    }
    return own.with_type(terrain.choose_type(members, own.type()));
}

template <auto EnvironmentOf>
void Terrain::work_out_by() {
    if (far_corner_.x > 0) {
        work_out_ = footing_by<EnvironmentOf, Footprint::wide>;
    } else if (far_corner_.y > 0) {
        work_out_ = footing_by<EnvironmentOf, Footprint::column>;
    } else {
        work_out_ = footing_by<EnvironmentOf, Footprint::cell>;
    }
}

[[gnu::always_inline]] inline NodeType Terrain::choose_type(std::uint32_t members, NodeType own) const {
    constexpr std::uint32_t special =
        bit(NodeType::door_wood_closed) | bit(NodeType::door_open) | bit(NodeType::rail) | bit(NodeType::fence);
    if ((members & special) != 0) [[unlikely]] {
        const auto substitute = [&](bool applies, NodeType from, NodeType to) {
            if (applies && (members & bit(from)) != 0) {
                members = (members & ~bit(from)) | bit(to);
            }
        };
        substitute(traveller_->opens_doors && traveller_->passes_doors, NodeType::door_wood_closed,
                   NodeType::walkable_door);
        substitute(!traveller_->passes_doors, NodeType::door_open, NodeType::blocked);
        substitute(!on_rail_, NodeType::rail, NodeType::unpassable_rail);
        for (const NodeType outright : {NodeType::fence, NodeType::unpassable_rail}) {
            if ((members & bit(outright)) != 0) {
                return outright;
            }
        }
    }
    if (members == bit(own)) {
        return own;
    }
    NodeType dearest = NodeType::blocked;
    float highest = 0;
    for (; members != 0; members &= members - 1) {
        const auto member = static_cast<NodeType>(std::countr_zero(members));
        if (costs_[member] < 0) {
            return member;
        }
        if (costs_[member] >= highest) {
            highest = costs_[member];
            dearest = member;
        }
    }
    return own == NodeType::open && far_corner_.x == 0 && highest == 0 ? NodeType::open : dearest;
}

NodeType Terrain::type_if(PackedCell cell, const BlockState& own, const BlockState& below) {
    NodeType type = NodeType::blocked;
    switch (traveller_->mode) {
    case TravelMode::swimming:
        return own.is_all(Trait::water | Trait::pass_water) ? NodeType::water : NodeType::blocked;
    case TravelMode::flying:
        type = flyer_sees(cell, own, below);
        break;
    case TravelMode::amphibious:
        type = amphibian_sees(cell, own, below);
        break;
    case TravelMode::ground:
        type = bound_walker_sees(cell, own, below);
    }
    return choose_type(bit(type), type);
}

} // namespace mobwise::search
