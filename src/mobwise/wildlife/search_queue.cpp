#include "mobwise/wildlife/search_queue.hpp"

namespace mobwise::wildlife {
namespace {

constexpr std::size_t creatures_a_lane = 64;
constexpr std::size_t steps_a_search = 5;
constexpr std::size_t waiting_a_lane = 10;

std::size_t lanes(const SceneState& scene) {
    return (scene.population.size() + creatures_a_lane - 1) / creatures_a_lane;
}

} // namespace

void SearchQueue::ask(SceneState& scene, Creature& creature, const deed::Search& search) {
    if (waiting_.size() < waiting_a_lane * lanes(scene)) {
        waiting_.push_back({creature.id, scene.step(), search, {}});
    } else {
        creature.navigator.take_answer({}, 0);
    }
}

void SearchQueue::serve(SceneState& scene, ThreadPool& pool, std::span<const std::unique_ptr<Workbench>> benches) {
    credit_ = std::min(credit_ + lanes(scene), steps_a_search * lanes(scene));
    std::erase_if(waiting_, [&](const Request& request) {
        const Creature* creature = scene.population.find(request.who);
        return creature == nullptr || !creature->navigator.awaits_search(request.asked_at);
    });
    const std::size_t count = std::min(waiting_.size(), credit_ / steps_a_search);
    if (count == 0) {
        return;
    }
    credit_ -= count * steps_a_search;
    pool.run(count, 1, [&](std::size_t worker, std::size_t first, std::size_t end) {
        Workbench& bench = *benches[worker];
        bench.reader.open(scene.stage.world());
        for (Request& request : std::span(waiting_).subspan(first, end - first)) {
            const Creature& creature = *scene.population.find(request.who);
            request.route = bench.search.find(creature.figures(), creature.body.position, request.search.goal,
                                              request.search.nodes);
        }
    });
    for (Request& request : std::span(waiting_).first(count)) {
        Creature& creature = *scene.population.find(request.who);
        scene.stage.log({.who = request.who,
                         .what = "searched",
                         .at = creature.body.position,
                         .amount = static_cast<double>(request.route.expanded)});
        creature.navigator.take_answer(std::move(request.route.waypoints), request.route.expanded);
    }
    waiting_.erase(waiting_.begin(), waiting_.begin() + static_cast<std::ptrdiff_t>(count));
}

} // namespace mobwise::wildlife
