#include "mobwise/decision/goal_selector.hpp"

#include <gtest/gtest.h>

#include <set>

namespace mobwise {
namespace {

/// Says which goals want to run, and writes down all that they are asked and told.
struct Script {
    std::set<char> willing;
    std::string log;
};

class Scripted final : public Goal<Script> {
public:
    Scripted(char letter, GoalTraits traits) : letter_(letter), traits_(traits) {}

    std::string_view name() const override { return {&letter_, 1}; }
    GoalTraits traits() const override { return traits_; }
    bool can_start(Script& script) override {
        note(script, '?');
        return can_continue(script);
    }
    bool can_continue(Script& script) override { return script.willing.contains(letter_); }
    void start(Script& script) override { note(script, '+'); }
    void update(Script& script) override { note(script, '.'); }
    void stop(Script& script) override { note(script, '-'); }

private:
    void note(Script& script, char mark) const { script.log += {letter_, mark}; }

    char letter_;
    GoalTraits traits_;
};

class Selector : public ::testing::Test, public GoalObserver {
protected:
    void add(char letter, int priority, GoalTraits traits) {
        selector.add(priority, std::make_unique<Scripted>(letter, traits));
    }

    std::string pass(std::set<char> willing, bool full = true) {
        Script script{std::move(willing)};
        selector.tick(script, full, this);
        return script.log;
    }

    void on_goal(std::string_view goal, GoalEvent event) override {
        events += std::string(goal) + " " + std::string(name_of(event)) + ";";
    }

    GoalSelector<Script> selector;
    std::string events;
};

TEST_F(Selector, AStrongerGoalTakesTheFlagAndAWeakerIsNotEvenAsked) {
    add('w', 5, {GoalFlags::move});
    add('s', 1, {GoalFlags::move});
    EXPECT_EQ(pass({'w'}), "w?w+s?w.");
    EXPECT_EQ(pass({'w', 's'}), "s?w-s+s.");
    EXPECT_EQ(pass({'w', 's'}), "s.");
    EXPECT_EQ(pass({'w'}), "s-w?w+s?w.");
    EXPECT_EQ(events, "w started;w interrupted;s started;s ended;w started;");
}

TEST_F(Selector, EqualAndUninterruptibleGoalsKeepTheirFlags) {
    add('a', 3, {GoalFlags::move});
    add('b', 3, {GoalFlags::move});
    add('u', 9, {.flags = GoalFlags::look, .interruptible = false});
    add('s', 0, {GoalFlags::look});
    EXPECT_EQ(pass({'b', 'u'}), "a?b?b+u?u+b.u.");
    EXPECT_EQ(pass({'a', 'b', 'u', 's'}), "b.u.");
    EXPECT_EQ(selector.running(), (std::vector<std::string_view>{"b", "u"}));
}

TEST_F(Selector, AnInterruptedGoalHoldsItsOtherFlagsUntilTheNextPass) {
    add('b', 5, {GoalFlags::move | GoalFlags::look});
    add('m', 1, {GoalFlags::move});
    add('l', 7, {GoalFlags::look});
    pass({'b'});
    EXPECT_EQ(pass({'b', 'm', 'l'}), "m?b-m+m.");
    EXPECT_EQ(pass({'b', 'm', 'l'}), "l?l+m.l.");
}

TEST_F(Selector, BetweenFullPassesOnlyGoalsOfEveryTickAreUpdated) {
    add('e', 1, {.flags = GoalFlags::jump, .every_tick = true});
    add('m', 1, {GoalFlags::move});
    EXPECT_EQ(pass({'e', 'm'}, false), "");
    pass({'e', 'm'});
    EXPECT_EQ(pass({}, false), "e.");
}

TEST_F(Selector, ADisabledFlagStopsItsGoal) {
    add('m', 1, {GoalFlags::move});
    pass({'m'});
    selector.disable(GoalFlags::move | GoalFlags::jump);
    EXPECT_EQ(pass({'m'}), "m-");
    selector.disable(GoalFlags::none);
    EXPECT_EQ(pass({'m'}), "m?m+m.");
}

TEST_F(Selector, RefusesOneGoalTooMany) {
    for (std::size_t count = 0; count < GoalSelector<Script>::most_goals; ++count) {
        add('g', 1, {});
    }
    EXPECT_THROW(add('g', 1, {}), Error);
}

} // namespace
} // namespace mobwise
