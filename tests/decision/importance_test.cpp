#include "mobwise/decision/importance_selector.hpp"
#include "mobwise/decision/state_machine.hpp"

#include <gtest/gtest.h>

namespace mobwise {
namespace {

using Diary = std::string;

/// Writes its letter at each update, in capitals while it has control.
class Letter final : public Bidder<Diary> {
public:
    Letter(char letter, int wakes_at) : letter_(letter), wakes_at_(wakes_at) {}

    void update(Diary& diary) override {
        diary += is_active() ? static_cast<char>(letter_ - 'a' + 'A') : letter_;
        sleep_until(never);
        sleep_until(wakes_at_);
    }

private:
    char letter_;
    int wakes_at_;
};

class Importance : public ::testing::Test {
protected:
    Bidder<Diary>& add(char letter, int wakes_at = 0) {
        selector.add(std::make_unique<Letter>(letter, wakes_at));
        return *selector.bidders().back();
    }

    Diary step() {
        Diary diary;
        selector.select();
        selector.update(diary, ++now);
        return diary;
    }

    ImportanceSelector<Diary> selector;
    int now = 0;
};

TEST_F(Importance, TheHighestBidAboveZeroWinsAndLosersStillUpdate) {
    auto& a = add('a');
    auto& b = add('b');
    EXPECT_EQ(step(), "ab");
    b.bid(2);
    EXPECT_EQ(step(), "aB");
    a.bid(2);
    EXPECT_EQ(step(), "Ab") << "the earlier wins a tie, even against the incumbent";
    a.bid(0);
    b.bid(-1);
    EXPECT_EQ(step(), "ab");
}

TEST_F(Importance, ASleeperWakesWhenDueAndWhenControlChanges) {
    auto& a = add('a', Letter::never);
    add('b', 3);
    EXPECT_EQ(step(), "ab");
    EXPECT_EQ(step(), "");
    EXPECT_EQ(step(), "b");
    a.bid(1);
    EXPECT_EQ(step(), "Ab");
    EXPECT_EQ(step(), "b");
    EXPECT_TRUE(selector.suspend());
    EXPECT_EQ(selector.active(), nullptr);
    EXPECT_EQ(step(), "Ab");
}

TEST_F(Importance, RefusesTooManyBidders) {
    for (std::size_t count = 0; count < ImportanceSelector<Diary>::most_bidders; ++count) {
        add('a');
    }
    EXPECT_THROW(add('a'), Error);
}

struct Door {
    using Machine = StateMachine<Door, Diary>;
    static const Machine::State shut, ajar, open;

    void note(Diary& diary, const char* sign) {
        diary += sign + std::string(machine.name());
        ++notes;
    }
    void note_enter(Diary& diary) { note(diary, "+"); }
    void note_update(Diary& diary) { note(diary, "="); }
    void note_leave(Diary& diary) { diary += "-" + std::to_string(++notes); }
    void swing(Diary& diary) { machine.change(open, *this, diary); }

    Machine machine;
    int notes = 0;
};

const Door::Machine::State Door::shut{"shut", &Door::note_enter, &Door::note_update, &Door::note_leave};
const Door::Machine::State Door::ajar{"ajar", &Door::swing, nullptr, &Door::note_leave};
const Door::Machine::State Door::open{"open", &Door::note_enter, &Door::note_update};

TEST(StateMachine, LeavesAndEntersAtOnceAndUpdatesLater) {
    Door door;
    Diary diary;
    door.machine.update(door, diary);
    door.machine.change(Door::shut, door, diary);
    door.machine.change(Door::shut, door, diary);
    door.machine.update(door, diary);
    EXPECT_EQ(diary, "+shut=shut");
    door.machine.change(Door::ajar, door, diary);
    EXPECT_EQ(diary, "+shut=shut-3-4+open");
    EXPECT_TRUE(door.machine.is_in(Door::open));
}

} // namespace
} // namespace mobwise
