#pragma once

#include "mobwise/world/reader.hpp"

namespace mobwise {

/// One thread's way to read and fill one derived layer across sections.
template <typename Value>
class LayerCursor {
public:
    explicit LayerCursor(Reader& reader) : reader_(reader) { tags_.fill(addressing::no_tag); }

    /// Required after each `open` of the reader. The key must be one that `can_be_kept`.
    void open(const LayerKey& key) {
        for (const std::uint16_t slot : filled_slots_) {
            tags_[slot] = addressing::no_tag;
        }
        filled_slots_.clear();
        latest_tag_ = addressing::no_tag;
        key_ = key;
    }

    /// The cell's value, from `work_out(cell)` if it is not known yet. That must not give zero.
    template <typename WorkOut>
    [[gnu::always_inline]] Value get(PackedCell cell, WorkOut&& work_out) {
        Layer<Value>& layer = layer_around(cell);
        const std::size_t index = addressing::index(cell);
        const Value known = layer.get(index);
        return __builtin_expect(known != Value{}, 1) ? known : fill(layer, index, cell, work_out);
    }

    /// Starts the value on its way to the cache, if the cell lies in the section of the last `get`. Needs such a `get`.
    [[gnu::always_inline]] void expect(PackedCell cell) { latest_->expect(addressing::index(cell)); }

    /// `get` for a cell and the two east of it, which must lie in its section.
    template <typename WorkOut>
    [[gnu::always_inline]] std::array<Value, 3> get_three(PackedCell cell, WorkOut&& work_out) {
        Layer<Value>& layer = layer_around(cell);
        const std::size_t index = addressing::index(cell);
        std::array<Value, 3> run = layer.template get_run<3>(index);
#pragma GCC unroll 3
        for (std::size_t step = 0; step < run.size(); ++step) {
            if (run[step] == Value{}) {
                run[step] = fill(layer, index + step, cell + Cell{static_cast<int>(step), 0, 0}, work_out);
            }
        }
        return run;
    }

private:
    [[gnu::always_inline]] Layer<Value>& layer_around(PackedCell cell) {
        if (addressing::tag(cell) != latest_tag_) [[unlikely]] {
            turn_to(cell);
        }
        return *latest_;
    }

    template <typename WorkOut>
    [[gnu::noinline]] static Value fill(Layer<Value>& layer, std::size_t index, PackedCell cell, WorkOut work_out) {
        const Value value = work_out(cell);
        layer.set(index, value);
        return value;
    }

    [[gnu::noinline]] void turn_to(PackedCell cell) {
        latest_tag_ = addressing::tag(cell);
        const std::size_t slot = addressing::slot(latest_tag_);
        if (tags_[slot] != latest_tag_) [[unlikely]] {
            fetch(cell, slot);
        }
        latest_ = layers_[slot];
    }

    [[gnu::noinline]] void fetch(PackedCell cell, std::size_t slot) {
        layers_[slot] = &reader_.keep(cell).template layer<Value>(key_);
        if (tags_[slot] == addressing::no_tag) {
            filled_slots_.push_back(static_cast<std::uint16_t>(slot));
        }
        tags_[slot] = addressing::tag(cell);
    }

    std::uint64_t latest_tag_ = addressing::no_tag;
    Layer<Value>* latest_ = nullptr;
    std::array<std::uint64_t, addressing::slots> tags_;
    std::array<Layer<Value>*, addressing::slots> layers_;
    std::vector<std::uint16_t> filled_slots_;
    Reader& reader_;
    LayerKey key_;
};

} // namespace mobwise
