#include "mobwise/requests/json/writer.hpp"

#include <simdjson.h>

namespace mobwise {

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
    const bool is_valid = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) ||
                          simdjson::validate_utf8(text);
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
    for (const int coordinate : {cell.x, cell.y, cell.z}) {
        out = std::to_chars(out, out + longest_number / 2, coordinate).ptr;
        *out++ = ',';
    }
    out[-1] = ']';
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
