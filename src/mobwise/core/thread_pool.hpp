#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace mobwise {

/// Threads that share out a range of indexes, many times a second.
class ThreadPool {
public:
    /// Handles the indexes from `first` up to `end`. `worker` is below `size()`, and one thread's alone.
    using Job = std::function<void(std::size_t worker, std::size_t first, std::size_t end)>;

    /// The caller of `run` is one of the threads. 0 means one for each core.
    explicit ThreadPool(std::size_t threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    std::size_t size() const { return shares_.size(); }

    /// Returns when every index below `count` has been handled, `batch` at a time. Each worker begins with the same
    /// stretch as last time, whose data is in its cache, and then helps the others. Rethrows what a job throws.
    void run(std::size_t count, std::size_t batch, const Job& job);

private:
    struct alignas(64) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
        std::exception_ptr error;
    };

    void serve(std::size_t worker);
    void work(std::size_t worker);

    std::vector<Share> shares_;
    const Job* job_ = nullptr; ///< null tells the threads to end
    std::size_t batch_ = 1;
    std::atomic<std::uint32_t> round_ = 0;
    std::atomic<std::uint32_t> busy_ = 0;
    std::vector<std::jthread> threads_;
};

} // namespace mobwise
