// Where each villager is frightened (docs/rules/farms.md, "Panic").
#include "mobwise/analysis/farm/inspection.hpp"
#include "mobwise/mobs/lures/prey.hpp"
#include "mobwise/world/ray.hpp"

#include <bitset>
#include <climits>

namespace mobwise::farm {
namespace {

/// A villager looks around once in 20 ticks. The first few looks are left out, while the other mob settles.
constexpr int ticks_a_look = 20;
constexpr int settling_looks = 5;
constexpr std::size_t looks = 25;
/// Blocks from a pen within which a frightening mob is followed.
constexpr double neighbourhood = 48;
/// Hidden for less of the time than this is a stray moment, as in a jump, and no way to get to sleep.
constexpr float least_calm = 0.1f;
/// What a villager walks between two looks, and so can walk in plain sight without a fright.
constexpr int steps_unnoticed = 3;

/// A mob that frightens villagers, and where it is at each look.
struct Scare {
    const Occupant* mob;
    std::vector<Vec3> posts;
    bool catches = false;
};

std::vector<Scare> follow_scares(Inspection& inspection) {
    std::vector<Scare> scares;
    for (const Occupant& mob : inspection.build.mobs) {
        const auto is_near = [&](const Villager& one) {
            return one.pen.extent.grown(neighbourhood).overlaps(mob.box());
        };
        if (habits_of(*mob.kind).frightens_villagers_within > 0 && std::ranges::any_of(inspection.villagers, is_near)) {
            scares.push_back({&mob});
        }
    }
    inspection.trials.each(scares.size(), 0.05, [&](Workspace& work, std::size_t index) {
        Scare& scare = scares[index];
        Vec3 last = scare.mob->position;
        inspection.trials.run(work, *scare.mob, index, INT_MAX, [&](const Mob& mob, int tick, auto events) {
            last = mob.body.position;
            scare.catches = scare.catches || has_event(events, "caught");
            if (tick % ticks_a_look == 0 && tick > settling_looks * ticks_a_look) {
                scare.posts.push_back(last);
            }
            return scare.posts.size() < looks;
        });
        scare.posts.resize(looks, last);
    });
    return scares;
}

/// Blocks are looked at only within range.
SightLine sight_line(Reader& reader, const Villager& villager, Vec3 feet, const MobKind& kind, Vec3 post) {
    SightLine line{.from = feet + Vec3{0, villager.mob->kind->eye_height, 0},
                   .to = post + Vec3{0, kind.eye_height, 0},
                   .mob = &kind,
                   .distance = (post - feet).length(),
                   .is_in_range = frightens_villager(habits_of(kind), post - feet)};
    if (line.is_in_range) {
        if (const auto hit = cast_ray(reader, line.from, line.to, {.feet_y = feet.y})) {
            line.blocked_at = hit->cell;
        }
    }
    return line;
}

/// A line that frightens beats one that is blocked, and that one beats one that is too long. Then its own place wins,
/// and then the shortest.
auto rank(const SightLine& line, const Villager& villager) {
    const bool is_elsewhere = line.from.x != villager.at.x || line.from.z != villager.at.z;
    return std::tuple(!line.frightens(), !line.is_in_range, line.is_in_range && is_elsewhere, line.distance);
}

float exposure_at(Reader& reader, Villager& villager, Vec3 feet, std::span<const Scare* const> scares) {
    std::bitset<looks> is_frightened;
    for (const Scare* scare : scares) {
        bool frightens = false;
        for (std::size_t look = 0; look < looks; ++look) {
            if (look == 0 || scare->posts[look] != scare->posts[look - 1]) {
                const SightLine line = sight_line(reader, villager, feet, *scare->mob->kind, scare->posts[look]);
                frightens = line.frightens();
                if (!villager.sight || rank(line, villager) < rank(*villager.sight, villager)) {
                    villager.sight = line;
                }
            }
            is_frightened[look] = is_frightened[look] || frightens;
        }
    }
    return static_cast<float>(is_frightened.count()) / looks;
}

/// The nearest one, and any other that can come within range of the pen.
std::vector<const Scare*> scares_for(const Villager& villager, std::span<const Scare> scares) {
    std::vector<const Scare*> near;
    const auto nearest = std::ranges::min_element(
        scares, {}, [&](const Scare& scare) { return (scare.posts.front() - villager.at).length_squared(); });
    for (const Scare& scare : scares) {
        const Box range = villager.pen.extent.grown(habits_of(*scare.mob->kind).frightens_villagers_within);
        if (&scare == &*nearest ||
            std::ranges::any_of(scare.posts, [&](Vec3 post) { return range.overlaps({post, post}); })) {
            near.push_back(&scare);
        }
    }
    return near;
}

/// For each spot, whether the villager can be there and calm.
std::vector<bool> calm_spots(const Villager& villager) {
    std::vector<bool> calm;
    calm.reserve(villager.exposure.size());
    for (const float exposure : villager.exposure) {
        calm.push_back(exposure <= 1 - least_calm);
    }
    for (int step = 0; step < steps_unnoticed; ++step) {
        const std::vector<bool> before = calm;
        for (std::size_t index = 0; index < before.size(); ++index) {
            for (const std::uint16_t next : villager.pen.spots[index].next) {
                calm[next] = calm[next] || before[index];
            }
        }
    }
    return calm;
}

void conclude(Villager& villager) {
    const std::vector<bool> calm = calm_spots(villager);
    const auto is_calm_within = [&](double distance, Cell site) {
        for (std::size_t index = 0; index < calm.size(); ++index) {
            if (calm[index] && Pen::is_within(villager.pen.spots[index], distance, site)) {
                return true;
            }
        }
        // Beyond the part of an open pen that was followed, nothing is known to frighten it.
        return villager.pen.is_open && !Pen::is_within(villager.pen.nearest_to(centre_of(site)), distance, site);
    };
    villager.sees_scare = std::ranges::max(villager.exposure) > 0;
    villager.sleeps = villager.reaches_bed() && is_calm_within(sleeping_distance, *villager.bed);
    villager.works = villager.job_site && is_calm_within(working_distance, *villager.job_site);
    villager.calms_down = villager.reaches_bed() ? villager.sleeps : std::ranges::count(calm, true) > 0;
}

} // namespace

void study_fright(Inspection& inspection) {
    const std::vector<Scare> scares = follow_scares(inspection);
    inspection.trials.each(inspection.villagers.size(), 0.05, [&](Workspace& work, std::size_t index) {
        Villager& villager = inspection.villagers[index];
        const std::vector<const Scare*> near = scares_for(villager, scares);
        for (const Pen::Spot& spot : villager.pen.spots) {
            villager.exposure.push_back(exposure_at(work.reader, villager, spot.feet, near));
        }
        conclude(villager);
    });
    const auto loose = std::ranges::find(scares, true, &Scare::catches);
    if (loose != scares.end()) {
        inspection.find("The {} at {} gets within arm's length of its prey.", in_words(loose->mob->kind->name),
                        place_of(loose->mob->position));
    }
    if (!scares.empty()) {
        inspection.assume("Nobody is hurt, burns in the sun or despawns.");
    }
}

} // namespace mobwise::farm
