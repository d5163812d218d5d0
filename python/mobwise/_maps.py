"""Answers that hold maps."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._core import Error
from ._results import Result
from ._values import Cell, Point, cell_of

MOST_CELLS = 2**28


@dataclass(frozen=True, eq=False)
class Grid:
    """A value for each cell of a box. `numpy.asarray(grid)` gives the values."""

    #: Indexed [x, y, z].
    values: NDArray[Any]
    #: The cell of values[0, 0, 0].
    origin: Cell

    @classmethod
    def of(cls, cells: NDArray[np.int64], values: NDArray[Any]) -> "Grid":
        """The smallest that holds these cells, with zero for the others."""
        if len(cells) == 0:
            return cls(np.zeros((0, 0, 0), values.dtype), (0, 0, 0))
        low = cells.min(axis=0)
        shape = cells.max(axis=0) - low + 1
        if shape.prod(dtype=float) > MOST_CELLS:
            raise Error(f"The map spans {' by '.join(map(str, shape))} cells, too many for one array; use its list.")
        dense = np.zeros(shape, values.dtype)
        dense[tuple((cells - low).T)] = values
        return cls(dense, cell_of(low))

    def at(self, cell: Point) -> float:
        """The value in a cell of the world; zero outside the box."""
        index = np.subtract(cell_of(cell), self.origin)
        value: float = self.values[tuple(index)].item() if ((index >= 0) & (index < self.values.shape)).all() else 0
        return value

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.values.astype(dtype or self.values.dtype, copy=bool(copy))


def cells_in(rows: list[list[int]]) -> NDArray[np.int64]:
    """Each row is a cell and the number of cells from it eastward."""
    table = np.array(rows, np.int64).reshape(-1, 4)
    lengths = table[:, 3]
    cells = np.repeat(table[:, :3], lengths, axis=0)
    cells[:, 0] += np.arange(len(cells)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    return cells


def grid_of_shares(shares: list[list[float]]) -> Grid:
    table = np.array(shares, float).reshape(-1, 4)
    return Grid.of(table[:, :3].astype(np.int64), table[:, 3])


class Reach(Result):
    """The answer of `World.reach`."""

    __slots__ = ()

    @property
    def cells(self) -> NDArray[np.int64]:
        """Every cell that the mob can get to, one a row."""
        return cells_in(self["rows"] + self["unplanned_rows"])

    @property
    def map(self) -> Grid:
        """1 where the mob can plan a path to, 2 where it gets only by moves that it does not plan, and 0 elsewhere."""
        counts = [sum(row[3] for row in self[key]) for key in ("rows", "unplanned_rows")]
        return Grid.of(self.cells, np.repeat(np.array([1, 2], np.uint8), counts))


class Wander(Result):
    """The answer of `World.wander`."""

    __slots__ = ()

    @property
    def target_map(self) -> Grid:
        """The chance that each cell is the target of the next stroll."""
        return grid_of_shares(self["targets"])

    @property
    def heat_map(self) -> Grid:
        """The share of its time that the mob spends in each cell; empty with `runs=0`."""
        return grid_of_shares(self.get("heat", []))
