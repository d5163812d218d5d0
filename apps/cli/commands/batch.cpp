#include "mobwise/requests/batch.hpp"

#include "invocation.hpp"

#include <unistd.h>

namespace mobwise::cli {
namespace {

/// Unlike `fread`, returns as soon as there is anything.
std::size_t read_in(std::span<char> buffer) {
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count < 0) {
        fail("The input cannot be read: {}.", std::generic_category().message(errno));
    }
    return static_cast<std::size_t>(count);
}

int run(Invocation& call) {
    return run_batch(call.context().session, {read_in, write_out}, call.context().threads) ? 0 : 1;
}

} // namespace

Command batch_command() {
    return {"batch",
            "Answer JSON requests from standard input, one a line, in order",
            R"(echo '{"op": "path", "world": "examples/first-path.toml"}' | mobwise batch)",
            {threads_option, memory_option},
            run};
}

} // namespace mobwise::cli
