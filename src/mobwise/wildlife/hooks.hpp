// Where a mod may step in (docs/wildlife.md, "Hooks").
#pragma once

#include "mobwise/wildlife/behaviour.hpp"

#include <functional>

namespace mobwise::wildlife {

class Factors;

struct TargetScore {
    const Sighting& candidate;
    double score; ///< it is chased only above 0
};

struct Blow {
    CreatureId victim;
    double time_left_before; ///< of the chase
    double time_left;
    bool hits = true;
    bool makes_sound = true;
};

struct HelpCall {
    const ChaseOrder order;
    bool is_suppressed = false;
};

struct HerdCentre {
    bool is_supplied = false;
    std::optional<Vec3> centre; ///< if it is supplied; there may be none
};

struct Meal {
    const Item& item;
    bool skips_later_handlers = false;
};

struct Threat {
    const Sighting& other;
    bool is_predator;
};

/// Handlers run in the order of adding, each seeing the changes of those before. With more than one thread they run
/// for several creatures at once, so they should touch only their arguments.
template <typename Subject>
using Hook = std::vector<std::function<void(Self& me, Subject& subject)>>;

struct Hooks {
    Hook<ChaseOrder> on_chase_start;      ///< OnChaseBehaviorStartChasing
    Hook<const ChaseOrder> on_chase_stop; ///< OnChaseBehaviorStopChasing
    Hook<TargetScore> score_target;       ///< ChaseBehaviorScoreTarget
    Hook<const Sighting> on_swing;        ///< OnCreatureAttackHit
    Hook<Blow> on_blow;                   ///< OnChaseBehaviorAttacked
    Hook<HelpCall> on_call_for_help;      ///< CallNearbyCreaturesHelp
    Hook<HerdCentre> find_herd_center;    ///< FindHerdCenter
    Hook<Meal> on_eat;                    ///< OnEatPickable
    Hook<Factors> on_factors_update;      ///< OnFactorsUpdate
    Hook<Threat> is_predator;             ///< IsPredator
};

template <typename Subject>
void run_hooks(const Hook<Subject>& hook, Self& me, std::type_identity_t<Subject>& subject) {
    for (const auto& handler : hook) {
        handler(me, subject);
    }
}

} // namespace mobwise::wildlife
