#pragma once

#include "mobwise/wildlife/behaviour.hpp"

namespace mobwise::wildlife {

class CarryRider final : public Behaviour {
public:
    static constexpr std::string_view kind_name = "carry_rider";

    /// From 0, backward, through 1, standing, to 4, full speed.
    int level() const { return level_; }

    void update(Self& me) override;

private:
    void enter_idle(Self& /*me*/) override {}
    void start(Self& me) override;
    void run(Self& me) override;
    void change_level(Self& me);
    void notice_obstacle(Self& me, double speed);

    bool is_ridden_ = false;
    int level_ = 1;
    int blocked_checks_ = 0;
    double turn_ = 0;
    double level_lasts_until_ = 0;
};

} // namespace mobwise::wildlife
