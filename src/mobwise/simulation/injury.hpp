#pragma once

#include "mobwise/simulation/event.hpp"

namespace mobwise {

struct Injury {
    double amount = 0; ///< as a part of full health
    CreatureId attacker = CreatureId::nobody;
    std::string_view cause = "hit"; ///< for the log, which does not own it: use a literal
};

} // namespace mobwise
