#pragma once

#include "mobwise/core/geometry.hpp"

#include <array>
#include <string_view>

namespace mobwise {

enum class Food : std::uint8_t { meat, fish, fruit, grass, bread, none };

inline constexpr std::array<std::string_view, 6> food_names{"meat", "fish", "fruit", "grass", "bread", "none"};

/// Items are numbered from 1. A number is never used again.
enum class ItemId : std::uint32_t { none = 0 };

/// A stack that has been dropped.
struct Item {
    Vec3 position;
    Food food = Food::none;
    int count = 1;
    Vec3 velocity;        ///< blocks a second
    double seconds = 480; ///< until it goes
    ItemId id = ItemId::none;
};

} // namespace mobwise
