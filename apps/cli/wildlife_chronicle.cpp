#include "wildlife_chronicle.hpp"

#include "mobwise/render/terminal.hpp"
#include "mobwise/simulation/clock.hpp"
#include "report.hpp"

#include <fmt/format.h>

namespace mobwise::cli {
namespace {

/// Bids above this are more than pastimes.
constexpr double urgent = 10;
/// The same thing again within this time is no news.
constexpr std::int64_t repeat_ticks = 20 * ticks_a_second;

struct Wording {
    std::string_view event;
    std::string_view sentence;
    bool is_notable = true;
};

constexpr std::array wordings{
    Wording{"chase_started", "{who} goes after {other}"},
    Wording{"chase_ended", "{who} is done with {other}", false},
    Wording{"injured", "{who} loses {percent:.0f}% of its health to {cause}"},
    Wording{"died", "{who} is killed by {cause}"},
    Wording{"vanished", "the body of {who} is gone", false},
    Wording{"searched", "{who} searches {amount} cells for a path", false},
    Wording{"ate", "{who} eats {detail}"},
    Wording{"fed", "{who} is fed"},
    Wording{"howled", "{who} howls"},
    Wording{"blew", "{who} blows at the surface"},
    Wording{"buried", "{who} sinks into the {detail}"},
    Wording{"laid_egg", "{who} lays an egg"},
    Wording{"whistled", "{who} whistles"},
    Wording{"saddled", "{who} is saddled"},
    Wording{"mounted", "{who} mounts {other}"},
    Wording{"dismounted", "{who} gets off {other}"},
    Wording{"thrown", "{who} is thrown by {other}"},
    Wording{"refused", "{who} refuses the order of {other}"},
    Wording{"noise", "a noise of loudness {amount} goes off"},
    Wording{"dropped", "a stack of {amount} {detail} is dropped"},
    Wording{"sky", "the sky's light becomes {amount}"},
    Wording{"day", "day breaks"},
    Wording{"dusk", "dusk comes"},
    Wording{"night", "night falls"},
    Wording{"dawn", "dawn comes"},
};

const Wording& wording_of(Value event) {
    static constexpr Wording plain{"", "{who}: {event}"};
    const auto* found = std::ranges::find(wordings, event["event"].text(), &Wording::event);
    return found != wordings.end() ? *found : plain;
}

double amount_of(Value event) {
    return event["amount"] ? event["amount"].number() : 0;
}

std::int64_t number_or_none(Value id) {
    return id ? id.integer64() : 0;
}

} // namespace

std::string WildlifeChronicle::title_of(Value id) const {
    if (number_or_none(id) == 0) {
        return "";
    }
    const Value creature = creatures_[static_cast<std::size_t>(id.integer64()) - 1];
    return creature["name"] ? printable(creature["name"].text())
                            : fmt::format("{} {}", in_words(creature["mob"].text()), id.integer64());
}

std::string WildlifeChronicle::change_of_control(Value stopped, Value started) const {
    const std::string who = title_of((started ? started : stopped)["id"]);
    if (!started) {
        return fmt::format("{} stops {}", who, doing(stopped["detail"]));
    }
    const std::string_view does = answer_["phrases"][started["detail"].text()].items()[0].text();
    const auto rounded = [](Value event) {
        const double parts = amount_of(event) < urgent ? 100 : 10;
        return std::round(amount_of(event) * parts) / parts;
    };
    if (!stopped) {
        return fmt::format("{} {}, at {}", who, does, rounded(started));
    }
    if (amount_of(stopped) == 0) {
        return fmt::format("{} is done {} and {}, at {}", who, doing(stopped["detail"]), does, rounded(started));
    }
    return fmt::format("{} stops {} and {}, {} against {}", who, doing(stopped["detail"]), does, rounded(started),
                       rounded(stopped));
}

std::string WildlifeChronicle::sentence(Value event) const {
    const std::string detail = event["detail"] ? in_words(event["detail"].text()) : "";
    const std::string other = title_of(event["other"]);
    const std::string harm = detail == "hit" || detail == "fall" ? "a " + detail : detail;
    return fmt::format(fmt::runtime(wording_of(event).sentence), fmt::arg("who", title_of(event["id"])),
                       fmt::arg("other", other), fmt::arg("detail", detail), fmt::arg("amount", amount_of(event)),
                       fmt::arg("percent", 100 * amount_of(event)), fmt::arg("cause", other.empty() ? harm : other),
                       fmt::arg("event", event["event"].text()));
}

std::vector<WildlifeChronicle::Line> WildlifeChronicle::lines() const {
    std::vector<Line> lines;
    std::vector<bool> is_urged(creatures_.size() + 1);
    std::map<std::tuple<std::int64_t, std::int64_t, std::string_view, std::string_view>, std::int64_t> last_told;
    const Value::Range events = answer_["events"].items();
    const auto is = [&](std::size_t index, std::string_view what) {
        return index < events.size() && events[index]["event"].text() == what;
    };
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Value event = events[index];
        const std::int64_t tick = event["tick"].integer64();
        Line line{"", event["id"].integer64(), number_or_none(event["other"]), wording_of(event).is_notable};
        const Value stopped = is(index, "behaviour_stopped") ? event : Value();
        Value started = is(index, "behaviour_started") ? event : Value();
        if (stopped && is(index + 1, "behaviour_started") && events[index + 1]["id"].integer64() == line.who &&
            events[index + 1]["tick"].integer64() == tick) {
            started = events[++index];
        }
        if (stopped || started) {
            const auto who = static_cast<std::size_t>(line.who);
            line.is_notable = started && (is_urged[who] || amount_of(started) > urgent);
            is_urged[who] = amount_of(started) > urgent;
        }
        const Value told = started ? started : event;
        const auto [latest, is_new] = last_told.try_emplace(
            {line.who, line.whom, told["event"].text(), told["detail"] ? told["detail"].text() : ""}, tick);
        line.is_notable = line.is_notable && (is_new || tick - latest->second > repeat_ticks);
        latest->second = tick;
        line.text = fmt::format("{:8.1f} s: {}", event["tick"].number() / ticks_a_second,
                                stopped || started ? change_of_control(stopped, started) : sentence(event));
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace mobwise::cli
