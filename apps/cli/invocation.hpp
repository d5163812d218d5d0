#pragma once

#include "command.hpp"
#include "mobwise/requests/operation.hpp"

#include <map>

namespace mobwise::cli {

/// Wrong usage: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Whoever read the output has gone, as `head` does: there is nothing to say.
struct OutputClosed {};

/// What was typed for each option, by the first of its names. A flag has "true" or "false".
using Typed = std::map<std::string_view, std::vector<std::string>>;

/// One run of a subcommand: its options, the request that they make, and the answer.
class Invocation {
public:
    Invocation(const Command& command, Typed typed);

    /// The option's value, by the first of its names; nothing if it was not given.
    std::optional<std::string_view> given(std::string_view option) const;
    bool wants_json() const { return given(json_option.name) == "true"; }

    /// Sets a key of the request, such as "details" or "state.baby", over what the options say.
    template <typename T>
    void set(std::string_view key, const T& content) {
        JsonWriter json;
        json.value(content);
        members_[std::string(key)] = json.text();
    }

    /// The same for a value that is JSON already.
    void set_json(std::string_view key, std::string_view json) { members_[std::string(key)] = json; }
    /// The first answer will be this one, unless the command's request is for another operation or adds a key.
    void expect(std::string_view operation, std::string_view answer_json);

    /// The keys that the options and `set` have given, as one object.
    std::string keys_as_json() const;
    /// The request for an operation, with its scene's keys merged in. Good until the next call.
    Request request(std::string_view operation);
    /// Throws a `UsageError` if neither one of these options nor the scene has given its key, which has no dot.
    void require(const Request& request, std::initializer_list<std::string_view> options) const;
    /// Runs it, with a progress bar if that takes long, and with --json prints the answer. Good until the next call.
    Value answer(const Request& request);

    Context& context() { return context_; }

private:
    const Command& command_;
    Typed typed_;
    /// JSON, by dotted key.
    std::map<std::string, std::string> members_;
    struct Expected {
        std::map<std::string, std::string> members;
        std::string answer;
    };
    std::optional<Expected> expected_;
    Session session_;
    Context context_{session_};
    Document answer_;
};

/// Writes to standard output at once. Throws `OutputClosed`, or an `Error` if the disk is full.
void write_out(std::string_view text);

/// While one lives, all that its thread would write to standard output or error goes into it instead.
class Capture {
public:
    Capture();
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    ~Capture();

    std::string text;

private:
    Capture* outer_;
};

/// A line on standard error, such as a warning.
void write_aside(std::string_view line);

template <typename... Args>
void print(fmt::format_string<Args...> format, Args&&... args) {
    write_out(fmt::format(format, std::forward<Args>(args)...));
}

} // namespace mobwise::cli
