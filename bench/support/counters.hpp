#pragma once

#include <benchmark/benchmark.h>
#include <malloc.h>

namespace mobwise::bench {

/// Reports the time of one of the `count` things that an iteration does.
inline void report_each(benchmark::State& state, const char* what, std::size_t count) {
    state.counters[what] = benchmark::Counter(
        static_cast<double>(count), benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

/// Runs what has been registered and the command line asks for.
inline void run_benchmarks(int argc, char** argv) {
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}

inline std::size_t heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace mobwise::bench
