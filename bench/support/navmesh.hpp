// The peer: a Recast navigation mesh of a world, for Detour to search.
#pragma once

#include "mobwise/world/reader.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

namespace mobwise::bench {

/// For a zombie's body, in tiles of 16 x 16 blocks. Recast is given the blocks' collision boxes as ready spans, which
/// spares it its slowest step, rasterising triangles.
class Navmesh {
public:
    using Point = std::array<float, 3>;

    /// Bakes all of `world.bounds()`, with `cells_a_block` Recast cells along each side of a block.
    Navmesh(const World& world, int cells_a_block);

    dtNavMesh& mesh() { return mesh_; }

    /// The mesh's coordinates start at the world's lowest corner, since they are floats.
    Point point(Vec3 position) const;

    /// Bakes again the tile that holds the cell.
    void rebuild_tile(Cell cell);

    /// What a game asks of Detour for one path: both nearest polygons, the corridor, and its corners.
    /// Returns the number of corners.
    int find_path(Vec3 from, Vec3 to);

private:
    void bake_tile(int tile_x, int tile_z);

    const World& world_;
    Reader reader_;
    CellBox bounds_;
    int cells_a_block_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
};

} // namespace mobwise::bench
