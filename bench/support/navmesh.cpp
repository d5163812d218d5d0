#include "support/navmesh.hpp"

#include "mobwise/core/error.hpp"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <bit>

namespace mobwise::bench {
namespace {

constexpr int tile_blocks = 16;
constexpr int steps_a_block = 8; ///< Recast cells in a block's height
constexpr float agent_height = 1.95f;
constexpr float agent_radius = 0.3f;
constexpr float agent_climb = 1.125f;
constexpr int height_steps = 16;
constexpr int climb_steps = 9;
constexpr int longest_path = 256;

void require(bool succeeded, std::string_view step) {
    if (!succeeded) {
        fail("Recast failed to {}.", step);
    }
}

template <typename Thing>
auto owned(Thing* thing, void (*release)(Thing*)) {
    return std::unique_ptr<Thing, void (*)(Thing*)>(thing, release);
}

/// Adds the boxes of a column's blocks as spans, a run of full cubes as one. `corner` is the column's first cell.
void add_column(rcContext& context, rcHeightfield& field, Reader& reader, const CellBox& column, Cell corner,
                int scale) {
    const auto add = [&](const Box& box, int y) {
        const auto cells = [&](double offset) { return offset * scale; };
        const CellBox covered{{floor_int(cells(box.min.x)), 0, floor_int(cells(box.min.z))},
                              {-floor_int(-cells(box.max.x)) - 1, 0, -floor_int(-cells(box.max.z)) - 1}};
        const auto bottom = static_cast<unsigned short>(std::max(0.0, (y + box.min.y) * steps_a_block));
        const auto top = static_cast<unsigned short>(std::ceil((y + box.max.y) * steps_a_block));
        covered.moved(corner).intersection({{}, {field.width - 1, 0, field.height - 1}}).for_each([&](Cell cell) {
            rcAddSpan(&context, field, cell.x, cell.z, bottom, top, RC_WALKABLE_AREA, 1);
        });
    };
    int run = 0;
    for (Cell cell = column.min; cell.y <= column.max.y + 1; ++cell.y) {
        const BlockState& state = reader.at(cell);
        const int y = cell.y - column.min.y;
        if (state.is(Trait::full_cube) && cell.y <= column.max.y) {
            ++run;
            continue;
        }
        if (run > 0) {
            add({{}, {1, static_cast<double>(run), 1}}, y - run);
        }
        run = 0;
        for (const Box& box : reader.registry().shape(state.shape)) {
            add(box, y);
        }
    }
}

} // namespace

Navmesh::Navmesh(const World& world, int cells_a_block)
    : world_(world), bounds_(world.bounds()), cells_a_block_(cells_a_block) {
    const int tiles_x = (bounds_.size().x + tile_blocks - 1) / tile_blocks;
    const int tiles_z = (bounds_.size().z + tile_blocks - 1) / tile_blocks;
    dtNavMeshParams params{};
    params.tileWidth = tile_blocks;
    params.tileHeight = tile_blocks;
    params.maxTiles = static_cast<int>(std::bit_ceil(static_cast<unsigned>(tiles_x * tiles_z)));
    params.maxPolys = (1 << 22) / params.maxTiles; // a polygon's reference has 22 bits for both
    require(dtStatusSucceed(mesh_.init(&params)), "make a mesh");
    CellBox{{}, {tiles_x - 1, 0, tiles_z - 1}}.for_each([&](Cell tile) { bake_tile(tile.x, tile.z); });
    require(dtStatusSucceed(query_.init(&mesh_, 2048)), "make a query");
}

Navmesh::Point Navmesh::point(Vec3 position) const {
    const Vec3 local = position - corner_of(bounds_.min);
    return {static_cast<float>(local.x), static_cast<float>(local.y), static_cast<float>(local.z)};
}

void Navmesh::rebuild_tile(Cell cell) {
    const Cell local = cell - bounds_.min;
    mesh_.removeTile(mesh_.getTileRefAt(local.x / tile_blocks, local.z / tile_blocks, 0), nullptr, nullptr);
    bake_tile(local.x / tile_blocks, local.z / tile_blocks);
}

void Navmesh::bake_tile(int tile_x, int tile_z) {
    const int radius_cells = static_cast<int>(agent_radius * static_cast<float>(cells_a_block_));
    const int margin = (radius_cells + 3 + cells_a_block_ - 1) / cells_a_block_;
    const Cell low = bounds_.min + Cell{tile_x * tile_blocks - margin, 0, tile_z * tile_blocks - margin};
    const int side = tile_blocks + 2 * margin;
    const float cell_size = 1.0f / static_cast<float>(cells_a_block_);
    constexpr float cell_height = 1.0f / steps_a_block;

    rcContext context(false);
    rcHeightfield field;
    require(rcCreateHeightfield(
                &context, field, side * cells_a_block_, side * cells_a_block_, point(corner_of(low)).data(),
                point(corner_of(low + Cell{side, bounds_.size().y + 2, side})).data(), cell_size, cell_height),
            "make a height field");
    reader_.open(world_);
    CellBox{{}, {side - 1, 0, side - 1}}.for_each([&](Cell offset) {
        const CellBox column{low + offset, (low + offset).above(bounds_.size().y - 1)};
        add_column(context, field, reader_, column, {offset.x * cells_a_block_, 0, offset.z * cells_a_block_},
                   cells_a_block_);
    });
    rcFilterWalkableLowHeightSpans(&context, height_steps, field);

    const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    require(rcBuildCompactHeightfield(&context, height_steps, climb_steps, field, *open) &&
                rcErodeWalkableArea(&context, radius_cells, *open) &&
                rcBuildRegionsMonotone(&context, *open, margin * cells_a_block_, 0, 400) &&
                rcBuildContours(&context, *open, 1.3f, 0, *contours) &&
                rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons),
            "bake a tile");
    if (polygons->npolys == 0) {
        return;
    }
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams params{};
    params.verts = polygons->verts;
    params.vertCount = polygons->nverts;
    params.polys = polygons->polys;
    params.polyAreas = polygons->areas;
    params.polyFlags = polygons->flags;
    params.polyCount = polygons->npolys;
    params.nvp = polygons->nvp;
    params.walkableHeight = agent_height;
    params.walkableRadius = agent_radius;
    params.walkableClimb = agent_climb;
    params.tileX = tile_x;
    params.tileY = tile_z;
    rcVcopy(params.bmin, polygons->bmin);
    rcVcopy(params.bmax, polygons->bmax);
    params.cs = cell_size;
    params.ch = cell_height;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size) &&
                dtStatusSucceed(mesh_.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)),
            "add a tile");
}

int Navmesh::find_path(Vec3 from, Vec3 to) {
    constexpr Point extents{2, 4, 2};
    const dtQueryFilter filter;
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    Point start;
    Point end;
    query_.findNearestPoly(point(from).data(), extents.data(), &filter, &first, start.data());
    query_.findNearestPoly(point(to).data(), extents.data(), &filter, &last, end.data());
    if (first == 0 || last == 0) {
        return 0;
    }
    std::array<dtPolyRef, longest_path> corridor;
    int length = 0;
    query_.findPath(first, last, start.data(), end.data(), &filter, corridor.data(), &length, longest_path);
    std::array<float, std::size_t{3} * longest_path> corners;
    int count = 0;
    query_.findStraightPath(start.data(), end.data(), corridor.data(), length, corners.data(), nullptr, nullptr, &count,
                            longest_path);
    return count;
}

} // namespace mobwise::bench
