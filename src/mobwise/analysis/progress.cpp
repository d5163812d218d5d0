#include "mobwise/analysis/progress.hpp"

#include <algorithm>

namespace mobwise {

void ProgressMeter::add(double work) {
    if (report_ && total_ > 0) {
        const std::scoped_lock lock(mutex_);
        done_ = std::min(done_ + work, total_);
        report_(done_, total_);
    }
}

} // namespace mobwise
