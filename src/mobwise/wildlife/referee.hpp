#pragma once

#include "mobwise/wildlife/search_queue.hpp"

namespace mobwise::wildlife {

/// Carries out what creatures and the host do to others, one deed after another.
class Referee {
public:
    Referee(SceneState& scene, Workbench& bench, SearchQueue& searches)
        : scene_(scene), bench_(bench), searches_(searches) {}

    /// Empties the bench's outbox, and also carries out the deeds that these lead to.
    void settle();

    void seat(Creature& rider, Creature& mount);
    /// Does nothing for one who is not riding.
    void unseat(Creature& rider, std::string_view what = "dismounted");
    /// Moves each rider to its mount.
    void carry_riders();

    /// It goes at the next `remove_vanished`.
    void vanish(Creature& creature);
    /// This leaves the senses stale.
    void remove_vanished();

private:
    void carry_out(Creature* doer, const Event& event);
    void carry_out(Creature* doer, const Noise& noise);
    void carry_out(Creature* doer, const Item& item);
    void carry_out(Creature* doer, const ChaseOrder& call);
    void carry_out(Creature* doer, const deed::Injure& injure);
    void carry_out(Creature* doer, const deed::Hit& hit);
    void carry_out(Creature* doer, const deed::Touch& touch);
    void carry_out(Creature* doer, const deed::Eat& eat);
    void carry_out(Creature* doer, const deed::Search& search);
    void carry_out(Creature* doer, const deed::ThrowRider& deed);
    void carry_out(Creature* doer, const deed::Whistle& deed);
    void carry_out(Creature* doer, const deed::Announce& announce);
    void carry_out(Creature* doer, const deed::Vanish& deed);

    /// Calls `tell(Behaviour&, Self&)` for each behaviour of a living creature.
    template <typename Tell>
    void tell(Creature& creature, Tell tell);
    void injure(Creature& victim, Injury injury);
    void kill(Creature& victim, const Injury& injury);
    void part_from_others(Creature& creature);
    void log(const Creature& creature, std::string_view what, CreatureId whom = CreatureId::nobody, double amount = 0,
             std::string_view detail = {});

    SceneState& scene_;
    Workbench& bench_;
    SearchQueue& searches_;
    std::vector<CreatureId> riders_;
    std::vector<CreatureId> vanished_;
};

} // namespace mobwise::wildlife
