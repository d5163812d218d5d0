#pragma once

#include "mobwise/formats/entity.hpp"
#include "mobwise/formats/nbt.hpp"

#include <vector>

namespace mobwise {

/// Adds an entity that stands at `position`, and its passengers. `id` stands in for one that `data` lacks.
void read_entity(const nbt::Tag& data, Vec3 position, std::vector<Entity>& out, std::string_view id = {});

/// Adds each entity of a list at its own `Pos` plus `shift`. One without a place in the world is left out.
void read_entities(const nbt::Tag& list, Cell shift, std::vector<Entity>& out);

} // namespace mobwise
