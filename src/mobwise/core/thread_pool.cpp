#include "mobwise/core/thread_pool.hpp"

#include "mobwise/core/interrupts.hpp"

#include <algorithm>
#include <chrono>

namespace mobwise {
namespace {

/// Waking a sleeping thread takes longer than the gap between two ticks, so it stays awake for a while.
std::uint32_t await_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) {
    const auto bedtime = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
    while (value.load() == old && std::chrono::steady_clock::now() < bedtime) {
        std::this_thread::yield();
    }
    value.wait(old);
    return value.load();
}

} // namespace

ThreadPool::ThreadPool(std::size_t threads)
    : shares_(threads != 0 ? threads : std::max(1U, std::thread::hardware_concurrency())) {}

ThreadPool::~ThreadPool() {
    job_ = nullptr;
    ++round_;
    round_.notify_all();
}

void ThreadPool::run(std::size_t count, std::size_t batch, const Job& job) {
    if (size() == 1 || count <= batch) {
        for (std::size_t first = 0; first < count; first += batch) {
            job(0, first, std::min(first + batch, count));
        }
        return;
    }
    // Threads start on first need, so a small scene costs none.
    while (threads_.size() + 1 < size()) {
        const InterruptsHeld left_to_the_host;
        threads_.emplace_back(&ThreadPool::serve, this, threads_.size() + 1);
    }
    for (std::size_t worker = 0; worker < size(); ++worker) {
        shares_[worker].next = count * worker / size();
        shares_[worker].end = count * (worker + 1) / size();
        shares_[worker].error = nullptr;
    }
    job_ = &job;
    batch_ = batch;
    busy_ = static_cast<std::uint32_t>(threads_.size());
    ++round_;
    round_.notify_all();
    work(0);
    for (std::uint32_t busy = busy_; busy != 0;) {
        busy = await_change(busy_, busy);
    }
    for (const Share& share : shares_) {
        if (share.error) {
            std::rethrow_exception(share.error);
        }
    }
}

void ThreadPool::serve(std::size_t worker) {
    for (std::uint32_t round = await_change(round_, 0); job_ != nullptr; round = await_change(round_, round)) {
        work(worker);
        --busy_;
        busy_.notify_one();
    }
}

void ThreadPool::work(std::size_t worker) {
    try {
        for (std::size_t offset = 0; offset < size(); ++offset) {
            Share& share = shares_[(worker + offset) % size()];
            for (auto first = share.next.fetch_add(batch_); first < share.end; first = share.next.fetch_add(batch_)) {
                (*job_)(worker, first, std::min(first + batch_, share.end));
            }
        }
    } catch (...) {
        shares_[worker].error = std::current_exception();
    }
}

} // namespace mobwise
