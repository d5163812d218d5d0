// What the files of mobwise._core share. The package's public face is the Python in ../mobwise.
//
// Never wait for a world's lock while holding the GIL: the step that has the lock may need the GIL for a hook.
#pragma once

#include "mobwise/host/open_world.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <chrono>

namespace mobwise::python {

namespace nb = nanobind;

using WithoutGil = nb::call_guard<nb::gil_scoped_release>;

/// Nothing unless it is a sequence of three numbers.
std::optional<Vec3> try_position(nb::handle given) noexcept;
/// Nothing unless all three are whole, and fit an int.
std::optional<Cell> try_cell(Vec3 position) noexcept;

/// This thread's, with the session that keeps the files named by requests.
Context& thread_context();

/// Lets Ctrl-C end long work. Call it often, without the GIL, from any thread.
class Interruption {
public:
    void check();

private:
    std::thread::id caller_ = std::this_thread::get_id();
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

/// An array that owns the values.
template <typename Element, typename Item>
nb::object array_of(std::vector<Item> items, std::initializer_list<std::size_t> shape) {
    items.reserve(1);
    auto* kept = new std::vector<Item>(std::move(items));
    const nb::capsule owner(kept, [](void* held) noexcept { delete static_cast<std::vector<Item>*>(held); });
    return nb::ndarray<nb::numpy, Element>(kept->data(), shape, owner).cast();
}

void bind_worlds(nb::module_& module);
void bind_creatures(nb::module_& module);

} // namespace mobwise::python

namespace nanobind::detail {

// NOLINTBEGIN(readability-identifier-naming): nanobind names them.
template <>
struct type_caster<mobwise::Vec3> {
    NB_TYPE_CASTER(mobwise::Vec3, const_name("tuple[float, float, float]"))

    bool from_python(handle given, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
        const auto position = mobwise::python::try_position(given);
        value = position.value_or(mobwise::Vec3{});
        return position.has_value();
    }
    static handle from_cpp(mobwise::Vec3 position, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
        return Py_BuildValue("(ddd)", position.x, position.y, position.z);
    }
};

template <>
struct type_caster<mobwise::Cell> {
    NB_TYPE_CASTER(mobwise::Cell, const_name("tuple[int, int, int]"))

    bool from_python(handle given, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
        const auto position = mobwise::python::try_position(given);
        const auto cell = position ? mobwise::python::try_cell(*position) : std::nullopt;
        value = cell.value_or(mobwise::Cell{});
        return cell.has_value();
    }
    static handle from_cpp(mobwise::Cell cell, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
        return Py_BuildValue("(iii)", cell.x, cell.y, cell.z);
    }
};
// NOLINTEND(readability-identifier-naming)

} // namespace nanobind::detail
