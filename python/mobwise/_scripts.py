"""Wildlife's hooks and behaviours."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ._core import Error, Self
from ._values import Point, Position

Subject = TypeVar("Subject")


class Sighting(NamedTuple):
    """What can be told of a creature or a player, as it was when the step began."""

    id: int
    species: str
    position: Position
    velocity: Position
    is_alive: bool
    is_player: bool


@dataclass(slots=True)
class ChaseOrder:
    """Whom to chase, within how many blocks, and for how long."""

    target: int
    range: float
    seconds: float
    is_persistent: bool


@dataclass(slots=True)
class TargetScore:
    """The candidate is chased only if its score is above 0."""

    candidate: Sighting
    score: float


@dataclass(slots=True)
class Blow:
    """A blow that connects. The times are those left of the chase."""

    victim: int
    time_left_before: float
    time_left: float
    hits: bool
    makes_sound: bool


@dataclass(slots=True)
class HelpCall:
    """A hurt creature is about to call its herd."""

    order: ChaseOrder
    is_suppressed: bool = False


@dataclass(slots=True)
class HerdCentre:
    """Set `centre` to supply one, or `is_supplied` alone to say that there is none."""

    centre: Point | None = None
    is_supplied: bool = False


@dataclass(slots=True)
class Meal:
    """One unit of an item has been eaten."""

    food: str
    position: Position
    skips_later_handlers: bool = False


@dataclass(slots=True)
class Threat:
    """A bird judges another body."""

    other: Sighting
    is_predator: bool


@dataclass(slots=True)
class Factors:
    """Changes to "speed", "strength", "resilience", "hunger", "attack_speed", "dig_speed" or "chase_range".

    They act in the next step alone.
    """

    entries: list[tuple[str, float, float]] = field(default_factory=list)

    def multiply(self, name: str, by: float) -> None:
        """Scales the factor, which is usually 1."""
        self.entries.append((name, float(by), 0.0))

    def add(self, name: str, amount: float) -> None:
        """Adds to the factor, after all scaling."""
        self.entries.append((name, 1.0, float(amount)))


class Hook(list[Callable[[Self, Subject], object]], Generic[Subject]):
    """Handlers, which run in order and may change their subject. Append one, or use this as a decorator."""

    def __call__(self, handler: Callable[[Self, Subject], object]) -> Callable[[Self, Subject], object]:
        self.append(handler)
        return handler


@dataclass(frozen=True, slots=True)
class Hooks:
    """The moments at which a handler is called with a creature and a subject. docs/wildlife.md says when each comes."""

    on_chase_start: Hook[ChaseOrder] = field(default_factory=Hook)
    on_chase_stop: Hook[ChaseOrder] = field(default_factory=Hook)
    score_target: Hook[TargetScore] = field(default_factory=Hook)
    on_swing: Hook[Sighting] = field(default_factory=Hook)
    on_blow: Hook[Blow] = field(default_factory=Hook)
    on_call_for_help: Hook[HelpCall] = field(default_factory=Hook)
    find_herd_center: Hook[HerdCentre] = field(default_factory=Hook)
    on_eat: Hook[Meal] = field(default_factory=Hook)
    on_factors_update: Hook[Factors] = field(default_factory=Hook)
    is_predator: Hook[Threat] = field(default_factory=Hook)


HOOK_NAMES = [each.name for each in fields(Hooks)]
#: The other hooks' subjects arrive whole.
SUBJECTS: dict[str, Callable[..., object]] = {
    "score_target": TargetScore,
    "on_blow": Blow,
    "on_call_for_help": HelpCall,
    "find_herd_center": HerdCentre,
    "on_eat": Meal,
    "on_factors_update": Factors,
    "is_predator": Threat,
}


class Behaviour:
    """Subclass this, and give the class to a `Habitat`. Each creature whose species has it gets an instance.

    It senses in every step until its bid is the highest. Then it starts, and runs until it quits or is outbid.
    """

    #: What a species calls it. Default: the class's name in lower case.
    name: ClassVar[str] = ""
    #: The numbers that a species may set, and their usual values. An instance has its own species' values.
    settings: Mapping[str, float] = {}
    #: Its present bid. Wandering bids 1 or 2, and a chase 200.
    importance: float = 0.0

    def bid(self, importance: float) -> None:
        """The bid stands until the next, or until it loses control. Only one above 0 can win."""
        self.importance = importance

    def quit(self) -> None:
        """Gives up control."""
        self.importance = 0.0

    def begin(self, me: Self) -> None:
        """Once, when the creature appears."""

    def sense(self, me: Self) -> None:
        """In each step while it is idle: bid here."""

    def start(self, me: Self) -> None:
        """On winning control."""

    def run(self, me: Self) -> None:
        """In each later step while it has control."""
        self.quit()

    def on_injury(self, me: Self, amount: float, attacker: int) -> None:
        """Before this part of full health is taken, whether or not it has control. The attacker may be 0."""

    def on_noise(self, me: Self, source: Position, loudness: float) -> None:
        """On hearing a noise, whether or not it has control."""


class Script:
    """What the compiled module calls."""

    def __init__(self, behaviours: Iterable[type[Behaviour]] = ()) -> None:
        self.hooks = Hooks()
        self.kinds: dict[str, type[Behaviour]] = {}
        self.instances: dict[tuple[int, str], Behaviour] = {}
        for kind in behaviours:
            if not (isinstance(kind, type) and issubclass(kind, Behaviour)):
                raise TypeError(f"Behaviours are subclasses of mobwise.Behaviour, not {kind!r}.")
            if self.kinds.setdefault(name := kind.name or kind.__name__.lower(), kind) is not kind:
                raise Error(f'Two behaviours are called "{name}"; give one another name.')

    def hooks_in_use(self) -> list[str]:
        return [name for name in HOOK_NAMES if getattr(self.hooks, name)]

    def hook(self, name: str, me: Self, *details: Any) -> object:
        subject = SUBJECTS[name](*details) if name in SUBJECTS else details[0]
        for handler in getattr(self.hooks, name):
            handler(me, subject)
            if getattr(subject, "skips_later_handlers", False):
                break
        return subject

    def begin(self, name: str, me: Self, settings: dict[str, float]) -> None:
        behaviour = self.instances[me.id, name] = self.kinds[name]()
        behaviour.settings = settings
        behaviour.begin(me)

    def behave(self, name: str, importance: float, method: str, me: Self, *details: Any) -> float:
        behaviour = self.instances.get((me.id, name))
        if behaviour is None:  # Making it raised an exception.
            return 0.0
        behaviour.importance = importance
        getattr(behaviour, method)(me, *details)
        return float(behaviour.importance)
