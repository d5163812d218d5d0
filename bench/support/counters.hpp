#pragma once

#include <benchmark/benchmark.h>

namespace mobwise::bench {

/// Reports the time of one of the `count` things that an iteration does.
inline void report_each(benchmark::State& state, const char* what, std::size_t count) {
    state.counters[what] = benchmark::Counter(
        static_cast<double>(count), benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert);
}

} // namespace mobwise::bench
