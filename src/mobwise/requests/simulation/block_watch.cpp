#include "mobwise/requests/simulation/block_watch.hpp"

#include "mobwise/requests/places.hpp"

namespace mobwise {
namespace {

constexpr double most_sections = 1 << 17;
constexpr std::size_t most_changes = 20'000;

} // namespace

BlockWatch::BlockWatch(Value box, const World& before, const World& now) : before_(before), now_(now) {
    box.allow_keys({"from", "to"});
    box_ = read_box(box);
    if (sections_of(box_).volume() > most_sections) {
        box.refuse(fmt::format("covers more than {} sections; watch a smaller box.", most_sections));
    }
}

void BlockWatch::note(std::int64_t tick) {
    if (now_.edition() != edition_) {
        for_each_section(box_, [&](SectionPos position) { note_section(position, tick); });
        edition_ = now_.edition();
    }
}

void BlockWatch::note_section(SectionPos position, std::int64_t tick) {
    const auto section = now_.section(position);
    const SectionBlocks& blocks = section->blocks();
    if (blocks.edition <= edition_ || changes_.size() >= most_changes) {
        return;
    }
    SectionStates& seen = seen_.try_emplace(position, before_.section(position)->blocks().states).first->second;
    for (std::size_t index = 0; index < section_cells; ++index) {
        const Cell cell = position.corner() + offset_in_section(index);
        if (seen[index] != blocks.states[index] && box_.contains(cell) && changes_.size() < most_changes) {
            changes_.push_back({tick, cell, blocks.states[index]});
        }
    }
    seen = blocks.states;
}

void BlockWatch::write(JsonWriter& out) const {
    out.list(changes_, [&](const Change& change) {
        out.object([&] {
            out.field("tick", change.tick);
            out.field("at", change.at);
            out.field("block", now_.registry().describe(change.state));
        });
    });
}

} // namespace mobwise
