// Where a group's golems appear, and whether they go away again (docs/rules/farms.md, "Iron golems").
#pragma once

#include "mobwise/analysis/farm/inspection.hpp"

namespace mobwise::farm {

using Members = std::vector<const Villager*>;

/// Sets the group's spawn cells and chance, over every spot in which one of the summoners can stand.
void find_spawn_cells(Inspection& inspection, const Members& summoners, GolemGroup& group);

/// Sentences on why a summoner at this position has no spawn cell, and the cell that they are about.
std::pair<std::string, Cell> explain_no_spawn_cells(Inspection& inspection, Vec3 summoner);

/// The space in which one of the members can notice a golem.
Box notice_of(const Members& members);

struct GolemStay {
    std::optional<int> ticks; ///< until it is dead or out of notice; nothing if it stays
    Vec3 end;
    bool is_wedged = false; ///< it stays, partly inside a block
};

GolemStay follow_golem(const Inspection& inspection, Workspace& work, const Occupant& golem, std::size_t number,
                       const Box& notice);

} // namespace mobwise::farm
