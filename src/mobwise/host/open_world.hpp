// A world as C and Python hold one: set up from JSON, checked at every call, and safe from any thread.
#pragma once

#include "mobwise/host/world_lock.hpp"
#include "mobwise/requests/held_world.hpp"
#include "mobwise/requests/mob_profile.hpp"
#include "mobwise/simulation/stage.hpp"

namespace mobwise::host {

class Population;

/// What a search needs besides its mob.
struct Errand {
    Vec3 start;
    std::span<const Cell> targets;
    int reach = 1;
    std::int64_t seed = 0;
};

/// Every call throws an `Error` for bad input. Reads run side by side, and an edit waits for them to end.
class OpenWorld {
public:
    /// As `SectionSource::read`.
    using Supplier = std::function<SectionSource::Result(SectionPos, SectionStates&)>;

    /// The keys are those of docs/embedding.md, "Opening a world".
    explicit OpenWorld(std::string_view keys_json, Supplier supplier = {});

    const BlockRegistry& registry() const { return world_->registry(); }
    const Dimension& dimension() const { return world_->dimension(); }
    /// What it was read from: scenes, definitions, and a schematic or folder.
    const std::vector<std::filesystem::path>& files() const { return files_; }
    /// The `world` that requests about it carry, so that a scene gives them defaults; empty if there is none.
    const std::string& name_json() const { return name_json_; }

    CellBox bounds() const;
    std::vector<SectionPos> edited_sections() const;
    StateId block(Cell cell) const;
    /// In the order of `index_in_box`.
    std::vector<StateId> blocks(const CellBox& box) const;

    // Each makes the mobs nearby plan again. Cells must lie within the world's heights.
    void fill(const CellBox& box, StateId state);
    void paste(const CellBox& box, std::span<const StateId> states);
    void unload(SectionPos section);

    /// `state_json` is a request's `state`, or empty.
    MobProfile profile(std::string_view mob, std::string_view state_json) const;
    /// Leaves the answer in `context.path`. Any thread may search under one `Reading`.
    void search(const WorldLock::Reading& held, const MobProfile& mob, const Errand& errand, Context& context) const;
    /// Appends the answer to a request that names no world.
    void answer(std::string_view request_json, Context& context, JsonWriter& out) const;

    /// While it lives, the context's requests are about this world.
    class Visit {
    public:
        Visit(const OpenWorld& world, Context& context);
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit() { context_.held = nullptr; }

    private:
        WorldLock::Reading reading_;
        Context& context_;
    };

    WorldLock& lock() const { return lock_; }

private:
    friend class Population;

    void open_named(Value keys, Context& context);
    void open_empty(Value keys, Supplier supplier, Context& context);
    void require_inside(const CellBox& box) const;
    void announce(const CellBox& changed);

    HeldWorld held_;
    std::shared_ptr<World> world_;
    std::vector<std::filesystem::path> files_;
    std::string name_json_;
    std::vector<std::weak_ptr<Population>> populations_;
    mutable WorldLock lock_;
};

/// 0 stands for one on each core. Throws an `Error` for an absurd number.
unsigned thread_count(std::int64_t asked);

/// A context with a session of its own, for reading a few keys.
struct Setup {
    explicit Setup(std::string_view json) : keys(context.request.parse_json(json.empty() ? "{}" : json)) {}

    Session session;
    Context context{session};
    Value keys;
};

} // namespace mobwise::host
