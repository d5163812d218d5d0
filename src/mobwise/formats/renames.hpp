#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace mobwise {

struct Rename {
    std::string_view from;
    std::string_view to;
};

/// What the table turns the name into, or else the name itself.
inline std::string_view renamed(std::string_view name, std::span<const Rename> table) {
    const auto found = std::ranges::find(table, name, &Rename::from);
    return found == table.end() ? name : found->to;
}

} // namespace mobwise
