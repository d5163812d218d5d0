#include "mobwise/world/reader.hpp"

namespace mobwise {

Reader::Reader() : pins_(addressing::slots) {
    tags_.fill(addressing::no_tag);
}

void Reader::reopen(const World& world) {
    for (const std::uint16_t slot : filled_slots_) {
        tags_[slot] = addressing::no_tag;
        pins_[slot] = {};
    }
    filled_slots_.clear();
    displaced_.clear();
    for (const std::uint16_t slot : filled_light_slots_) {
        light_pins_[slot] = {};
    }
    filled_light_slots_.clear();
    world.budget()->enforce();
    world_ = &world;
    states_ = world.registry().states().data();
    revision_ = world.revision();
}

void Reader::fetch(PackedCell cell) {
    auto section = world_->section(SectionPos::of(cell.cell()));
    const std::uint64_t tag = addressing::tag(cell);
    const std::size_t slot = addressing::slot(tag);
    Pin& pin = pins_[slot];
    if (!pin.section) {
        filled_slots_.push_back(static_cast<std::uint16_t>(slot));
    } else if (pin.kept) {
        displaced_.push_back(std::move(pin.section));
    }
    tags_[slot] = tag;
    blocks_[slot] = &section->blocks();
    pin = {std::move(section)};
}

void Reader::fetch_light(Cell cell) {
    auto column = world_->light_column(cell);
    light_pins_.resize(light_slots);
    LightPin& pin = light_pins_[light_slot(cell)];
    if (!pin.column) {
        filled_light_slots_.push_back(static_cast<std::uint16_t>(light_slot(cell)));
    }
    pin = {LightStore::key(cell), std::move(column)};
}

const Section& Reader::keep(PackedCell cell) {
    blocks_around(cell);
    Pin& pin = pins_[addressing::slot(addressing::tag(cell))];
    pin.kept = true;
    return *pin.section;
}

bool Reader::may_hold_across_sections(PackedCell cell, Content any) {
    const std::size_t plane = addressing::index(cell) / (section_cells / section_side);
    unsigned found = 0;
    const auto gather = [&](Cell offset) __attribute__((always_inline)) {
        const PackedCell middle = cell + offset;
        const auto& planes = blocks_around(middle).planes;
        found |= planes[plane];
        if (plane == 0) {
            found |= planes[1];
            found |= blocks_around(middle.below()).planes.back();
        } else if (plane == section_side - 1) {
            found |= planes[plane - 1];
            found |= blocks_around(middle.above()).planes.front();
        } else {
            found |= static_cast<unsigned>(planes[plane - 1] | planes[plane + 1]);
        }
    };
    const bool crosses_x = ((cell.x() + 1) & 15) < 2;
    const bool crosses_z = ((cell.z() + 1) & 15) < 2;
    gather({-1, 0, -1});
    if (crosses_x || crosses_z) {
        gather({1, 0, 1});
    }
    if (crosses_x && crosses_z) {
        gather({1, 0, -1});
        gather({-1, 0, 1});
    }
    return (found & static_cast<unsigned>(any)) != 0;
}

bool Reader::is_loaded(Cell cell) {
    const Dimension& dimension = world_->dimension();
    return keep(PackedCell({cell.x, std::clamp(cell.y, dimension.min_y, dimension.max_y), cell.z})).is_loaded();
}

} // namespace mobwise
