// The module, and requests: answered, and told or drawn by the command line's own code.
#include "module.hpp"

#include "invocation.hpp"

#include <nanobind/stl/map.h>

#include <climits>

namespace mobwise::python {
namespace {

using Texts = std::map<std::string, std::string>;

cli::Command command_called(std::string_view wanted) {
    // Leaving `view` out keeps its web server out of the module.
#define MOBWISE_COMMAND(name)                                                                                          \
    if constexpr (std::string_view(#name) != "view") {                                                                 \
        if (wanted == #name) {                                                                                         \
            return cli::name##_command();                                                                              \
        }                                                                                                              \
    }
#include "commands/list.inc"
#undef MOBWISE_COMMAND
    fail("There is no command {}.", wanted);
}

/// What the command prints for this answer. `members` are the request's keys and their JSON.
std::string tell(const host::OpenWorld* world, std::string_view name, const Texts& options, std::string_view operation,
                 const Texts& members, std::string_view answer) {
    const cli::Command command = command_called(name);
    if (options.contains("--png") && std::ranges::count(command.options, "--png", &cli::Option::name) == 0) {
        fail("The answer to \"{}\" has no picture; try report().", operation);
    }
    cli::Typed typed;
    for (const auto& [option, word] : options) {
        typed[option] = {word};
    }
    cli::Invocation call(command, std::move(typed));
    for (const auto& [key, json] : members) {
        call.set_json(key, json);
    }
    std::optional<host::OpenWorld::Visit> visit;
    if (world != nullptr) {
        visit.emplace(*world, call.context());
        call.set_json("world", world->name_json().empty() ? "null" : world->name_json());
    }
    call.expect(operation, answer);
    cli::Capture capture;
    command.run(call);
    return std::move(capture.text);
}

std::string ask(const host::OpenWorld* world, std::string_view request, std::int64_t threads) {
    Context& context = thread_context();
    context.threads = host::thread_count(threads);
    context.progress = [interruption = Interruption()](double, double) mutable { interruption.check(); };
    JsonWriter json;
    if (world != nullptr) {
        world->answer(request, context, json);
    } else {
        parse_request(request, context).run(context, json);
    }
    return std::string(json.text());
}

} // namespace

std::optional<Vec3> try_position(nb::handle given) noexcept {
    std::array<double, 3> axes{};
    const bool is_triple = PySequence_Check(given.ptr()) != 0 && PySequence_Size(given.ptr()) == std::ssize(axes);
    for (std::size_t axis = 0; is_triple && axis < axes.size() && PyErr_Occurred() == nullptr; ++axis) {
        if (const nb::object item = nb::steal(PySequence_GetItem(given.ptr(), static_cast<Py_ssize_t>(axis)))) {
            axes[axis] = PyFloat_AsDouble(item.ptr());
        }
    }
    if (!is_triple || PyErr_Occurred() != nullptr) {
        PyErr_Clear();
        return std::nullopt;
    }
    return Vec3{axes[0], axes[1], axes[2]};
}

std::optional<Cell> try_cell(Vec3 position) noexcept {
    const auto fits = [](double axis) { return std::abs(axis) < INT_MAX && axis == static_cast<int>(axis); };
    return fits(position.x) && fits(position.y) && fits(position.z) ? std::optional(cell_of(position)) : std::nullopt;
}

Context& thread_context() {
    // Never freed: a daemon thread may still be using it when the process ends.
    static auto* const session = new Session;
    thread_local const auto context = std::make_unique<Context>(*session);
    return *context;
}

void Interruption::check() {
    constexpr std::chrono::milliseconds interval{50};
    if (std::this_thread::get_id() != caller_ || std::chrono::steady_clock::now() - last_ < interval) {
        return;
    }
    const nb::gil_scoped_acquire gil;
    last_ = std::chrono::steady_clock::now();
    if (PyErr_CheckSignals() != 0) {
        throw nb::python_error();
    }
}

} // namespace mobwise::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): nanobind declares it.
NB_MODULE(_core, module) {
    using namespace mobwise::python;
    nb::set_leak_warnings(false);
    const nb::exception<mobwise::Error> error(module, "Error", PyExc_ValueError);
    error.attr("__module__") = "mobwise";
    error.attr("__doc__") = "Bad input. The message names the cause and, where there is one, the remedy.";

    nb::list operations;
#define MOBWISE_OPERATION(name) operations.append(#name);
#include "mobwise/requests/operations/list.inc"
#undef MOBWISE_OPERATION
    module.attr("operations") = operations;
    nb::list commands;
#define MOBWISE_COMMAND(name) commands.append(#name);
#include "commands/list.inc"
#undef MOBWISE_COMMAND
    module.attr("commands") = commands;

    bind_worlds(module);
    bind_creatures(module);
    module.def("ask", ask, nb::arg().none(), nb::arg(), nb::arg(), WithoutGil());
    module.def("tell", tell, nb::arg().none(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), WithoutGil());
}
