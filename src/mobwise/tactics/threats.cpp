#include "mobwise/tactics/threats.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/tactics/formulas.hpp"
#include "mobwise/tactics/phase.hpp"

#include <cstdlib>

namespace mobwise::tactics {
namespace {

int length(Spot offset) {
    return std::abs(offset.x) + std::abs(offset.y);
}

/// Judges the enemies one by one, in the order in which they act.
class Judge {
public:
    Judge(Battle battle, int victim)
        : battle_(std::move(battle)), victim_(victim), may_have_moved_(battle_.units().size()),
          shocks_(battle_.field().cell_count()) {
        battle_.dice = {Dice::Kind::high};
        run_upkeep(battle_, Side::enemy);
    }

    std::vector<std::vector<Threat>> all_threats() {
        check_work();
        const Field& field = battle_.field();
        std::vector<std::vector<Threat>> threats(field.cell_count());
        for (const int slot : acting_order(battle_, Side::enemy)) {
            const int radius = take_up(slot);
            for (int y = -radius; y <= radius; ++y) {
                for (int x = std::abs(y) - radius; x <= radius - std::abs(y); ++x) {
                    if (const auto threat = threat_at(battle_[slot].at + Spot{x, y})) {
                        threats[field.cell(battle_[slot].at + Spot{x, y})].push_back(*threat);
                    }
                }
            }
            may_have_moved_[slot] = movement_ > 0;
        }
        return threats;
    }

private:
    void check_work() {
        const auto cells = static_cast<std::int64_t>(battle_.field().cell_count());
        std::int64_t work = 0;
        for (const int slot : acting_order(battle_, Side::enemy)) {
            const std::int64_t radius = take_up(slot);
            const std::int64_t area = std::min(cells, 2 * radius * (radius + 1));
            // Flooding a cell costs far more than clearing one.
            work += area * (cells + 50 * area);
        }
        if (work > most_work) {
            fail("The enemy's reach is too great to work out threats; use fewer units or shorter moves.");
        }
    }

    /// Returns how far its moves and ranges could reach.
    int take_up(int slot) {
        const Unit& foe = battle_[slot];
        foe_ = slot;
        movement_ = foe.mode == Mode::hold ? 0 : foe.movement();
        stratagems_.clear();
        int longest = 0;
        const auto measure = [&](std::size_t range) {
            for (const Spot offset : battle_.range(range)) {
                longest = std::max(longest, length(offset));
            }
        };
        measure(foe.type->range);
        for (const Stratagem& stratagem : battle_.tables().stratagems) {
            if (!stratagem.heals() && battle_.can_cast(foe, stratagem)) {
                stratagems_.push_back(&stratagem);
                measure(stratagem.range);
            }
        }
        return movement_ + longest;
    }

    std::optional<Threat> threat_at(Spot spot) {
        if (!battle_.field().holds(spot) || battle_.field().terrain(spot).is_solid()) {
            return std::nullopt;
        }
        if (const int occupant = battle_.occupant(spot); occupant != nobody) {
            return battle_[occupant].side == Side::enemy ? std::nullopt : threat_to(battle_[occupant]);
        }
        // The victim's own zone of control shapes the foe's moves, so it has to stand there.
        const Spot home = battle_[victim_].at;
        battle_.move(victim_, spot);
        const std::optional<Threat> threat = threat_to(battle_[victim_]);
        battle_.move(victim_, home);
        return threat;
    }

    std::optional<Threat> threat_to(Unit target) {
        const Unit& foe = battle_[foe_];
        const Terrain& ground = battle_.field().terrain(target.at);
        int& shock_so_far = shocks_[battle_.field().cell(target.at)];
        target.morale = std::max(0, target.morale - shock_so_far);
        scout_.survey(battle_, foe_, movement_);
        std::optional<Threat> hardest;
        int worst_shock = 0;
        const auto offer = [&](int damage, int shock, const Stratagem* stratagem) {
            worst_shock = std::max(worst_shock, shock);
            if (!hardest || damage > hardest->damage) {
                hardest = {foe_, damage, stratagem};
            }
        };
        if (can_reach(target.at, foe.type->range)) {
            const int damage = blow_damage(foe, target, ground);
            offer(damage, shock_of_blow(damage, target), nullptr);
        }
        const bool casts = !is_marching() && (foe.mode != Mode::wait || scout_.is_engaged());
        for (const Stratagem* stratagem : stratagems_) {
            if (!casts || !works_on(*stratagem, ground, battle_.weather) || !can_reach(target.at, stratagem->range)) {
                continue;
            }
            if (stratagem->is_elemental()) {
                const int damage = stratagem_damage(*stratagem, foe, target, ground, battle_.weather, battle_.dice);
                offer(damage, shock_of_stratagem(damage), stratagem);
            } else {
                offer(0, stratagem->effect == Effect::demoralise ? morale_drop(*stratagem, foe, target) : 0, stratagem);
            }
        }
        shock_so_far += worst_shock;
        return hardest;
    }

    bool is_marching() const {
        const Unit& foe = battle_[foe_];
        return foe.mode == Mode::march && (foe.quarry == nobody || !battle_[foe.quarry].has_left());
    }

    bool can_reach(Spot target, std::size_t range) const {
        return std::ranges::any_of(battle_.range(range), [&](Spot offset) {
            const Spot stop = target - offset;
            // A marcher strikes only on arrival.
            if (!battle_.field().holds(stop) || (is_marching() && battle_[foe_].goal != stop)) {
                return false;
            }
            const int cell = battle_.field().cell(stop);
            return scout_.is_stop(cell) || (scout_.forward().has(cell) && may_have_moved_[battle_.occupant(cell)]);
        });
    }

    Battle battle_;
    int victim_;
    std::vector<bool> may_have_moved_; ///< by slot
    /// By cell: the morale that the foes so far could have taken, which lowers defence against the next.
    std::vector<int> shocks_;
    Scout scout_;
    int foe_ = nobody;
    int movement_ = 0;
    std::vector<const Stratagem*> stratagems_;
};

} // namespace

std::vector<std::vector<Threat>> threats_to(const Battle& battle, int slot) {
    return Judge(battle, slot).all_threats();
}

} // namespace mobwise::tactics
