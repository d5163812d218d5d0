"""Answers: read as dicts or as attributes, and told or drawn as the command line does it."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._core import Error
from ._values import SPELLINGS, FileName, to_json

if TYPE_CHECKING:
    from ._blocks import Blocks, Moment

#: The subcommand that tells each operation's answer.
COMMANDS = {name: name for name in _core.commands if name in _core.operations} | {"village_survey": "village"}
del COMMANDS["village"]
#: JSON does not tell 64.0 from 64, but an array's type should not depend on where a mob happens to stand.
REAL_KEYS = frozenset({"costs", "drift", "end", "heat", "positions"})


def as_attribute(key: str, value: Any) -> Any:
    if isinstance(value, dict):
        return Record(value)
    if not isinstance(value, list):
        return value
    first = value
    while isinstance(first, list) and first:
        first = first[0]
    if isinstance(first, int | float):
        try:
            array = np.array(value)
            if array.dtype.kind in "bif":
                return array.astype(float) if key in REAL_KEYS else array
        except ValueError:  # Its rows differ in length.
            pass
    return [as_attribute(key, item) for item in value]


class Record(Mapping[str, Any]):
    """An object of an answer. `record["key"]` is plain JSON; `record.key` has NumPy arrays for lists of numbers.

    The key "from" is the attribute `start`.
    """

    __slots__ = ("_arrays", "_fields")

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields
        self._arrays: dict[str, Any] = {}

    def to_dict(self) -> dict[str, Any]:
        """All of it, as plain JSON."""
        return self._fields

    def __getitem__(self, key: str) -> Any:
        return self.to_dict()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.to_dict())

    def __len__(self) -> int:
        return len(self.to_dict())

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        key = name if name in self else SPELLINGS.get(name, name)
        if key not in self:
            raise AttributeError(f"This answer has no {name!r}; it has {', '.join(self)}.")
        if key not in self._arrays:
            self._arrays[key] = as_attribute(key, self[key])
        return self._arrays[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]

    def __repr__(self) -> str:
        def short(value: object) -> str:
            return text if len(text := repr(value)) <= 60 else f"{text[:56]} ..."

        return f"{type(self).__name__}({', '.join(f'{key}={short(value)}' for key, value in self.items())})"


class Result(Record):
    """An operation's answer. A notebook shows its picture, and `print` its report, where the command line has one."""

    __slots__ = ("_members", "_moment", "_operation", "_world")

    def __init__(self, operation: str, members: dict[str, str], world: "Blocks | None", answer: str) -> None:
        super().__init__(json.loads(answer))
        self._operation = operation
        self._members = members
        self._world = world
        self._moment: Moment | None = None if world is None else world._now()

    def _request(self) -> tuple[dict[str, str], "Blocks | None"]:
        return self._members, None if self._world is None else self._world._as_of(self._moment)

    def _tell(self, options: dict[str, str]) -> str:
        if self._operation not in COMMANDS:
            raise Error(f'The answer to "{self._operation}" has no report or picture; read its keys.')
        command = COMMANDS[self._operation]
        members, world = self._request()
        words: dict[str, str] = {
            key: str(json.loads(members[key])) for key in ("mob", "name", "world") if key in members
        }
        words |= {"world": world._source.title} if world else {}
        words |= options
        return _core.tell(world._native if world else None, command, words, self._operation, members, to_json(self))

    def report(self, *, with_map: bool = False) -> str:
        """What the command line would print. The world is as it was when this was asked."""
        return self._tell({} if with_map else {"--no-map": "true"}).rstrip("\n")

    def png(self, file: FileName | None = None) -> bytes:
        """The picture that the command line would draw, which is also written to the file if there is one."""
        with tempfile.TemporaryDirectory() as folder:
            drawn = Path(folder, "picture.png") if file is None else Path(file).expanduser()
            self._tell({"--png": str(drawn), "--no-map": "true"})
            return drawn.read_bytes()

    def __str__(self) -> str:
        try:
            return self.report()
        except Error:
            return repr(self)

    def _repr_png_(self) -> bytes | None:
        try:
            return self.png()
        except Error:
            return None

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._operation, *self._request(), to_json(self))
