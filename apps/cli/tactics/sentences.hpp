// An answer about a battle, in words. Users' text in them is printable.
#pragma once

#include "tactics/roster.hpp"

namespace mobwise::cli {

/// The items, each in words, with a separator between them.
template <typename Words>
std::string listed(Value list, std::string_view separator, Words words) {
    std::string text;
    for (const Value item : list.items_or_none()) {
        text.append(text.empty() ? "" : separator).append(words(item));
    }
    return text;
}

/// "3,4".
std::string cell_text(Value pair);
/// "attacks lu_bu", "casts scorch on lu_bu", or nothing.
std::string action_text(Value move);
/// "goes to 3,4 and attacks lu_bu".
std::string move_text(Value move, Value from);

std::string orders_text(Value answer, const Roster& roster);
/// One unit's plan, path, action and sums.
std::string turn_text(Value turn, const Roster& roster);
/// Every turn, and the position that results.
std::string round_text(Value answer, const Roster& roster);

} // namespace mobwise::cli
