// Wildlife in a world: the one interface that a host needs (docs/wildlife.md, "In your own game").
#pragma once

#include "mobwise/simulation/stage.hpp"
#include "mobwise/wildlife/bestiary.hpp"
#include "mobwise/wildlife/hooks.hpp"
#include "mobwise/wildlife/self.hpp"

namespace mobwise::wildlife {

struct HabitatOptions {
    std::int64_t seed = 0;
    std::size_t threads = 1; ///< 0 means one for each core; the result is the same
    bool is_hostile = true;  ///< creatures may attack players unprovoked
    Clock clock;
};

/// How a creature begins.
struct Birth {
    double yaw = 0; ///< see `direction_of`
    double health = 1;
    double air = 1;
    bool is_held = false; ///< it senses and decides, but never moves
};

/// Call it from one thread, between steps. Noises, whistles, injuries and dropped items are noticed when the next
/// step begins. Whatever takes an id throws an `Error` if nobody has it. It owns its creatures, and shares its world
/// and bestiary; neither may be changed during a step.
class Habitat {
public:
    /// It edits the world, so give it a `World::view` to keep the original as it is.
    Habitat(std::shared_ptr<World> world, std::shared_ptr<const Bestiary> bestiary, const HabitatOptions& options = {});
    Habitat(const Habitat&) = delete;
    Habitat& operator=(const Habitat&) = delete;
    ~Habitat();

    /// Edits, the time of day and players' places go in through this, now or at a later tick, and events come out.
    Stage& stage();
    Hooks& hooks();

    /// A place inside blocks means on top of them.
    CreatureId spawn(std::string_view species, Vec3 position, const Birth& birth = {});
    /// A player stays where the host puts it, unless it rides, falls off or is sent walking.
    CreatureId add_player(Vec3 position, bool is_mortal = false);
    /// A player is only marked as away.
    void remove(CreatureId id);

    /// From 0 at night to 1 by day. With nothing, it follows the stage's clock.
    void set_sky(std::optional<double> sky);
    void set_campfires(std::vector<Cell> lit);
    /// Replaces those known in the box by the lit campfires that the world has there.
    void look_for_campfires(const CellBox& box);

    void move_player(CreatureId player, Vec3 position);
    void walk_player(CreatureId player, Vec3 destination, double speed = 1);
    void set_asleep(CreatureId player, bool is_asleep);
    void whistle(CreatureId caller);
    void make_noise(const Noise& noise);
    void injure(CreatureId victim, const Injury& injury);
    ItemId drop(const Item& item);

    /// It keeps its id, place and health.
    void saddle(CreatureId mount);
    void mount(CreatureId rider, CreatureId mount);
    void dismount(CreatureId rider);
    /// For the next step. Does nothing for one who is not riding.
    void ride(CreatureId rider, const Reins& reins);

    /// Acts as the creature, as a mod would: send it somewhere, feed it, start or stop a chase.
    /// The first call after a change costs a pass over all creatures.
    void direct(CreatureId id, const std::function<void(Self&)>& act);

    /// Advances `dt` seconds.
    void step();

    double now() const;
    double sky() const;
    /// Everyone's place and speed, in no particular order. Good until the next change.
    std::span<const Sighting> everyone() const;
    /// Null for one who is gone.
    const Creature* find(CreatureId id) const;
    std::span<const Item> items() const;
    std::span<const Cell> campfires() const;

private:
    struct Parts;

    Creature& get(CreatureId id) const;
    Creature& get_player(CreatureId id) const;

    std::unique_ptr<Parts> parts_;
};

} // namespace mobwise::wildlife
