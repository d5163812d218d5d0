"""A world, and the questions that can be asked of it."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._blocks import Blocks
from ._core import Error
from ._maps import Reach, Wander
from ._paths import Mob, Path, Paths, QuickPath
from ._requests import ask
from ._results import Result
from ._values import Place

MOST_PROFILES = 1024

Who = str | Mob | None
Where = Place | None
Cells = Place | Sequence[Place]


def paired(*ends: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Starts and goals as two tables of one length."""
    tables = [points.reshape(0, 3) if points.shape == (0,) else np.atleast_2d(points) for points in ends]
    if any(table.shape[1:] != (3,) for table in tables) or len({len(table) for table in tables} - {1}) > 1:
        shapes = " and ".join(str(points.shape) for points in ends)
        raise Error(f"Starts and goals need the shape (n, 3), or (3,) for one that serves all, not {shapes}.")
    starts, goals = map(np.ascontiguousarray, np.broadcast_arrays(*tables))
    return starts, goals


class World(Blocks):
    """Blocks from a file or an array, which can be edited, pickled, and used from any number of threads.

    Each operation takes the further keys that docs/requests.md lists, such as `edits` for "what if?", and `threads`.
    What is left out comes from the world's scene, if it is one.
    """

    def _profile(self, mob: str | Mob) -> _core.Profile:
        key = mob._key if isinstance(mob, Mob) else (mob, "")
        profile = self._profiles.get(key)
        if profile is None:
            if not isinstance(key[0], str):
                raise TypeError(f'A mob is a name, such as "zombie", or a Mob, not {mob!r}.')
            if len(self._profiles) >= MOST_PROFILES:
                self._profiles.clear()
            profile = self._profiles[key] = self._native.profile(*key)
        return profile

    def path(
        self, mob: Who = None, start: Where = None, goal: Cells | None = None, *, reach: int | None = None, **keys: Any
    ) -> Path:
        """The path that a mob plans, exactly as the game does.

        Args:
            mob: A name, or a `Mob`.
            start: The middle of its soles, taken exactly: (3.5, 64, 7.5) is the middle of a block, and so is "3 64 7".
            goal: A cell, several, or the name of a block or mob.
            reach: The distance along the axes that counts as arrival. Default: 1.
        """
        if mob is not None and not (keys or self._is_scene):
            within = 1 if reach is None else reach
            if found := self._native.path(self._profile(mob), start, goal, within):
                return QuickPath(found, mob, within, self)
        return cast(Path, self._ask("path", mob, start, keys, to=goal, reach=reach))

    def paths(self, mob: str | Mob, starts: ArrayLike, goals: ArrayLike, *, reach: int = 1, threads: int = 1) -> Paths:
        """Many searches in one call, with the GIL released. A scene's keys play no part.

        Args:
            starts: Positions, one a row; or one for every goal.
            goals: Cells, one a row; or one for every start.
            threads: 0 means one for each core. The answers do not depend on it.
        """
        ends = np.ascontiguousarray(starts, float), np.ascontiguousarray(goals, float)
        if ends[0].shape != ends[1].shape or ends[0].shape[1:] != (3,):
            ends = paired(*ends)
        return Paths(*self._native.paths(self._profile(mob), *ends, reach, threads))

    def ask(self, op: str, **keys: Any) -> Result:
        """Any operation about this world, by its name."""
        return ask(op, self, **keys)

    def _ask(self, op: str, mob: Who, start: Where, keys: dict[str, Any], **more: Any) -> Result:
        return ask(
            op, self, **{key: value for key, value in more.items() if value is not None} | keys, mob=mob, start=start
        )

    def why(self, mob: Who = None, start: Where = None, goal: Cells | None = None, **keys: Any) -> Path:
        """A path, with the blocks and rules that decide it, and edits that would change it."""
        return cast(Path, self._ask("why", mob, start, keys, to=goal))

    def reach(self, mob: Who = None, start: Where = None, goal: Where = None, **keys: Any) -> Reach:
        """Everywhere that a mob can get to; with a goal or a `box`, whether it can get there or out."""
        return cast(Reach, self._ask("reach", mob, start, keys, to=goal))

    def snags(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """The places where a mob plans a step that its body cannot make."""
        return self._ask("snags", mob, start, keys)

    def wander(self, mob: Who = None, start: Where = None, **keys: Any) -> Wander:
        """Where a mob strolls next, where it spends its time, and what pulls it there."""
        return cast(Wander, self._ask("wander", mob, start, keys))

    def farm(self, **keys: Any) -> Result:
        """The faults and the rate of an iron farm, breeder, trading hall or lure."""
        return self.ask("farm", **keys)

    def walk(self, mob: Who = None, start: Where = None, goal: Where = None, **keys: Any) -> Result:
        """Lets a mob walk its path tick by tick, and says how that ends."""
        return self._ask("walk", mob, start, keys, to=goal)

    def follow(self, mob: Who = None, start: Where = None, goal: Where = None, **keys: Any) -> Result:
        """A mob's position after each of `ticks` ticks."""
        return self._ask("follow", mob, start, keys, to=goal)

    def simulate(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """Runs the file's or the scene's mobs, wildlife or village for `ticks` ticks. See also `Crowd`."""
        return self._ask("simulate", mob, start, keys)

    def village_survey(self, **keys: Any) -> Result:
        """The doors, golems and sieges of a village of 1.12."""
        return self.ask("village_survey", **keys)

    def village(self, **keys: Any) -> Result:
        """Runs the village manager of 1.12 with scripted villagers."""
        return self.ask("village", **keys)

    def info(self, **keys: Any) -> Result:
        """The file's format, bounds, blocks and mobs, with `warnings` of unknown blocks and damaged chunks."""
        return self.ask("info", **keys)

    def outline(self, **keys: Any) -> Result:
        """What the viewer shows first: the extent, and what the scene asks. It is quicker than `info`."""
        return self.ask("outline", **keys)

    def file_mobs(self, **keys: Any) -> Result:
        """The mobs that the file holds, perhaps only `within` a box."""
        return self.ask("file_mobs", **keys)

    def faces(self, **keys: Any) -> Result:
        """The visible faces of the blocks in a `box`, as the viewer draws them."""
        return self.ask("faces", **keys)

    def blocks(self, at: Cells, **keys: Any) -> Result:
        """The names and states of the blocks in some cells."""
        return self.ask("blocks", at=at, **keys)

    def light(self, at: Cells, **keys: Any) -> Result:
        """The sky light and block light in some cells."""
        return self.ask("light", at=at, **keys)

    def node_types(self, mob: Who = None, start: Where = None, at: Cells | None = None, **keys: Any) -> Result:
        """What some cells are to a mob's search."""
        return self._ask("node_types", mob, start, keys, at=at)

    def node_map(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """The cells of each node type in a `box`, with their costs."""
        return self._ask("node_map", mob, start, keys)

    def neighbors(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """The first step of a search."""
        return self._ask("neighbors", mob, start, keys)

    def wander_target(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """Seeded picks of a stroll's target."""
        return self._ask("wander_target", mob, start, keys)

    def sees(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """Whether a mob sees a `target` that is `at` some place, and what it then does."""
        return self._ask("sees", mob, start, keys)

    def egg_lure(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """The turtle egg that draws a mob, if any."""
        return self._ask("egg_lure", mob, start, keys)

    def golem_cells(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """Where a villager's golem can appear."""
        return self._ask("golem_cells", mob, start, keys)

    def golem_spawn(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """Seeded attempts by a villager to summon a golem."""
        return self._ask("golem_spawn", mob, start, keys)

    def poi_claim(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """The bed, job site or bell that a villager claims."""
        return self._ask("poi_claim", mob, start, keys)

    def breed_bed(self, mob: Who = None, start: Where = None, **keys: Any) -> Result:
        """The bed that a villager's child would get."""
        return self._ask("breed_bed", mob, start, keys)

    def _repr_png_(self) -> bytes | None:
        # A whole world could take minutes to read.
        is_small = self.bounds is not None and np.subtract(self.bounds[1], self.bounds[0]).max() <= 512
        return self.info()._repr_png_() if is_small else None
