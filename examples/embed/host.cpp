// A tiny game with blocks of its own and one creature, stepped from its own loop.
#include <mobwise/mobs/crowd.hpp>
#include <mobwise/navigation/custom_kind.hpp>
#include <mobwise/world/custom_blocks.hpp>

#include <cstdio>

namespace {

using namespace mobwise;

/// The game's own numbers, in the order of the definitions below.
enum class Tile : std::uint16_t { air, turf, hedge, brine, ledge };

StateId state_of(Tile tile) {
    return static_cast<StateId>(tile);
}

/// A lawn without end, with a pond. Sections are made when the mole first looks at them.
class Garden final : public SectionSource {
public:
    Result read(SectionPos section, SectionStates& out) const override {
        if (section.y != -1) {
            return Result::air;
        }
        constexpr CellBox pond{{3, -1, -2}, {5, -1, 2}};
        section.cells().for_each(
            [&](Cell cell) { out[index_in_section(cell)] = state_of(pond.contains(cell) ? Tile::brine : Tile::turf); });
        return Result::blocks;
    }

    CellBox bounds() const override { return {{-100'000, -16, -100'000}, {100'000, -1, 100'000}}; }
};

} // namespace

int main() {
    const CustomBlocks blocks({
        {.name = "turf"},
        {.name = "hedge", .tags = {"fence"}},
        {.name = "brine", .tags = {"water"}},
        {.name = "ledge", .boxes = {{Box{{0, 0, 0}, {1, 0.25, 1}}}}, .friction = 0.8f},
    });
    const auto world = std::make_shared<World>(std::make_shared<Garden>(), Dimension{}, nullptr, blocks.registry());
    world->set({12, 0, 0}, state_of(Tile::ledge));

    Traveller body{.width = 0.5f, .height = 0.4f, .step_height = 0.3f};
    body.set_path_length(48);
    body.costs[NodeType::water] = -1;
    const MobKind kind = custom_kind("mole", body, 3);

    Crowd crowd(world);
    Mob& mole = crowd.add(kind, {0.5, 0, 0.5});
    for (int tick = 1; tick <= 400; ++tick) {
        crowd.step();
        if (tick == 2) { // It has landed.
            crowd.command(mole, [](MobContext& it) { it.walk_to({12, 1, 0}); });
        }
        if (tick == 30) { // The player plants a hedge in its way, and it plans again.
            crowd.stage().apply(FilledBox{{{8, 0, -5}, {8, 0, 5}}, state_of(Tile::hedge)});
        }
        const Vec3 at = mole.body.position;
        if (tick % 20 == 0) {
            std::printf("%2d s: %5.2f %5.2f %5.2f\n", tick / 20, at.x, at.y, at.z);
        }
        if (mole.navigator.status() == Navigator::Status::finished && mole.navigator.path().reached()) {
            std::printf("The mole has reached the ledge.\n");
            return 0;
        }
    }
    return 1;
}
