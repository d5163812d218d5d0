#pragma once

#include "mobwise/host/population.hpp"
#include "mobwise/village/living/living_village.hpp"

namespace mobwise::host {

/// A living village of 1.12. Children, golems and siege zombies join it by themselves.
class VillagePopulation final : public Population {
public:
    VillagePopulation(std::shared_ptr<OpenWorld> world, Value keys);

private:
    Stage& stage() override { return village_->stage(); }
    void notice(const CellBox& changed) override { village_->notice(changed); }
    CreatureId spawn(Value keys, std::string_view kind, Vec3 position) override;
    void despawn(CreatureId id) override { village_->remove(*village_->resident(id)); }
    CreatureId join(Vec3 position) override { return stage().add_player(position); }
    bool send(CreatureId id, Cell target, double speed) override;
    void tick() override;
    std::optional<Pose> pose_of(CreatureId id) const override;

    void admit_newcomers();

    std::unique_ptr<LivingVillage> village_;
};

} // namespace mobwise::host
