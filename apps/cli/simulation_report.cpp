#include "simulation_report.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/render/terminal.hpp"
#include "mobwise/simulation/clock.hpp"
#include "report.hpp"

#include <set>

namespace mobwise::cli {
namespace {

/// More than these are summed up by kind.
constexpr std::size_t most_mobs_listed = 24;
constexpr std::size_t most_events_listed = 20;
/// More trails than this are drawn thin, and coloured by kind.
constexpr std::size_t most_bold_trails = palette::series.size();

std::string rounded(Value position) {
    const Vec3 point = point_of(position);
    return fmt::format("{:.1f},{:.1f},{:.1f}", point.x, point.y, point.z);
}

std::string kind_of(Value creature) {
    return (creature["baby"].flag() ? "baby " : "") + in_words(creature["mob"].text());
}

bool moves(Value creature) {
    return !creature["stays_put"];
}

bool is_player(Value creature) {
    return creature["mob"].text() == "player";
}

template <typename Test>
std::size_t count_of(const Value::Range& creatures, Test&& test) {
    std::size_t count = 0;
    for (const Value creature : creatures) {
        count += test(creature) ? 1 : 0;
    }
    return count;
}

std::string csv_row(std::int64_t tick, Value creature, Value position, std::string_view event_cells) {
    const Vec3 point = point_of(position);
    const std::string who = creature ? fmt::format("{},{}", creature["id"].integer64(), creature["mob"].text()) : ",";
    return fmt::format("{},{},{},{},{},{}\n", tick, who, point.x, point.y, point.z, event_cells);
}

/// The first of each kind, then the second and so on, so that a common kind does not crowd out a rare one. In order.
std::vector<std::size_t> events_worth_listing(const Value::Range& events) {
    std::map<std::string_view, std::size_t> seen;
    std::vector<std::pair<std::size_t, std::size_t>> ranked;
    ranked.reserve(events.size());
    for (std::size_t index = 0; index < events.size(); ++index) {
        ranked.emplace_back(seen[events[index]["event"].text()]++, index);
    }
    std::ranges::sort(ranked);
    std::vector<std::size_t> chosen(std::min(events.size(), most_events_listed));
    std::ranges::transform(std::span(ranked).first(chosen.size()), chosen.begin(),
                           [](auto rank) { return rank.second; });
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace

std::string SimulationReport::headline() const {
    const std::size_t players = count_of(creatures_, is_player);
    const double ticks = answer_["ticks"].number();
    return fmt::format("{}{} for {} ({} s of game time).",
                       counted(static_cast<double>(creatures_.size() - players), "mob"),
                       players == 0 ? "" : " and " + counted(static_cast<double>(players), "player"),
                       counted(ticks, "tick"), ticks / ticks_a_second);
}

std::string SimulationReport::title_of(Value id) const {
    // The events of the scene as a whole, such as dusk, are nobody's.
    return id.integer64() == 0 ? "" : fmt::format("{} {}", kind_of(creature(id)), id.integer64());
}

std::string SimulationReport::activity_of(Value mover) const {
    if (mover["left_world"].flag()) {
        return mover["fate"] ? in_words(mover["fate"].text()) : "fell out of the world";
    }
    if (const Value target = mover["target"]) {
        return "after " + title_of(target);
    }
    if (const Value activity = mover["activity"]) {
        return in_words(activity.text());
    }
    std::string_view activity = mover["walking"].flag() ? "strolling" : "idle";
    for (const Value goal : mover["goals"].items()) {
        activity = goal.text() == "turtle_egg" ? "after a turtle egg" : activity;
    }
    return std::string(activity);
}

std::string SimulationReport::mob_table() const {
    std::vector<std::vector<std::string>> rows{{"Id", "Mob", "From", "To", "Blocks", "At the end"}};
    for (const Value mob : creatures_) {
        if (moves(mob)) {
            rows.push_back({std::to_string(mob["id"].integer64()), kind_of(mob), rounded(mob["from"]),
                            rounded(mob["end"]), fmt::format("{:.1f}", mob["travelled"].number()), activity_of(mob)});
        }
    }
    return rows.size() > 1 ? "\n" + text_table(rows, "  ") : "";
}

std::string SimulationReport::kind_table() const {
    struct Tally {
        int count = 0;
        double travelled = 0;
        int hunting = 0;
        int gone = 0;
    };
    std::map<std::string, Tally> kinds;
    for (const Value mob : creatures_) {
        if (moves(mob)) {
            Tally& tally = kinds[kind_of(mob)];
            ++tally.count;
            tally.travelled += mob["travelled"].number();
            tally.hunting += mob["target"] ? 1 : 0;
            tally.gone += mob["left_world"].flag() ? 1 : 0;
        }
    }
    std::vector<std::vector<std::string>> rows{{"Mob", "Count", "Blocks each", "With a target", "Gone"}};
    for (const auto& [kind, tally] : kinds) {
        rows.push_back({kind, std::to_string(tally.count), fmt::format("{:.1f}", tally.travelled / tally.count),
                        std::to_string(tally.hunting), std::to_string(tally.gone)});
    }
    return "\n" + text_table(rows, "  ");
}

std::string SimulationReport::who_stays_put() const {
    std::map<std::pair<std::string_view, std::string>, std::vector<Value>> groups;
    for (const Value mob : creatures_) {
        if (!moves(mob) && !is_player(mob)) {
            groups[{mob["stays_put"].text(), kind_of(mob)}].push_back(mob);
        }
    }
    std::string text = groups.empty() ? "" : "\nStaying put, though they can still be prey:\n";
    for (const auto& [group, members] : groups) {
        const std::string others = members.size() > 1 ? fmt::format(" and {} more", members.size() - 1) : "";
        text += fmt::format("  {} at {}{}: {}\n", title_of(members[0]["id"]), rounded(members[0]["from"]), others,
                            group.first);
    }
    return text;
}

std::string SimulationReport::chronicle() const {
    const Value::Range events = answer_["events"].items();
    if (events.empty()) {
        return "";
    }
    std::vector<std::vector<std::string>> rows{{"Tick", "Who", "Event", "At"}};
    for (const std::size_t index : events_worth_listing(events)) {
        const Value event = events[index];
        std::string what = in_words(event["event"].text());
        what += event["detail"] ? " " + in_words(event["detail"].text()) : "";
        what += event["other"] && !event["detail"] ? " " + title_of(event["other"]) : "";
        if (const Value amount = event["amount"]) {
            what += event["event"].text() == "fell" ? fmt::format(" {:.1f} blocks", amount.number())
                                                    : fmt::format(" ({:.3g})", amount.number());
        }
        rows.push_back({std::to_string(event["tick"].integer64()), title_of(event["id"]), what, rounded(event["at"])});
    }
    std::string text = "\n" + text_table(rows, "  ");
    std::string counts;
    std::size_t total = 0;
    for (const Value count : answer_["event_counts"].members()) {
        counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", count.integer64(), in_words(count.key()));
        total += static_cast<std::size_t>(count.integer64());
    }
    if (total > most_events_listed) {
        text += fmt::format("  ... of {} events: {}. --csv lists {}.\n", total, counts,
                            total == events.size() ? "them all" : fmt::format("the first {}", events.size()));
    }
    return text;
}

std::string SimulationReport::overview() const {
    std::string text = "Simulated " + headline() + "\n";
    for (const Value sentence : answer_["assumptions"].items()) {
        text += fmt::format("{}\n", sentence.text());
    }
    return text + (count_of(creatures_, moves) <= most_mobs_listed ? mob_table() : kind_table()) + who_stays_put();
}

std::string SimulationReport::summary() const {
    std::string outcome;
    for (const Value sentence : answer_["outcome"].items_or_none()) {
        outcome += fmt::format("{}{}\n", outcome.empty() ? "\n" : "", sentence.text());
    }
    return overview() + chronicle() + outcome;
}

Drawing SimulationReport::drawing() const {
    Drawing drawing{.title = "Trails", .caption = headline()};
    const bool is_crowd = count_of(creatures_, moves) > most_bold_trails;
    std::map<std::string, Color> colors;
    for (const Value mob : creatures_) {
        const std::string label = is_crowd || !moves(mob) ? kind_of(mob) : title_of(mob["id"]);
        const Color color =
            colors.try_emplace(label, palette::series[colors.size() % palette::series.size()]).first->second;
        const bool has_left = mob["left_world"].flag_or(false);
        if (moves(mob)) {
            Trail trail{{point_of(mob["from"])}, label, color, is_crowd ? Stroke::thin : Stroke::solid};
            for (const Value position : mob["positions"].items()) {
                trail.points.push_back(point_of(position));
            }
            trail.points.push_back(point_of(mob["end"]));
            trail.points.erase(std::ranges::unique(trail.points).begin(), trail.points.end());
            drawing.trails.push_back(std::move(trail));
        }
        if (!has_left) {
            drawing.markers.push_back({point_of(mob["end"]), Mark::mob, label, color});
        }
    }
    std::set<Cell> eggs;
    for (const Value event : answer_["events"].items()) {
        if (event["event"].text() == "egg_found" && eggs.insert(cell_of(point_of(event["at"]))).second) {
            drawing.markers.push_back({point_of(event["at"]), Mark::target, "turtle egg", palette::green});
        }
    }
    return drawing;
}

std::string SimulationReport::event_row(Value event) const {
    const auto number_cell = [](Value number) { return number ? fmt::format("{}", number.number()) : ""; };
    return csv_row(event["tick"].integer64(), creature(event["id"]), event["at"],
                   fmt::format("{},{},{},{}", event["event"].text(), event["detail"] ? event["detail"].text() : "",
                               number_cell(event["other"]), number_cell(event["amount"])));
}

std::string SimulationReport::csv() const {
    // Every word in it is one of mobwise's own, so no cell needs quoting or could be taken for a formula.
    constexpr std::string_view no_event = ",,,";
    std::string text = "tick,id,mob,x,y,z,event,detail,other,amount\n";
    const std::int64_t since = answer_["since"].integer64();
    const std::int64_t every = answer_["every"].integer64();
    std::vector<Value> sampled;
    for (const Value mob : creatures_) {
        if (moves(mob)) {
            sampled.push_back(mob);
        } else {
            text += csv_row(since, mob, mob["from"], no_event);
        }
    }
    const Value::Range events = answer_["events"].items();
    const auto first_sample = [&](Value mob) {
        const std::int64_t wait = mob["joined"] && every > 0 ? mob["joined"].integer64() - since : 0;
        return static_cast<std::size_t>(wait == 0 ? 0 : (wait + every - 1) / every);
    };
    std::size_t next_event = 0;
    for (std::size_t sample = 0; !sampled.empty(); ++sample) {
        std::erase_if(sampled,
                      [&](Value mob) { return first_sample(mob) + mob["positions"].items().size() <= sample; });
        const std::int64_t tick = since + static_cast<std::int64_t>(sample) * every;
        while (next_event < events.size() && (sampled.empty() || events[next_event]["tick"].integer64() <= tick)) {
            text += event_row(events[next_event++]);
        }
        for (const Value mob : sampled) {
            if (sample >= first_sample(mob)) {
                text += csv_row(tick, mob, mob["positions"].items()[sample - first_sample(mob)], no_event);
            }
        }
    }
    return text;
}

} // namespace mobwise::cli
