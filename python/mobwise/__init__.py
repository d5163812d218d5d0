"""Creature AI for block and grid worlds: where a mob will go, and which block and rule decide it.

    >>> import mobwise
    >>> world = mobwise.World()
    >>> world.fill((0, 63, 0), (15, 63, 15), "grass_block")
    >>> world.path("zombie", (1.5, 64, 1.5), (9, 64, 4)).reached
    True

docs/python.md is the guide, and docs/requests.md lists the keys of every operation.
"""

from importlib.metadata import version

from ._core import Error, Self
from ._crowds import Creature, Crowd, Event, Habitat
from ._maps import Grid, Reach, Wander
from ._operations import (
    demo,
    file_kind,
    goal_selector,
    mobs,
    species,
    tactics,
    tactics_decide,
    tactics_phase,
    tactics_reach,
    tactics_reverse,
)
from ._paths import OUTCOMES, Mob, Path, Paths
from ._requests import OPERATIONS, Request, ask
from ._results import Record, Result
from ._scripts import (
    Behaviour,
    Blow,
    ChaseOrder,
    Factors,
    HelpCall,
    HerdCentre,
    Hook,
    Hooks,
    Meal,
    Sighting,
    TargetScore,
    Threat,
)
from ._world import World

__version__ = version("mobwise")

__all__ = [
    "OPERATIONS",
    "OUTCOMES",
    "Behaviour",
    "Blow",
    "ChaseOrder",
    "Creature",
    "Crowd",
    "Error",
    "Event",
    "Factors",
    "Grid",
    "Habitat",
    "HelpCall",
    "HerdCentre",
    "Hook",
    "Hooks",
    "Meal",
    "Mob",
    "Path",
    "Paths",
    "Reach",
    "Record",
    "Request",
    "Result",
    "Self",
    "Sighting",
    "TargetScore",
    "Threat",
    "Wander",
    "World",
    "ask",
    "demo",
    "file_kind",
    "goal_selector",
    "mobs",
    "species",
    "tactics",
    "tactics_decide",
    "tactics_phase",
    "tactics_reach",
    "tactics_reverse",
]
