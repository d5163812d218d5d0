// How a long analysis tells its caller how far it has got.
#pragma once

#include <functional>
#include <mutex>

namespace mobwise {

/// Called now and then, from one thread at a time. May be empty. An operation passes its `Context::progress`, which
/// the command line shows as a bar on a terminal's standard error.
using Progress = std::function<void(double done, double total)>;

/// Adds up the work of any number of threads, and reports the sum.
class ProgressMeter {
public:
    ProgressMeter(Progress report, double total) : report_(std::move(report)), total_(total) {}

    /// Takes a lock, so call it for a batch of work. The sum is reported as no more than the total.
    void add(double work = 1);

private:
    Progress report_;
    double total_;
    double done_ = 0;
    std::mutex mutex_;
};

} // namespace mobwise
