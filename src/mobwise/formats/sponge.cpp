// Sponge .schem, versions 1 to 3 (docs/rules/formats.md, "Sponge").
#include "mobwise/formats/damage.hpp"
#include "mobwise/formats/entity_reader.hpp"
#include "mobwise/formats/nbt_values.hpp"
#include "mobwise/formats/schematic.hpp"

namespace mobwise {
namespace {

constexpr std::size_t group_cells = 16;
constexpr std::uint64_t each_byte = 0x0101010101010101;
constexpr std::uint64_t top_bits = each_byte * 0x80;

std::uint64_t word_at(const std::uint8_t* at) {
    return load<std::uint64_t>(at, std::endian::little);
}

/// A varint's last byte is the one without the top bit.
bool is_plain_group(const std::uint8_t* at) {
    return ((word_at(at) | word_at(at + 8)) & top_bits) == 0;
}

void decode_group(const std::uint8_t* at, const StateId* table, StateId* out) {
    const std::uint64_t word = word_at(at);
    if (word == word_at(at + 8) && word == each_byte * at[0]) {
        std::fill_n(out, group_cells, table[at[0]]);
        return;
    }
#pragma GCC unroll 16
    for (std::size_t index = 0; index < group_cells; ++index) {
        out[index] = table[at[index]];
    }
}

/// Data in which every index takes one byte, as in most files.
class ByteCells final : public CellIndexes {
public:
    explicit ByteCells(ByteSpan data) : data_(data) {}

    void decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const override {
        const std::uint8_t* at = &data_[first];
        if (out.size() == group_cells) {
            decode_group(at, table.data(), out.data());
            return;
        }
        for (StateId& state : out) {
            state = table[*at++];
        }
    }

private:
    ByteSpan data_;
};

/// Indexes of varying length. A mark at every sixteenth lets any row be found without decoding those before it.
class VarintCells final : public CellIndexes {
public:
    VarintCells(ByteSpan data, std::size_t count) : data_(data), marks_((count + group_cells - 1) / group_cells) {
        const std::uint8_t* at = data.data();
        const std::uint8_t* const end = at + data.size();
        for (std::uint32_t& mark : marks_) {
            mark = static_cast<std::uint32_t>(at - data.data());
            if (end - at >= std::ptrdiff_t{group_cells} && is_plain_group(at)) {
                at += group_cells;
            } else {
                const auto before = static_cast<std::size_t>(&mark - marks_.data()) * group_cells;
                at = skip(at, std::min(count - before, group_cells));
            }
        }
    }

    void decode(std::size_t first, std::span<const StateId> table, std::span<StateId> out) const override {
        const std::uint8_t* at = skip(&data_[marks_[first / group_cells]], first % group_cells);
        if (out.size() == group_cells && is_plain_group(at)) {
            decode_group(at, table.data(), out.data());
            return;
        }
        for (StateId& state : out) {
            std::size_t index = *at++;
            if (index >= 0x80) {
                index &= 0x7F;
                for (unsigned shift = 7; at[-1] >= 0x80; shift += 7) {
                    index |= std::size_t{*at++ & 0x7FU} << std::min(shift, 28U);
                }
                index = std::min(index, table.size() - 1);
            }
            state = table[index];
        }
    }

    std::size_t own_bytes() const override { return std::span(marks_).size_bytes(); }

private:
    const std::uint8_t* skip(const std::uint8_t* at, std::size_t count) const {
        const std::uint8_t* const end = data_.data() + data_.size();
        while (count > 0 && end - at >= 8) {
            // Each byte of the product counts the varints that end at or before it.
            const std::uint64_t ended = ((~word_at(at) & top_bits) >> 7) * each_byte;
            if (ended >> 56 >= count) {
                return at + std::countr_zero((ended + (0x80 - count) * each_byte) & top_bits) / 8 + 1;
            }
            count -= ended >> 56;
            at += 8;
        }
        for (; count > 0; count -= *at++ < 0x80 ? 1 : 0) {
            if (at == end) {
                damaged("it holds fewer blocks than its size calls for");
            }
        }
        return at;
    }

    ByteSpan data_;
    std::vector<std::uint32_t> marks_;
};

std::unique_ptr<const CellIndexes> read_cells(ByteSpan data, std::size_t count) {
    if (data.size() < count) {
        damaged("it holds fewer blocks than its size calls for");
    }
    if (data.size() == count) {
        return std::make_unique<ByteCells>(data);
    }
    return std::make_unique<VarintCells>(data, count);
}

Palette read_palette(const nbt::Tag& entries, const StateUpgrader& upgrader, int data_version) {
    Palette palette;
    entries.for_each_field([&](std::string_view text, const nbt::Tag& index) {
        const StoredState stored = StoredState::of_text(text);
        palette.set(index.integer().value_or(-1), upgrader.upgrade(stored, data_version), stored.name);
    });
    return palette;
}

} // namespace

std::optional<Schematic> read_sponge(const nbt::Tag& root, const StateUpgrader& upgrader) {
    const auto [version, data_version, width, height, length, old_palette, old_data, blocks, offset, entities] =
        root["Schematic"].or_else(root).fields("Version", "DataVersion", "Width", "Height", "Length", "Palette",
                                               "BlockData", "Blocks", "Offset", "Entities");
    const bool third =
        blocks.type() == nbt::Type::compound || (version.integer() == 3 && width && !blocks && !old_data);
    if (!third && old_palette.type() != nbt::Type::compound) {
        return std::nullopt;
    }
    const int older = version.integer() == 2 ? 2 : 1;
    Schematic schematic{fmt::format("Sponge schematic {}", third ? 3 : older), nbt::version(data_version)};

    const CellBox box = box_of_shorts(width, height, length);
    const std::size_t count = checked_cell_count(box.size());
    const auto [palette, data] = third ? blocks.fields("Palette", "Data") : std::array{old_palette, old_data};
    SchematicPiece piece{box, read_palette(palette, upgrader, schematic.data_version)};
    if (third && !blocks) {
        // It holds only entities or biomes.
        piece.palette.set(0, {StateId::air}, "air");
        piece.cells = std::make_unique<UniformCells>();
    } else {
        piece.cells = read_cells(data.elements(nbt::Type::i8), count);
    }
    schematic.pieces.push_back(std::move(piece));

    // Before version 3, WorldEdit wrote entities where they stood in the world, and the world's corner as the offset.
    const Cell corner = !third && offset && entities.size() > 0 ? nbt::cell(offset, "offset") : Cell{};
    read_entities(entities, Cell{} - corner, schematic.entities);
    return schematic;
}

} // namespace mobwise
