#include "mobwise/simulation/items.hpp"

#include "mobwise/core/error.hpp"
#include "mobwise/simulation/stage.hpp"

namespace mobwise {
namespace {

constexpr double tick_seconds = 1.0 / ticks_a_second;
constexpr double gravity = 10;
constexpr double top_speed = 25;
constexpr float side = 0.2f;

} // namespace

const Item& Items::add(Item item) {
    require_within_limits(item.position);
    if (item.count < 1 || !(item.velocity.length() <= top_speed)) {
        fail("An item needs a count of at least 1 and a speed of at most {}.", top_speed);
    }
    item.id = ItemId{++ids_};
    // Not quite at rest, so that it begins to fall.
    item.velocity.y -= 1e-9;
    index_is_stale_ = true;
    return items_.emplace_back(item);
}

const Item* Items::find(ItemId id) const {
    const auto found = std::ranges::lower_bound(items_, id, {}, &Item::id);
    return found != items_.end() && found->id == id && found->count > 0 ? &*found : nullptr;
}

bool Items::take_one(ItemId id) {
    const Item* item = find(id);
    if (item != nullptr) {
        --items_[static_cast<std::size_t>(item - items_.data())].count;
    }
    return item != nullptr;
}

void Items::fall(Item& item, Reader& reader) {
    const double drag = reader.at(cell_of(item.position)).is(Trait::water) ? 4 : 0.5;
    item.velocity = (item.velocity - Vec3{0, gravity * tick_seconds, 0}) * (1 - drag * tick_seconds);
    const Box box = Box::of_body(item.position, side, side);
    const Vec3 move = item.velocity * tick_seconds;
    obstacles_.gather(reader, box.stretched(move), {});
    const Vec3 made = obstacles_.slide(box, move);
    const bool is_buried = std::ranges::any_of(
        obstacles_.parts(), [&](const Obstacles::Part& part) { return part.box.overlaps(box.grown(-0.01)); });
    if (is_buried) {
        item.velocity = {};
        return;
    }
    item.position = item.position + made;
    if (made.y > move.y) {
        item.velocity = {};
    }
    index_is_stale_ = index_is_stale_ || made != Vec3{};
}

void Items::tick(Reader& reader) {
    const bool is_unsettled = edition_ != reader.world().edition();
    edition_ = reader.world().edition();
    for (Item& item : items_) {
        item.seconds -= tick_seconds;
        if (is_unsettled || item.velocity != Vec3{}) {
            fall(item, reader);
        }
    }
    const std::size_t spent = std::erase_if(items_, [](const Item& item) {
        return item.count == 0 || item.seconds <= 0 || !is_within_limits(item.position);
    });
    if (std::exchange(index_is_stale_, false) || spent > 0) {
        index_.clear();
        for (std::uint32_t place = 0; place < items_.size(); ++place) {
            index_.add(place, items_[place].position);
        }
        index_.build();
    }
}

} // namespace mobwise
