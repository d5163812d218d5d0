#pragma once

#include "mobwise/village/survey.hpp"

namespace mobwise {

/// Every door in the query's area, or in a very large one every door near a villager, with why it counts or not.
std::vector<DoorFinding> judge_doors(VillageSite& site, const VillageData& settled, const SurveyQuery& query);

} // namespace mobwise
