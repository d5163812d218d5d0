"""Mobs and their paths."""

import json
import operator
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._blocks import Blocks
from ._results import Result
from ._values import Cell, Position, members_of, object_of

#: How a search can end, by the numbers in `Paths.outcomes`. The first four have a path.
OUTCOMES = tuple(_core.outcomes)
LAST_WITH_PATH = OUTCOMES.index("out_of_budget")


class Mob:
    """A mob with the keys of a request's `state`, as in `Mob("zombie", baby=True, costs={"water": 0})`.

    A world checks it at its first use, and then keeps it ready.
    """

    __slots__ = ("_key",)

    def __init__(self, name: str, **state: Any) -> None:
        self._key = name, object_of(members_of(state))

    @property
    def name(self) -> str:
        """As it was given."""
        return self._key[0]

    @property
    def state(self) -> dict[str, Any]:
        """A copy of its keys."""
        state: dict[str, Any] = json.loads(self._key[1])
        return state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mob) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return f"Mob({', '.join([repr(self.name), *(f'{key}={value!r}' for key, value in self.state.items())])})"


def keys_of(mob: str | Mob | None, state: Mapping[str, Any] | None = None) -> dict[str, Any]:
    if isinstance(mob, Mob):
        return {"mob": mob.name, "state": {**mob.state, **(state or {})} or None}
    return {"mob": mob, "state": state}


class Path(Result):
    """The answer of `World.path`. One that falls short of its goal is still `found`."""

    __slots__ = ()

    @property
    def outcome(self) -> str:
        """One of `OUTCOMES`."""
        outcome: str = self["outcome"]
        return outcome

    @property
    def found(self) -> bool:
        """Whether there is a path. A walker in mid-air, for one, has none."""
        return OUTCOMES.index(self.outcome) <= LAST_WITH_PATH

    @property
    def reached(self) -> bool:
        """Whether it comes within reach of the goal."""
        return self.outcome == "reached"

    @property
    def nodes(self) -> NDArray[np.int32]:
        """Its cells, one a row, the start first; no rows if there is no path."""
        return np.array(self.get("nodes", []), np.int32).reshape(-1, 3)

    @property
    def target(self) -> Cell | None:
        """The goal, after the game has moved it to the surface; None if there is no path."""
        return tuple(self["target"]) if self.found else None

    @property
    def visited(self) -> int:
        """How many nodes the search took from its queue."""
        visited: int = self.get("visited", 0)
        return visited


class QuickPath(Path):
    """Straight from the search: the request and the answer's JSON are made only if they are wanted."""

    __slots__ = ("_found", "_mob", "_reach")

    def __init__(
        self, found: tuple[int, bytes, Cell, int, Position, Cell], mob: str | Mob, reach: int, world: Blocks
    ) -> None:
        self._found = found
        self._mob = mob
        self._reach = reach
        self._operation = "path"
        self._world = world
        self._moment = world._present or world._now()

    @property
    def outcome(self) -> str:
        return OUTCOMES[self._found[0]]

    @property
    def nodes(self) -> NDArray[np.int32]:
        return np.frombuffer(bytearray(self._found[1]), np.int32).reshape(-1, 3)

    @property
    def visited(self) -> int:
        return self._found[3]

    def to_dict(self) -> dict[str, Any]:
        if not hasattr(self, "_fields"):
            self._fields, self._arrays = {"found": self.found, "outcome": self.outcome}, {}
            if self.found:
                self._fields |= {"reached": self.reached, "target": list(self._found[2])}
                self._fields |= {"nodes": self.nodes.tolist(), "visited": self.visited}
        return self._fields

    def _request(self) -> tuple[dict[str, str], Blocks | None]:
        start, goal = self._found[4:]
        self._members = members_of(keys_of(self._mob) | {"from": start, "to": goal, "reach": self._reach})
        return super()._request()

    def __reduce__(self) -> tuple[Any, ...]:
        return Path, super().__reduce__()[1]


QuickPath.__name__ = Path.__name__


@dataclass(eq=False, slots=True)
class Paths:
    """The answers of `World.paths`, as arrays with a row for each query. `paths[i]` is the nodes of one."""

    #: Indexes into `OUTCOMES`.
    outcomes: NDArray[np.uint8]
    #: The cells of every path, end to end. Those of query i are `nodes[offsets[i]:offsets[i + 1]]`.
    nodes: NDArray[np.int32]
    offsets: NDArray[np.int64]
    #: The goals, after the game has moved them to the surface.
    targets: NDArray[np.int32]
    visited: NDArray[np.int32]

    @property
    def found(self) -> NDArray[np.bool_]:
        """Whether each has a path, if only one that falls short."""
        return self.outcomes <= LAST_WITH_PATH

    @property
    def reached(self) -> NDArray[np.bool_]:
        """Whether each comes within reach of its goal."""
        return self.outcomes <= OUTCOMES.index("reached")

    @property
    def lengths(self) -> NDArray[np.int64]:
        """The number of nodes in each."""
        return np.diff(self.offsets)

    def __len__(self) -> int:
        return len(self.outcomes)

    def __getitem__(self, index: int) -> NDArray[np.int32]:
        index = range(len(self))[operator.index(index)]
        return self.nodes[self.offsets[index] : self.offsets[index + 1]]

    def __iter__(self) -> Iterator[NDArray[np.int32]]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return f"<mobwise.Paths: {self.reached.sum()} of {len(self)} reached>"
