#include "mobwise/core/memory.hpp"

namespace mobwise {

void MemoryBudget::enforce() {
    if (!is_exceeded()) {
        // What was in use at the last shedding may have been freed since.
        if (used() <= cap_ && alarm_.load(std::memory_order_relaxed) != cap_) {
            alarm_.store(cap_, std::memory_order_relaxed);
        }
        return;
    }
    const std::scoped_lock lock(mutex_);
    for (const Cache* cache : caches_) {
        if (wants_more_back()) {
            cache->shed();
        }
    }
    // When what is in use exceeds the cap by itself, shedding again at once would free nothing.
    const std::size_t left = used();
    alarm_.store(left > cap_ ? left + cap_ / 8 : cap_, std::memory_order_relaxed);
}

void MemoryBudget::enrol(const Cache& cache) {
    const std::scoped_lock lock(mutex_);
    caches_.push_back(&cache);
}

void MemoryBudget::withdraw(const Cache& cache) {
    const std::scoped_lock lock(mutex_);
    std::erase(caches_, &cache);
}

} // namespace mobwise
