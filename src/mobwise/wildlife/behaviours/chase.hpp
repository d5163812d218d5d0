#pragma once

#include "mobwise/wildlife/behaviours/strike.hpp"

namespace mobwise::wildlife {

/// The figures that a mod may change for one creature.
struct ChaseRules {
    float importance = 200;
    float persistent_importance = 200;
    float blow_reach = 1.75f;
    float least_health_to_hunt = 0.4f;
    float seconds_to_notice = 3;
    float touch_range = 7;
    float touch_seconds = 7;
    /// If absent, 30 blocks and 60 seconds for a species that always strikes back, and 7 and 7 for others.
    std::optional<float> hurt_range;
    std::optional<float> hurt_seconds;
    bool is_provoked_by_players = true; ///< by their touch
    bool is_provoked_by_others = true;
};

class Chase final : public Thinker {
public:
    static constexpr std::string_view kind_name = "chase";

    explicit Chase(const Settings& settings);

    ChaseRules rules;

    bool has_target() const { return order_.target != CreatureId::nobody; }
    /// Its `seconds` are those left.
    const ChaseOrder& order() const { return order_; }

    /// Replaces any other chase.
    void start_chase(Self& me, ChaseOrder order);
    void stop_chase(Self& me);
    /// While suppressed, no chase starts.
    void suppress(Self& me, bool is_suppressed);

    /// Above 0 for a candidate that it would chase at that range.
    double score(Self& me, const Sighting& candidate, double range) const;

    void update(Self& me) override;
    void on_injury(Self& me, const Injury& injury) override;
    void on_contact(Self& me, const Sighting& other) override;

private:
    void enter_idle(Self& me) override { stop_chase(me); }
    void sense(Self& me) override;
    void start(Self& me) override;
    void run(Self& me) override;

    bool is_eligible(const Self& me, const Sighting& candidate) const;
    const Sighting* best_candidate(Self& me) const;
    void pursue(Self& me, const Sighting& target) const;
    void send_to_corpse(Self& me);

    ChaseOrder order_;
    double resting_until_ = 0;
    double seconds_noticed_ = 0;
    double seconds_unsuitable_ = 0;
    bool is_suppressed_ = false;
    bool is_unsticking_ = false;
    unsigned prey_;
    double prey_share_;
    double day_range_;
    double night_range_;
    std::optional<Vec3> corpse_;
    double feeds_at_ = 0;
    Strike strike_;
    double day_time_;
    double night_time_;
    double on_hurt_;
    double on_touch_;
};

} // namespace mobwise::wildlife
