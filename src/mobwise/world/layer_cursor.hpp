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
        key_ = key;
    }

    /// The cell's value, from `work_out(cell)` if it is not known yet. That must not give zero.
    template <typename WorkOut>
    Value get(PackedCell cell, WorkOut&& work_out) {
        const std::uint64_t tag = addressing::tag(cell);
        const std::size_t slot = addressing::slot(tag);
        if (tags_[slot] != tag) [[unlikely]] {
            fetch(cell);
        }
        const Value known = layers_[slot]->get(addressing::index(cell));
        return known != Value{} ? known : fill(*layers_[slot], cell, work_out);
    }

private:
    template <typename WorkOut>
    [[gnu::noinline]] static Value fill(Layer<Value>& layer, PackedCell cell, WorkOut work_out) {
        const Value value = work_out(cell);
        layer.set(addressing::index(cell), value);
        return value;
    }

    [[gnu::noinline]] void fetch(PackedCell cell) {
        const std::uint64_t tag = addressing::tag(cell);
        const std::size_t slot = addressing::slot(tag);
        layers_[slot] = &reader_.keep(cell).template layer<Value>(key_);
        if (tags_[slot] == addressing::no_tag) {
            filled_slots_.push_back(static_cast<std::uint16_t>(slot));
        }
        tags_[slot] = tag;
    }

    std::array<std::uint64_t, addressing::slots> tags_;
    std::array<Layer<Value>*, addressing::slots> layers_;
    std::vector<std::uint16_t> filled_slots_;
    Reader& reader_;
    LayerKey key_;
};

} // namespace mobwise
