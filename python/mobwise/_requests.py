"""Any operation, by its name."""

from typing import Any

from . import _core
from ._blocks import Blocks
from ._maps import Reach, Wander
from ._paths import Path, keys_of
from ._results import Result
from ._values import SPELLINGS, FileName, members_of, object_of, to_json

#: Every operation's name.
OPERATIONS = tuple(_core.operations)
RESULTS: dict[str, type[Result]] = {"path": Path, "why": Path, "reach": Reach, "wander": Wander}


class Request:
    """A question that can be kept, pickled and sent elsewhere: `Request("farm", world, kind="iron").run()`.

    The keys are those of docs/requests.md, with `start` for "from" and `goal` for "to". The world is a `World`, which
    is pickled with it, or else what a request's "world" may be, such as a file's name.
    """

    def __init__(self, op: str, world: Blocks | FileName | dict[str, Any] | None = None, **keys: Any) -> None:
        self.op = op.strip().lower()
        self.world = world if isinstance(world, Blocks) else None
        keys |= keys_of(keys.get("mob"), keys.get("state"))
        self._members = members_of(keys if self.world else {"world": world} | keys, {} if world is None else SPELLINGS)

    def to_json(self) -> str:
        """A line for `mobwise batch`. It lacks the world if that is a `World`."""
        return object_of({"op": to_json(self.op)} | self._members)

    def run(self, threads: int = 0) -> Result:
        """Answers it with the GIL released, on at most this many threads; 0 means one for each core."""
        answer = _core.ask(self.world._native if self.world else None, self.to_json(), threads)
        return RESULTS.get(self.op, Result)(self.op, self._members, self.world, answer)

    def __repr__(self) -> str:
        return f"<mobwise.Request {self.to_json()}{f' about {self.world!r}' if self.world else ''}>"


def ask(op: str, world: Blocks | FileName | dict[str, Any] | None = None, *, threads: int = 0, **keys: Any) -> Result:
    """Runs a `Request` at once. Files that it names stay loaded until they change."""
    return Request(op, world, **keys).run(threads)
