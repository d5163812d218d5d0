// What every function of mobwise.h does at the border: check pointers, convert values, and stop exceptions.
#pragma once

#include "mobwise.h"
#include "mobwise/host/open_world.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): C names it.
struct mobwise_world {
    std::shared_ptr<mobwise::host::OpenWorld> open;
};

namespace mobwise::c {

/// Call it while handling an exception. It keeps the message for this thread.
mobwise_status status_of_failure() noexcept;

template <typename Work>
mobwise_status guarded(Work&& work) noexcept {
    try {
        work();
        return MOBWISE_OK;
    } catch (...) {
        return status_of_failure();
    }
}

template <typename T>
T* given(T* pointer, std::string_view name) {
    if (pointer == nullptr) [[unlikely]] {
        fail("The argument `{}` is NULL.", name);
    }
    return pointer;
}

/// Zeroes it, so that a failure leaves nothing stale.
template <typename T>
T& output(T* pointer, std::string_view name) {
    return *given(pointer, name) = T{};
}

inline host::OpenWorld& world_of(const mobwise_world* world) {
    return *given(world, "world")->open;
}

inline std::string_view optional_text(const char* text) {
    return text == nullptr ? "" : text;
}

inline Cell from_c(mobwise_cell cell) {
    return {cell.x, cell.y, cell.z};
}

inline Vec3 from_c(mobwise_position position) {
    return {position.x, position.y, position.z};
}

inline mobwise_cell to_c(Cell cell) {
    return {cell.x, cell.y, cell.z};
}

inline mobwise_position to_c(Vec3 position) {
    return {position.x, position.y, position.z};
}

} // namespace mobwise::c
