#include "mobwise/analysis/why/inquiry.hpp"

#include "mobwise/navigation/mob_name.hpp"

namespace mobwise {

Inquiry::Inquiry(Searcher& own_searcher, const std::shared_ptr<const World>& own_world, const Subject& subject,
                 const PathRequest& own_request)
    : searcher(own_searcher), world(own_world), mob(subject), request(own_request), name(name_in_words(mob.kind)),
      a_name(with_article(name)), path(search_in(*world)),
      destination{{request.targets.begin(), request.targets.end()}, request.reach},
      map(*world, mob.kind.traveller, mob.situation) {
    const Traveller& traveller = mob.kind.traveller;
    allowance = {request.range.value_or(traveller.path_length),
                 static_cast<int>(static_cast<float>(traveller.node_allowance) * mob.visit_multiplier)};
    if (is_target_moved()) {
        destination.targets = {path.target};
    }
}

Path Inquiry::search_in(const World& other) const {
    JavaRandom random = mob.random;
    PathRequest again = request;
    again.visit_multiplier = mob.visit_multiplier;
    again.random = &random;
    again.observer = nullptr;
    return searcher.find(other, mob.kind.traveller, mob.situation, again);
}

Path Inquiry::search_with(Traveller traveller, Finding::Allowance limits) const {
    JavaRandom random = mob.random;
    traveller.path_length = limits.range;
    traveller.node_allowance = limits.nodes;
    const PathRequest again{.targets = request.targets,
                            .reach = request.reach,
                            .aim = request.range ? PathRequest::Aim::exact : request.aim,
                            .random = &random};
    return searcher.find(*world, traveller, mob.situation, again);
}

std::shared_ptr<World> Inquiry::edited(std::span<const BlockEdit> edits) const {
    auto view = World::view(world);
    for (const BlockEdit& edit : edits) {
        view->set(edit.at, edit.block);
    }
    return view;
}

double length_of(const Path& path) {
    double length = 0;
    for (std::size_t index = 1; index < path.nodes.size(); ++index) {
        length += corner_of(path.nodes[index].cell - path.nodes[index - 1].cell).length();
    }
    return length;
}

} // namespace mobwise
