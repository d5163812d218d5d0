// Items and trades (docs/rules/villages.md, "Food and trades" and "Crops and items").
#include "mobwise/village/living/living_village.hpp"

namespace mobwise {
namespace {

constexpr double item_seconds = 6000.0 / ticks_a_second;
constexpr double pickup_delay_seconds = 10.0 / ticks_a_second;
constexpr float item_side = 0.25f;

void take(Items& items, ItemId id, int count) {
    for (; count > 0; --count) {
        items.take_one(id);
    }
}

} // namespace

void LivingVillage::drop(ProduceStack stack, Vec3 position, Vec3 velocity) {
    items_.add(
        {.position = position, .count = stack.count, .velocity = velocity * ticks_a_second, .seconds = item_seconds});
    produce_.push_back(stack.item);
}

void LivingVillage::pick_up_items(Resident& villager) {
    if (!options_.mob_griefing || items_.all().empty()) {
        return;
    }
    const Box reach = Nearness{1, 0}.around(villager.box());
    items_.for_each_near(villager.position(), 3, [&](const Item& item) {
        if (item.seconds > item_seconds - pickup_delay_seconds ||
            !Box::of_body(item.position, item_side, item_side).overlaps(reach)) {
            return;
        }
        if (const int taken = villager.life.store({produce_of(item), item.count}); taken > 0) {
            take(items_, item.id, taken);
            log(villager, "picked_up", name_of(produce_of(item)), CreatureId::nobody, taken);
        }
    });
}

void LivingVillage::collect_in_hoppers() {
    // An item at rest can come to lie on a hopper only by an edit, which need not be noticed at once.
    const bool looks_at_all = stage().tick() % 8 == 0;
    const auto is_hopper = [&](Cell cell) { return reader_.registry().block(reader_.id(cell)).name == "hopper"; };
    for (const Item& item : items_.all()) {
        if (const Cell cell = cell_of(item.position);
            (looks_at_all || item.velocity != Vec3{}) && (is_hopper(cell) || is_hopper(cell.below()))) {
            stage().log({.what = "collected",
                         .at = item.position,
                         .detail = name_of(produce_of(item)),
                         .amount = static_cast<double>(item.count)});
            collected_[static_cast<std::size_t>(produce_of(item))] += item.count;
            take(items_, item.id, item.count);
        }
    }
}

void LivingVillage::trade(Resident& villager, CreatureId player, std::size_t offer, int uses) {
    Stall& stall = villager.stall;
    if (villager.role != Role::villager || !villager.is_alive() || villager.life.is_child() ||
        villager.life.profession == Profession::nitwit) {
        log(villager, "trade_refused", {}, player);
        return;
    }
    stall.customer = player;
    stall.offers.resize(std::max(stall.offers.size(), offer + 1));
    for (Stall::Offer& wanted = stall.offers[offer]; uses > 0; --uses) {
        if (wanted.used == wanted.stock) {
            log(villager, "trade_refused", "sold_out", player);
            return;
        }
        log(villager, "traded", {}, player);
        if (++wanted.used == 1 || villager.random().next_int(5) == 0) {
            villager.life.willing = true;
            stall.restocks_in = 40;
            stall.last_buyer = player;
        }
    }
}

void LivingVillage::tend_stall(Resident& villager) {
    constexpr int ticks_a_heal = 50;
    if (count_down(villager.regenerates_for) % ticks_a_heal == 1) {
        villager.health = std::min(villager.health + 1, villager.kind->max_health);
    }
    Stall& stall = villager.stall;
    if (stall.customer != CreatureId::nobody || count_down(stall.restocks_in) != 1) {
        return;
    }
    for (Stall::Offer& offer : stall.offers) {
        if (offer.used == offer.stock) {
            offer.stock += villager.random().next_int(6) + 2;
            offer.stock += villager.random().next_int(6);
        }
    }
    villager.regenerates_for = 200;
    if (Village* village = villager.village()) {
        village->change_reputation(name_of_player(stall.last_buyer), 1);
    }
    log(villager, "tier_unlocked", {}, stall.last_buyer, ++stall.tier);
}

} // namespace mobwise
