#include "toml_text.hpp"

#include "mobwise/requests/json/writer.hpp"

#include <algorithm>

namespace mobwise::cli {
namespace {

std::string quoted_text(std::string_view text) {
    JsonWriter json;
    json.value(text);
    std::string quoted(json.text());
    // The one character that JSON takes as it is and TOML does not.
    for (std::size_t at = 0; (at = quoted.find('\x7f', at)) != std::string::npos;) {
        quoted.replace(at, 1, "\\u007f");
    }
    return quoted;
}

std::string toml_key(std::string_view key) {
    const auto is_bare = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    return !key.empty() && std::ranges::all_of(key, is_bare) ? std::string(key) : quoted_text(key);
}

} // namespace

std::string as_toml(Value value) {
    if (value.is_text()) {
        return quoted_text(value.text());
    }
    if (value.is_number()) {
        return fmt::format("{}", value.number());
    }
    if (!value.is_list() && !value.is_object()) {
        return value.flag() ? "true" : "false";
    }
    std::string inside;
    for (const Value item : value.is_list() ? value.items() : value.members()) {
        inside += (inside.empty() ? "" : ", ") + (value.is_list() ? "" : toml_key(item.key()) + " = ") + as_toml(item);
    }
    if (value.is_list()) {
        return "[" + inside + "]";
    }
    return inside.empty() ? "{}" : "{ " + inside + " }";
}

std::string as_toml_file(Value object) {
    std::string text;
    for (const Value member : object.members()) {
        text += toml_key(member.key()) + " = ";
        if (!member.is_list()) {
            text += as_toml(member) + "\n";
            continue;
        }
        text += "[\n";
        for (const Value item : member.items()) {
            text += "  " + as_toml(item) + ",\n";
        }
        text += "]\n";
    }
    return text;
}

} // namespace mobwise::cli
