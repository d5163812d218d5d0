#include "mobwise/core/interrupts.hpp"
#include "server/site.hpp"
#include "viewer.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace mobwise::viewer {
namespace {

#if defined(__APPLE__)
constexpr std::string_view opener = "open";
#else
constexpr std::string_view opener = "xdg-open";
#endif

/// In a process group of its own, so that Ctrl-C here does not close the browser.
bool open_browser(std::string address) {
    sigset_t signals;
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }
    std::string program(opener);
    const std::array<char*, 3> words{program.data(), address.data(), nullptr};
    pid_t child = 0;
    const int fault = posix_spawnp(&child, program.c_str(), &streams, &attributes, words.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    posix_spawnattr_destroy(&attributes);
    return fault == 0;
}

} // namespace

void serve(const Settings& settings) {
    Site site(settings);

    const InterruptsHeld interrupts;
    const HttpServer server({[&](const HttpRequest& request) { return site.screen(request); },
                             [&](const HttpRequest& request) { return site.reply(request); }});
    const std::string address = site.open_at(server.port());
    settings.on_ready(address);
    const bool is_opening = settings.opens_browser && open_browser(address);
    fmt::print(stderr, "{} Ctrl-C stops the viewer.\n",
               is_opening ? "If no browser opens, give one this address." : "Open this address in a browser.");

    interrupts.await_one();
    site.close();
    // Nothing else outlives the process, so there is no need to wait for an answer that is being worked out.
    std::_Exit(0);
}

} // namespace mobwise::viewer
