// Crowds and habitats.
#include "mobwise/core/text.hpp"
#include "mobwise/host/wild_population.hpp"
#include "script.hpp"

namespace mobwise::python {
namespace {

using host::Population;
using host::WildPopulation;
using wildlife::Habitat;

/// Does the work without the GIL, with hooks and behaviours going to the script.
template <typename Work>
void scripted(nb::handle script, Work&& work) {
    const Scripted scope(script);
    {
        const nb::gil_scoped_release released;
        work(scope);
    }
    scope.rethrow();
}

template <typename Work>
void change(WildPopulation& wild, nb::handle script, Work&& work) {
    scripted(script, [&](const Scripted& /*scope*/) { wild.change(work); });
}

nb::list step(Population& population, nb::handle script, int ticks) {
    std::vector<Event> events;
    Interruption interruption;
    scripted(script, [&](const Scripted& scope) {
        events = population.step(ticks, [&] {
            interruption.check();
            return !scope.has_failed();
        });
    });
    nb::list rows;
    for (const Event& event : events) {
        rows.append(nb::make_tuple(event.tick, number_of(event.who), event.what, event.at, event.detail,
                                   number_of(event.whom), event.amount));
    }
    return rows;
}

/// The bytes of an array whose layout `POSE` in _crowds.py gives.
nb::object poses(const Population& population) {
    static_assert(sizeof(host::Pose) == 40 && offsetof(host::Pose, position) == 8);
    std::vector<host::Pose> found;
    {
        const nb::gil_scoped_release released;
        population.poses(found);
    }
    const std::size_t bytes = std::span(found).size_bytes();
    return array_of<std::uint8_t>(std::move(found), {bytes});
}

std::shared_ptr<WildPopulation> make_habitat(std::shared_ptr<host::OpenWorld> world, std::string_view keys,
                                             const nb::dict& behaviours) {
    std::vector<wildlife::BehaviourKind> kinds;
    for (const auto [name, settings] : behaviours) {
        kinds.push_back(python_behaviour(nb::cast<std::string_view>(name), nb::cast<nb::dict>(settings)));
    }
    return WildPopulation::make(std::move(world), keys, kinds);
}

nb::object describe(const WildPopulation& wild, std::uint32_t id) {
    std::optional<std::tuple<std::string, Vec3, double, std::string_view>> facts;
    {
        const nb::gil_scoped_release released;
        wild.inspect([&](const Habitat& habitat) {
            if (const wildlife::Creature* found = habitat.find(CreatureId{id})) {
                facts.emplace(found->species->name, found->body.position, found->health,
                              found->active() != nullptr ? found->active()->name() : "");
            }
        });
    }
    return facts ? std::apply([](const auto&... each) -> nb::object { return nb::make_tuple(each...); }, *facts)
                 : nb::none();
}

Food food_called(std::string_view name) {
    const auto* const found = std::ranges::find(food_names, plain_name(name));
    if (found == food_names.end()) {
        fail("There is no food {}{}", in_quotes(name),
             suggestion(name, food_names, "; try meat, fish, fruit, grass or bread."));
    }
    return static_cast<Food>(found - food_names.begin());
}

/// Binds `act(Habitat&, Arguments...)` as a method that takes the script first.
template <typename... Arguments, typename Act>
void bind_change(nb::class_<WildPopulation, Population>& type, const char* name, Act act) {
    type.def(name, [act](WildPopulation& wild, nb::handle script, Arguments... arguments) {
        change(wild, script, [&](Habitat& habitat) { act(habitat, arguments...); });
    });
}

void bind_habitat(nb::module_& module) {
    using Id = std::uint32_t;
    nb::class_<WildPopulation, Population> type(module, "Habitat");
    type.def_static("make", make_habitat).def("describe", describe);
    bind_change<std::vector<std::string>>(
        type, "link_hooks", [](Habitat& habitat, const auto& names) { habitat.hooks() = python_hooks(names); });
    bind_change<Id, nb::handle>(type, "direct", [](Habitat& habitat, Id id, nb::handle act) {
        habitat.direct(CreatureId{id}, [&](wildlife::Self& me) {
            Scripted::call(me, [&](nb::handle /*script*/, nb::handle self) { act(self); });
        });
    });
    bind_change<double>(type, "set_sky", [](Habitat& habitat, double sky) { habitat.set_sky(sky); });
    bind_change<>(type, "free_sky", [](Habitat& habitat) { habitat.set_sky({}); });
    bind_change<Vec3, double, double>(type, "make_noise", [](Habitat& habitat, Vec3 at, double loudness, double range) {
        habitat.make_noise({at, moderate(loudness, "loudness"), moderate(range, "range")});
    });
    bind_change<Id, double, Id>(type, "injure", [](Habitat& habitat, Id victim, double amount, Id attacker) {
        habitat.injure(CreatureId{victim}, {moderate(amount, "amount"), CreatureId{attacker}});
    });
    bind_change<std::string_view, Vec3, int>(type, "drop",
                                             [](Habitat& habitat, std::string_view food, Vec3 at, int count) {
                                                 habitat.drop({at, food_called(food), count});
                                             });
    bind_change<Id>(type, "whistle", [](Habitat& habitat, Id id) { habitat.whistle(CreatureId{id}); });
    bind_change<Id>(type, "saddle", [](Habitat& habitat, Id id) { habitat.saddle(CreatureId{id}); });
    bind_change<Id, Id>(type, "mount", [](Habitat& habitat, Id rider, Id mount) {
        habitat.mount(CreatureId{rider}, CreatureId{mount});
    });
    bind_change<Id>(type, "dismount", [](Habitat& habitat, Id rider) { habitat.dismount(CreatureId{rider}); });
    bind_change<Id, int, double, bool>(type, "ride",
                                       [](Habitat& habitat, Id rider, int faster, double turn, bool jump) {
                                           habitat.ride(CreatureId{rider}, {std::clamp(faster, -1, 1), turn, jump});
                                       });
}

} // namespace

void bind_creatures(nb::module_& module) {
    bind_self(module);
    nb::class_<Population>(module, "Crowd")
        .def_static("of_mobs",
                    [](const std::shared_ptr<host::OpenWorld>& world, std::string_view keys) {
                        const nb::gil_scoped_release released;
                        return Population::make(world, keys);
                    })
        .def("add",
             [](Population& crowd, nb::handle script, std::string_view kind, Vec3 at, std::string_view keys) {
                 CreatureId id{};
                 scripted(script, [&](const Scripted& /*scope*/) { id = crowd.add(kind, at, keys); });
                 return number_of(id);
             })
        .def("remove",
             [](Population& crowd, nb::handle script, std::uint32_t id) {
                 scripted(script, [&](const Scripted& /*scope*/) { crowd.remove(CreatureId{id}); });
             })
        .def("walk_to",
             [](Population& crowd, nb::handle script, std::uint32_t id, Cell goal, double speed) {
                 bool sets_off = false;
                 scripted(script,
                          [&](const Scripted& /*scope*/) { sets_off = crowd.walk_to(CreatureId{id}, goal, speed); });
                 return sets_off;
             })
        .def(
            "add_player", [](Population& crowd, Vec3 at) { return number_of(crowd.add_player(at)); }, WithoutGil())
        .def(
            "move_player", [](Population& crowd, std::uint32_t id, Vec3 at) { crowd.move_player(CreatureId{id}, at); },
            WithoutGil())
        .def("step", step)
        .def("poses", poses);
    bind_habitat(module);
}

} // namespace mobwise::python
