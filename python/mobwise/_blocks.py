"""A world's blocks: opening, reading, editing and pickling them."""

import copy
import json
import operator
import warnings
import weakref
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._core import Error
from ._sources import Source
from ._values import Cell, FileName, Point, cell_of

Palette: TypeAlias = Sequence[str] | Mapping[int, str]

USUAL_HEIGHTS = (-64, 319)
MOST_BLOCKS = 2**16


def array_of(blocks: ArrayLike) -> NDArray[Any]:
    # `np.asarray` would bring back what the mask hides.
    if np.ma.is_masked(blocks):
        raise Error("A masked cell is no block; say which it is, as with blocks.filled(0).")
    return np.asarray(blocks)


class Moment:
    """Held by results, so that each can draw its world as it was. Edits are noted only while one is held."""

    __slots__ = ("__weakref__", "later", "undo")

    def __init__(self) -> None:
        self.undo: list[tuple[Cell, Cell, NDArray[np.uint16]]] = []
        self.later: Moment | None = None


class Blocks:
    """The part of `World` that holds blocks."""

    def __init__(
        self,
        source: FileName | Mapping[str, Any] | None = None,
        *,
        origin: Point | None = None,
        dimension: str | None = None,
        block_map: Mapping[str, str] | None = None,
        definitions: FileName | Mapping[str, Any] | None = None,
        heights: tuple[int, int] | None = None,
        memory_mb: int | None = None,
    ) -> None:
        """Opens a schematic, region file, world folder or scene, which is never written to. With none, all is air.

        Unknown blocks in a schematic give a warning. A world folder is read as needed; `info` gives its warnings.

        Args:
            source: The file, or blocks as a request gives them: `{"fill": [...]}`.
            origin: Where a schematic's lowest corner stands.
            dimension: "overworld" (default), "nether" or "end".
            block_map: The blocks to use for unknown or modded ones.
            definitions: Blocks and bodies of your own, or the TOML or JSON file that holds them.
            heights: The lowest and highest y of a world with no source. Default: those of the dimension.
            memory_mb: The cap on its memory. Default: 1024.
        """
        keys = {"world": source, "origin": origin, "dimension": dimension, "block_map": block_map}
        self._adopt(*Source.open(keys | {"definitions": definitions, "heights": heights, "memory_mb": memory_mb}))
        for sentence in json.loads(_core.ask(self._native, '{"op": "blocks", "at": []}', 1)).get("warnings", []):
            warnings.warn(sentence, stacklevel=2)

    def _adopt(self, source: Source, native: _core.World) -> None:
        self._source = source
        self._native = native
        self._is_scene = source.is_scene
        self._profiles: dict[object, _core.Profile] = {}
        #: None from an edit until the next result, so that only results keep the latest moment alive.
        self._present: Moment | None = None
        self._latest = weakref.ref(Moment())

    @classmethod
    def from_array(
        cls, blocks: ArrayLike, palette: Palette | None = None, *, origin: Point = (0, 0, 0), **keys: Any
    ) -> Self:
        """A world of air with the array pasted at `origin`. See `paste`; the other keys are the constructor's."""
        blocks = array_of(blocks)
        if blocks.ndim == 3 and not keys.keys() & {"heights", "dimension"}:
            low = cell_of(origin)[1]
            keys["heights"] = min(low, USUAL_HEIGHTS[0]), max(low + blocks.shape[1] - 1, USUAL_HEIGHTS[1])
        world = cls(**keys)
        world.paste(origin, blocks, palette)
        return world

    @property
    def bounds(self) -> tuple[Cell, Cell] | None:
        """The lowest and highest cell of a box outside which all is air; None if there is nothing."""
        corners = self._native.bounds()
        return (corners[0], corners[1]) if corners else None

    def block_id(self, block: str | int) -> int:
        """The number of "stone", or of "oak_door[half=upper]". Air is 0."""
        if isinstance(block, str):
            return self._native.block_id(block)
        self.block_name(block)
        return int(block)

    def block_name(self, number: int) -> str:
        """The name of the block with this number, with its properties."""
        if not 0 <= operator.index(number) < MOST_BLOCKS:
            raise Error(f"There is no block with the number {number}.")
        return self._native.block_name(number)

    def block(self, cell: Point) -> str:
        """The name of the block in a cell, with its properties."""
        return self._native.block_name(self._native.block(cell_of(cell)))

    def to_array(self, low: Point | None = None, high: Point | None = None) -> NDArray[np.uint16]:
        """A copy of the blocks' numbers, indexed [x, y, z], between two corners. Default: those of `bounds`."""
        if low is None or high is None:
            if (bounds := self.bounds) is None:
                return np.zeros((0, 0, 0), np.uint16)
            low, high = bounds[0] if low is None else low, bounds[1] if high is None else high
        return self._native.read(cell_of(low), cell_of(high)).transpose(2, 0, 1)

    def set(self, cell: Point, block: str | int) -> None:
        """Changes one block. The next search sees it, and the mobs of a crowd plan again."""
        self.fill(cell, cell, block)

    def fill(self, low: Point, high: Point, block: str | int) -> None:
        """Changes every block between two opposite corners, both included."""
        box = cell_of(low), cell_of(high)
        before = self._before(*box)
        self._native.fill(*box, self.block_id(block))
        self._note(*box, before)

    def paste(self, origin: Point, blocks: ArrayLike, palette: Palette | None = None) -> None:
        """Copies an array indexed [x, y, z], with y up, so that its first cell is at `origin`.

        It holds names; or indexes into the palette; or with no palette, the numbers that `block_id` gives. Booleans
        with no palette are air and block 1, which in Minecraft is stone.
        """
        blocks = array_of(blocks)
        if blocks.ndim != 3:
            raise Error(f"An array of blocks needs three axes, x, y and z, but this one has the shape {blocks.shape}.")
        if blocks.size > 0:
            low = cell_of(origin)
            high = cell_of(np.add(low, blocks.shape) - 1)
            numbers = np.ascontiguousarray(self._numbers(blocks, palette).transpose(1, 2, 0), np.uint16)
            before = self._before(low, high)
            self._native.paste(low, high, numbers)
            self._note(low, high, before)

    def _numbers(self, blocks: NDArray[Any], palette: Palette | None) -> NDArray[Any]:
        if blocks.dtype.kind == "S":
            blocks = blocks.astype(str)
        if blocks.dtype.kind in "UTO":
            try:
                names, indexes = np.unique(blocks, return_inverse=True)
            except TypeError:
                raise Error('An array of blocks holds only names or only numbers; an empty cell is "air".') from None
            return self._numbers(indexes.reshape(blocks.shape), names.tolist())
        if blocks.dtype.kind not in "biu":
            raise Error(f"An array of blocks holds whole numbers or names, not {blocks.dtype}; try astype(int).")
        least, most = int(blocks.min()), int(blocks.max())
        if least < 0 or most >= MOST_BLOCKS:
            raise Error(
                f"An array's blocks run from 0 to {MOST_BLOCKS - 1}, but it holds {least if least < 0 else most}."
            )
        if palette is None:
            return blocks
        table = np.full(most + 1, -1, np.int32)
        for index, name in palette.items() if isinstance(palette, Mapping) else enumerate(palette):
            if isinstance(palette, str) or isinstance(index, str):
                raise Error('A palette is a list of names, or a dict from numbers to names: {0: "air", 1: "stone"}.')
            if 0 <= index <= most:
                table[index] = self.block_id(name)
        numbers: NDArray[np.int32] = table[blocks.view(np.uint8) if blocks.dtype == bool else blocks]
        if numbers.min() < 0:
            raise Error(f"The array holds {int(blocks[numbers < 0][0])}, which the palette lacks; add it there.")
        return numbers

    def _before(self, low: Cell, high: Cell) -> NDArray[np.uint16] | None:
        self._present = None
        return None if self._latest() is None else self._native.read(low, high)

    def _note(self, one: Cell, other: Cell, before: NDArray[np.uint16] | None) -> None:
        if before is not None and (moment := self._latest()) is not None:
            xs, ys, zs = map(sorted, zip(one, other, strict=True))
            moment.undo.append(((xs[0], ys[0], zs[0]), (xs[1], ys[1], zs[1]), before))

    def _now(self) -> Moment:
        if (moment := self._present) is None:
            moment = self._present = Moment()
            if (earlier := self._latest()) is not None:
                earlier.later = moment
            self._latest = weakref.ref(moment)
        return moment

    def _as_of(self, moment: Moment | None) -> Self:
        undo = []
        while moment is not None:
            undo += moment.undo
            moment = moment.later
        past = self.copy() if undo else self
        for edit in reversed(undo):
            past._native.paste(*edit)
        return past

    def copy(self) -> Self:
        """A world with the same blocks, whose edits are its own."""
        return copy.copy(self)

    def __getstate__(self) -> tuple[Source, list[tuple[Cell, Cell, bytes]]]:
        boxes = self._native.edited_boxes()
        return self._source, [(low, high, zlib.compress(self._native.read(low, high).data, 1)) for low, high in boxes]

    def __setstate__(self, state: tuple[Source, list[tuple[Cell, Cell, bytes]]]) -> None:
        source, edited = state
        self._adopt(source, source.reopen(self))
        for low, high, packed in edited:
            self._native.paste(low, high, np.frombuffer(zlib.decompress(packed), np.uint16).reshape(-1, 1, 1))

    def __repr__(self) -> str:
        extent = "from {} to {}".format(*self.bounds) if self.bounds else "of air"
        return f"<mobwise.World {self._source.title + ' ' if 'world' in self._source.names else ''}{extent}>"
