#pragma once

#include "mobwise/core/body_index.hpp"
#include "mobwise/simulation/item.hpp"
#include "mobwise/world/sweep.hpp"

namespace mobwise {

/// The items that lie about in a scene. Any thread may read them between changes.
class Items {
public:
    /// Gives it its id. Throws an `Error` for a place outside the world or an empty stack.
    const Item& add(Item item);

    /// In order of id.
    std::span<const Item> all() const { return items_; }
    /// Null once it is gone or empty.
    const Item* find(ItemId id) const;
    /// Takes one from the stack; false if there is none.
    bool take_one(ItemId id);

    /// Calls `visit(const Item&)` for those within the distance, as of the last `tick`.
    template <typename Visit>
    void for_each_near(Vec3 centre, double distance, Visit&& visit) const {
        index_.for_each_in(Box{centre, centre}.grown(distance), [&](std::uint32_t place) {
            if (const Item& item = items_[place]; (item.position - centre).length() <= distance && item.count > 0) {
                visit(item);
            }
        });
    }

    /// Lets them fall and age, and removes those that are spent.
    void tick(Reader& reader);

private:
    void fall(Item& item, Reader& reader);

    std::vector<Item> items_;
    BodyIndex index_;
    Obstacles obstacles_;
    std::uint32_t ids_ = 0;
    std::uint64_t edition_ = 0; ///< of the world in which those at rest came to rest
    bool index_is_stale_ = false;
};

} // namespace mobwise
