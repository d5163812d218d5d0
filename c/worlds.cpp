// Messages, worlds and edits.
#include "boundary.hpp"

#include <cstdio>

using namespace mobwise;
using namespace mobwise::c;

namespace {

/// Of a fixed size, so that even a lack of memory can be reported.
thread_local std::array<char, 2048> latest_message{};

mobwise_status report(mobwise_status status, const char* sentence) {
    std::snprintf(latest_message.data(), latest_message.size(), "%s", sentence);
    return status;
}

SectionPos section_at(mobwise_cell place) {
    if (!sections_of(limits::world).contains(from_c(place))) {
        fail("The section {},{},{} is outside the world; give its lowest cell divided by 16.", place.x, place.y,
             place.z);
    }
    return {place.x, place.y, place.z};
}

} // namespace

mobwise_status mobwise::c::status_of_failure() noexcept {
    try {
        throw;
    } catch (const Error& error) {
        return report(MOBWISE_BAD_INPUT, error.what());
    } catch (const std::bad_alloc&) {
        return report(MOBWISE_OUT_OF_MEMORY, "The machine ran out of memory; ask for less, or lower the memory cap.");
    } catch (const std::exception& error) {
        return report(MOBWISE_FAILED, error.what());
    } catch (...) {
        return report(MOBWISE_FAILED, "A supplier of sections threw an exception.");
    }
}

const char* mobwise_message() {
    return latest_message.data();
}

const char* mobwise_version() {
    return MOBWISE_VERSION;
}

mobwise_status mobwise_world_create(const char* keys_json, mobwise_world** world) {
    return guarded([&] {
        auto*& made = output(world, "world");
        made = new mobwise_world{std::make_shared<host::OpenWorld>(optional_text(keys_json))};
    });
}

mobwise_status mobwise_world_create_supplied(const char* keys_json, mobwise_supplier supply, void* user,
                                             mobwise_world** world) {
    return guarded([&] {
        auto*& made = output(world, "world");
        const auto supplier = [supply = given(supply, "supply"), user](SectionPos section, SectionStates& states) {
            std::array<mobwise_block, section_cells> blocks{};
            const int answer = supply(user, {section.x, section.y, section.z}, blocks.data());
            if (answer == 0) {
                return SectionSource::Result::unloaded;
            }
            if (answer != 1) {
                fail("The supplier returned {} for the section {},{},{}; 1 means filled, and 0 not loaded.", answer,
                     section.x, section.y, section.z);
            }
            states = std::bit_cast<SectionStates>(blocks);
            return SectionSource::Result::blocks;
        };
        made = new mobwise_world{std::make_shared<host::OpenWorld>(optional_text(keys_json), supplier)};
    });
}

void mobwise_world_destroy(mobwise_world* world) {
    delete world;
}

mobwise_status mobwise_world_find_block(const mobwise_world* world, const char* name, mobwise_block* block) {
    return guarded([&] {
        mobwise_block& found = output(block, "block");
        found = static_cast<mobwise_block>(world_of(world).registry().parse(given(name, "name")));
    });
}

mobwise_status mobwise_world_get_block(const mobwise_world* world, mobwise_cell cell, mobwise_block* block) {
    return guarded([&] {
        mobwise_block& found = output(block, "block");
        found = static_cast<mobwise_block>(world_of(world).block(from_c(cell)));
    });
}

mobwise_status mobwise_world_set_block(mobwise_world* world, mobwise_cell cell, mobwise_block block) {
    return mobwise_world_fill(world, cell, cell, block);
}

mobwise_status mobwise_world_fill(mobwise_world* world, mobwise_cell from, mobwise_cell to, mobwise_block block) {
    return guarded([&] { world_of(world).fill(CellBox::between(from_c(from), from_c(to)), StateId{block}); });
}

mobwise_status mobwise_world_put_section(mobwise_world* world, mobwise_cell section, const mobwise_block* blocks) {
    return guarded([&] {
        SectionStates states;
        std::memcpy(states.data(), given(blocks, "blocks"), sizeof states);
        world_of(world).paste(section_at(section).cells(), states);
    });
}

mobwise_status mobwise_world_unload_section(mobwise_world* world, mobwise_cell section) {
    return guarded([&] { world_of(world).unload(section_at(section)); });
}
