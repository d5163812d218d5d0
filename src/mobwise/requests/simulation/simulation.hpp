// What `simulate` runs. A new kind of scene is a file in this folder and a line in list.inc.
#pragma once

#include "mobwise/requests/world_keys.hpp"
#include "mobwise/simulation/stage.hpp"

namespace mobwise {

/// A creature or a player.
struct CastMember {
    CreatureId id;
    std::string_view name; ///< of its kind; it must outlive the simulation
    bool baby = false;
    std::string stays_put_because; ///< empty for one that moves
    Vec3 position;                 ///< the last that it had
    bool is_present = true;
};

class Simulation {
public:
    explicit Simulation(RequestedWorld place) : place_(std::move(place)) { place_.timed_edits.clear(); }
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    virtual ~Simulation() = default;

    /// Everybody who has ever been there, in order of id from 1. It may grow in any tick.
    std::span<const CastMember> cast() const { return cast_; }
    virtual Stage& stage() = 0;
    std::int64_t tick() { return stage().tick(); }

    /// Sentences on what is assumed, and on how this cast differs from the game's.
    virtual std::vector<std::string> assumptions() const = 0;
    /// The fields of one that moves: `walking`, `goals` and `target`, or `activity` in words; `fate` once it is gone.
    virtual void write_state(const CastMember& member, JsonWriter& answer) = 0;
    /// Any further fields of the answer. `outcome` is a list of sentences for a person.
    virtual void write_outcome(JsonWriter& /*answer*/) {}

    /// Whether it has come to where a new one in this place would be by now.
    bool has_lived_in(const RequestedWorld& place);

    /// Runs one tick, after the place's timed edits that are due.
    void step(const RequestedWorld& place);

protected:
    /// Just before a tick.
    virtual void edit(const FilledBox& fill) { stage().apply(fill); }
    /// Runs one tick, and brings the cast up to date.
    virtual void advance() = 0;

    /// From an entry of `players`, with its moves.
    void add_player(Value player);

    RequestedWorld place_; ///< its timed edits are those made so far
    std::vector<CastMember> cast_;
};

struct SceneKind {
    std::string_view name; ///< as `rules` gives it
    /// Those that not every kind reads. Without `rules`, the first of them chooses this kind.
    std::vector<std::string_view> keys;
    std::unique_ptr<Simulation> (*make)(Value request, const RequestedWorld& place, Context& context);
};

/// For `SceneKind::make`.
template <typename Scene>
std::unique_ptr<Simulation> make_scene(Value request, const RequestedWorld& place, Context& context) {
    return std::make_unique<Scene>(request, place, context);
}

#define MOBWISE_SCENE_KIND(name) SceneKind name##_scene_kind();
#include "mobwise/requests/simulation/list.inc"
#undef MOBWISE_SCENE_KIND

/// `rules`, and the keys of every kind.
std::vector<std::string_view> scene_kind_keys();

/// The kind that `rules` names, or that the keys imply.
const SceneKind& scene_kind_of(Value request);

/// Of the kind that the request asks for.
std::unique_ptr<Simulation> make_simulation(Value request, const RequestedWorld& place, Context& context);

} // namespace mobwise
