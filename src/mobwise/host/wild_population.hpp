#pragma once

#include "mobwise/host/population.hpp"
#include "mobwise/wildlife/habitat.hpp"

namespace mobwise::host {

class WildPopulation final : public Population {
public:
    /// Its species may use the host's `behaviours`.
    static std::shared_ptr<WildPopulation> make(std::shared_ptr<OpenWorld> world, std::string_view keys_json,
                                                const std::vector<wildlife::BehaviourKind>& behaviours);

    /// Returns `work(Habitat&)`, as an edit of the world.
    template <typename Work>
    decltype(auto) change(Work&& work) {
        const WorldLock::Writing writing(owner().lock());
        return work(*habitat_);
    }

    /// Returns `work(const Habitat&)`, as a read of the world.
    template <typename Work>
    decltype(auto) inspect(Work&& work) const {
        const WorldLock::Reading reading(owner().lock());
        return work(std::as_const(*habitat_));
    }

private:
    using Population::Population;

    Stage& stage() override { return habitat_->stage(); }
    CreatureId spawn(Value keys, std::string_view kind, Vec3 position) override;
    void despawn(CreatureId id) override { habitat_->remove(id); }
    CreatureId join(Vec3 position) override { return habitat_->add_player(position); }
    bool send(CreatureId id, Cell target, double speed) override;
    void tick() override { habitat_->step(); }
    std::optional<Pose> pose_of(CreatureId id) const override;

    std::unique_ptr<wildlife::Habitat> habitat_;
};

} // namespace mobwise::host
