#include "mobwise/formats/file_notes.hpp"

#include "mobwise/core/text.hpp"
#include "mobwise/world/block_registry.hpp"

#include <fmt/core.h>

namespace mobwise {

void FileNotes::add(std::string sentence) {
    const std::scoped_lock lock(mutex_);
    constexpr std::size_t most_kept = 10'000;
    if (sentences_.size() < most_kept) {
        sentences_.insert(std::move(sentence));
    }
}

void FileNotes::add(const UnknownBlock& found) {
    const std::scoped_lock lock(mutex_);
    if (const auto [entry, added] = unknown_.try_emplace(found.name, found); !added) {
        entry->second.count += found.count;
    }
}

std::vector<UnknownBlock> FileNotes::unknown_blocks() const {
    std::vector<UnknownBlock> blocks;
    const std::scoped_lock lock(mutex_);
    blocks.reserve(unknown_.size());
    for (const auto& [name, block] : unknown_) {
        blocks.push_back(block);
    }
    std::ranges::sort(blocks, [](const UnknownBlock& a, const UnknownBlock& b) {
        return std::tie(b.count, a.name) < std::tie(a.count, b.name);
    });
    return blocks;
}

std::vector<std::string> FileNotes::sentences() const {
    constexpr std::size_t most_sentences = 100;
    constexpr std::size_t most_blocks = 5;
    const std::vector<UnknownBlock> unknown = unknown_blocks();
    const std::scoped_lock lock(mutex_);
    const std::size_t shown = std::min(sentences_.size(), most_sentences);
    std::vector<std::string> all(sentences_.begin(), std::next(sentences_.begin(), static_cast<std::ptrdiff_t>(shown)));
    if (sentences_.size() > shown) {
        all.push_back(fmt::format("There are at least {} more warnings like these.", sentences_.size() - shown));
    }
    for (const UnknownBlock& block : std::span(unknown).first(std::min(unknown.size(), most_blocks))) {
        all.push_back(fmt::format("The block {} is unknown; {} stands in for it in {} {}.", in_quotes(block.name),
                                  BlockRegistry::minecraft().block(block.stand_in).name, block.count,
                                  block.count == 1 ? "cell" : "cells"));
    }
    if (unknown.size() > most_blocks) {
        all.push_back(
            fmt::format("{} more kinds of block are unknown and have stand-ins.", unknown.size() - most_blocks));
    }
    return all;
}

} // namespace mobwise
