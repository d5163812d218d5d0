#include "mobwise/world/section.hpp"

namespace mobwise {
namespace {

/// With its entry in the world's table.
constexpr std::size_t bare_section_bytes = sizeof(Section) + 96;

} // namespace

std::uint8_t content_of(const BlockRegistry& registry, StateId id) {
    const BlockState& state = registry.state(id);
    const double shift = registry.block(id).max_offset;
    const bool overhangs = std::ranges::any_of(registry.shape(state.shape), [&](const Box& box) {
        return box.min.y < 0 || std::min(box.min.x, box.min.z) < shift || std::max(box.max.x, box.max.z) > 1 - shift;
    });
    const auto bit = [](bool present, Content content) { return present ? static_cast<unsigned>(content) : 0U; };
    return static_cast<std::uint8_t>(
        bit(!state.is(Trait::air), Content::anything) | bit(state.is(Trait::water | Trait::lava), Content::fluid) |
        bit(state.is(Trait::lava | Trait::prickly | Trait::baneful | Trait::burning), Content::harm) |
        bit(state.is(Trait::oversize), Content::oversize) | bit(state.light_emission > 0, Content::light) |
        bit(overhangs, Content::overhang) | bit(state.is(Trait::turtle_egg), Content::egg));
}

Section::Section(std::shared_ptr<SectionBlocks> blocks, bool loaded, std::shared_ptr<MemoryBudget> budget)
    : blocks_(std::move(blocks)), loaded_(loaded), charge_(std::move(budget), bare_section_bytes) {}

LayerBase* Section::add(std::atomic<LayerBase*>& chain, std::unique_ptr<LayerBase> layer) {
    layer->next = chain.load(std::memory_order_acquire);
    do {
        if (LayerBase* rival = find(layer->next, layer->key)) {
            return rival;
        }
    } while (!chain.compare_exchange_weak(layer->next, layer.get(), std::memory_order_acq_rel));
    return layer.release();
}

void Section::spoil(SectionPos position, const CellBox& changed) {
    for (const auto& chain : chains_) {
        for (LayerBase* layer = chain.load(std::memory_order_relaxed); layer != nullptr; layer = layer->next) {
            const CellBox readers{changed.min - layer->key.reads.max, changed.max - layer->key.reads.min};
            if (const CellBox spoiled = readers.intersection(position.cells()); !spoiled.empty()) {
                layer->forget(spoiled);
            }
        }
    }
}

void Section::forget_layers() {
    if (charge_.bytes() == bare_section_bytes) {
        return;
    }
    for (auto& chain : chains_) {
        std::unique_ptr<LayerBase> layer(chain.exchange(nullptr, std::memory_order_relaxed));
        while (layer) {
            layer.reset(layer->next);
        }
    }
    charge_.lower_to(bare_section_bytes);
}

} // namespace mobwise
