#include "boundary.hpp"
#include "mobwise/host/population.hpp"

#include <set>

using namespace mobwise;
using namespace mobwise::c;

// NOLINTNEXTLINE(readability-identifier-naming): C names it.
struct mobwise_crowd {
    std::shared_ptr<host::Population> population;
    std::vector<host::Pose> found;
    std::vector<mobwise_pose> poses;
    std::vector<mobwise_event> events;
    /// The events' few words, each with the null that C needs.
    std::set<std::string, std::less<>> words;

    const char* word(std::string_view text) {
        const auto known = words.find(text);
        return (known != words.end() ? known : words.emplace(text).first)->c_str();
    }
};

namespace {

host::Population& population_of(mobwise_crowd* crowd) {
    return *given(crowd, "crowd")->population;
}

} // namespace

mobwise_status mobwise_crowd_create(mobwise_world* world, const char* keys_json, mobwise_crowd** crowd) {
    return guarded([&] {
        auto*& made = output(crowd, "crowd");
        made = new mobwise_crowd{host::Population::make(given(world, "world")->open, optional_text(keys_json))};
    });
}

void mobwise_crowd_destroy(mobwise_crowd* crowd) {
    delete crowd;
}

mobwise_status mobwise_crowd_add(mobwise_crowd* crowd, const char* kind, mobwise_position position,
                                 const char* keys_json, mobwise_id* id) {
    return guarded([&] {
        mobwise_id& added = output(id, "id");
        added = number_of(population_of(crowd).add(given(kind, "kind"), from_c(position), optional_text(keys_json)));
    });
}

mobwise_status mobwise_crowd_add_player(mobwise_crowd* crowd, mobwise_position position, mobwise_id* id) {
    return guarded([&] {
        mobwise_id& added = output(id, "id");
        added = number_of(population_of(crowd).add_player(from_c(position)));
    });
}

mobwise_status mobwise_crowd_move_player(mobwise_crowd* crowd, mobwise_id id, mobwise_position position) {
    return guarded([&] { population_of(crowd).move_player(CreatureId{id}, from_c(position)); });
}

mobwise_status mobwise_crowd_remove(mobwise_crowd* crowd, mobwise_id id) {
    return guarded([&] { population_of(crowd).remove(CreatureId{id}); });
}

mobwise_status mobwise_crowd_walk_to(mobwise_crowd* crowd, mobwise_id id, mobwise_cell target, double speed) {
    return guarded([&] { population_of(crowd).walk_to(CreatureId{id}, from_c(target), speed); });
}

mobwise_status mobwise_crowd_step(mobwise_crowd* crowd, int32_t ticks) {
    return guarded([&] {
        given(crowd, "crowd")->events.clear();
        for (const Event& event : crowd->population->step(ticks)) {
            crowd->events.push_back({event.tick, crowd->word(event.what), crowd->word(event.detail), to_c(event.at),
                                     event.amount, number_of(event.who), number_of(event.whom)});
        }
    });
}

mobwise_status mobwise_crowd_poses(mobwise_crowd* crowd, const mobwise_pose** poses, size_t* count) {
    return guarded([&] {
        output(poses, "poses");
        output(count, "count");
        population_of(crowd).poses(crowd->found);
        crowd->poses.resize(crowd->found.size());
        std::ranges::transform(crowd->found, crowd->poses.begin(), [](const host::Pose& pose) {
            return mobwise_pose{to_c(pose.position), number_of(pose.id), pose.yaw, pose.is_walking ? 1 : 0};
        });
        *poses = crowd->poses.data();
        *count = crowd->poses.size();
    });
}

mobwise_status mobwise_crowd_events(mobwise_crowd* crowd, const mobwise_event** events, size_t* count) {
    return guarded([&] {
        output(events, "events");
        output(count, "count");
        *events = given(crowd, "crowd")->events.data();
        *count = crowd->events.size();
    });
}
