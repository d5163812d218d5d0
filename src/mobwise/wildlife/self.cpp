#include "mobwise/wildlife/self.hpp"

#include "mobwise/core/limits.hpp"
#include "mobwise/wildlife/hooks.hpp"
#include "mobwise/wildlife/outbox.hpp"

namespace mobwise::wildlife {

void Self::go(Vec3 point, double speed, double range, const Manner& manner) {
    if (std::isfinite(point.length_squared() + speed)) {
        const Vec3 low = corner_of(limits::world.min);
        const Vec3 high = corner_of(limits::world.max);
        const Vec3 inside{std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y),
                          std::clamp(point.z, low.z, high.z)};
        navigator.go({inside, speed, range, manner});
    }
}

std::optional<Vec3> Self::herd_centre() {
    HerdCentre answer;
    run_hooks(hooks.find_herd_center, *this, answer);
    if (answer.is_supplied || creature.herd == 0) {
        return answer.centre;
    }
    Vec3 sum;
    int count = 0;
    senses.for_each_near(position(), creature.herd_range, [&](const Sighting& other) {
        if (other.herd == creature.herd && other.is_alive) {
            sum = sum + other.position;
            ++count;
        }
    });
    return count > 0 ? std::optional(sum * (1.0 / count)) : std::nullopt;
}

void Self::report(std::string_view what, CreatureId whom, double amount, std::string_view detail) {
    outbox_.deeds.push_back({id(), Event{0, id(), what, position(), detail, whom, amount}});
}

void Self::make_noise(double loudness, double range) {
    outbox_.deeds.push_back({id(), Noise{position(), loudness, range}});
}

void Self::injure(CreatureId victim, const Injury& injury) {
    outbox_.deeds.push_back({id(), deed::Injure{victim, injury}});
}

void Self::hit(CreatureId victim, bool is_silent) {
    if ((now - creature.last_hit) * creature.factors[factor::attack_speed] <= 0.66) {
        return;
    }
    creature.last_hit = now;
    const double power = figures.power * dice.uniform(0.8, 1.2) * creature.factors[factor::strength];
    const Vec3 direction = unit(body.facing + up(0.2) + dice.flat_vector(0.1, 0.1));
    outbox_.deeds.push_back({id(), deed::Hit{victim, power, direction, is_silent}});
}

void Self::call_for_help(const ChaseOrder& order) {
    outbox_.deeds.push_back({id(), order});
}

void Self::eat(ItemId item) {
    outbox_.deeds.push_back({id(), deed::Eat{item}});
}

void Self::drop(const Item& item) {
    outbox_.deeds.push_back({id(), item});
}

void Self::throw_rider() {
    outbox_.deeds.push_back({id(), deed::ThrowRider{}});
}

void Self::touch(CreatureId other, Vec3 axis) {
    outbox_.deeds.push_back({id(), deed::Touch{other, axis}});
}

void Self::ask_for_search(Vec3 goal, int nodes) {
    outbox_.deeds.push_back({id(), deed::Search{goal, nodes}});
}

} // namespace mobwise::wildlife
