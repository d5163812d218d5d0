// What creatures and the host do to others, kept until everyone has had a turn.
#pragma once

#include "mobwise/simulation/injury.hpp"
#include "mobwise/wildlife/behaviour.hpp"

#include <variant>

namespace mobwise::wildlife {

namespace deed {

struct Injure {
    CreatureId victim;
    Injury injury;
};

struct Hit {
    CreatureId victim;
    double power;
    Vec3 direction;
    bool is_silent;
};

struct Touch {
    CreatureId other;
    Vec3 axis;
};

struct Eat {
    ItemId item;
};

struct Search {
    Vec3 goal;
    int nodes;
};

struct ThrowRider {};
struct Whistle {};
/// The host has dropped it.
struct Announce {
    ItemId item;
};
/// Its corpse is due to go.
struct Vanish {};

} // namespace deed

struct Deed {
    CreatureId doer;
    std::variant<Event, Noise, Item, ChaseOrder, deed::Injure, deed::Hit, deed::Touch, deed::Eat, deed::Search,
                 deed::ThrowRider, deed::Whistle, deed::Announce, deed::Vanish>
        what;
};

class Outbox {
public:
    std::vector<Deed> deeds;
};

} // namespace mobwise::wildlife
