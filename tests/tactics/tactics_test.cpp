#include "mobwise/tactics/forecast.hpp"
#include "mobwise/tactics/threats.hpp"
#include "support/property.hpp"

#include <queue>
#include <random>

namespace mobwise::tactics {
namespace {

using testing::expect_property;

class Chance {
public:
    explicit Chance(std::uint32_t seed) : random_(seed) {}

    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    Spot spot(const Field& field) { return {below(field.width()), below(field.height())}; }

    /// Half of it is plain, and so is the top left corner.
    std::shared_ptr<const Field> field(std::shared_ptr<const Tables> tables, int least_side) {
        const int width = least_side + below(14);
        std::vector<std::uint8_t> terrains(static_cast<std::size_t>(width) * (least_side + below(14)));
        for (std::uint8_t& terrain : std::span(terrains).subspan(1)) {
            terrain = static_cast<std::uint8_t>(below(2) * below(tables->terrains.size()));
        }
        return std::make_shared<Field>(std::move(tables), width, terrains);
    }

    /// Slot 0 is the player's.
    Battle battle() {
        Battle battle(field(standard_tables(), 5));
        battle.rules = static_cast<Rules>(below(2));
        battle.flood = static_cast<Flood>(below(2));
        battle.weather = static_cast<Weather>(below(3));
        battle.dice = {Dice::Kind::seeded, static_cast<std::uint32_t>(random_())};
        battle.add(unit(battle, Side::player, {}));
        for (int attempt = 0; attempt < 14; ++attempt) {
            const Spot at = spot(battle.field());
            if (battle.occupant(at) == nobody && !battle.field().terrain(at).is_solid()) {
                battle.add(unit(battle, below(3) == 0 ? Side::player : Side::enemy, at));
            }
        }
        return battle;
    }

private:
    Unit unit(const Battle& battle, Side side, Spot at) {
        Unit made{.id = std::to_string(battle.unit_count()),
                  .side = side,
                  .type = &battle.tables().classes[below(battle.tables().classes.size())],
                  .at = at,
                  .level = 10 + below(20),
                  .intellect = below(101),
                  .morale = 30 + below(71),
                  .is_confused = side == Side::enemy && below(8) == 0};
        made.troops = made.max_troops() - below(300);
        made.mp = below(made.max_mp() + 1);
        made.mode = side == Side::enemy ? static_cast<Mode>(below(5)) : Mode::attack;
        if (made.mode == Mode::advance || made.mode == Mode::march) {
            if (below(2) == 0) {
                made.quarry = 0;
            } else {
                made.goal = spot(battle.field());
            }
        }
        return made;
    }

    std::mt19937 random_;
};

/// Dijkstra's algorithm with a heap, by cell.
std::vector<int> shortest_costs(const Field& field, const FloodRequest& request) {
    std::vector<int> costs(field.cell_count(), -1);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue;
    queue.emplace(0, request.seed);
    while (!queue.empty()) {
        const auto [cost, cell] = queue.top();
        queue.pop();
        if (costs[cell] >= 0 || cost > request.limit) {
            continue;
        }
        costs[cell] = cost;
        for (const Spot step : compass) {
            const Spot next = field.spot(cell) + step;
            const bool is_free = field.holds(next) && std::ranges::count(request.blocked_cells, field.cell(next)) == 0;
            if (const int toll = is_free ? field.terrain(next).cost[static_cast<std::size_t>(request.gait)] : 0;
                toll > 0) {
                queue.emplace(cost + toll, field.cell(next));
            }
        }
    }
    return costs;
}

TEST(Flood, ExactEqualsDijkstraAndTheGamesIsNeverCheaper) {
    CostMap map; // reused across fields of every size
    expect_property(600, [&](std::uint32_t seed) {
        Chance chance(seed);
        auto tables = std::make_shared<Tables>(*standard_tables());
        for (Terrain& terrain :
             std::span(tables->terrains).subspan(chance.below(2) == 0 ? 1 : tables->terrains.size())) {
            terrain.cost.fill(chance.below(dearest_step + 1));
        }
        const auto field = chance.field(tables, 1);
        const std::vector blocked{field->cell(chance.spot(*field)), field->cell(chance.spot(*field))};
        FloodRequest request{.gait = static_cast<Gait>(chance.below(gait_count)),
                             .flood = Flood::exact,
                             .seed = field->cell({}),
                             .limit = chance.below(2) == 0 ? unlimited : chance.below(40),
                             .blocked_cells = blocked};
        const std::vector<int> shortest = shortest_costs(*field, request);
        map.fill(*field, request);
        for (int cell = 0; cell < std::ssize(shortest); ++cell) {
            RC_ASSERT(map.label(cell) == shortest[cell]);
        }
        request.flood = Flood::game;
        map.fill(*field, request);
        for (const int cell : map.cells()) {
            RC_ASSERT(shortest[cell] >= 0 && map.label(cell) >= shortest[cell]);
        }
    });
}

TEST(Phase, EveryMoveOfTheAiWouldBeALegalOrder) {
    Planner planner;
    Scout scout;
    expect_property(400, [&](std::uint32_t seed) {
        Battle battle = Chance(seed).battle();
        play_phase(battle, Side::enemy, planner, [&](const Battle& before, const Decision& decision, const Battle&) {
            if (decision.plan == Plan::confused) {
                return;
            }
            const std::vector<Spot> path = planner.scout().path_to(decision.to);
            RC_ASSERT(path.front() == before[decision.unit].at && path.back() == decision.to);
            Battle mirrored = before;
            for (int slot = 0; slot < mirrored.unit_count(); ++slot) {
                mirrored[slot].side = before[slot].side == Side::enemy ? Side::player : Side::enemy;
            }
            RC_ASSERT(objection_to({decision.unit, decision.to, decision.action}, mirrored, scout).empty());
        });
    });
}

TEST(Threats, BoundEveryHitUntilAUnitLeaves) {
    Planner planner;
    int hits = 0;
    expect_property(400, [&](std::uint32_t seed) {
        Chance chance(seed);
        Battle battle = chance.battle();
        const auto threats = threats_to(battle, 0);
        if (const Spot to = chance.spot(battle.field());
            battle.occupant(to) == nobody && !battle.field().terrain(to).is_solid()) {
            battle.move(0, to);
        }
        const Battle start = battle;
        const std::vector<Threat>& here = threats[battle.field().cell(battle[0].at)];
        play_phase(battle, Side::enemy, planner,
                   [&](const Battle& before, const Decision& decision, const Battle& after) {
                       if (decision.action.target != 0 || std::ranges::any_of(before.units(), &Unit::has_left)) {
                           return;
                       }
                       ++hits;
                       const auto threat = std::ranges::find(here, decision.unit, &Threat::foe);
                       RC_ASSERT(threat != here.end());
                       // A comrade's heal may have raised its morale, and a unit that is routed loses all that it has.
                       if (before[decision.unit].morale <= start[decision.unit].morale && !after[0].has_left()) {
                           RC_ASSERT(before[0].troops - after[0].troops <= threat->damage);
                       }
                   });
    });
    EXPECT_GT(hits, 100);
}

TEST(Forecast, WhatIfIsTheReplyToThatOrder) {
    Planner planner;
    expect_property(40, [&](std::uint32_t seed) {
        const Battle start = Chance(seed).battle();
        for (const WhatIf& outcome : what_if(start, 0, {.threads = 2})) {
            Battle battle = start;
            obey(battle, {0, outcome.to});
            play_reply(battle, planner);
            RC_ASSERT(outcome.own_loss == start[0].troops - battle[0].troops);
            for (const Decision& move : outcome.moves) {
                RC_ASSERT(battle[move.unit].at == move.to);
            }
        }
    });
}

} // namespace
} // namespace mobwise::tactics
