#include "mobwise/core/text.hpp"

#include <fmt/format.h>

#include <vector>

namespace mobwise {
namespace {

constexpr std::size_t longest_name = 100;

/// Insertions, deletions, changes and swaps of two neighbours that turn one text into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> table((a.size() + 1) * width);
    const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * width + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                at(i, j) = i + j;
                continue;
            }
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            at(i, j) = std::min({at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
            }
        }
    }
    return table.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string plain_name(std::string_view typed) {
    std::string name(trimmed(typed));
    for (char& letter : name) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        } else if (letter == ' ' || letter == '-') {
            letter = '_';
        }
    }
    constexpr std::string_view game = "minecraft:";
    if (name.starts_with(game)) {
        name.erase(0, game.size());
    }
    return name;
}

std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> known) {
    const std::string name = plain_name(typed.substr(0, longest_name));
    const std::size_t slips_allowed = std::max<std::size_t>(name.size() > 3 ? 2 : 1, name.size() / 3);
    std::string_view nearest;
    std::size_t fewest = slips_allowed + 2;
    for (const std::string_view candidate : known) {
        const std::string plain = plain_name(candidate);
        std::size_t slips = edit_distance(name, plain);
        if (slips > slips_allowed) {
            // Part of a name ("golem", "door") is a weaker hint than any near miss.
            const bool part = name.size() > 2 && (plain.ends_with('_' + name) || plain.starts_with(name));
            slips = part ? slips_allowed + 1 : fewest;
        }
        if (slips < fewest) {
            fewest = slips;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> known, std::string_view otherwise) {
    const std::string_view nearest = nearest_name(typed, known);
    return nearest.empty() ? std::string(otherwise) : fmt::format("; did you mean \"{}\"?", nearest);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 200;
    return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string to_string(Cell cell) {
    return fmt::format("{},{},{}", cell.x, cell.y, cell.z);
}

std::string to_string(Vec3 position) {
    return fmt::format("{},{},{}", position.x, position.y, position.z);
}

} // namespace mobwise
