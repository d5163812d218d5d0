#pragma once

#include <csignal>
#include <initializer_list>

namespace mobwise {

/// Keeps Ctrl-C, `kill` and a closed terminal waiting while it lives. A thread started meanwhile never takes them.
class InterruptsHeld {
public:
    InterruptsHeld() {
        sigemptyset(&held_);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
            sigaddset(&held_, signal);
        }
        pthread_sigmask(SIG_BLOCK, &held_, &before_);
    }
    InterruptsHeld(const InterruptsHeld&) = delete;
    InterruptsHeld& operator=(const InterruptsHeld&) = delete;
    ~InterruptsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

    /// Returns when one arrives, and takes it.
    void await_one() const {
        int signal = 0;
        sigwait(&held_, &signal);
    }

private:
    sigset_t held_{};
    sigset_t before_{};
};

} // namespace mobwise
