// One JSON request a line in, one JSON answer a line out, in order (docs/requests.md).
#pragma once

#include "mobwise/requests/session.hpp"

#include <functional>
#include <span>

namespace mobwise {

struct BatchHost {
    /// Waits for some input, and returns how many bytes it put in the buffer: 0 at the end.
    std::function<std::size_t(std::span<char>)> read;
    /// Writes all of the text at once, or throws. Called from one thread at a time.
    std::function<void(std::string_view)> write;
    /// Called on each thread before it answers its first request.
    std::function<void()> prepare_thread = [] {};
};

/// Answers each line as it arrives, until the input ends, and returns whether every request succeeded. If the host
/// throws, the batch stops and throws the same.
bool run_batch(Session& session, const BatchHost& host, unsigned threads);

} // namespace mobwise
