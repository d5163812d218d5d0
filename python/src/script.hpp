// Wildlife's hooks and behaviours, written in Python.
#pragma once

#include "mobwise/wildlife/habitat.hpp"
#include "module.hpp"

namespace mobwise::python {

/// While it lives, this thread's hooks and behaviours go to a `mobwise._scripts.Script`. A habitat keeps no reference
/// to one, so that Python's collector sees every cycle.
class Scripted {
public:
    explicit Scripted(nb::handle script);
    Scripted(const Scripted&) = delete;
    Scripted& operator=(const Scripted&) = delete;
    ~Scripted();

    /// Calls `use(script, me)` with the GIL. An exception is kept and silences later calls, since a step cannot be
    /// left half done.
    static void call(wildlife::Self& me, const std::function<void(nb::handle, nb::handle)>& use);

    bool has_failed() const { return static_cast<bool>(failure_); }
    void rethrow() const;

private:
    nb::handle script_;
    Scripted* outer_;
    std::exception_ptr failure_;
};

/// Those named call Python, and the others nothing.
wildlife::Hooks python_hooks(const std::vector<std::string>& names);
wildlife::BehaviourKind python_behaviour(std::string_view name, const nb::dict& settings);

/// A copy that lasts, for texts that the library does not own.
std::string_view kept_word(std::string_view word);
/// Throws an `Error` unless it is within a billion of zero.
double moderate(double number, std::string_view what);

void bind_self(nb::module_& module);

} // namespace mobwise::python
