#include "invocation.hpp"
#include "viewer.hpp"

namespace mobwise::cli {
namespace {

constexpr Option file_option{"file", Option::Kind::text, "",
                             "A schematic, a world folder, a scene or a battle (default: the demo village)", "FILE"};
constexpr Option no_open_option{"--no-open", Option::Kind::flag, "", "Only print the address; open no browser"};

int run(Invocation& call) {
    viewer::serve({.file = call.given(file_option.name),
                   .keys = call.keys_as_json(),
                   .memory_cap = call.context().session.budget()->cap(),
                   .threads = call.context().threads,
                   .opens_browser = !call.given(no_open_option.name),
                   .on_ready = [](const std::string& address) { print("{}\n", address); }});
}

} // namespace

Command view_command() {
    Options options = world_options();
    options.front() = file_option;
    return {"view", "Click on a build, a scene or a battle in the browser", "mobwise view base.litematic",
            options + Options{no_open_option, threads_option}, run};
}

} // namespace mobwise::cli
