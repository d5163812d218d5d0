#pragma once

#include "mobwise/wildlife/behaviour.hpp"

namespace mobwise::wildlife {

/// What fleeing on land and in water share: remembering an attacker, and bidding when hurt.
class Escape : public Behaviour {
public:
    explicit Escape(const Settings& settings) : low_health_(settings.number("low_health")) {}

    /// Records an attacker, or none, as an injury would.
    void fear(Self& me, CreatureId attacker);
    void on_injury(Self& me, const Injury& injury) override;

protected:
    /// Whether its health has fallen since the last call.
    bool was_hurt() { return std::exchange(was_hurt_, false); }
    double hurt_bid(const Self& me) const;

    /// Null if there is none, or it is gone.
    const Sighting* attacker(const Self& me) const;
    bool has_attacker() const { return attacker_ != CreatureId::nobody; }
    void forget_attacker() { attacker_ = CreatureId::nobody; }
    /// Counts an idle step toward forgetting the attacker, and says whether it is nearer than that.
    bool is_attacker_within(const Self& me, double range);

private:
    double low_health_;
    double seconds_to_forget_ = 0;
    CreatureId attacker_ = CreatureId::nobody;
    bool was_hurt_ = false;
};

} // namespace mobwise::wildlife
