#pragma once

#include "mobwise/core/memory.hpp"
#include "mobwise/world/block_registry.hpp"
#include "mobwise/world/layer.hpp"
#include "mobwise/world/section_source.hpp"

namespace mobwise {

/// Sorts of block that a section keeps track of, so that a rule can skip a place that has none. Join with `|`.
enum class Content : std::uint8_t {
    anything = 1, ///< not air
    fluid = 2,
    harm = 4,      ///< lava, or a block that is prickly, baneful or burning
    oversize = 8,  ///< a shape that reaches outside its cell or varies
    light = 16,    ///< gives light
    overhang = 32, ///< a shape that reaches sideways or down out of its cell
    egg = 64,      ///< a turtle egg
};

constexpr Content operator|(Content a, Content b) {
    return static_cast<Content>(static_cast<std::uint8_t>(a) | static_cast<std::uint8_t>(b));
}

/// The `Content` bits of one state.
std::uint8_t content_of(const BlockRegistry& registry, StateId id);

/// The blocks of a section. Sections and views share one until it is edited.
struct SectionBlocks {
    explicit SectionBlocks(std::shared_ptr<MemoryBudget> budget) : charge(std::move(budget), sizeof(SectionBlocks)) {}

    /// Whether one of the planes from `low` to `high` (0 to 15) may hold any of the content.
    bool may_hold(Content any, int low = 0, int high = section_side - 1) const {
        std::uint8_t found = 0;
        for (int plane = low; plane <= high; ++plane) {
            found |= planes[static_cast<std::size_t>(plane)];
        }
        return (found & static_cast<std::uint8_t>(any)) != 0;
    }

    SectionStates states;
    /// The content of each horizontal plane. An edit adds to it and never takes away.
    std::array<std::uint8_t, section_side> planes;
    /// The `World::edition` that the latest edit of these blocks made; 0 if there was none.
    std::uint64_t edition = 0;
    MemoryCharge charge;
};

/// 16 x 16 x 16 blocks and the layers derived from them.
class Section {
public:
    Section(std::shared_ptr<SectionBlocks> blocks, bool loaded, std::shared_ptr<MemoryBudget> budget);
    Section(const Section&) = delete;
    Section& operator=(const Section&) = delete;
    ~Section() { forget_layers(); }

    const SectionBlocks& blocks() const { return *blocks_; }
    /// False where the source has no chunk.
    bool is_loaded() const { return loaded_; }

    /// Made on first use, from any thread. One key must always be used with one type of value.
    template <typename Value>
    Layer<Value>& layer(const LayerKey& key) const {
        std::atomic<LayerBase*>& chain = chains_[key.id % chains_.size()];
        LayerBase* found = find(chain.load(std::memory_order_acquire), key);
        if (found == nullptr) {
            found = add(chain, std::make_unique<Layer<Value>>(key, charge_));
        }
        return static_cast<Layer<Value>&>(*found);
    }

private:
    friend class World;

    static LayerBase* find(LayerBase* first, const LayerKey& key) {
        while (first != nullptr && first->key.id != key.id) {
            first = first->next;
        }
        return first;
    }
    static LayerBase* add(std::atomic<LayerBase*>& chain, std::unique_ptr<LayerBase> layer);

    /// Forgets every derived value of this section, which stands at `position`, that depends on the changed cells.
    void spoil(SectionPos position, const CellBox& changed);
    void forget_layers();

    std::shared_ptr<SectionBlocks> blocks_;
    bool loaded_;
    bool edited_ = false; ///< it owns its blocks, and the source cannot give them again
    mutable std::array<std::atomic<LayerBase*>, 16> chains_{};
    mutable MemoryCharge charge_;
};

} // namespace mobwise
