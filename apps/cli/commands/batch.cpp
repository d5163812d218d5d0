#include "mobwise/requests/batch.hpp"

#include "invocation.hpp"

#include <sys/mman.h>
#include <unistd.h>

#if defined(__GLIBC__)
#include <malloc.h>
#endif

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

/// A batch fills tens of megabytes with sections and layers, and taking them from the system 4 KB at a time costs as
/// much as the searches. This has the thread's next allocations come in huge pages; untouched, they cost nothing.
void prepare_heap() {
#if defined(__GLIBC__)
    constexpr std::size_t bytes = std::size_t{31} << 20; // The most that malloc will keep in a heap.
    constexpr std::size_t page = std::size_t{64} << 10;
    mallopt(M_MMAP_THRESHOLD, bytes + page);
    mallopt(M_TRIM_THRESHOLD, 2 * bytes);
    void* stretch = std::aligned_alloc(page, bytes - page);
    madvise(stretch, bytes - page, MADV_HUGEPAGE);
    std::free(stretch);
#endif
}

int run(Invocation& call) {
    return run_batch(call.context().session, {read_in, write_out, prepare_heap}, call.context().threads) ? 0 : 1;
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
