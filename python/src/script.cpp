#include "script.hpp"

#include "mobwise/wildlife/behaviours/chase.hpp"

#include <set>

namespace mobwise::python {
namespace {

using namespace wildlife;
using namespace nb::literals;

thread_local Scripted* running = nullptr;

/// Python may keep it after the call, when the `Self` is gone.
struct Me {
    Self* self;

    Self& operator*() const {
        if (self == nullptr) {
            fail("This `me` has expired; use it only within the hook or behaviour that it was given to.");
        }
        return *self;
    }
    Self* operator->() const { return &**this; }
};

nb::object to_python(const Sighting& seen) {
    static const nb::handle type = nb::object(nb::module_::import_("mobwise._scripts").attr("Sighting")).release();
    return type(number_of(seen.id), seen.species->name, seen.position, seen.velocity, seen.is_alive, seen.is_player);
}

nb::object to_python(const ChaseOrder& order) {
    return nb::module_::import_("mobwise._scripts")
        .attr("ChaseOrder")(number_of(order.target), order.range, order.seconds, order.is_persistent);
}

template <typename T>
T field(nb::handle subject, const char* name) {
    T value{};
    if (!nb::try_cast(subject.attr(name), value)) {
        throw nb::type_error(fmt::format("A hook set `{}` to a value of the wrong type.", name).c_str());
    }
    if constexpr (std::is_same_v<T, double>) {
        moderate(value, name);
    }
    return value;
}

// Each runs one hook: `run(fields...)` makes the subject, passes it through the handlers and returns it.

void exchange(const auto& run, ChaseOrder& order) {
    const nb::object back = run(to_python(order));
    order = {CreatureId{field<std::uint32_t>(back, "target")}, field<double>(back, "range"),
             field<double>(back, "seconds"), field<bool>(back, "is_persistent")};
}

void exchange(const auto& run, const ChaseOrder& order) {
    run(to_python(order));
}

void exchange(const auto& run, const Sighting& seen) {
    run(to_python(seen));
}

void exchange(const auto& run, TargetScore& subject) {
    subject.score = field<double>(run(to_python(subject.candidate), subject.score), "score");
}

void exchange(const auto& run, Blow& blow) {
    const nb::object back =
        run(number_of(blow.victim), blow.time_left_before, blow.time_left, blow.hits, blow.makes_sound);
    blow.time_left = field<double>(back, "time_left");
    blow.hits = field<bool>(back, "hits");
    blow.makes_sound = field<bool>(back, "makes_sound");
}

void exchange(const auto& run, HelpCall& call) {
    call.is_suppressed = field<bool>(run(to_python(call.order)), "is_suppressed");
}

void exchange(const auto& run, HerdCentre& subject) {
    const nb::object back = run();
    subject.centre = field<std::optional<Vec3>>(back, "centre");
    subject.is_supplied = subject.centre || field<bool>(back, "is_supplied");
    require_within_limits(subject.centre.value_or(Vec3{}));
}

void exchange(const auto& run, Meal& meal) {
    run(food_names[static_cast<std::size_t>(meal.item.food)], meal.item.position);
}

void exchange(const auto& run, Factors& factors) {
    const nb::object back = run();
    for (const nb::handle entry : back.attr("entries")) {
        const std::string_view name = kept_word(nb::cast<std::string_view>(entry[0]));
        factors.multiply(name, moderate(nb::cast<double>(entry[1]), name));
        factors.add(name, moderate(nb::cast<double>(entry[2]), name));
    }
}

void exchange(const auto& run, Threat& threat) {
    threat.is_predator = field<bool>(run(to_python(threat.other), threat.is_predator), "is_predator");
}

class PythonBehaviour final : public Behaviour {
public:
    explicit PythonBehaviour(const Settings& settings) : settings_(settings) {}

    void on_injury(Self& me, const Injury& injury) override {
        tell(me, "on_injury", injury.amount, number_of(injury.attacker));
    }
    void on_noise(Self& me, const Noise& noise) override { tell(me, "on_noise", noise.source, noise.loudness); }

private:
    void begin(Self& me) override {
        Scripted::call(me, [&](nb::handle script, nb::handle self) {
            nb::dict values;
            for (const Setting& setting : settings_.values) {
                values[setting.name.c_str()] = setting.number;
            }
            script.attr("begin")(name(), self, values);
        });
    }
    void sense(Self& me) override { tell(me, "sense"); }
    void start(Self& me) override { tell(me, "start"); }
    void run(Self& me) override { tell(me, "run"); }

    template <typename... Details>
    void tell(Self& me, const char* method, const Details&... details) {
        Scripted::call(me, [&](nb::handle script, nb::handle self) {
            bid(moderate(nb::cast<double>(script.attr("behave")(name(), importance(), method, self, details...)),
                         "bid"));
        });
    }

    /// The species', which the creature keeps alive.
    const Settings& settings_;
};

void chase(const Me& me, std::uint32_t target, double range, double seconds, bool is_persistent) {
    auto* behaviour = me->creature.find<Chase>();
    if (behaviour == nullptr) {
        fail("A {} cannot chase; add the behaviour \"chase\" to its species.", me->creature.species->name);
    }
    behaviour->start_chase(*me,
                           {CreatureId{target}, moderate(range, "range"), moderate(seconds, "seconds"), is_persistent});
}

nb::list nearby(const Me& me, double range) {
    nb::list found;
    me->senses.for_each_near(me->position(), range, [&](const Sighting& seen) {
        if (seen.id != me->id()) {
            found.append(to_python(seen));
        }
    });
    return found;
}

} // namespace

Scripted::Scripted(nb::handle script) : script_(script), outer_(std::exchange(running, this)) {}

Scripted::~Scripted() {
    running = outer_;
}

void Scripted::call(Self& me, const std::function<void(nb::handle, nb::handle)>& use) {
    Scripted* const current = running;
    if (current == nullptr || current->has_failed()) {
        return;
    }
    const nb::gil_scoped_acquire gil;
    const nb::object self = nb::cast(Me{&me});
    try {
        use(current->script_, self);
    } catch (...) {
        current->failure_ = std::current_exception();
    }
    nb::inst_ptr<Me>(self)->self = nullptr;
}

void Scripted::rethrow() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

Hooks python_hooks(const std::vector<std::string>& names) {
    Hooks hooks;
    const auto link = [&](auto& hook, const char* name) {
        if (std::ranges::find(names, name) != names.end()) {
            hook.emplace_back([name](Self& me, auto& subject) {
                Scripted::call(me, [&](nb::handle script, nb::handle self) {
                    exchange([&](const auto&... fields) { return script.attr("hook")(name, self, fields...); },
                             subject);
                });
            });
        }
    };
    link(hooks.on_chase_start, "on_chase_start");
    link(hooks.on_chase_stop, "on_chase_stop");
    link(hooks.score_target, "score_target");
    link(hooks.on_swing, "on_swing");
    link(hooks.on_blow, "on_blow");
    link(hooks.on_call_for_help, "on_call_for_help");
    link(hooks.find_herd_center, "find_herd_center");
    link(hooks.on_eat, "on_eat");
    link(hooks.on_factors_update, "on_factors_update");
    link(hooks.is_predator, "is_predator");
    return hooks;
}

BehaviourKind python_behaviour(std::string_view name, const nb::dict& settings) {
    constexpr double largest = 1e9;
    const std::string_view word = kept_word(name);
    BehaviourKind kind{word, word, word, make_behaviour<PythonBehaviour>, {}};
    for (const auto [key, usual] : settings) {
        kind.parameters.push_back({kept_word(nb::cast<std::string_view>(key)), Parameter::Type::number,
                                   nb::cast<double>(usual), -largest, largest});
    }
    return kind;
}

std::string_view kept_word(std::string_view word) {
    static std::mutex mutex;
    static std::set<std::string, std::less<>> words;
    const std::scoped_lock lock(mutex);
    const auto known = words.find(word);
    return *(known != words.end() ? known : words.emplace(word).first);
}

double moderate(double number, std::string_view what) {
    constexpr double largest = 1e9;
    if (std::isnan(number) || std::abs(number) > largest) {
        fail("The {} cannot be {}; give a number within a billion of zero.", what, number);
    }
    return number;
}

void bind_self(nb::module_& module) {
    nb::class_<Me>(module, "Self",
                   "What a creature senses and does. It is good only during the call that it is given to.")
        .def_prop_ro("id", [](const Me& me) { return number_of(me->id()); })
        .def_prop_ro("species", [](const Me& me) { return me->creature.species->name; })
        .def_prop_ro(
            "position", [](const Me& me) { return me->position(); }, "The middle of its soles.")
        .def_prop_ro(
            "velocity", [](const Me& me) { return me->body.velocity; }, "Blocks a second.")
        .def_prop_ro(
            "health", [](const Me& me) { return me->creature.health; }, "From 0, dead, to 1.")
        .def_prop_ro(
            "now", [](const Me& me) { return me->now; }, "Seconds since the habitat began.")
        .def_prop_ro(
            "sky", [](const Me& me) { return me->senses.sky; }, "From 0 at night to 1 by day.")
        .def_prop_ro(
            "is_done", [](const Me& me) { return me->navigator.is_done(); },
            "It has arrived, is stuck, or has nowhere to go.")
        .def("nearby", nearby, "range"_a, "The other creatures and players nearer than this, living or dead.")
        .def(
            "uniform", [](const Me& me, double least, double most) { return me->dice.uniform(least, most); }, "least"_a,
            "most"_a, "A draw from its own dice, which the habitat's seed fixes.")
        .def(
            "happens", [](const Me& me, double rate) { return me->dice.happens(rate); }, "rate"_a,
            "Whether something with this rate a second happens in this step.")
        .def(
            "go",
            [](const Me& me, Vec3 point, double speed, double range, std::uint16_t search_nodes) {
                me->go(point, std::clamp(speed, 0.0, 1.0), moderate(range, "range"), {.search_nodes = search_nodes});
            },
            "point"_a, "speed"_a = 1.0, "range"_a = 1.0, "search_nodes"_a = 500,
            "Sets off at this part of its speed. Within `range` it has arrived; if blocked, it searches for a path.")
        .def(
            "stop", [](const Me& me) { me->navigator.stop(); }, "Drops its destination.")
        .def("chase", chase, "target"_a, "range"_a = 20.0, "seconds"_a = 30.0, "is_persistent"_a = false,
             "Starts a chase in place of any other; a target of 0 ends it.")
        .def(
            "hit", [](const Me& me, std::uint32_t victim) { me->hit(CreatureId{victim}); }, "victim"_a,
            "A blow with the species' power, unless its last was too lately.")
        .def(
            "feed", [](const Me& me, double amount) { me->creature.feed(moderate(amount, "amount"), me->now); },
            "amount"_a, "Adds to its satiation, which falls by 0.01 a second.")
        .def(
            "make_noise",
            [](const Me& me, double loudness, double range) {
                me->make_noise(moderate(loudness, "loudness"), moderate(range, "range"));
            },
            "loudness"_a = 1.0, "range"_a = 40.0, "Others hear it in the next step.")
        .def(
            "report",
            [](const Me& me, std::string_view what, std::uint32_t whom, double amount) {
                me->report(kept_word(what), CreatureId{whom}, amount);
            },
            "what"_a, "whom"_a = 0, "amount"_a = 0.0,
            "Adds an event to those of the step. Keep to a few fixed words: each is remembered for good.");
}

} // namespace mobwise::python
