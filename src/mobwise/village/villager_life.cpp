#include "mobwise/village/villager_life.hpp"

namespace mobwise {
namespace {

/// How many make one ration; 0 for what is not food.
int ration_of(Produce item) {
    if (item == Produce::bread) {
        return 3;
    }
    return item == Produce::potato || item == Produce::carrot || item == Produce::beetroot ? 12 : 0;
}

} // namespace

int VillagerLife::items() const {
    int total = 0;
    for (const ProduceStack& slot : slots) {
        total += slot.count;
    }
    return total;
}

int VillagerLife::store(ProduceStack stack) {
    int stored = 0;
    for (ProduceStack& slot : slots) {
        if (slot.count == 0 || slot.item == stack.item) {
            const int moved = std::min(stack.count - stored, ProduceStack::most - slot.count);
            slot = {stack.item, slot.count + moved};
            stored += moved;
        }
    }
    return stored;
}

bool VillagerLife::has_rations(int rations) const {
    return std::ranges::any_of(slots, [&](const ProduceStack& slot) {
        const int ration = slot.item == Produce::wheat && is_farmer() ? 9 : ration_of(slot.item);
        return ration > 0 && slot.count >= ration * rations;
    });
}

bool VillagerLife::become_willing() {
    for (ProduceStack& slot : slots) {
        const int meal = slot.item == Produce::beetroot ? 0 : ration_of(slot.item);
        if (!willing && meal > 0 && slot.count >= meal) {
            slot.count -= meal;
            willing = true;
        }
    }
    return willing;
}

std::optional<ProduceStack> VillagerLife::take_gift() {
    for (ProduceStack& slot : slots) {
        if (ration_of(slot.item) > 0 && slot.count > 3) {
            const int half = slot.count / 2;
            slot.count -= half;
            return ProduceStack{slot.item, half};
        }
        if (slot.item == Produce::wheat && slot.count > 5) {
            const int loaves = slot.count / 6;
            slot.count -= 3 * loaves;
            return ProduceStack{Produce::bread, loaves};
        }
    }
    return std::nullopt;
}

ProduceStack* VillagerLife::seed_slot() {
    auto* const found = std::ranges::find_if(slots, [](const ProduceStack& slot) {
        return slot.count > 0 && slot.item != Produce::bread && slot.item != Produce::beetroot &&
               slot.item != Produce::wheat;
    });
    return found == slots.end() ? nullptr : found;
}

} // namespace mobwise
