// The memory cap: who holds how much, and who can give some back.
#pragma once

#include "mobwise/core/limits.hpp"

#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

namespace mobwise {

/// One cap, shared by any number of worlds and threads.
class MemoryBudget {
public:
    /// Something that holds memory it could do without.
    class Cache {
    public:
        virtual ~Cache() = default;
        /// Drops what is not in use while the budget `wants_more_back()`. Called from any thread.
        virtual void shed() const = 0;
    };

    explicit MemoryBudget(std::size_t cap_bytes = limits::default_memory) : cap_(cap_bytes), alarm_(cap_bytes) {}

    std::size_t cap() const { return cap_; }
    std::size_t used() const { return used_.load(std::memory_order_relaxed); }
    bool is_exceeded() const { return used() > alarm_.load(std::memory_order_relaxed); }
    /// Shedding goes on to three quarters of the cap, so that it is seldom needed.
    bool wants_more_back() const { return used() > cap_ - cap_ / 4; }

    /// If the cap is exceeded, has the caches shed, oldest first. The caller must hold no lock of a cache.
    void enforce();

    void enrol(const Cache& cache);
    void withdraw(const Cache& cache);

private:
    friend class MemoryCharge;

    std::size_t cap_;
    std::atomic<std::size_t> alarm_;
    std::atomic<std::size_t> used_ = 0;
    std::mutex mutex_;
    std::vector<const Cache*> caches_;
};

/// Counts bytes against a budget for as long as it lives.
class MemoryCharge {
public:
    MemoryCharge(std::shared_ptr<MemoryBudget> budget, std::size_t bytes) : budget_(std::move(budget)) { add(bytes); }
    MemoryCharge(const MemoryCharge&) = delete;
    MemoryCharge& operator=(const MemoryCharge&) = delete;
    ~MemoryCharge() { lower_to(0); }

    std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

    /// Safe from any thread.
    void add(std::size_t bytes) {
        bytes_.fetch_add(bytes, std::memory_order_relaxed);
        budget_->used_.fetch_add(bytes, std::memory_order_relaxed);
    }

    void lower_to(std::size_t bytes) {
        budget_->used_.fetch_sub(bytes_.exchange(bytes, std::memory_order_relaxed) - bytes, std::memory_order_relaxed);
    }

private:
    std::shared_ptr<MemoryBudget> budget_;
    std::atomic<std::size_t> bytes_ = 0;
};

} // namespace mobwise
