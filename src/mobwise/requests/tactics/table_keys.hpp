// The `tables` of a battle, and the names of their rows (docs/tactics.md).
#pragma once

#include "mobwise/requests/json/value.hpp"
#include "mobwise/tactics/tables.hpp"

namespace mobwise::tactics {

inline constexpr std::array<std::string_view, gait_count> gait_names{"foot", "horse", "cart", "rough"};

/// The standard tables, with the rows that `changes` alters or adds.
std::shared_ptr<const Tables> read_tables(Value changes);

/// The row with this id, in any letter case, or Chinese name. Throws an `Error`.
std::size_t find_class(const Tables& tables, std::string_view name);
std::size_t find_stratagem(const Tables& tables, std::string_view name);

/// `[x, y]`, each within these bounds.
Spot read_spot(Value pair, Spot least, Spot most);

} // namespace mobwise::tactics
