#include "mobwise/mobs/crowd.hpp"

#include "mobwise/core/prefetch.hpp"
#include "mobwise/simulation/turns.hpp"

#include <numeric>

namespace mobwise {
namespace {

constexpr std::size_t mobs_a_batch = 32;
constexpr std::size_t most_mobs_in_cache = 4096;
constexpr std::int64_t ticks_between_sorts = 128;
/// Blocks under the world's bottom at which the game's void begins to hurt.
constexpr int void_depth = 64;
constexpr float sneaking_eye_height = 1.27f;

template <typename Item>
void move_all(std::vector<Item>& from, std::vector<Item>& to) {
    to.insert(to.end(), from.begin(), from.end());
    from.clear();
}

/// The items of one creature keep their order.
template <typename Item>
std::vector<const Item*> in_order_of(CreatureId Item::* id, const std::vector<Item>& items) {
    std::vector<const Item*> ordered(items.size());
    std::iota(ordered.begin(), ordered.end(), items.data());
    std::ranges::sort(ordered, {}, [id](const Item* item) { return std::pair(item->*id, item); });
    return ordered;
}

} // namespace

struct Crowd::Worker {
    Workspace work;
    Outbox outbox;
    std::vector<CreatureId> fallen;
    double watch_radius = 0;
};

Crowd::Crowd(std::shared_ptr<World> world, const CrowdOptions& options)
    : options_(options), stage_(std::move(world), options.clock, [this](const CellBox& cells) { announce(cells); }),
      conditions_{stage_.darkening(), options.player_always_near, options.logs_goals},
      pool_(options.ticks_by_id ? 1 : options.threads) {
    workers_.resize(pool_.size());
}

Crowd::~Crowd() = default;

Mob& Crowd::add(const MobKind& kind, Vec3 position, float yaw) {
    Mob& mob = add(Mob(kind, position, yaw));
    mob.random = JavaRandom(seed_for(options_.seed, mob.id));
    mob.odd_numbered = number_of(mob.id) % 2 != 0;
    return mob;
}

Mob& Crowd::add(Mob mob) {
    require_within_limits(mob.body.position);
    mob.id = stage_.new_id();
    mob.physics = {};
    neighbours_.join(as_neighbour(mob));
    is_indexed_ = false;
    is_order_stale_ = true;
    mobs_.resize(number_of(mob.id));
    return *mobs_.emplace_back(std::make_unique<Mob>(std::move(mob)));
}

CreatureId Crowd::add_still(const MobKind& kind, Vec3 position) {
    require_within_limits(position);
    const Situation situation = situation_at(ready_worker(0).work.reader, kind.traveller, position);
    const CreatureId id = stage_.new_id();
    neighbours_.join({&kind, position, id, kind.eye_height, situation.in_water, situation.on_ground});
    is_indexed_ = false;
    return id;
}

void Crowd::remove(CreatureId id) {
    if (neighbours_.find(id) != nullptr) {
        neighbours_.set({.id = id});
        is_indexed_ = false;
    }
    if (mob(id) != nullptr) {
        mobs_[number_of(id)].reset();
        is_order_stale_ = true;
    }
}

const Neighbours& Crowd::neighbours() {
    seat_players();
    if (!std::exchange(is_indexed_, true)) {
        neighbours_.rebuild();
    }
    return neighbours_;
}

void Crowd::seat_players() {
    const std::span<const Player> players = stage_.players();
    for (const Player& player : players.subspan(std::exchange(seated_players_, players.size()))) {
        neighbours_.join({&player_kind(), player.position, player.id});
        is_indexed_ = false;
    }
    for (const Player& player : players) {
        const Neighbour* was = neighbours_.find(player.id);
        if (player.present != (was != nullptr) || (was != nullptr && was->position != player.position)) {
            is_indexed_ = false;
        }
        const Situation situation = situation_at(ready_worker(0).work.reader, player_kind().traveller, player.position);
        neighbours_.set({player.present ? &player_kind() : nullptr, player.position, player.id,
                         player.sneaking ? sneaking_eye_height : player_kind().eye_height, situation.in_water,
                         situation.on_ground, player.sneaking});
    }
}

Crowd::Worker& Crowd::ready_worker(std::size_t index) {
    if (!workers_[index]) {
        workers_[index] = std::make_unique<Worker>();
    }
    Worker& worker = *workers_[index];
    worker.work.open(stage_.world());
    worker.work.game_time = stage_.clock().game_time;
    return worker;
}

void Crowd::sort_by_place() {
    places_.clear();
    for (const auto& mob : mobs_) {
        if (mob) {
            places_.emplace_back(options_.ticks_by_id ? number_of(mob->id) : place_key(mob->body.position), mob.get());
        }
    }
    std::ranges::sort(places_);
    order_.resize(places_.size());
    std::ranges::transform(places_, order_.begin(), [](const auto& place) { return place.second; });
    is_order_stale_ = false;
}

void Crowd::step(const std::function<void()>& before_mobs) {
    stage_.begin_tick();
    if (before_mobs) {
        before_mobs();
    }
    conditions_.darkening = stage_.darkening();
    neighbours();
    if (is_order_stale_ || stage_.tick() % ticks_between_sorts == 0) {
        sort_by_place();
    }
    pool_.run(order_.size(), mobs_a_batch,
              [this](std::size_t worker, std::size_t first, std::size_t end) { tick_mobs(worker, first, end); });
    std::swap(neighbours_.present_, neighbours_.next_);
    is_indexed_ = false;
    watch_radius_ = 0;
    commit();
}

/// Each step follows a pointer that the step before has fetched, a mob or two earlier.
void Crowd::prefetch_after(std::size_t index, Reader& reader) const {
    constexpr std::size_t line = 64;
    if (index + 4 >= order_.size()) {
        return;
    }
    const auto* far = reinterpret_cast<const char*>(order_[index + 4]);
    for (std::size_t offset = 0; offset < sizeof(Mob) - sizeof(Traveller); offset += line) {
        prefetch(far + offset);
    }
    const Mob& near = *order_[index + 2];
    near.goals.prefetch_list();
    near.target_goals.prefetch_list();
    prefetch(near.navigator.path().nodes.data() + near.navigator.next_index());
    prefetch(&neighbours_.next_[number_of(near.id)]);
    if (!near.navigator.is_done()) {
        const Cell feet = cell_of(near.body.position);
        const SectionStates& states = reader.blocks_around(PackedCell(feet)).states;
        prefetch(&states[index_in_section(feet)]);
        prefetch(&states[index_in_section(feet.below())]);
    }
    const Mob& next = *order_[index + 1];
    next.goals.prefetch_goals();
    next.target_goals.prefetch_goals();
}

void Crowd::tick_mobs(std::size_t worker_index, std::size_t first, std::size_t end) {
    Worker& worker = ready_worker(worker_index);
    const int void_y = options_.removes_fallen ? stage_.world().dimension().min_y - void_depth : limits::world.min.y;
    for (std::size_t index = first; index < end; ++index) {
        if (order_.size() > most_mobs_in_cache) {
            prefetch_after(index, worker.work.reader);
        }
        Mob& mob = *order_[index];
        MobContext context{mob, worker.work, neighbours_, conditions_, worker.outbox};
        tick_mob(context);
        neighbours_.next_[number_of(mob.id)] = as_neighbour(mob);
        if (!mob.navigator.is_done()) {
            worker.watch_radius = std::max(worker.watch_radius, mob.navigator.watch_radius(mob.body));
        }
        if (mob.body.position.y < void_y || !is_within_limits(mob.body.position)) {
            context.report("left_world", mob.body.position);
            worker.fallen.push_back(mob.id);
        }
    }
}

void Crowd::commit() {
    outbox_.changes.clear();
    outbox_.events.clear();
    for (const auto& worker : workers_) {
        if (worker) {
            move_all(worker->outbox.changes, outbox_.changes);
            move_all(worker->outbox.events, outbox_.events);
            watch_radius_ = std::max(watch_radius_, std::exchange(worker->watch_radius, 0));
            for (const CreatureId id : std::exchange(worker->fallen, {})) {
                remove(id);
            }
        }
    }
    for (const Event* event : in_order_of(&Event::who, outbox_.events)) {
        stage_.log(*event);
    }
    for (const BlockChange* change : in_order_of(&BlockChange::by, outbox_.changes)) {
        stage_.apply(FilledBox{{change->at, change->at}, change->state});
    }
}

void Crowd::announce(const CellBox& reshaped) {
    const Neighbours& all = neighbours();
    Workspace& work = ready_worker(0).work;
    const Vec3 reach{watch_radius_ + 1, static_cast<double>(limits::world.size().y), watch_radius_ + 1};
    // Each mob's answer depends on no other's, so the order does not matter.
    all.everybody_.for_each_in(
        {corner_of(reshaped.min) - reach, corner_of(reshaped.max) + reach}, [&](std::uint32_t number) {
            if (Mob* near = mob(CreatureId{number})) {
                near->navigator.notice_change(near->body, near->random, work, reshaped);
                watch_radius_ = std::max(watch_radius_, near->navigator.watch_radius(near->body));
            }
        });
}

void Crowd::command(Mob& mob, const std::function<void(MobContext&)>& order) {
    const Neighbours& all = neighbours();
    Worker& worker = ready_worker(0);
    MobContext context{mob, worker.work, all, conditions_, worker.outbox};
    order(context);
    worker.watch_radius = mob.navigator.watch_radius(mob.body);
    commit();
}

std::int64_t Crowd::searches() const {
    std::int64_t count = 0;
    for (const auto& worker : workers_) {
        count += worker ? worker->work.searches : 0;
    }
    return count;
}

} // namespace mobwise
