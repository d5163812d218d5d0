"""The operations that need no world. Each takes the further keys that its page of the manual lists."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from ._requests import ask
from ._results import Result
from ._values import FileName

Battle: TypeAlias = FileName | Mapping[str, Any]


def demo() -> Result:
    """A villager's path to its bed in a built-in village, and a zombie's after it."""
    return ask("demo")


def file_kind(file: FileName) -> Result:
    """Whether a file holds a world or a battle."""
    return ask("file_kind", file=file)


def mobs(mob: str | None = None) -> Result:
    """The size, traits and costs of every mob, or of every form of one."""
    return ask("mobs", mob=mob)


def species(name: str | None = None, **keys: Any) -> Result:
    """The figures and behaviours of every wild species, or of one."""
    return ask("species", name=name, **keys)


def goal_selector(goals: Sequence[Mapping[str, Any]], ticks: int, **keys: Any) -> Result:
    """Runs the goal selector of Minecraft 1.12 on scripted goals."""
    return ask("goal_selector", goals=goals, ticks=ticks, **keys)


def tactics(battle: Battle, **keys: Any) -> Result:
    """Plays a round of a grid battle. The answer's `next` is the battle a round later. Maps are indexed [y, x]."""
    return ask("tactics", battle=battle, **keys)


def tactics_reach(battle: Battle, unit: str, **keys: Any) -> Result:
    """Where a unit can move, and at what cost."""
    return ask("tactics_reach", battle=battle, unit=unit, **keys)


def tactics_reverse(battle: Battle, unit: str, goal: Sequence[int], **keys: Any) -> Result:
    """The map of costs back from a goal, and the unit's walk down it."""
    return ask("tactics_reverse", battle=battle, unit=unit, goal=goal, **keys)


def tactics_decide(battle: Battle, unit: str, **keys: Any) -> Result:
    """What a unit would do in this position, with the scores behind it."""
    return ask("tactics_decide", battle=battle, unit=unit, **keys)


def tactics_phase(battle: Battle, **keys: Any) -> Result:
    """Plays the phase of one side."""
    return ask("tactics_phase", battle=battle, **keys)
