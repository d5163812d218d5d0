// Names as people type them, and places as messages show them.
#pragma once

#include "mobwise/core/geometry.hpp"

#include <span>
#include <string>
#include <string_view>

namespace mobwise {

std::string_view trimmed(std::string_view text);

/// Lower case, trimmed, without `minecraft:`, and with underscores for spaces and hyphens.
std::string plain_name(std::string_view typed);

/// The known name that `typed` is most likely a slip for; empty if none is close.
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> known);

/// "; did you mean \"zombie\"?", or `otherwise`: the end of a sentence about an unknown name.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known,
                       std::string_view otherwise = ".");

/// A user's text in double quotes, cut short if long, with control characters escaped so that it stays text.
std::string in_quotes(std::string_view text);

/// "3,64,-7", which the command line reads back.
std::string to_string(Cell cell);
std::string to_string(Vec3 position);

} // namespace mobwise
