"""Creatures that are stepped from your own loop."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._blocks import Blocks
from ._core import Error, Self
from ._paths import Mob, keys_of
from ._scripts import Behaviour, Hooks, Script
from ._values import Point, Position, cell_of, members_of, object_of, position_of

POSE = np.dtype([("id", "u4"), ("yaw", "f4"), ("position", "f8", 3), ("is_walking", "?")], align=True)


class Event(NamedTuple):
    """Something that happened to `who`, such as "stuck", "door_opened" or "injured"."""

    tick: int
    who: int
    what: str
    at: Position
    detail: str
    whom: int
    amount: float


class Creature(NamedTuple):
    """A wild creature or a player. `behaviour` is the one in control, or empty."""

    species: str
    position: Position
    health: float
    behaviour: str


def native_of(world: object) -> _core.World:
    if not isinstance(world, Blocks):
        raise TypeError(f"Creatures need a mobwise.World to live in, not {world!r}.")
    return world._native


class Crowd:
    """Minecraft's mobs, and bodies of your own, in a world. They plan again when it is edited, and open its doors.

    The keys are `seed`, `threads`, `time`, `sun_moves`, `sky_darken`, `difficulty`, `player_nearby` and `log_goals`.
    With `rules="village"` they live as a village of 1.12, whose keys docs/embedding.md lists under "Crowds".
    """

    def __init__(self, world: Blocks, **keys: Any) -> None:
        self._script = Script()
        self._native = _core.Crowd.of_mobs(native_of(world), object_of(members_of(keys)))

    def _ready(self) -> Script:
        return self._script

    def add(self, kind: str | Mob, position: Point, **keys: Any) -> int:
        """Returns its id. A mob's keys are `yaw`, `home`, `persistent`, `state` and `habits`; with `habits=False` it
        moves only when it is sent. A wild creature's are `yaw`, `health`, `air` and `still`."""
        keys |= keys_of(kind, keys.get("state"))
        name = keys.pop("mob")
        return self._native.add(self._ready(), name, position_of(position), object_of(members_of(keys)))

    def remove(self, who: int) -> None:
        """Takes a creature or a player away."""
        self._native.remove(self._ready(), who)

    def add_player(self, position: Point) -> int:
        """Returns its id. Creatures sense it, and only you move it."""
        return self._native.add_player(position_of(position))

    def move_player(self, who: int, position: Point) -> None:
        """Puts a player somewhere."""
        self._native.move_player(who, position_of(position))

    def walk_to(self, who: int, goal: Point, speed: float = 1.0) -> bool:
        """Sends a creature to a cell, at this factor of its speed. Returns whether it sets off."""
        return self._native.walk_to(self._ready(), who, cell_of(goal), speed)

    def step(self, ticks: int = 1) -> list[Event]:
        """Runs ticks of a twentieth of a second, with the GIL released. Returns their first 200,000 events."""
        return list(map(Event._make, self._native.step(self._ready(), ticks)))

    @property
    def poses(self) -> NDArray[np.void]:
        """A record for each creature, in order of id: `id`, `position`, `yaw` in degrees, and `is_walking`."""
        return self._native.poses().view(POSE)

    @property
    def ids(self) -> NDArray[np.uint32]:
        """Those of the creatures that are still there, ascending."""
        return self.poses["id"]

    @property
    def positions(self) -> NDArray[np.float64]:
        """The middle of each creature's soles, one a row, in the order of `ids`."""
        return self.poses["position"]


class Habitat(Crowd):
    """Wildlife in a world, with hooks and behaviours of your own.

    The keys are `seed`, `time`, `sun_moves`, `sky`, `hostile`, `species` and `species_files`. An exception in a hook or
    a behaviour is raised once its tick has ended. They may read and search the world, but not change it.
    """

    _native: _core.Habitat

    def __init__(
        self, world: Blocks, *, behaviours: Iterable[type[Behaviour]] = (), threads: int = 1, **keys: Any
    ) -> None:
        self._script = Script(behaviours)
        self._threads = threads
        self._linked: list[str] = []
        self._tidied_count = 0
        kinds = {
            name: {key: float(usual) for key, usual in kind.settings.items()}
            for name, kind in self._script.kinds.items()
        }
        self._native = _core.Habitat.make(native_of(world), object_of(members_of(keys | {"threads": threads})), kinds)
        self._ready()

    @property
    def hooks(self) -> Hooks:
        """As in `@habitat.hooks.score_target`, above a function of the creature and the subject."""
        return self._script.hooks

    def _ready(self) -> Script:
        script = self._script
        in_use = script.hooks_in_use()
        if self._threads != 1 and (in_use or script.kinds):
            raise Error("Hooks and behaviours in Python run on one thread; leave `threads` out.")
        if in_use != self._linked:
            self._native.link_hooks(script, in_use)
            self._linked = in_use
        if len(script.instances) > 2 * self._tidied_count:
            present = set(self.ids.tolist())
            script.instances = {key: each for key, each in script.instances.items() if key[0] in present}
            self._tidied_count = len(script.instances)
        return script

    def creature(self, who: int) -> Creature | None:
        """None for one who is gone."""
        facts = self._native.describe(who)
        return Creature(*facts) if facts else None

    def direct(self, who: int, act: Callable[[Self], object]) -> None:
        """Acts as the creature, as in `habitat.direct(wolf, lambda me: me.chase(deer))`."""
        self._native.direct(self._ready(), who, act)

    def set_sky(self, sky: float | None) -> None:
        """Fixes the light, from 0 at night to 1 by day. With None it follows the clock."""
        if sky is None:
            self._native.free_sky(self._ready())
        else:
            self._native.set_sky(self._ready(), sky)

    def make_noise(self, position: Point, loudness: float = 1.0, range: float = 40.0) -> None:
        """Those within range hear it in the next step."""
        self._native.make_noise(self._ready(), position_of(position), loudness, range)

    def injure(self, victim: int, amount: float, attacker: int = 0) -> None:
        """Takes this part of full health, in the next step."""
        self._native.injure(self._ready(), victim, amount, attacker)

    def drop(self, food: str, position: Point, count: int = 1) -> None:
        """Drops "meat", "fish", "fruit", "grass" or "bread"."""
        self._native.drop(self._ready(), food, position_of(position), count)

    def whistle(self, who: int) -> None:
        """Calls the tame creatures nearby."""
        self._native.whistle(self._ready(), who)

    def saddle(self, mount: int) -> None:
        """Turns a creature into its saddled form."""
        self._native.saddle(self._ready(), mount)

    def mount(self, rider: int, mount: int) -> None:
        """Seats a player on a creature."""
        self._native.mount(self._ready(), rider, mount)

    def dismount(self, rider: int) -> None:
        """Gets a player off its mount."""
        self._native.dismount(self._ready(), rider)

    def ride(self, rider: int, *, faster: int = 0, turn: float = 0.0, jump: bool = False) -> None:
        """A rider's orders for the next step: `faster` is 1 or -1, and `turn` runs from -1, left, to 1."""
        self._native.ride(self._ready(), rider, faster, turn, jump)
