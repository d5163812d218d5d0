// One thing that a wild creature may want to do (docs/wildlife.md, "A behaviour of your own").
#pragma once

#include "mobwise/decision/importance_selector.hpp"
#include "mobwise/simulation/injury.hpp"
#include "mobwise/wildlife/behaviour_kind.hpp"

#include <utility>

namespace mobwise::wildlife {

class Self;
struct Sighting;

inline constexpr int steps_a_second = 20;

struct Noise {
    Vec3 source;
    double loudness = 1;
    double range = 40;
};

struct ChaseOrder {
    CreatureId target = CreatureId::nobody;
    double range = 0;
    double seconds = 0;
    bool is_persistent = false;
};

/// It is idle, and senses, until it has control. Then it starts, and runs until it loses control.
class Behaviour : public Bidder<Self> {
public:
    std::string_view name() const { return name_; }
    bool is_running() const { return is_running_; }

    void update(Self& me) override;

    /// Once, when the creature gets it.
    void attach(Self& me, std::string_view kind_name);
    /// It starts again at its next update if it still has control.
    void return_to_idle(Self& me);

    // These come between turns, in control or not. One that needs an update to act on them should `wake`.

    /// Before the health is taken.
    virtual void on_injury(Self& /*me*/, const Injury& /*injury*/) {}
    virtual void on_contact(Self& /*me*/, const Sighting& /*other*/) {}
    virtual void on_noise(Self& /*me*/, const Noise& /*noise*/) {}
    /// An item has been dropped within 16 blocks.
    virtual void on_item(Self& /*me*/, const Item& /*item*/) {}
    /// One of its herd has been hurt.
    virtual void on_call(Self& /*me*/, const ChaseOrder& /*order*/) {}

protected:
    virtual void begin(Self& /*me*/) {}
    /// After `begin`, and at each return to idle.
    virtual void enter_idle(Self& /*me*/) { quit(); }
    /// Each update while idle: bid here.
    virtual void sense(Self& /*me*/) { sleep_until(never); }
    virtual void start(Self& /*me*/) {}
    virtual void run(Self& me) = 0;

    void quit() { bid(0); }

    // Each of these says whether the moment has come, and sleeps until the next. That is far cheaper than rolling in
    // every step, but nothing else is looked at meanwhile. Use one rate in a behaviour.

    bool awaits_chance(Self& me, double rate);
    bool awaits_beat(const Self& me);
    /// Seconds on the clock.
    bool awaits_time(const Self& me, double time);

private:
    std::string_view name_;
    int next_chance_ = -1;
    bool is_running_ = false;
};

/// A behaviour whose states run only every so often.
class Thinker : public Behaviour {
public:
    void update(Self& me) override;

protected:
    Thinker(double least_delay, double most_delay) : least_delay_(least_delay), most_delay_(most_delay) {}

    /// The seconds that the present think stands for.
    double delay() const { return delay_; }
    void think_at_once(const Self& me);

private:
    double least_delay_;
    double most_delay_;
    double delay_ = 0;
    double next_think_ = 0;
};

/// A pastime that begins at importance 1, keeps its importance when outbid, and bids at any time.
class Habit : public Behaviour {
public:
    void update(Self& me) override;

protected:
    Habit(double rate, double highest_bid) : rate_(rate), highest_bid_(highest_bid) {}

    void begin(Self& /*me*/) override { bid(1); }
    void enter_idle(Self& /*me*/) override {}
    /// What the two wanderers do when stuck.
    void start_over(Self& me);

private:
    double rate_;
    double highest_bid_;
};

} // namespace mobwise::wildlife
