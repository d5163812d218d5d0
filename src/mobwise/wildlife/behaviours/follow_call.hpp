#pragma once

#include "mobwise/wildlife/behaviour.hpp"

namespace mobwise::wildlife {

class FollowCall final : public Behaviour {
public:
    static constexpr std::string_view kind_name = "follow_call";

    bool is_following() const { return leader_ != CreatureId::nobody; }
    void follow(const Self& me, CreatureId leader);

private:
    void enter_idle(Self& me) override;
    void sense(Self& me) override;
    void start(Self& me) override;
    void run(Self& me) override;
    void catch_up(Self& me) const;

    CreatureId leader_ = CreatureId::nobody;
    double bids_at_ = 0;
    double last_moved_ = 0;
};

} // namespace mobwise::wildlife
