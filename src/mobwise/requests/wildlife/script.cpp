#include "mobwise/requests/wildlife/script.hpp"

#include "mobwise/requests/places.hpp"

namespace mobwise {
namespace {

using wildlife::Habitat;
using Act = std::function<void(Habitat&)>;

constexpr double longest = limits::simulated_ticks * wildlife::dt;

struct Verb {
    std::string_view name;
    std::vector<std::string_view> keys;
    Act (*read)(Value event, const WildCast& cast);
};

template <void (Habitat::*Deed)(CreatureId)>
Act by_player(Value event, const WildCast& cast) {
    return [who = cast.find_player(event["who"])](Habitat& habitat) { (habitat.*Deed)(who); };
}

template <bool Asleep>
Act sleep(Value event, const WildCast& cast) {
    return [who = cast.find_player(event["who"])](Habitat& habitat) { habitat.set_asleep(who, Asleep); };
}

Act move(Value event, const WildCast& cast) {
    return [who = cast.find_player(event["who"]), to = read_position(event["to"])](Habitat& habitat) {
        habitat.move_player(who, to);
    };
}

Act walk(Value event, const WildCast& cast) {
    return [who = cast.find_player(event["who"]), to = read_position(event["to"]),
            speed = event["speed"].number_or(1, 0.05, 1)](Habitat& habitat) { habitat.walk_player(who, to, speed); };
}

Act hurt(Value event, const WildCast& cast) {
    const Injury injury{event["amount"].number_or(0.1, 0.001, 1),
                        event["by"] ? cast.find(event["by"]) : CreatureId::nobody};
    return [who = cast.find(event["who"]), injury](Habitat& habitat) { habitat.injure(who, injury); };
}

Act feed(Value event, const WildCast& cast) {
    return [who = cast.find(event["who"]), amount = event["amount"].number_or(1, 0, 1000)](Habitat& habitat) {
        habitat.direct(who, [&](wildlife::Self& me) {
            me.creature.feed(amount, me.now);
            me.report("fed", CreatureId::nobody, amount);
        });
    };
}

Act noise(Value event, const WildCast& /*cast*/) {
    const wildlife::Noise made{read_position(event["at"]), event["loudness"].number_or(1, 0, 1),
                               event["range"].number_or(40, 0, wildlife::farthest_sense)};
    return [made](Habitat& habitat) {
        habitat.make_noise(made);
        habitat.stage().log({.what = "noise", .at = made.source, .amount = made.loudness});
    };
}

Act drop(Value event, const WildCast& /*cast*/) {
    const Item item{read_position(event["at"]), static_cast<Food>(event["food"].choice(food_names)),
                    event["count"].integer_or(1, 1, 1'000'000)};
    return [item](Habitat& habitat) {
        habitat.drop(item);
        habitat.stage().log({.what = "dropped",
                             .at = item.position,
                             .detail = food_names[static_cast<std::size_t>(item.food)],
                             .amount = static_cast<double>(item.count)});
    };
}

Act saddle(Value event, const WildCast& cast) {
    return [steed = cast.find(event["mount"])](Habitat& habitat) { habitat.saddle(steed); };
}

Act mount(Value event, const WildCast& cast) {
    return [who = cast.find_player(event["who"]), steed = cast.find(event["mount"])](Habitat& habitat) {
        habitat.mount(who, steed);
    };
}

Act ride(Value event, const WildCast& cast) {
    const wildlife::Reins reins{event["speed"].integer_or(0, -1, 1), event["turn"].number_or(0, -1, 1),
                                event["jump"].flag_or(false)};
    return [who = cast.find_player(event["who"]), reins](Habitat& habitat) { habitat.ride(who, reins); };
}

Act sky(Value event, const WildCast& /*cast*/) {
    return [light = event["light"].number(0, 1)](Habitat& habitat) {
        habitat.set_sky(light);
        habitat.stage().log({.what = "sky", .amount = light});
    };
}

const Verb& verb_of(Value event) {
    static const std::vector<Verb> verbs{
        {"move", {"who", "to"}, move},
        {"walk", {"who", "to", "speed"}, walk},
        {"sleep", {"who"}, sleep<true>},
        {"wake", {"who"}, sleep<false>},
        {"whistle", {"who"}, by_player<&Habitat::whistle>},
        {"hurt", {"who", "by", "amount"}, hurt},
        {"feed", {"who", "amount"}, feed},
        {"noise", {"at", "loudness", "range"}, noise},
        {"drop", {"at", "food", "count"}, drop},
        {"saddle", {"mount"}, saddle},
        {"mount", {"who", "mount"}, mount},
        {"dismount", {"who"}, by_player<&Habitat::dismount>},
        {"ride", {"who", "speed", "turn", "jump", "for"}, ride},
        {"sky", {"light"}, sky},
    };
    std::vector<std::string_view> names(verbs.size());
    std::ranges::transform(verbs, names.begin(), &Verb::name);
    return verbs[event["do"].choice(names)];
}

} // namespace

WildScript::WildScript(Value events, const WildCast& cast) {
    for (const Value event : events.items_or_none()) {
        const Verb& verb = verb_of(event);
        std::vector<std::string_view> keys{"second", "do"};
        keys.insert(keys.end(), verb.keys.begin(), verb.keys.end());
        event.allow_keys(keys);
        const int tick = wildlife::step_at(event["second"].number(0, longest));
        const int ticks = wildlife::step_at(event["for"].number_or(0, 0, longest));
        to_come_.emplace(tick, Entry{tick + ticks - 1, verb.read(event, cast)});
    }
}

void WildScript::play(Habitat& habitat) {
    constexpr std::size_t most_told = 10;
    const std::int64_t tick = habitat.stage().tick();
    while (!to_come_.empty() && to_come_.begin()->first <= tick) {
        going_.push_back(std::move(to_come_.extract(to_come_.begin()).mapped()));
    }
    for (Entry& entry : going_) {
        try {
            entry.act(habitat);
        } catch (const Error& error) {
            entry.last_tick = 0;
            if (skipped_.size() < most_told) {
                skipped_.push_back(fmt::format("The event at {:g} s was skipped. {}", habitat.now(), error.what()));
            }
        }
    }
    std::erase_if(going_, [&](const Entry& entry) { return entry.last_tick <= tick; });
}

} // namespace mobwise
