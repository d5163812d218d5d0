#pragma once

#include "mobwise/wildlife/behaviour.hpp"

namespace mobwise::wildlife {

/// A chaser's swings and blows.
class Strike {
public:
    /// One step of a chase that has control. A blow that connects lengthens the chase.
    void update(Self& me, ChaseOrder& chase, double blow_reach);
    void reset() { phase_ = 0; }
    /// Has it jump at its next step.
    void shake_off() { jumps_ = true; }

private:
    double phase_ = 0; ///< of the swing; the blow falls at a half
    bool jumps_ = false;
};

} // namespace mobwise::wildlife
