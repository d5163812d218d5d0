#include "mobwise/mobs/doors.hpp"

namespace mobwise {
namespace {

bool is_hand_door(Reader& reader, Cell cell) {
    return reader.at(cell).is(Trait::opens_by_hand);
}

class DoorBehaviour final : public Behaviour {
public:
    void tick(MobContext& context) override {
        const Navigator& navigator = context.mob.navigator;
        if (navigator.is_done() || navigator.next_index() == 0) {
            return;
        }
        const Cell previous = navigator.path().nodes[navigator.next_index() - 1].cell;
        const Cell next = navigator.path().nodes[navigator.next_index()].cell;
        // The game has this the wrong way round: it is a new node that must wait.
        if (handled_ == next) {
            wait_ = 20;
        } else if (wait_ = std::max(wait_ - 1, 0); wait_ > 0) {
            return;
        }
        handled_ = next;

        if (is_hand_door(context.reader(), previous)) {
            swing_door(context, previous, true);
            remember(previous);
        }
        if (swing_door(context, next, true)) {
            remember(next);
        }
        std::erase_if(doors_, [&](Cell door) {
            const bool is_passed = door != previous && door != next;
            if (is_passed && should_close(context, door)) {
                swing_door(context, door, false);
            }
            return is_passed;
        });
    }

private:
    void remember(Cell door) {
        if (std::ranges::find(doors_, door) == doors_.end()) {
            doors_.push_back(door);
        }
    }

    static bool should_close(const MobContext& context, Cell door) {
        const Mob& mob = context.mob;
        bool is_held = false;
        context.neighbours.for_each_near(centre_of(door), 2, [&](const Neighbour& other) {
            is_held = is_held || (other.id != mob.id && other.kind->name == mob.kind().name &&
                                  std::ranges::count(other.passing, PackedCell(door)) > 0);
        });
        return !is_held && (centre_of(door) - mob.body.position).length_squared() < 9;
    }

    std::optional<Cell> handled_;
    int wait_ = 0;
    std::vector<Cell> doors_;
};

class DoorGoal final : public MobGoal {
public:
    std::string_view name() const override { return "open_door"; }
    GoalTraits traits() const override { return {}; }

    bool can_start(MobContext& context) override {
        const Mob& mob = context.mob;
        if (!mob.body.blocked || mob.navigator.is_done()) {
            return false;
        }
        const std::span nodes(mob.navigator.path().nodes);
        for (const PathNode& node : nodes.first(std::min(nodes.size(), mob.navigator.next_index() + 2))) {
            door_ = node.cell.above();
            if ((corner_of(door_) - mob.body.position).horizontal_squared() <= 1.5 * 1.5 &&
                is_hand_door(context.reader(), door_)) {
                return true;
            }
        }
        door_ = cell_of(mob.body.position).above();
        return is_hand_door(context.reader(), door_);
    }

    bool can_continue(MobContext& /*context*/) override { return false; }

    void start(MobContext& context) override { swing_door(context, door_, true); }
    void stop(MobContext& context) override { swing_door(context, door_, false); }

private:
    Cell door_;
};

} // namespace

bool swing_door(const MobContext& context, Cell cell, bool open) {
    Reader& reader = context.reader();
    const BlockRegistry& registry = reader.registry();
    if (!is_hand_door(reader, cell) || registry.state(context.block(cell)).is(Trait::open) == open) {
        return false;
    }
    const Cell other = registry.property(reader.id(cell), "half") == "upper" ? cell.below() : cell.above();
    for (const Cell half : {cell, other}) {
        const auto swung = registry.with_property(reader.id(half), "open", open ? "true" : "false");
        if (swung && is_hand_door(reader, half)) {
            context.set_block(half, *swung);
        }
    }
    context.report(open ? "door_opened" : "door_closed", base_of(std::min(cell, other)));
    return true;
}

void add_door_behaviour(Mob& mob) {
    mob.navigator.traveller.opens_doors = true;
    mob.brain.push_back(std::make_unique<DoorBehaviour>());
}

void add_door_goal(Mob& mob, int priority) {
    mob.navigator.traveller.opens_doors = true;
    mob.goals.add(priority, std::make_unique<DoorGoal>());
}

} // namespace mobwise
