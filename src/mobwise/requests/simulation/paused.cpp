#include "mobwise/requests/simulation/paused.hpp"

#include "mobwise/requests/json/content_key.hpp"

namespace mobwise {

std::shared_ptr<const PausedSimulations> PausedSimulations::of(Context& context) {
    return context.session.kept<PausedSimulations>("simulations", context.asker, {},
                                                   [] { return std::make_shared<PausedSimulations>(); });
}

std::string PausedSimulations::key_of(Value request) {
    constexpr std::array<std::string_view, 6> left_out{"world", "edits", "since", "ticks", "every", "watch"};
    std::string key;
    for (const Value member : request.members()) {
        if (std::ranges::find(left_out, member.node()->name) == left_out.end()) {
            append_content(key, *member.node());
        }
    }
    for (const Value edit : request["edits"].items_or_none()) {
        if (!edit["tick"]) {
            append_content(key, *edit.node());
        }
    }
    return key;
}

std::unique_ptr<Simulation> PausedSimulations::take(const std::string& key, const RequestedWorld& place,
                                                    std::int64_t tick) const {
    const std::scoped_lock lock(mutex_);
    const auto progress = [&](const Entry& entry) {
        Simulation& paused = *entry.simulation;
        return entry.key == key && paused.tick() <= tick && paused.has_lived_in(place) ? paused.tick() : 0;
    };
    const auto best = std::ranges::max_element(entries_, {}, progress);
    if (best == entries_.end() || progress(*best) == 0) {
        return nullptr;
    }
    auto simulation = std::move(best->simulation);
    entries_.erase(best);
    return simulation;
}

void PausedSimulations::put(std::string key, std::unique_ptr<Simulation> simulation) const {
    constexpr std::size_t most_kept = 16;
    const std::scoped_lock lock(mutex_);
    if (entries_.size() == most_kept) {
        entries_.erase(entries_.begin());
    }
    entries_.push_back({std::move(key), std::move(simulation)});
}

} // namespace mobwise
