#include "trial.hpp"

#include <numeric>

namespace mobwise::wildlife::testing {
namespace {

constexpr CellBox layers(int low, int high) {
    return {{-100'000, low, -100'000}, {100'000, high, 100'000}};
}

std::shared_ptr<World> world_of(std::vector<Blocks> parts) {
    std::vector<FilledBox> boxes(parts.size());
    std::ranges::transform(parts, boxes.begin(), [](const Blocks& part) {
        return FilledBox{part.box, BlockRegistry::minecraft().parse(part.name)};
    });
    return std::make_shared<World>(std::make_shared<BoxSource>(std::move(boxes)));
}

const Bestiary& stock() {
    static const Bestiary bestiary;
    return bestiary;
}

} // namespace

std::shared_ptr<World> land(std::initializer_list<Blocks> features) {
    std::vector<Blocks> parts{{layers(48, 63), "stone"}};
    parts.insert(parts.end(), features);
    return world_of(std::move(parts));
}

std::shared_ptr<World> sea() {
    return world_of({{layers(48, 63), "sand"}, {layers(64, 73), "water"}});
}

Trial::Trial(std::shared_ptr<World> world, const HabitatOptions& options)
    : bestiary(std::make_shared<Bestiary>(stock())), habitat(std::move(world), bestiary, options) {
    habitat.set_sky(1);
}

CreatureId Trial::spawn(std::string_view species, Vec3 position) {
    const CreatureId id = habitat.spawn(species, position);
    subject_ = subject_ == CreatureId::nobody ? id : subject_;
    return id;
}

CreatureId Trial::spawn_only(std::string_view species, Names behaviours, Vec3 position) {
    Species stripped = *stock().species(species);
    stripped.name = "stripped";
    std::erase_if(stripped.behaviours,
                  [&](const Settings& settings) { return std::ranges::count(behaviours, settings.behaviour) == 0; });
    bestiary->add(std::move(stripped));
    return spawn("stripped", position);
}

CreatureId Trial::rider() {
    const CreatureId id = player(ahead(-3));
    habitat.mount(id, subject_);
    return id;
}

bool Trial::is_active(std::string_view behaviour) const {
    return subject().active() != nullptr && subject().active()->name() == behaviour;
}

int Trial::count(std::string_view what) const {
    return static_cast<int>(std::ranges::count(events, what, &Event::what));
}

const Event& Trial::last(std::string_view what) const {
    static const Event none;
    const Event* found = &none;
    for (const Event& event : events) {
        found = event.what == what ? &event : found;
    }
    return *found;
}

void Trial::step() {
    habitat.step();
    const std::vector<Event> fresh = habitat.stage().take_events();
    events.insert(events.end(), fresh.begin(), fresh.end());
}

void Trial::run(double seconds) {
    until([] { return false; }, seconds);
}

double Trial::until(const std::function<bool()>& holds, double most_seconds) {
    for (int steps = 1; steps <= step_at(most_seconds); ++steps) {
        step();
        if (holds()) {
            return steps * dt;
        }
    }
    return too_late;
}

double Trial::until_active(std::string_view behaviour, double most_seconds) {
    return until([&] { return is_active(behaviour); }, most_seconds);
}

double Trial::until_inactive(std::string_view behaviour, double most_seconds) {
    return until([&] { return !is_active(behaviour); }, most_seconds);
}

double Trial::until_bid(std::string_view behaviour, double most_seconds) {
    return until([&] { return bid(behaviour) > 0; }, most_seconds);
}

double Trial::until_event(std::string_view what, double most_seconds) {
    std::size_t seen = events.size();
    return until(
        [&] {
            const auto fresh = std::span(events).subspan(std::exchange(seen, events.size()));
            return std::ranges::count(fresh, what, &Event::what) > 0;
        },
        most_seconds);
}

void Trial::within(std::string_view what, double value, double least, double most) {
    if (failure.empty() && !is_within(value, least, most)) {
        failure = fmt::format("{}: {:.4g} is not from {} to {}", what, value, least, most);
    }
}

void mostly(const Play& play, const std::shared_ptr<World>& world, bool is_hostile) {
    const auto measure = [&](Trial& trial) {
        play(trial);
        return 0.0;
    };
    sample(100, measure, world, is_hostile);
}

std::vector<double> sample(int seeds, const std::function<double(Trial&)>& measure, const std::shared_ptr<World>& world,
                           bool is_hostile) {
    std::vector<double> values;
    std::string examples;
    int failures = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        Trial trial(world, {.seed = seed, .is_hostile = is_hostile});
        values.push_back(measure(trial));
        if (!trial.failure.empty() && ++failures <= 4) {
            examples += fmt::format("seed {}, {}\n", seed, trial.failure);
        }
    }
    EXPECT_LE(failures, seeds / 20) << examples;
    return values;
}

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

::testing::AssertionResult is_within(double value, double least, double most) {
    // Times are sums of twentieths, and some figures are floats.
    constexpr double rounding = 1e-6;
    if (value >= least - rounding && value <= most + rounding) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << value << " is not from " << least << " to " << most;
}

} // namespace mobwise::wildlife::testing
