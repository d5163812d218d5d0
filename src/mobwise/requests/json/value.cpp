#include "mobwise/requests/json/value.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/requests/file_gate.hpp"

#include <fmt/format.h>

#include <bitset>

namespace mobwise {
namespace {

using Kind = Node::Kind;

constexpr std::size_t most_known_keys = 512;

/// Puts the way from `from` down to `wanted` before `trail`, as in `.edits[2].block`.
bool find_trail(const Node& from, const Node& wanted, std::string& trail) {
    if (from.serial == wanted.serial) {
        return true;
    }
    std::size_t index = 0;
    for (const Node& child : from.children()) {
        if (find_trail(child, wanted, trail)) {
            trail.insert(0, from.kind == Kind::list ? fmt::format("[{}]", index) : fmt::format(".{}", child.key));
            return true;
        }
        ++index;
    }
    return false;
}

std::string describe(const Node& node) {
    switch (node.kind) {
    case Kind::null:
        return "null";
    case Kind::boolean:
        return node.integer != 0 ? "true" : "false";
    case Kind::integer:
        return fmt::to_string(node.integer);
    case Kind::real:
        return fmt::to_string(node.real);
    case Kind::text:
        return "the text " + in_quotes({node.text, node.size});
    case Kind::list:
        return fmt::format("a list of {}", node.size);
    default:
        return "an object";
    }
}

} // namespace

Value Value::member_of_other(std::string_view name) const {
    if (*this) {
        expected("an object of keys and values");
    }
    return node_ != nullptr ? Value(node_, name) : *this;
}

void Value::allow_keys(std::span<const std::string_view> known) const {
    if (!*this) {
        return;
    }
    std::bitset<most_known_keys> seen;
    for (const Value member : members()) {
        const std::string_view name = member.node_->name;
        // The length and the first letter rule out nearly every other key, without a call.
        const auto is_it = [name](std::string_view key) {
            return key.size() == name.size() && key[0] == name[0] && key == name;
        };
        const auto index = static_cast<std::size_t>(std::ranges::find_if(known, is_it) - known.begin());
        if (index == known.size()) {
            const std::string listed = fmt::format("; the keys here are {}.", fmt::join(known, ", "));
            member.refuse("is not a known key" + suggestion(member.key(), known, listed));
        }
        if (seen.test(index)) {
            member.refuse("is given twice; keep one.");
        }
        seen.set(index);
    }
}

bool Value::flag() const {
    if (!is(Kind::boolean)) {
        expected("true or false");
    }
    return node_->integer != 0;
}

std::int64_t Value::integer64() const {
    if (is(Kind::integer)) {
        return node_->integer;
    }
    // Past 2^53 a double may not be the number that was typed.
    if (!is(Kind::real) || !(std::abs(node_->real) <= 0x1p53) || node_->real != std::floor(node_->real)) {
        expected("a whole number");
    }
    return static_cast<std::int64_t>(node_->real);
}

int Value::integer(int least, int most) const {
    const std::int64_t value = integer64();
    if (value < least || value > most) {
        expected(fmt::format("from {} to {}", least, most));
    }
    return static_cast<int>(value);
}

double Value::number() const {
    if (is(Kind::integer)) {
        return static_cast<double>(node_->integer);
    }
    if (!is(Kind::real) || !std::isfinite(node_->real)) {
        expected("a finite number");
    }
    return node_->real;
}

double Value::number(double least, double most) const {
    const double value = number();
    if (value < least || value > most) {
        expected(fmt::format("from {} to {}", least, most));
    }
    return value;
}

std::string_view Value::text() const {
    if (!is_text()) {
        expected("text in quotes");
    }
    return {node_->text, node_->size};
}

std::filesystem::path Value::path() const {
    if (text().empty() || text().find('\0') != std::string_view::npos) {
        expected("the name of a file");
    }
    const Source& source = *node_->source;
    std::filesystem::path file = source.folder / text();
    if (source.gate != nullptr && !source.gate->admits(file)) {
        refuse(fmt::format("names {}, which has not been handed over; open it together with the scene, or start from "
                           "the command line.",
                           in_quotes(text())));
    }
    return file;
}

std::size_t Value::choice(std::span<const std::string_view> names) const {
    auto found = std::ranges::find(names, text());
    if (found == names.end()) {
        found = std::ranges::find(names, plain_name(text()));
    }
    if (found == names.end()) {
        const std::string listed = fmt::format("; choose from {}.", fmt::join(names, ", "));
        refuse(fmt::format("cannot be {}{}", in_quotes(text()), suggestion(text(), names, listed)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

Value::Range Value::items() const {
    if (!is_list()) {
        expected("a list");
    }
    return Range(node_->children());
}

Value::Range Value::members() const {
    if (!is_object()) {
        expected("an object of keys and values");
    }
    return Range(node_->children());
}

std::string Value::field() const {
    std::string trail = node_ != nullptr ? "" : fmt::format(".{}", missing_name_);
    if (const Node* nearest = node_ != nullptr ? node_ : parent_) {
        find_trail(*nearest->source->root, *nearest, trail);
    }
    return trail.substr(trail.starts_with('.') ? 1 : 0);
}

std::string Value::file_and_line() const {
    const Node* nearest = node_ != nullptr ? node_ : parent_;
    if (nearest == nullptr || nearest->source->name.empty()) {
        return "";
    }
    return fmt::format("{}, line {}: ", in_quotes(nearest->source->name), nearest->line);
}

void Value::refuse(std::string_view predicate) const {
    const std::string name = field();
    throw PlacedError(fmt::format("{}{} {}", file_and_line(), name.empty() ? "The input" : in_quotes(name), predicate));
}

void Value::expected(std::string_view what) const {
    refuse(node_ == nullptr ? fmt::format("is missing; give {}.", what)
                            : fmt::format("must be {}, not {}.", what, describe(*node_)));
}

void Value::blame(std::string_view sentence) const {
    const std::string place = file_and_line();
    const std::string name = field();
    // At the top of a request, the sentence says enough.
    if (place.empty() && name.find_first_of(".[") == std::string::npos) {
        throw PlacedError(std::string(sentence));
    }
    throw PlacedError(fmt::format("{}{}: {}", place, in_quotes(name), sentence));
}

} // namespace mobwise
