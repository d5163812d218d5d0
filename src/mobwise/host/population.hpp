// Creatures that a host steps from its own loop, with one interface for every set of rules.
#pragma once

#include "mobwise/host/open_world.hpp"

namespace mobwise::host {

struct Pose {
    CreatureId id = CreatureId::nobody;
    float yaw = 0; ///< degrees: 0 faces +z, and 90 faces -x
    Vec3 position;
    bool is_walking = false; ///< it has somewhere to go
};

/// Safe from any thread: each call holds the world's lock, and all but `poses` count as edits of it. Every call throws
/// an `Error` for bad input. It keeps its world alive.
class Population {
public:
    Population(const Population&) = delete;
    Population& operator=(const Population&) = delete;
    virtual ~Population() = default;

    /// The keys are those of docs/embedding.md, "Crowds".
    static std::shared_ptr<Population> make(const std::shared_ptr<OpenWorld>& world, std::string_view keys_json);

    CreatureId add(std::string_view kind, Vec3 position, std::string_view keys_json);
    void remove(CreatureId id);
    CreatureId add_player(Vec3 position);
    void move_player(CreatureId id, Vec3 position);
    /// Whether it sets off. `speed` is a factor.
    bool walk_to(CreatureId id, Cell target, double speed);

    /// Returns the events since the last step, at most `limits::reported_events`. After each tick, `goes_on` may end
    /// it.
    std::vector<Event> step(int ticks, const std::function<bool()>& goes_on = {});
    /// Replaces `out` by the creatures, in order of id. Players are not among them.
    void poses(std::vector<Pose>& out) const;

protected:
    explicit Population(std::shared_ptr<OpenWorld> world) : owner_(std::move(world)) {}

    /// Has its mobs told of the world's edits from now on.
    static void enrol(const std::shared_ptr<Population>& population);

    /// Lists a creature, unless it is listed already. They must come in order of id.
    void admit(CreatureId id);

    const OpenWorld& owner() const { return *owner_; }
    const std::shared_ptr<World>& world() const { return owner_->world_; }
    const HeldWorld& held() const { return owner_->held_; }

    virtual Stage& stage() = 0;
    virtual void notice(const CellBox& changed) { stage().notice(changed); }
    virtual CreatureId spawn(Value keys, std::string_view kind, Vec3 position) = 0;
    virtual void despawn(CreatureId id) = 0;
    virtual CreatureId join(Vec3 position) = 0;
    virtual bool send(CreatureId id, Cell target, double speed) = 0;
    virtual void tick() = 0;
    /// Nothing for one that is gone.
    virtual std::optional<Pose> pose_of(CreatureId id) const = 0;

private:
    friend class OpenWorld;

    void require_creature(CreatureId id) const;

    std::shared_ptr<OpenWorld> owner_;
    std::vector<CreatureId> ids_; ///< ascending
    std::size_t tidied_size_ = 0;
};

/// One if it is absent.
std::size_t read_threads(Value threads);

} // namespace mobwise::host
