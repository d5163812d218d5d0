#include "mobwise/host/population.hpp"

#include "mobwise/host/mob_population.hpp"
#include "mobwise/host/village_population.hpp"
#include "mobwise/host/wild_population.hpp"

namespace mobwise::host {
namespace {

/// Null also for one that was removed, which the stage keeps as absent.
const Player* find_player(const Stage& stage, CreatureId id) {
    const auto players = stage.players();
    const auto player = std::ranges::find(players, id, &Player::id);
    return player != players.end() && player->present ? &*player : nullptr;
}

} // namespace

std::size_t read_threads(Value threads) {
    return threads ? thread_count(threads.integer64()) : 1;
}

std::shared_ptr<Population> Population::make(const std::shared_ptr<OpenWorld>& world, std::string_view keys_json) {
    const Setup setup(keys_json);
    enum class Rules : std::uint8_t { mobs, wildlife, village };
    const Value named = setup.keys["rules"];
    const auto rules = static_cast<Rules>(named ? named.choice({"mobs", "wildlife", "village"}) : 0);
    if (rules == Rules::wildlife) {
        return WildPopulation::make(world, keys_json, {});
    }
    std::shared_ptr<Population> population;
    if (rules == Rules::village) {
        population = std::make_shared<VillagePopulation>(world, setup.keys);
    } else {
        population = std::make_shared<MobPopulation>(world, setup.keys);
    }
    enrol(population);
    return population;
}

void Population::enrol(const std::shared_ptr<Population>& population) {
    OpenWorld& world = *population->owner_;
    const WorldLock::Writing writing(world.lock());
    std::erase_if(world.populations_, [](const auto& each) { return each.expired(); });
    world.populations_.emplace_back(population);
}

void Population::admit(CreatureId id) {
    if (!ids_.empty() && id <= ids_.back()) {
        return;
    }
    if (ids_.size() > 2 * tidied_size_) {
        std::erase_if(ids_, [&](CreatureId each) { return !pose_of(each); });
        tidied_size_ = ids_.size();
    }
    ids_.push_back(id);
}

void Population::require_creature(CreatureId id) const {
    if (!std::ranges::binary_search(ids_, id) || !pose_of(id)) {
        fail("There is no creature with the number {}; it may have died or left the world.", number_of(id));
    }
}

CreatureId Population::add(std::string_view kind, Vec3 position, std::string_view keys_json) {
    Document keys;
    keys.parse_json(keys_json.empty() ? "{}" : keys_json);
    require_within_limits(position);
    const WorldLock::Writing writing(owner_->lock());
    const CreatureId id = spawn(keys.root(), kind, position);
    admit(id);
    return id;
}

void Population::remove(CreatureId id) {
    const WorldLock::Writing writing(owner_->lock());
    if (const Player* player = find_player(stage(), id)) {
        stage().apply(Player{id, player->position, false, false});
        return;
    }
    require_creature(id);
    despawn(id);
}

CreatureId Population::add_player(Vec3 position) {
    const WorldLock::Writing writing(owner_->lock());
    return join(position);
}

void Population::move_player(CreatureId id, Vec3 position) {
    const WorldLock::Writing writing(owner_->lock());
    if (find_player(stage(), id) == nullptr) {
        fail("There is no player with the number {}; add the player first.", number_of(id));
    }
    stage().apply(Player{id, position});
}

bool Population::walk_to(CreatureId id, Cell target, double speed) {
    constexpr double fastest = 10;
    require_within_limits(centre_of(target));
    if (std::isnan(speed) || speed <= 0 || speed > fastest) {
        fail("The speed is a factor above 0 and up to {}, not {}; 1 is the creature's own.", fastest, speed);
    }
    const WorldLock::Writing writing(owner_->lock());
    require_creature(id);
    return send(id, target, speed);
}

std::vector<Event> Population::step(int ticks, const std::function<bool()>& goes_on) {
    if (ticks < 0) {
        fail("The number of ticks cannot be {}; give 0 or more.", ticks);
    }
    const WorldLock::Writing writing(owner_->lock());
    std::vector<Event> events;
    for (int done = 0; done < ticks; ++done) {
        tick();
        const std::vector<Event> fresh = stage().take_events();
        std::copy_n(fresh.begin(), std::min(fresh.size(), limits::reported_events - events.size()),
                    std::back_inserter(events));
        if (goes_on && !goes_on()) {
            break;
        }
    }
    return events;
}

void Population::poses(std::vector<Pose>& out) const {
    const WorldLock::Reading reading(owner_->lock());
    out.clear();
    for (const CreatureId id : ids_) {
        if (const auto pose = pose_of(id)) {
            out.push_back(*pose);
        }
    }
}

} // namespace mobwise::host
