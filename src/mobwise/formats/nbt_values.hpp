// Places and names, in the several ways that writers store them.
#pragma once

#include "mobwise/core/geometry.hpp"
#include "mobwise/formats/nbt.hpp"

#include <string>

namespace mobwise::nbt {

/// An integer small enough that sums of a few cannot overflow. Throws `Damage`, naming `what`, otherwise.
int coordinate(const Tag& tag, std::string_view what);
/// From a list, an array or `{x, y, z}`. Throws `Damage`, naming `what`.
Cell cell(const Tag& tag, std::string_view what);
/// From a list of three numbers; nothing unless they lie in the world.
std::optional<Vec3> position(const Tag& tag);
/// A `DataVersion`, or 0 if there is none.
int version(const Tag& tag);

/// An id without `minecraft:`.
std::string_view without_namespace(std::string_view id);
/// An id that is safe to show: ids are ASCII, so any other byte becomes "?", and a very long one is cut.
std::string printable_id(std::string_view id);

} // namespace mobwise::nbt
