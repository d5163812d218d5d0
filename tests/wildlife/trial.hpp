// One seeded run of a small wildlife scene, and ways to judge many of them.
#pragma once

#include "mobwise/wildlife/habitat.hpp"

#include <gtest/gtest.h>

namespace mobwise::wildlife::testing {

using Names = std::initializer_list<std::string_view>;

/// Where creatures stand: the middle of a block, on ground whose top is at y = 64.
inline constexpr Vec3 origin{0.5, 64, 0.5};
inline constexpr double too_late = 1e9;

constexpr Vec3 ahead(double blocks, double height = 0) {
    return origin + Vec3{blocks, height, 0};
}

struct Blocks {
    CellBox box;
    std::string_view name;
};

/// Stone without end, and these on it.
std::shared_ptr<World> land(std::initializer_list<Blocks> features = {});
/// Water 10 deep over sand, without end. The seabed is at `origin`.
std::shared_ptr<World> sea();

class Trial {
public:
    Trial(std::shared_ptr<World> world, const HabitatOptions& options);

    std::shared_ptr<Bestiary> bestiary;
    Habitat habitat;
    std::vector<Event> events;
    std::string failure; ///< the first

    /// Facing +x. The first one spawned is the subject of the calls below that name nobody.
    CreatureId spawn(std::string_view species, Vec3 position = origin);
    CreatureId spawn_only(std::string_view species, Names behaviours, Vec3 position = origin);
    CreatureId player(Vec3 position) { return habitat.add_player(position); }
    /// A player, seated on the subject.
    CreatureId rider();

    const Creature& subject() const { return *habitat.find(subject_); }
    const Creature& operator[](CreatureId id) const { return *habitat.find(id); }
    Vec3 position() const { return subject().body.position; }
    double bid(std::string_view behaviour) const { return subject().find(behaviour)->importance(); }
    bool is_active(std::string_view behaviour) const;
    /// How many such events there have been.
    int count(std::string_view what) const;
    const Event& last(std::string_view what) const;

    void hurt(double amount, CreatureId attacker) { habitat.injure(subject_, {amount, attacker}); }
    void direct(const std::function<void(Self&)>& act) { habitat.direct(subject_, act); }

    void step();
    void run(double seconds);
    /// The seconds until it holds, or `too_late`.
    double until(const std::function<bool()>& holds, double most_seconds);
    double until_active(std::string_view behaviour, double most_seconds);
    double until_inactive(std::string_view behaviour, double most_seconds);
    double until_bid(std::string_view behaviour, double most_seconds);
    /// Until one more such event.
    double until_event(std::string_view what, double most_seconds);

    void within(std::string_view what, double value, double least, double most);
    void equal(std::string_view what, double value, double wanted) { within(what, value, wanted, wanted); }
    void holds(std::string_view what, bool is_true) { equal(what, is_true ? 1 : 0, 1); }

private:
    CreatureId subject_ = CreatureId::nobody;
};

using Play = std::function<void(Trial&)>;

/// Fails the test unless the checks hold for at least 95 of 100 seeds.
void mostly(const Play& play, const std::shared_ptr<World>& world = land(), bool is_hostile = true);
/// What `measure` gives for each of so many seeds. The checks must hold for at least 95% of them.
std::vector<double> sample(int seeds, const std::function<double(Trial&)>& measure,
                           const std::shared_ptr<World>& world = land(), bool is_hostile = true);
double mean(std::span<const double> values);
::testing::AssertionResult is_within(double value, double least, double most);

} // namespace mobwise::wildlife::testing
