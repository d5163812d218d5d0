#include "mobwise/requests/json/writer.hpp"

#include <simdjson.h>

#include <bit>

namespace mobwise {
namespace {

/// Answers are mostly coordinates, and this writes the usual ones in half of the time of `to_chars`.
[[gnu::always_inline]] inline char* write_coordinate(char* out, int coordinate) {
    *out = '-';
    out += coordinate < 0 ? 1 : 0;
    const std::uint32_t size = coordinate < 0 ? 0U - static_cast<std::uint32_t>(coordinate) : coordinate;
    if (size >= 10'000 || std::endian::native != std::endian::little) {
        return std::to_chars(out, out + 10, size).ptr;
    }
    // Two pairs of digits are split at once, leaving a digit in each byte, the first in the lowest.
    const std::uint32_t pairs = size / 100 | size % 100 << 16;
    const std::uint32_t tens = pairs * 103 >> 10 & 0x000F000F;
    const std::uint32_t digits = tens | (pairs - tens * 10) << 8;
    const int leading_zeros = std::countr_zero(digits | 1U << 24) / 8;
    const std::uint32_t letters = (digits | 0x30303030) >> 8 * leading_zeros;
    std::memcpy(out, &letters, sizeof(letters));
    return out + 4 - leading_zeros;
}

} // namespace

void JsonWriter::grow(std::size_t bytes) {
    buffer_.resize(std::max({size_ + bytes, 2 * buffer_.size(), std::size_t{1024}}));
}

JsonWriter& JsonWriter::text_key(std::string_view name) {
    value(name);
    buffer_[size_ - 1] = ':';
    return *this;
}

template <typename Real>
void JsonWriter::real(Real number) {
    if (!std::isfinite(number)) {
        value(std::nullopt);
    } else if (number == 0 && std::signbit(number)) {
        raw("-0.0"); // Readers take "-0" for the integer 0.
    } else {
        char* out = room_for(longest_number);
        end_value(std::to_chars(out, out + longest_number, number).ptr);
    }
}

void JsonWriter::value(double number) {
    real(number);
}

void JsonWriter::value(float number) {
    real(number);
}

void JsonWriter::value(std::string_view text) {
    constexpr std::string_view digits = "0123456789abcdef";
    constexpr std::string_view replacement = "\\ufffd";
    const bool is_valid =
        std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) || simdjson::validate_utf8(text);
    char* out = room_for(replacement.size() * text.size() + 3);
    *out++ = '"';
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ') {
            out = std::copy_n("\\u00", 4, out);
            *out++ = digits[byte >> 4];
            *out++ = digits[byte & 15];
        } else if (byte >= 0x80 && !is_valid) {
            out = std::ranges::copy(replacement, out).out;
        } else {
            if (letter == '"' || letter == '\\') {
                *out++ = '\\';
            }
            *out++ = letter;
        }
    }
    *out++ = '"';
    end_value(out);
}

void JsonWriter::value(Cell cell) {
    char* out = room_for(3 * longest_number);
    *out++ = '[';
    out = write_coordinate(out, cell.x);
    *out++ = ',';
    out = write_coordinate(out, cell.y);
    *out++ = ',';
    out = write_coordinate(out, cell.z);
    *out++ = ']';
    end_value(out);
}

void JsonWriter::value(const CellBox& box) {
    if (box.empty()) {
        value(std::nullopt);
        return;
    }
    object([&] {
        field("from", box.min);
        field("to", box.max);
    });
}

} // namespace mobwise
