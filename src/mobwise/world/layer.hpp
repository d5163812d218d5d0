// Values that a rule derives from nearby blocks, kept with a section: filled and spoiled cell by cell.
#pragma once

#include "mobwise/core/memory.hpp"
#include "mobwise/core/prefetch.hpp"
#include "mobwise/world/section_source.hpp"

#include <atomic>

namespace mobwise {

/// Names a layer and says what spoils it.
struct LayerKey {
    /// No value may depend on a block farther away than this on any axis.
    static constexpr int farthest_read = section_side;

    /// A hash of the rule and of all that it reads besides blocks.
    std::uint64_t id = 0;
    /// The offsets from a cell of the blocks that its value depends on.
    CellBox reads;

    constexpr bool can_be_kept() const { return CellBox{{}, {}}.grown(farthest_read).intersection(reads) == reads; }
};

class LayerBase {
public:
    explicit LayerBase(const LayerKey& layer_key) : key(layer_key) {}
    LayerBase(const LayerBase&) = delete;
    LayerBase& operator=(const LayerBase&) = delete;
    virtual ~LayerBase() = default;

    /// Forgets the values of cells, which all lie in this layer's section.
    virtual void forget(const CellBox& cells) = 0;

    LayerKey key;
    LayerBase* next = nullptr; ///< in its section's chain
};

/// One value for each cell of a section, zero meaning "not worked out".
/// Any thread may fill any cell: all would write the same value, so no ordering is needed.
template <typename Value>
class Layer final : public LayerBase {
public:
    Layer(const LayerKey& layer_key, MemoryCharge& charge) : LayerBase(layer_key), charge_(charge) {
        pages_.fill(blank());
        charge_.add(sizeof(Layer));
    }

    ~Layer() override {
        for (const Page* page : pages_) {
            if (page != blank()) {
                delete page;
            }
        }
    }

    Value get(std::size_t index) { return get_run<1>(index)[0]; }

    void expect(std::size_t index) { prefetch(&page_of(index)[index % page_cells]); }

    /// The cells from `index` eastward, which must lie in one row.
    template <std::size_t Count>
    std::array<Value, Count> get_run(std::size_t index) {
        Page& page = page_of(index);
        std::array<Value, Count> run;
#pragma GCC unroll 4
        for (std::size_t step = 0; step < Count; ++step) {
            run[step] = std::atomic_ref(page[index % page_cells + step]).load(std::memory_order_relaxed);
        }
        return run;
    }

    void set(std::size_t index, Value value) {
        const std::atomic_ref slot(pages_[index / page_cells]);
        Page* page = slot.load(std::memory_order_acquire);
        if (page == blank()) {
            page = add_page(slot);
        }
        std::atomic_ref((*page)[index % page_cells]).store(value, std::memory_order_relaxed);
    }

    void forget(const CellBox& cells) override {
        CellBox{cells.min, {cells.min.x, cells.max.y, cells.max.z}}.for_each([&](Cell row_start) {
            const std::size_t index = index_in_section(row_start);
            if (Page* page = pages_[index / page_cells]; page != blank()) {
                std::fill_n(&(*page)[index % page_cells], cells.size().x, Value{});
            }
        });
    }

private:
    /// Most searches touch a thin sheet of a section, so memory comes four rows at a time.
    static constexpr std::size_t page_cells = 64;
    using Page = std::array<Value, page_cells>;

    Page& page_of(std::size_t index) {
        return *std::atomic_ref(pages_[index / page_cells]).load(std::memory_order_acquire);
    }

    /// Stands for every page not yet made, so that reading needs no test. Never written.
    static Page* blank() {
        static constinit Page zeros{};
        return &zeros;
    }

    [[gnu::noinline]] Page* add_page(std::atomic_ref<Page*> slot) {
        auto fresh = std::make_unique<Page>();
        Page* present = blank();
        if (!slot.compare_exchange_strong(present, fresh.get(), std::memory_order_acq_rel)) {
            return present;
        }
        charge_.add(sizeof(Page));
        return fresh.release();
    }

    std::array<Page*, section_cells / page_cells> pages_;
    MemoryCharge& charge_;
};

} // namespace mobwise
