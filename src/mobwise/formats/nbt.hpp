// NBT, read where it lies (docs/rules/formats.md, "NBT"). Nothing is copied and nothing is allocated.
#pragma once

#include "mobwise/formats/bytes.hpp"

#include <array>
#include <optional>

namespace mobwise::nbt {

enum class Type : std::uint8_t {
    none,
    i8,
    i16,
    i32,
    i64,
    f32,
    f64,
    i8_array,
    string,
    list,
    compound,
    i32_array,
    i64_array,
};

/// Whether the bytes start as NBT does. A text file that starts with an empty line shares the first byte, but not the
/// second: no root has a name of 256 bytes.
inline bool starts_as_compound(ByteSpan bytes) {
    return !bytes.empty() && bytes[0] == static_cast<std::uint8_t>(Type::compound) &&
           (bytes.size() < 2 || bytes[1] == 0);
}

/// A view of one value. The default one is absent, and so is anything looked up in a value of the wrong type.
/// Walking a list or compound throws `Damage` if its bytes break the format.
class Tag {
public:
    Tag() = default;

    /// The unnamed or named compound that a file starts with. Throws `Damage` if it starts with anything else.
    static Tag root(ByteSpan file, std::endian order = std::endian::big);

    Type type() const { return type_; }
    explicit operator bool() const { return type_ != Type::none; }
    /// This one, or if it is absent the other: for fields that were renamed.
    Tag or_else(const Tag& other) const { return type_ != Type::none ? *this : other; }

    /// Of any width, since writers disagree.
    std::optional<std::int64_t> integer() const;
    std::optional<double> number() const;
    /// An integer that is not zero.
    bool is_set() const { return integer().value_or(0) != 0; }
    /// A string's bytes as they are stored; empty for other types.
    std::string_view text() const { return type_ == Type::string ? as_text(payload_.subspan(2)) : std::string_view{}; }
    /// The elements of an array, or of a list of numbers, of that element type; empty for anything else.
    ByteSpan elements(Type element) const;
    /// Elements of a list or array.
    std::size_t size() const;

    /// Calls `visit(std::string_view name, Tag)` for each field of a compound.
    template <typename Visit>
    void for_each_field(Visit&& visit) const {
        ByteSpan rest = payload_;
        std::string_view name;
        while (const Tag field = next_field(rest, name)) {
            visit(name, field);
        }
    }

    /// Calls `visit(Tag)` for each element of a list or array.
    template <typename Visit>
    void for_each(Visit&& visit) const {
        const std::size_t count = size();
        ByteSpan rest = count == 0 ? ByteSpan{} : payload_.subspan(type_ == Type::list ? 5 : 4);
        for (std::size_t index = 0; index < count; ++index) {
            visit(take(element_type(), rest));
        }
    }

    /// Several fields of a compound in one walk: `const auto [x, y] = tag.fields("x", "y")`.
    template <typename... Names>
    std::array<Tag, sizeof...(Names)> fields(const Names&... names) const {
        std::array<Tag, sizeof...(Names)> found;
        for_each_field([&](std::string_view name, const Tag& field) {
            Tag* slot = found.data();
            static_cast<void>(((name == names ? (*slot = field, true) : (++slot, false)) || ...));
        });
        return found;
    }

    Tag operator[](std::string_view name) const { return fields(name)[0]; }

private:
    Tag(Type type, ByteSpan payload, std::endian order) : payload_(payload), type_(type), order_(order) {}

    Type element_type() const;
    /// Splits a value off the front of `rest`.
    Tag take(Type type, ByteSpan& rest) const;
    Tag next_field(ByteSpan& rest, std::string_view& name) const;

    ByteSpan payload_;
    Type type_ = Type::none;
    std::endian order_ = std::endian::big;
};

} // namespace mobwise::nbt
