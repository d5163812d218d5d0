"""Python's values as a request's."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._core import Error

#: Three numbers: x, y and z. A cell's are whole.
Point: TypeAlias = Sequence[float] | NDArray[Any]
#: Also text as players paste it, such as "3 64 -7", and for a goal a name, such as "bed".
Place: TypeAlias = Point | str
Cell: TypeAlias = tuple[int, int, int]
Position: TypeAlias = tuple[float, float, float]
FileName: TypeAlias = str | os.PathLike[str]

#: Python cannot have "from" as a keyword.
SPELLINGS = {"start": "from", "from_": "from", "goal": "to"}


def plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range | set | frozenset):
        return list(value)
    raise TypeError(f"A request cannot hold a {type(value).__name__}; use numbers, text, lists, dicts and arrays.")


ENCODER = json.JSONEncoder(default=plain, allow_nan=False, separators=(",", ":"))


def to_json(value: object) -> str:
    try:
        return ENCODER.encode(value)
    except ValueError as error:
        raise Error(f"A request's numbers must be finite, and it cannot hold itself: {error}.") from None


def members_of(keys: Mapping[str, Any], spellings: Mapping[str, str] = {}) -> dict[str, str]:
    """Each key, with its JSON. Those that are None are left out."""
    members: dict[str, str] = {}
    for typed, value in keys.items():
        key = spellings.get(typed, typed)
        if value is not None and members.setdefault(key, text := to_json(value)) is not text:
            raise Error(f'The key "{key}" is given twice; keep one.')
    return members


def object_of(members: Mapping[str, str]) -> str:
    return "{" + ",".join(f"{json.dumps(key)}:{text}" for key, text in members.items()) + "}"


def cell_of(point: Point) -> Cell:
    """Refuses anything but three whole numbers."""
    try:
        x, y, z = point
        cell = int(x), int(y), int(z)
        if cell == (x, y, z) and max(map(abs, cell)) < 2**30:
            return cell
    except (TypeError, ValueError, OverflowError):
        pass
    raise Error(f"A cell is three whole numbers within the world, not {point!r}.")


def position_of(point: Point) -> Position:
    """Refuses anything but three numbers."""
    try:
        x, y, z = point
        return x + 0.0, y + 0.0, z + 0.0
    except (TypeError, ValueError, OverflowError):
        raise Error(f"A position is three numbers, not {point!r}.") from None
