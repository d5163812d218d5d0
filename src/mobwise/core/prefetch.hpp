#pragma once

namespace mobwise {

/// Asks for the cache line ahead of its use. Any address is safe.
inline void prefetch(const void* address) {
    __builtin_prefetch(address);
    // GCC takes a function that only prefetches to have no effect, and drops the calls to it.
    asm volatile("");
}

} // namespace mobwise
