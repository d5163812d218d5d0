// A lure: from where mobs respond, and what becomes of them (docs/farms.md, "Lures").
#include "mobwise/analysis/farm/inspection.hpp"
#include "mobwise/analysis/farm/limits.hpp"
#include "mobwise/analysis/farm/lure_report.hpp"
#include "mobwise/mobs/lures/eggs.hpp"
#include "mobwise/mobs/lures/prey.hpp"
#include "mobwise/world/ray.hpp"

namespace mobwise::farm {
namespace {

/// Blocks. A drop of the first counts as a fall at once, and one of the second if the mob did not plan it.
constexpr double long_fall = 5;
constexpr double short_fall = 1.5;
/// Blocks around the bait that are looked at besides those in range, to show where the response ends.
constexpr int margin = 12;
constexpr int egg_range = 23;
/// A mob that is drawn, and keeps within so many blocks of one place for so many ticks, can get no nearer.
constexpr double settled_within = 2.5;
constexpr int settled_ticks = 300;
/// Blocks from the bait within which it then counts as having come.
constexpr double beside_bait = 3.5;

CellBox region_around(Inspection& inspection, const LureFinding& lure) {
    CellBox region;
    for (const std::vector<Cell>* eggs : {&lure.eggs, &lure.covered_eggs}) {
        for (const Cell egg : *eggs) {
            const Cell range{egg_range + margin, margin, egg_range + margin};
            region = region.joined({egg - range, egg + range});
        }
    }
    for (const Vec3 prey : lure.prey) {
        region = region.joined(cells_of(Box{prey, prey}.grown(lure.mob->follow_range + 1)));
    }
    region = region.intersection(inspection.world.bounds().grown(1)).intersection(limits::world);
    if (region.volume() > limits::lure_cells) {
        fail("The bait is spread over more than {:.0f} million cells; look at a smaller part.",
             limits::lure_cells / 1e6);
    }
    return region;
}

/// No hunter begins inside the cage of its prey.
std::vector<Box> cages_of(Inspection& inspection, const LureFinding& lure) {
    constexpr std::size_t largest_cage = 16;
    std::vector<Box> cages;
    for (const Occupant& mob : inspection.build.mobs) {
        if (std::ranges::count(lure.prey, mob.position) > 0) {
            const Pen pen(inspection.trials.work(), mob);
            cages.push_back(pen.spots.size() <= largest_cage ? pen.extent : mob.box());
        }
    }
    return cages;
}

bool responds(Inspection& inspection, Reader& reader, const LureFinding& lure, Vec3 feet) {
    if (!lure.eggs.empty() && find_egg(reader, cell_of(feet))) {
        return true;
    }
    const MobKind& hunter = *lure.mob;
    return std::ranges::any_of(inspection.build.mobs, [&](const Occupant& mob) {
        return (mob.position - feet).length() <= hunter.follow_range &&
               std::ranges::count(lure.prey, mob.position) > 0 &&
               has_line_of_sight(reader, feet + Vec3{0, hunter.eye_height, 0},
                                 mob.position + Vec3{0, mob.kind->eye_height, 0}, {.feet_y = feet.y});
    });
}

/// Fills in the cells, and returns where a mob stands in each one that responds.
std::vector<Vec3> map_response(Inspection& inspection, LureFinding& lure) {
    const CellBox region = region_around(inspection, lure);
    const auto is_caged = [cages = cages_of(inspection, lure), &body = lure.mob->traveller](Vec3 feet) {
        return std::ranges::any_of(cages,
                                   [&](const Box& cage) { return cage.overlaps(box_of(body, {.position = feet})); });
    };
    std::vector<std::vector<std::pair<Vec3, bool>>> layers(region.empty() ? 0
                                                                          : static_cast<std::size_t>(region.size().y));
    inspection.trials.each(layers.size(), 0.1, [&](Workspace& work, std::size_t index) {
        const int y = region.min.y + static_cast<int>(index);
        CellBox{{region.min.x, y, region.min.z}, {region.max.x, y, region.max.z}}.for_each([&](Cell cell) {
            const BlockState& own = work.reader.at(cell);
            if (own.is(Trait::full_cube | Trait::water | Trait::lava | Trait::turtle_egg) ||
                own.top + work.reader.at(cell.below()).top == 0) {
                return;
            }
            const std::optional<Vec3> feet = footing_in(work, lure.mob->traveller, cell);
            if (feet && floor_int(feet->y + 0.5) == y && !is_caged(*feet)) {
                layers[index].emplace_back(*feet, responds(inspection, work.reader, lure, *feet));
            }
        });
    });
    std::vector<Vec3> starts;
    for (const auto& layer : layers) {
        const bool has_response = std::ranges::any_of(layer, &std::pair<Vec3, bool>::second);
        for (const auto& [feet, is_drawn] : has_response ? std::span(layer) : std::span(layer).first(0)) {
            (is_drawn ? lure.cells : lure.deaf_cells).push_back(cell_of(feet + Vec3{0, 0.5, 0}));
            if (is_drawn) {
                starts.push_back(feet);
            }
        }
    }
    return starts;
}

bool has_fallen(const Mob& mob, Vec3 footing) {
    const double y = mob.body.position.y;
    if (footing.y - y >= long_fall) {
        return true;
    }
    const std::vector<PathNode>& nodes = mob.navigator.path().nodes;
    const double planned =
        nodes.empty() ? footing.y : nodes[std::min(mob.navigator.next_index(), nodes.size() - 1)].cell.y;
    return (mob.body.on_ground || mob.body.in_liquid()) && y < std::min(footing.y, planned) - short_fall;
}

bool is_beside_bait(const LureFinding& lure, Vec3 position) {
    const auto is_near = [&](Vec3 bait) { return (bait - position).length() <= beside_bait; };
    return std::ranges::any_of(lure.prey, is_near) || std::ranges::any_of(lure.eggs, is_near, base_of);
}

bool is_level_with_prey(const LureFinding& lure, Vec3 position) {
    return std::ranges::any_of(lure.prey, [&](Vec3 prey) {
        return std::abs(prey.y - position.y) <= 1 && (prey - position).length() <= beside_bait;
    });
}

LureTrial try_mob(const Inspection& inspection, Workspace& work, const LureFinding& lure, const Occupant& start,
                  std::size_t number, int ticks) {
    LureTrial trial{.from = start.position, .end = start.position};
    Vec3 haunt = start.position;
    bool is_drawn = false;
    inspection.trials.run(work, start, number, ticks, [&](const Mob& mob, int tick, auto events) {
        if (has_fallen(mob, trial.end)) {
            trial.ending = LureTrial::Ending::falls;
        } else if (mob.body.on_ground || mob.body.in_liquid()) {
            trial.end = mob.body.position;
        }
        trial.grazes = trial.grazes || has_event(events, "caught");
        if (has_event(events, "egg_broken") || (trial.grazes && is_level_with_prey(lure, trial.end))) {
            trial.ending = LureTrial::Ending::reaches_bait;
        }
        const bool has_ended = trial.ending != LureTrial::Ending::cut_off;
        if (has_ended || !is_drawn || (trial.end - haunt).length() > settled_within) {
            haunt = trial.end;
            trial.ticks = tick;
        }
        if (!trial.egg && has_event(events, "egg_found")) {
            trial.egg = cell_of(std::ranges::find(events, "egg_found", &Event::what)->at);
        }
        is_drawn = is_drawn || mob.target != CreatureId::nobody || trial.egg;
        return !has_ended && tick < trial.ticks + settled_ticks;
    });
    return trial;
}

std::vector<LureTrial> try_mobs(Inspection& inspection, const LureFinding& lure, const std::vector<Occupant>& mobs,
                                int ticks, double share) {
    std::vector<LureTrial> trials(mobs.size());
    inspection.trials.each(mobs.size(), share, [&](Workspace& work, std::size_t index) {
        LureTrial& trial = trials[index] = try_mob(inspection, work, lure, mobs[index], index, ticks);
        if (trial.ending == LureTrial::Ending::cut_off && is_beside_bait(lure, trial.end)) {
            trial.ending = LureTrial::Ending::waits;
        }
    });
    return trials;
}

} // namespace

std::string_view name_of(LureTrial::Ending ending) {
    constexpr std::array<std::string_view, 4> names{"falls", "reaches_bait", "waits", "cut_off"};
    return names[static_cast<std::size_t>(ending)];
}

void inspect_lure(Inspection& inspection, LureFinding lure) {
    const std::vector<Vec3> starts = map_response(inspection, lure);
    if (try_find_gait(*lure.mob) != nullptr && !habits_of(*lure.mob).shoots) {
        std::vector<Occupant> mobs;
        for (const Vec3 start : even_sample(starts, limits::lure_trials)) {
            mobs.emplace_back(*lure.mob, start);
        }
        lure.trials = try_mobs(inspection, lure, mobs, limits::lure_ticks, 0.45);

        mobs = inspection.build.mobs;
        std::erase_if(mobs, [&](const Occupant& mob) { return !mob.is(lure.mob->name) || mob.riding; });
        if (mobs.size() > limits::own_lure_trials) {
            inspection.assume(
                fmt::format("Only {} of the build's own {} were let go.", limits::own_lure_trials, mobs.size()));
        }
        lure.own = try_mobs(inspection, lure, even_sample(mobs, limits::own_lure_trials), limits::own_lure_ticks, 0.05);
    }
    report_lure(inspection, lure);
    inspection.result.lure = std::move(lure);
}

} // namespace mobwise::farm
