#pragma once

#include "mobwise/decision/state_machine.hpp"
#include "mobwise/wildlife/behaviour.hpp"

namespace mobwise::wildlife {

class Graze final : public Behaviour {
public:
    static constexpr std::string_view kind_name = "graze";

    explicit Graze(const Settings& settings) : keeps_grazing_(settings.flag("keeps_grazing")) {}

    /// Bids 5, and fixes the next spot.
    void send_to(Vec3 corpse);

private:
    using Machine = StateMachine<Graze, Self>;
    static const Machine::State moving, pausing, feeding;

    void enter_idle(Self& me) override;
    void sense(Self& me) override;
    void start(Self& me) override { machine_.change(moving, *this, me); }
    void run(Self& me) override { machine_.update(*this, me); }

    void set_out(Self& me);
    void move(Self& me);
    void begin_pause(Self& me);
    void pause(Self& me);
    void begin_feed(Self& me);
    void feed(Self& me);
    void maybe_lose_interest(Self& me);

    Machine machine_;
    double ends_at_ = 0;
    bool keeps_grazing_;
    std::optional<Vec3> fixed_spot_;
};

} // namespace mobwise::wildlife
