#pragma once

#include "mobwise/requests/tactics/battle_keys.hpp"
#include "mobwise/tactics/orders.hpp"

namespace mobwise::tactics {

/// Checks and obeys a request's `orders`, and writes the list of what each did. Throws an `Error`.
std::vector<Order> play_orders(Value orders, Battle& battle, JsonWriter& out);

} // namespace mobwise::tactics
