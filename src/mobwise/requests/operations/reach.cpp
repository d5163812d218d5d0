#include "mobwise/analysis/reach/reach.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/navigation/mob_name.hpp"
#include "mobwise/requests/finding_keys.hpp"
#include "mobwise/requests/named_places.hpp"
#include "mobwise/requests/operation.hpp"
#include "mobwise/requests/places.hpp"

namespace mobwise {
namespace {

constexpr std::size_t most_compared = 16;
constexpr std::size_t most_exits = 100;

/// The mobs of `compare`, each where the first stands: names such as "baby zombie", in a list or parted by commas.
void read_compared(Value compare, const World& world, Context& context, std::vector<Subject>& mobs) {
    const auto add = [&](Value names) {
        for (std::string_view rest = names.text(); !rest.empty();) {
            const std::size_t comma = std::min(rest.find(','), rest.size());
            const std::string_view name = trimmed(rest.substr(0, comma));
            rest.remove_prefix(std::min(comma + 1, rest.size()));
            const MobKind& kind = names.blamed_for([&]() -> const MobKind& { return find_mob_in_words(name); });
            if (mobs.size() > most_compared) {
                compare.expected(fmt::format("at most {} mobs", most_compared));
            }
            context.reader.open(world);
            mobs.push_back({kind, situation_at(context.reader, kind.traveller, mobs.front().situation.position)});
        }
    };
    if (compare.is_text()) {
        add(compare);
        return;
    }
    for (const Value name : compare.items_or_none()) {
        add(name);
    }
}

/// Whether the request itself gives `one`, and only its scene `other`.
bool is_nearer_to_user(Value one, Value other) {
    return one && one.node()->source->id == 0 && other.node()->source->id != 0;
}

void write_rows(std::string_view key, const std::vector<CellBox>& rows, JsonWriter& answer) {
    answer.key(key).list(rows,
                         [&](const CellBox& row) { answer.tuple(row.min.x, row.min.y, row.min.z, row.size().x); });
}

void write_exits(std::string_view key, std::span<const Reach::Exit> exits, const BlockRegistry& registry,
                 JsonWriter& answer) {
    answer.key(key).list(exits.first(std::min(exits.size(), most_exits)), [&](const Reach::Exit& exit) {
        answer.object([&] {
            answer.field("kind", name_of(exit.move.kind));
            answer.field("at", exit.at);
            answer.field("block", registry.block(exit.block).name);
            answer.field("from", exit.move.from);
            answer.field("to", exit.move.to);
            answer.field("places", exit.places);
            answer.field("message", exit.message);
        });
    });
}

void write_reach(const Subject& mob, const Reach& reach, const BlockRegistry& registry, JsonWriter& answer) {
    answer.field("mob", name_in_words(mob.kind));
    answer.field("width", mob.kind.traveller.width);
    answer.field("message", reach.message);
    if (reach.verdict != Reach::Verdict::none) {
        answer.field("verdict", name_of(reach.verdict));
        answer.field("sealed", reach.verdict == Reach::Verdict::unknown
                                   ? std::nullopt
                                   : std::optional(reach.verdict == Reach::Verdict::sealed));
    }
    answer.field("complete", reach.is_complete);
    answer.field("start", reach.start);
    answer.field("count", reach.planned_cells + reach.unplanned_cells);
    answer.field("unplanned_count", reach.unplanned_cells);
    if (!reach.way.empty()) {
        answer.field("way", reach.way);
        answer.field("way_is_planned", reach.is_way_planned);
    }
    if (const auto& place = reach.narrowest) {
        answer.key("narrowest").object([&] {
            answer.field("at", place->at);
            answer.field("width", place->width);
            answer.field("headroom", place->headroom);
        });
    }
    if (reach.snag) {
        answer.key("snag").object([&] { write_snag(*reach.snag, registry, answer); });
    }
    answer.field("exit_count", reach.exits.size());
    write_exits("exits", reach.exits, registry, answer);
    write_exits("exits_if_pushed", reach.exits_if_pushed, registry, answer);
    write_rows("rows", reach.planned, answer);
    write_rows("unplanned_rows", reach.unplanned, answer);
}

void run(Value request, Context& context, JsonWriter& answer) {
    const RequestedWorld place = read_world(request, context);
    const Journey journey = read_journey(request, place, context, 1, Target::optional);
    ReachQuery query{.reach = request["reach"].integer_or(0, 0, static_cast<int>(limits::path_length)),
                     .most_cells = request["limit"].integer_or(limits::usual_reach_cells, 1, limits::reach_cells),
                     .progress = context.progress};
    const Value box = request["box"];
    if (box && !is_nearer_to_user(request["to"], box)) {
        box.allow_keys({"from", "to", "at"});
        query.box = read_box(box);
    } else if (!journey.targets.empty()) {
        query.to = journey.targets[0];
    }
    std::vector mobs{subject_of(journey.mob)};
    read_compared(request["compare"], *place.world, context, mobs);

    const std::vector<Reach> reaches = find_reaches(place.world, mobs, query, context.threads);
    const BlockRegistry& registry = place.world->registry();
    write_reach(mobs[0], reaches[0], registry, answer);
    answer.field("from", journey.mob.situation.position);
    answer.field("to", query.to);
    answer.field("box", query.box);
    answer.key("compared").list([&] {
        for (std::size_t index = 1; index < mobs.size(); ++index) {
            answer.object([&] { write_reach(mobs[index], reaches[index], registry, answer); });
        }
    });
    if (!journey.notes.empty()) {
        answer.field("notes", journey.notes);
    }
    write_warnings(place, answer);
}

} // namespace

Operation reach_operation() {
    return {"reach", keys_of({world_keys, mob_keys}, {"to", "reach", "box", "compare", "limit"}), run};
}

} // namespace mobwise
