// Worlds, edits and searches.
#include "mobwise/core/text.hpp"
#include "mobwise/core/thread_pool.hpp"
#include "module.hpp"

#include <numeric>

namespace mobwise::python {
namespace {

using host::OpenWorld;
using Points = nb::ndarray<const double, nb::shape<-1, 3>, nb::c_contig, nb::device::cpu>;
using Blocks = nb::ndarray<const std::uint16_t, nb::ndim<3>, nb::c_contig, nb::device::cpu>;

constexpr std::size_t queries_a_batch = 64;

void append_cells(const Path& path, std::vector<Cell>& cells) {
    const std::size_t first = cells.size();
    cells.resize(first + path.nodes.size());
    std::ranges::transform(path.nodes, cells.data() + first, &PathNode::cell);
}

/// None if the start, goal or reach is anything but plain numbers, which is a matter for a request.
nb::object find_path(const OpenWorld& world, const MobProfile& mob, nb::handle given_start, nb::handle given_goal,
                     nb::handle given_reach) {
    const auto start = try_position(given_start);
    const auto point = try_position(given_goal);
    const auto goal = point ? try_cell(*point) : std::nullopt;
    int reach = 0;
    if (!start || !goal || !nb::try_cast(given_reach, reach)) {
        return nb::none();
    }
    Context& context = thread_context();
    {
        const nb::gil_scoped_release released;
        world.search(host::WorldLock::Reading(world.lock()), mob, {*start, {&*goal, 1}, reach}, context);
    }
    const Path& path = context.path;
    context.cells.clear();
    append_cells(path, context.cells);
    const nb::bytes nodes(context.cells.data(), std::span(context.cells).size_bytes());
    return nb::make_tuple(static_cast<int>(path.outcome), nodes, path.target, path.visited, *start, *goal);
}

class BulkSearch {
public:
    BulkSearch(const OpenWorld& world, const MobProfile& mob, const Points& starts, const Points& goals, int reach)
        : world_(world), mob_(mob), starts_(starts), goals_(goals), reach_(reach), count_(starts.shape(0)),
          outcomes_(count_), visited_(count_), targets_(count_), offsets_(count_ + 1),
          batches_((count_ + queries_a_batch - 1) / queries_a_batch) {
        if (goals.shape(0) != count_) {
            fail("There are {} starts but {} goals.", count_, goals.shape(0));
        }
    }

    void run(unsigned threads) {
        const host::WorldLock::Reading reading(world_.lock());
        Interruption interruption;
        ThreadPool pool(std::clamp<std::size_t>(batches_.size(), 1, threads));
        pool.run(batches_.size(), 1, [&](std::size_t /*worker*/, std::size_t first, std::size_t end) {
            for (std::size_t batch = first; batch < end && !has_failed_; ++batch) {
                try {
                    interruption.check();
                    search_batch(reading, batch);
                } catch (...) {
                    has_failed_ = true;
                    throw;
                }
            }
        });
    }

    nb::tuple arrays() && {
        std::partial_sum(offsets_.begin(), offsets_.end(), offsets_.begin());
        const auto total = static_cast<std::size_t>(offsets_.back());
        std::vector<Cell> nodes;
        nodes.reserve(total);
        for (const std::vector<Cell>& batch : batches_) {
            nodes.insert(nodes.end(), batch.begin(), batch.end());
        }
        return nb::make_tuple(array_of<std::uint8_t>(std::move(outcomes_), {count_}),
                              array_of<std::int32_t>(std::move(nodes), {total, 3}),
                              array_of<std::int64_t>(std::move(offsets_), {count_ + 1}),
                              array_of<std::int32_t>(std::move(targets_), {count_, 3}),
                              array_of<std::int32_t>(std::move(visited_), {count_}));
    }

private:
    static Vec3 row(const Points& points, std::size_t index) {
        const double* at = points.data() + 3 * index;
        return {at[0], at[1], at[2]};
    }

    void search_batch(const host::WorldLock::Reading& reading, std::size_t batch) {
        Context& context = thread_context();
        const Path& path = context.path;
        context.cells.clear();
        for (std::size_t index = batch * queries_a_batch; index < std::min(count_, (batch + 1) * queries_a_batch);
             ++index) {
            const auto goal = try_cell(row(goals_, index));
            if (!goal) {
                fail("Query {}: the goal {} is not a cell; give three whole numbers.", index,
                     to_string(row(goals_, index)));
            }
            try {
                world_.search(reading, mob_, {row(starts_, index), {&*goal, 1}, reach_}, context);
            } catch (const Error& error) {
                fail("Query {}: {}", index, error.what());
            }
            outcomes_[index] = path.outcome;
            visited_[index] = path.visited;
            targets_[index] = path.target;
            offsets_[index + 1] = std::ssize(path.nodes);
            append_cells(path, context.cells);
        }
        batches_[batch] = context.cells;
    }

    const OpenWorld& world_;
    const MobProfile& mob_;
    const Points& starts_;
    const Points& goals_;
    int reach_;
    std::size_t count_;
    std::vector<Outcome> outcomes_;
    std::vector<int> visited_;
    std::vector<Cell> targets_;
    std::vector<std::int64_t> offsets_; ///< lengths, until the end
    std::vector<std::vector<Cell>> batches_;
    std::atomic<bool> has_failed_ = false;
};

nb::tuple find_paths(const OpenWorld& world, const MobProfile& mob, const Points& starts, const Points& goals,
                     int reach, std::int64_t threads) {
    BulkSearch search(world, mob, starts, goals, reach);
    {
        const nb::gil_scoped_release released;
        search.run(host::thread_count(threads));
    }
    return std::move(search).arrays();
}

/// Indexed by y, z and x, like the next.
nb::object read_blocks(const OpenWorld& world, Cell low, Cell high) {
    const CellBox box = CellBox::between(low, high);
    std::vector<StateId> states;
    {
        const nb::gil_scoped_release released;
        states = world.blocks(box);
    }
    const auto side = [&](int Cell::* axis) { return static_cast<std::size_t>(box.size().*axis); };
    return array_of<std::uint16_t>(std::move(states), {side(&Cell::y), side(&Cell::z), side(&Cell::x)});
}

void paste_blocks(OpenWorld& world, Cell low, Cell high, const Blocks& blocks) {
    const nb::gil_scoped_release released;
    world.paste({low, high}, {reinterpret_cast<const StateId*>(blocks.data()), blocks.size()});
}

std::optional<std::vector<Cell>> corners_of(const CellBox& box) {
    return box.empty() ? std::nullopt : std::optional(std::vector{box.min, box.max});
}

} // namespace

void bind_worlds(nb::module_& module) {
    nb::list outcomes;
    for (int outcome = 0; outcome <= static_cast<int>(Outcome::not_able); ++outcome) {
        outcomes.append(name_of(static_cast<Outcome>(outcome)));
    }
    module.attr("outcomes") = outcomes;

    const nb::class_<MobProfile> profile(module, "Profile");
    nb::class_<OpenWorld>(module, "World")
        .def(nb::init<std::string_view>(), WithoutGil())
        .def("files",
             [](const OpenWorld& world) {
                 nb::list names;
                 for (const std::filesystem::path& file : world.files()) {
                     names.append(nb::bytes(file.c_str()));
                 }
                 return names;
             })
        .def(
            "bounds", [](const OpenWorld& world) { return corners_of(world.bounds()); }, WithoutGil())
        .def(
            "edited_boxes",
            [](const OpenWorld& world) {
                std::vector<std::optional<std::vector<Cell>>> boxes;
                const CellBox bounds = world.bounds();
                for (const SectionPos section : world.edited_sections()) {
                    boxes.push_back(corners_of(section.cells().intersection(bounds)));
                }
                return boxes;
            },
            WithoutGil())
        .def("block_id", [](const OpenWorld& world,
                            std::string_view name) { return static_cast<int>(world.registry().parse(name)); })
        .def("block_name",
             [](const OpenWorld& world, std::uint16_t id) {
                 world.registry().require(StateId{id});
                 return world.registry().describe(StateId{id});
             })
        .def(
            "block", [](const OpenWorld& world, Cell cell) { return static_cast<int>(world.block(cell)); },
            WithoutGil())
        .def(
            "fill",
            [](OpenWorld& world, Cell from, Cell to, std::uint16_t id) {
                world.fill(CellBox::between(from, to), StateId{id});
            },
            WithoutGil())
        .def("read", read_blocks)
        .def("paste", paste_blocks)
        .def("profile", &OpenWorld::profile)
        .def("path", find_path, nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg())
        .def("paths", find_paths);
}

} // namespace mobwise::python
