#include "mobwise/formats/nbt.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/formats/damage.hpp"

namespace mobwise::nbt {
namespace {

/// Bytes of a number, or 0 for the other types.
constexpr std::size_t width_of(Type type) {
    constexpr std::array<std::uint8_t, 7> widths{0, 1, 2, 4, 8, 4, 8};
    return type <= Type::f64 ? widths[static_cast<std::size_t>(type)] : 0;
}

constexpr Type element_of_array(Type array) {
    switch (array) {
    case Type::i8_array:
        return Type::i8;
    case Type::i32_array:
        return Type::i32;
    case Type::i64_array:
        return Type::i64;
    default:
        return Type::none;
    }
}

[[noreturn]] void cut_short() {
    damaged("its data is cut short");
}

/// Steps over values, checking every count against the bytes that are left.
class Walker {
public:
    Walker(ByteSpan bytes, std::endian order) : at_(bytes.data()), end_(at_ + bytes.size()), order_(order) {}

    ByteSpan rest() const { return {at_, end_}; }
    Type type() { return static_cast<Type>(*advance(1)); }

    std::string_view string() {
        const std::size_t size = load<std::uint16_t>(advance(2), order_);
        return as_text({advance(size), size});
    }

    void skip(Type type, int depth) {
        if (const std::size_t width = width_of(type); width != 0) {
            advance(width);
        } else if (type == Type::string) {
            string();
        } else {
            skip_container(type, depth);
        }
    }

private:
    const std::uint8_t* advance(std::size_t count) {
        if (count > static_cast<std::size_t>(end_ - at_)) [[unlikely]] {
            cut_short();
        }
        at_ += count;
        return at_ - count;
    }

    std::size_t count() { return load<std::uint32_t>(advance(4), order_); }

    void skip_container(Type container, int depth) {
        if (depth > limits::nbt_nesting) {
            damaged("its data is nested more than {} levels deep", limits::nbt_nesting);
        }
        if (container == Type::compound) {
            for (Type field = type(); field != Type::none; field = type()) {
                string();
                skip(field, depth + 1);
            }
        } else if (container == Type::list) {
            const Type element = type();
            const std::size_t size = count();
            if (const std::size_t width = width_of(element); width != 0) {
                advance(size * width);
                return;
            }
            for (std::size_t index = 0; index < size; ++index) {
                skip(element, depth + 1);
            }
        } else if (const Type element = element_of_array(container); element != Type::none) {
            advance(count() * width_of(element));
        } else {
            damaged("it holds a value of type {}, which NBT does not have", static_cast<int>(container));
        }
    }

    const std::uint8_t* at_;
    const std::uint8_t* end_;
    std::endian order_;
};

} // namespace

Tag Tag::root(ByteSpan file, std::endian order) {
    Walker walker(file, order);
    if (walker.type() != Type::compound) {
        damaged("its data is not NBT");
    }
    walker.string();
    return {Type::compound, walker.rest(), order};
}

std::optional<std::int64_t> Tag::integer() const {
    switch (type_) {
    case Type::i8:
        return static_cast<std::int8_t>(payload_[0]);
    case Type::i16:
        return static_cast<std::int16_t>(load<std::uint16_t>(payload_.data(), order_));
    case Type::i32:
        return static_cast<std::int32_t>(load<std::uint32_t>(payload_.data(), order_));
    case Type::i64:
        return static_cast<std::int64_t>(load<std::uint64_t>(payload_.data(), order_));
    default:
        return std::nullopt;
    }
}

std::optional<double> Tag::number() const {
    if (type_ == Type::f32) {
        return std::bit_cast<float>(load<std::uint32_t>(payload_.data(), order_));
    }
    if (type_ == Type::f64) {
        return std::bit_cast<double>(load<std::uint64_t>(payload_.data(), order_));
    }
    const auto whole = integer();
    return whole ? std::optional(static_cast<double>(*whole)) : std::nullopt;
}

Type Tag::element_type() const {
    return type_ == Type::list ? static_cast<Type>(payload_[0]) : element_of_array(type_);
}

ByteSpan Tag::elements(Type element) const {
    return element_type() == element ? payload_.subspan(type_ == Type::list ? 5 : 4) : ByteSpan{};
}

std::size_t Tag::size() const {
    return element_type() == Type::none ? 0 : load<std::uint32_t>(&payload_[type_ == Type::list ? 1 : 0], order_);
}

Tag Tag::take(Type type, ByteSpan& rest) const {
    Walker walker(rest, order_);
    walker.skip(type, 1);
    const ByteSpan payload = rest.first(rest.size() - walker.rest().size());
    rest = walker.rest();
    return {type, payload, order_};
}

Tag Tag::next_field(ByteSpan& rest, std::string_view& name) const {
    Walker walker(rest, order_);
    const Type type = type_ == Type::compound ? walker.type() : Type::none;
    if (type == Type::none) {
        return {};
    }
    name = walker.string();
    rest = walker.rest();
    return take(type, rest);
}

} // namespace mobwise::nbt
