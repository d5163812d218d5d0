#include "mobwise/analysis/why/fix.hpp"

#include "mobwise/analysis/snags/room.hpp"
#include "mobwise/analysis/why/blame.hpp"
#include "mobwise/core/text.hpp"
#include "mobwise/core/words.hpp"

#include <fmt/format.h>

namespace mobwise {
namespace {

/// A round tries the cheapest breaches. If all fail, the next must do without a cell that the first of them changed.
constexpr int most_rounds = 6;
constexpr int trials_a_round = 6;
constexpr int visits_a_later_round = 8000;

/// The request's path once the edits are made, if it arrives and the edits have not shifted the question.
std::optional<Path> arrival_with(const Inquiry& inquiry, const World& edited) {
    const auto stance_in = [&](const World& world) {
        Reader reader(world);
        const Traveller& body = inquiry.mob.kind.traveller;
        const Situation there = situation_at(reader, body, inquiry.mob.situation.position);
        return std::tuple(there.on_ground, there.in_water, there.in_lava);
    };
    Path path = inquiry.search_in(edited);
    const Cell asked = inquiry.request.targets[0];
    const bool has_strayed = inquiry.request.targets.size() == 1 &&
                             manhattan_distance(path.target, asked) > manhattan_distance(inquiry.path.target, asked);
    const bool is_sound = path.reached() && !has_strayed && stance_in(edited) == stance_in(*inquiry.world);
    return is_sound ? std::optional(std::move(path)) : std::nullopt;
}

std::string in_words(const Inquiry& inquiry, const BlockEdit& edit) {
    const BlockRegistry& registry = inquiry.world->registry();
    const BlockState& old = registry.state(inquiry.world->block(edit.at));
    const std::string what =
        fmt::format("the {} at {}", block_in_words(registry, inquiry.world->block(edit.at)), to_string(edit.at));
    if (edit.block == StateId::air) {
        return "remove " + what;
    }
    if (registry.state(edit.block).block == old.block) {
        return (old.is(Trait::open) ? "shut " : "open ") + what;
    }
    const std::string block = block_in_words(registry, edit.block);
    return old.is(Trait::air) ? fmt::format("put {} at {}", block, to_string(edit.at))
                              : fmt::format("replace {} with {}", what, block);
}

Finding::Fix fix_of(const Inquiry& inquiry, std::vector<BlockEdit> edits, Path path) {
    const BlockRegistry& registry = inquiry.world->registry();
    std::vector<std::string> deeds;
    for (const BlockEdit& edit : edits) {
        const bool goes_with_lower_half = registry.state(inquiry.world->block(edit.at)).is(Trait::door) &&
                                          std::ranges::find(edits, edit.at.below(), &BlockEdit::at) != edits.end();
        if (!goes_with_lower_half) {
            deeds.push_back(in_words(inquiry, edit));
        }
    }
    std::string message = capitalised(fmt::format("{}, and the {} arrives in {}.", fmt::join(deeds, ", "), inquiry.name,
                                                  counted(static_cast<double>(path.nodes.size() - 1), "step")));
    return {std::move(edits), std::move(path), std::move(message)};
}

/// It leaves alone what would move the mob or its target.
BreachSearch::Order order_for(Inquiry& inquiry, const Destination& aim) {
    BreachSearch::Order order{.destination = aim, .longest = inquiry.allowance.range};
    const Vec3 feet = inquiry.mob.situation.position;
    if (const auto floor = floor_under(inquiry.map.reader(), inquiry.map.traveller(), feet, 0.01)) {
        order.spared.push_back(floor->at);
    }
    const bool may_drop = inquiry.map.traveller().mode == TravelMode::ground && !inquiry.request.range;
    if (may_drop && aim.targets.size() == 1 && aim.targets[0].y <= inquiry.request.targets[0].y) {
        order.floors.push_back(aim.targets[0].below());
    }
    return order;
}

/// For a mob so large, or so far from any floor, that no breach gets anywhere.
std::vector<Culprit> blame_next_step(Inquiry& inquiry) {
    StepMap& map = inquiry.map;
    const Cell stop = inquiry.path.nodes.back().cell;
    const Cell next = stop + std::ranges::min(face_offsets, {}, [&](Cell face) {
                          return inquiry.destination.distance_squared_from(stop + face);
                      });
    Breach breach{.nodes = {stop, next}};
    map.footprint(next).for_each([&](Cell cell) {
        if (breach.repairs.empty() && map.cost(block_type(map.reader().at(cell))) < 0) {
            breach.repairs.push_back({{cell}, 1});
        }
    });
    if (!breach.repairs.empty()) {
        return blame(inquiry, breach);
    }
    return {{next.below(), map.reader().id(next.below()), Culprit::Kind::gap,
             fmt::format("There is no floor here that {} can step to.", inquiry.a_name)}};
}

/// What takes a snag away, if one edit can.
std::optional<BlockEdit> remedy_for(const Culprit& culprit, const BlockRegistry& registry) {
    const BlockState& state = registry.state(culprit.block);
    if (culprit.kind == Culprit::Kind::pit) {
        const auto shut =
            state.is(Trait::trapdoor) ? registry.with_property(culprit.block, "open", "false") : std::nullopt;
        return BlockEdit{culprit.at, shut && state.is(Trait::open) ? *shut : plain_block(registry)};
    }
    const bool is_in_the_way = culprit.kind == Culprit::Kind::headroom || culprit.kind == Culprit::Kind::obstacle;
    return is_in_the_way || state.is(Trait::cobweb) ? std::optional(BlockEdit{culprit.at, StateId::air}) : std::nullopt;
}

/// What stops the body right beside one of the edits, and so is their fault.
std::optional<Snag> snag_beside(const Inquiry& inquiry, std::span<const BlockEdit> edits, const Path& path) {
    constexpr int nearby = 3;
    const Subject& mob = inquiry.mob;
    if (!Trial::can_walk(mob.kind) || path.nodes.size() < 2) {
        return std::nullopt;
    }
    auto snag = Trial(inquiry.edited(edits), mob.kind).snag_on(path, mob.situation.position);
    const auto is_near = [&](const BlockEdit& edit) { return manhattan_distance(edit.at, snag->to) <= nearby; };
    return snag && std::ranges::any_of(edits, is_near) ? snag : std::nullopt;
}

/// Takes the breach as the finding's fix if the path then arrives, unless it has one already that is as good. Returns
/// whether the body gets past the edits too.
bool try_breach(Inquiry& inquiry, const Breach& breach, Finding& finding) {
    std::vector<BlockEdit> edits = breach.edits();
    auto path = arrival_with(inquiry, *inquiry.edited(edits));
    if (!path) {
        return false;
    }
    auto snag = snag_beside(inquiry, edits, *path);
    if (snag && inquiry.world->registry().state(snag->culprit.block).is(Trait::door)) {
        // A broad body does not get past the leaf of an open door.
        std::vector<BlockEdit> unhung = edits;
        for (BlockEdit& edit : unhung) {
            edit.block = inquiry.world->registry().state(edit.block).is(Trait::door) ? StateId::air : edit.block;
        }
        if (auto other = arrival_with(inquiry, *inquiry.edited(unhung));
            other && !snag_beside(inquiry, unhung, *other)) {
            edits = std::move(unhung);
            path = std::move(other);
            snag.reset();
        }
    }
    if (!snag || !finding.fix) {
        finding.blocks = blame(inquiry, breach);
        finding.fix = fix_of(inquiry, std::move(edits), std::move(*path));
        finding.fix->message +=
            snag ? " That is its plan; its body may not manage it. " + placed_rule(snag->culprit) : "";
    }
    return !snag;
}

} // namespace

void find_fix(Inquiry& inquiry, const Destination& aim, Finding& finding) {
    BreachSearch::Order order = order_for(inquiry, aim);
    std::vector<std::vector<BlockEdit>> tried;
    for (int round = 0; round < most_rounds; ++round) {
        BreachSearch search(inquiry, order);
        order.most_visits = visits_a_later_round;
        const std::size_t tried_before = tried.size();
        for (int trial = 0; trial < trials_a_round; ++trial) {
            const std::optional<Breach> breach = search.next();
            if (!breach) {
                break;
            }
            std::vector<BlockEdit> edits = breach->edits();
            if (edits.empty() || std::ranges::find(tried, edits) != tried.end()) {
                continue;
            }
            if (try_breach(inquiry, *breach, finding)) {
                return;
            }
            tried.push_back(std::move(edits));
        }
        if (tried.size() == tried_before || (finding.fix && round > 0)) {
            return;
        }
        const std::vector<BlockEdit>& first = tried[tried_before];
        order.spared.push_back(first[static_cast<std::size_t>(round) % first.size()].at);
    }
}

void find_last_step(Inquiry& inquiry, Finding& finding) {
    if (inquiry.path.distance > inquiry.request.reach + 2) {
        return;
    }
    const BreachSearch::Order order = order_for(inquiry, inquiry.destination);
    const Cell target = inquiry.path.target;
    CellBox{target, target}.grown(1).for_each([&](Cell cell) {
        for (const StateId block : {StateId::air, plain_block(inquiry.world->registry())}) {
            if (finding.fix || cell == target || inquiry.world->block(cell) == block ||
                std::ranges::count(order.spared, cell) > 0) {
                continue;
            }
            const std::vector<BlockEdit> edits{{cell, block}};
            if (auto path = arrival_with(inquiry, *inquiry.edited(edits))) {
                finding.fix = fix_of(inquiry, edits, std::move(*path));
            }
        }
    });
}

void find_barrier(Inquiry& inquiry, Finding& finding) {
    constexpr std::size_t most_edits = 40;
    constexpr std::size_t most_blamed = 8;
    // Walking is all but free here, so the first edit comes where the mob can really go no farther.
    BreachSearch search(inquiry, {.destination = inquiry.destination,
                                  .most_edits = most_edits,
                                  .price_factor = 4,
                                  .greed = 12,
                                  .most_visits = 4000});
    const std::optional<Breach> breach = search.next();
    finding.blocks = blame(inquiry, breach && !breach->repairs.empty() ? *breach : search.nearest());
    if (finding.blocks.empty()) {
        finding.blocks = blame_next_step(inquiry);
    }
    finding.blocks.resize(std::min(finding.blocks.size(), most_blamed));
}

void try_on_foot(Inquiry& inquiry, Finding& finding) {
    const Subject& mob = inquiry.mob;
    if (!Trial::can_walk(mob.kind) || inquiry.path.nodes.size() < 2) {
        return;
    }
    finding.snag = Trial(inquiry.world, mob.kind).snag_on(inquiry.path, mob.situation.position);
    std::vector<BlockEdit> edits;
    for (std::optional<Snag> snag = finding.snag; snag && edits.size() < limits::fix_edits;) {
        if (edits.empty()) {
            finding.blocks = {snag->culprit};
        }
        const auto remedy = remedy_for(snag->culprit, inquiry.world->registry());
        if (!remedy || std::ranges::find(edits, remedy->at, &BlockEdit::at) != edits.end()) {
            return;
        }
        edits.push_back(*remedy);
        const auto edited = inquiry.edited(edits);
        auto path = arrival_with(inquiry, *edited);
        if (!path) {
            return;
        }
        snag = Trial(edited, mob.kind).snag_on(*path, mob.situation.position);
        if (!snag) {
            finding.fix = fix_of(inquiry, edits, std::move(*path));
        }
    }
}

} // namespace mobwise
