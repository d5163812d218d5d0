#pragma once

#include "mobwise/core/words.hpp"
#include "mobwise/navigation/mob_kind.hpp"

namespace mobwise {

/// "baby zombie villager".
inline std::string name_in_words(const MobKind& kind) {
    return (kind.form.baby ? "baby " : "") + in_words(kind.name);
}

} // namespace mobwise
