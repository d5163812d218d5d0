#pragma once

#include "mobwise/core/error.hpp"

#include <atomic>
#include <mutex>
#include <shared_mutex>
#include <thread>

namespace mobwise::host {

/// Many readers or one writer. A waiting writer holds new readers back, so that searches cannot starve an edit.
/// The writer's own thread may read, as a hook does during a step.
class WorldLock {
public:
    class Reading {
    public:
        explicit Reading(WorldLock& lock) {
            const std::thread::id writer = lock.writer_.load(std::memory_order_relaxed);
            if (writer != std::thread::id()) [[unlikely]] {
                if (writer == std::this_thread::get_id()) {
                    return;
                }
                const std::scoped_lock queue(lock.gate_);
            }
            held_ = std::shared_lock(lock.mutex_);
        }

    private:
        std::shared_lock<std::shared_mutex> held_;
    };

    class Writing {
    public:
        explicit Writing(WorldLock& lock) : lock_(lock) {
            if (lock.writer_ == std::this_thread::get_id()) {
                fail("A world and its creatures cannot be changed from within a step; do it when the step has ended.");
            }
            gate_ = std::unique_lock(lock.gate_);
            lock.writer_ = std::this_thread::get_id();
            held_ = std::unique_lock(lock.mutex_);
        }
        Writing(const Writing&) = delete;
        Writing& operator=(const Writing&) = delete;
        ~Writing() { lock_.writer_ = std::thread::id(); }

    private:
        WorldLock& lock_;
        std::unique_lock<std::mutex> gate_;
        std::unique_lock<std::shared_mutex> held_;
    };

private:
    std::mutex gate_;
    std::shared_mutex mutex_;
    std::atomic<std::thread::id> writer_;
};

} // namespace mobwise::host
