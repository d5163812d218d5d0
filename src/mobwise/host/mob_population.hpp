#pragma once

#include "mobwise/host/population.hpp"
#include "mobwise/mobs/crowd.hpp"

namespace mobwise::host {

/// Minecraft's mobs, and the bodies of the world's definitions.
class MobPopulation final : public Population {
public:
    MobPopulation(std::shared_ptr<OpenWorld> world, Value keys);

private:
    Stage& stage() override { return crowd_->stage(); }
    CreatureId spawn(Value keys, std::string_view kind, Vec3 position) override;
    void despawn(CreatureId id) override { crowd_->remove(id); }
    CreatureId join(Vec3 position) override { return stage().add_player(position); }
    bool send(CreatureId id, Cell target, double speed) override;
    void tick() override { crowd_->step(); }
    std::optional<Pose> pose_of(CreatureId id) const override;

    std::unique_ptr<Crowd> crowd_;
    Difficulty difficulty_;
    Setup setup_{""};
};

/// The name as a request's `mob`, so that a refusal reads the same.
Value mob_key(std::string_view name, Document& holder);
/// Whether it sets off.
bool send_mob(Crowd& crowd, Mob& mob, Cell target, double speed);
Pose pose_of_mob(const Mob& mob);

} // namespace mobwise::host
