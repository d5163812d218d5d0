#include "mobwise/decision/mutex_selector.hpp"
#include "mobwise/requests/operation.hpp"

#include <climits>

namespace mobwise {
namespace {

constexpr int most_ticks = 100'000;
constexpr int every_flag = 255;

struct Trial {
    int tick = 0;
    std::vector<int> steps;
    JsonWriter& events;
};

/// The mutex bits that hold on each tick, from spans of ticks that may overlap.
class Timeline {
public:
    void add(Value first, Value last, int bits) {
        spans_.push_back({first.integer(INT_MIN, INT_MAX), last.integer(INT_MIN, INT_MAX), bits});
        if (constexpr std::size_t most_spans = 1000; spans_.size() > most_spans) {
            first.refuse(fmt::format("begins a span past the {}th; list fewer.", most_spans));
        }
    }

    int at(int tick) const {
        int bits = 0;
        for (const Span& span : spans_) {
            bits |= tick >= span.first && tick <= span.last ? span.bits : 0;
        }
        return bits;
    }

private:
    struct Span {
        int first;
        int last;
        int bits;
    };

    std::vector<Span> spans_;
};

Timeline read_passes(Value spans) {
    Timeline passes;
    for (const Value span : spans.items_or_none()) {
        if (span.items().size() != 2) {
            span.expected("a first and a last tick");
        }
        passes.add(span.items()[0], span.items()[1], 1);
    }
    return passes;
}

class ScriptedGoal final : public Goal<Trial> {
public:
    ScriptedGoal(Value goal, std::size_t index)
        : traits_{.flags = static_cast<GoalFlags>(goal["mutex"].integer(0, every_flag)),
                  .interruptible = goal["interruptible"].flag_or(true)},
          starts_(read_passes(goal["can_start"])), continues_(read_passes(goal["can_continue"])), index_(index) {}

    std::string_view name() const override { return "scripted"; }
    GoalTraits traits() const override { return traits_; }
    bool can_start(Trial& trial) override { return starts_.at(trial.tick) != 0; }
    bool can_continue(Trial& trial) override { return continues_.at(trial.tick) != 0; }
    void start(Trial& trial) override { trial.events.tuple(trial.tick, "start", index_); }
    void update(Trial& trial) override { ++trial.steps[index_]; }
    void stop(Trial& trial) override { trial.events.tuple(trial.tick, "stop", index_); }

private:
    GoalTraits traits_;
    Timeline starts_;
    Timeline continues_;
    std::size_t index_;
};

void run(Value request, Context& /*context*/, JsonWriter& answer) {
    const int ticks = request["ticks"].integer(0, most_ticks);
    MutexSelector<Trial> selector;
    Trial trial{.events = answer};
    for (const Value goal : request["goals"].items()) {
        goal.allow_keys({"priority", "mutex", "can_start", "can_continue", "interruptible"});
        selector.add(goal["priority"].integer(INT_MIN, INT_MAX),
                     std::make_unique<ScriptedGoal>(goal, trial.steps.size()));
        trial.steps.push_back(0);
    }
    Timeline disabled;
    for (const Value span : request["disabled"].items_or_none()) {
        span.allow_keys({"from", "to", "mutex"});
        disabled.add(span["from"], span["to"], span["mutex"].integer(0, every_flag));
    }
    answer.key("events").list([&] {
        for (trial.tick = 1; trial.tick <= ticks; ++trial.tick) {
            selector.disable(static_cast<GoalFlags>(disabled.at(trial.tick)));
            selector.tick(trial);
        }
    });
    answer.field("steps", trial.steps);
    answer.field("running", selector.started());
}

} // namespace

Operation goal_selector_operation() {
    return {"goal_selector", {"ticks", "goals", "disabled"}, run};
}

} // namespace mobwise
