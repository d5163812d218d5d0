import copy
import gzip
import pickle
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import mobwise

GARDEN = "examples/embed/garden.toml"
SCHEMATIC = "tests/recorded/worlds/village-plains.schem"


def test_an_array_comes_back_as_it_went_in() -> None:
    palette = ["air", "stone", "oak_slab[type=top,waterlogged=false]"]
    blocks = np.random.default_rng(1).integers(0, 3, (21, 5, 34))
    world = mobwise.World.from_array(blocks, palette, origin=(-7, 400, 3))
    assert world.bounds == ((-7, 400, 3), (13, 404, 36))
    assert world.block((13, 401, 5)) == palette[blocks[20, 1, 2]]
    numbers = world.to_array()
    assert (numbers == np.array([world.block_id(name) for name in palette])[blocks]).all()
    for same in (
        mobwise.World.from_array(numbers),
        mobwise.World.from_array(np.array(palette)[blocks]),
        mobwise.World.from_array(
            np.asfortranarray(blocks * 7), {index * 7: name for index, name in enumerate(palette)}
        ),
    ):
        assert (same.to_array() == numbers).all()
    assert mobwise.World.from_array(blocks > 0).block((0, 0, 1)) == ("stone" if blocks[0, 0, 1] else "air")


def test_own_blocks_and_bodies_serve_every_question() -> None:
    world = mobwise.World.from_array(np.ones((16, 1, 16), int), definitions=GARDEN)
    world.fill((6, 1, 0), (6, 1, 15), "hedge")
    start, goal = (1.5, 1, 1.5), (12, 1, 1)
    assert not world.path("mole", start, goal).reached
    assert "hedge" in str(world.why("mole", start, goal))
    assert world.reach("mole", start).map.at((5, 1, 15)) == 1
    assert world.walk("mole", start, goal, edits=[{"at": (6, 1, 4), "block": "air"}]).ending == "arrived"
    assert world.simulate("mole", start, ticks=600).creatures[0].travelled > 1
    assert world.wander("mole", start, runs=2).png().startswith(b"\x89PNG")
    assert world.snags("mole", start).message
    assert world.info().blocks == {"turf": 256, "hedge": 16}


def test_a_pickle_holds_the_edits_and_the_files(tmp_path: Path) -> None:
    folder = tmp_path / "mine"
    (folder / "scenes").mkdir(parents=True)
    shutil.copy(SCHEMATIC, folder / "build.schem")
    (folder / "scenes/scene.toml").write_text(
        'world = "../build.schem"\norigin = [5, 1, 0]\nmob = "zombie"\nfrom = "110 31 47"\nto = "116 30 39"\n'
        'edits = [{ at = [9, 9, 9], block = "glass" }, { at = [8, 9, 9], block = "glass" }]'
    )
    world = mobwise.World(folder / "scenes/scene.toml")
    world.set((9, 9, 9), "gold_block")
    assert world.blocks([(9, 9, 9), (8, 9, 9)]).states == ["gold_block", "glass"]
    path, blocks = world.path(), world.to_array()
    packed = pickle.dumps((world, mobwise.Request("path", world), path))
    report = str(path)
    shutil.rmtree(folder)

    other, request, same_path = pickle.loads(packed)
    assert (other.to_array() == blocks).all()
    assert other.path() == request.run() == same_path == path
    assert str(same_path) == report
    assert (pickle.loads(pickle.dumps(other)).to_array() == blocks).all()


def test_a_copy_has_its_own_edits() -> None:
    world = mobwise.World.from_array(np.ones((3, 3, 3), int), definitions=GARDEN)
    for other in (world.copy(), copy.deepcopy(world)):
        other.set((1, 1, 1), "hedge")
        assert (other.bounds, other.block((0, 0, 0)), world.block((1, 1, 1))) == (world.bounds, "turf", "turf")


def test_unknown_blocks_give_a_warning(tmp_path: Path) -> None:
    modded = tmp_path / "modded.schem"
    modded.write_bytes(gzip.decompress(Path(SCHEMATIC).read_bytes()).replace(b"minecraft:dirt", b"something:dirt"))
    with pytest.warns(UserWarning, match="something:dirt"):
        mobwise.World(modded)


def test_a_picture_never_replaces_the_input(tmp_path: Path) -> None:
    scene = Path(shutil.copy("examples/first-path.toml", tmp_path))
    with pytest.raises(mobwise.Error, match="overwrite your input"):
        mobwise.World(scene).path().png(scene)


def test_a_missing_file_is_the_usual_exception() -> None:
    with pytest.raises(FileNotFoundError, match=r"absent\.schem"):
        mobwise.World("absent.schem")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda world: world.set((0, 64, 0), "stonne"), 'did you mean "stone"'),
        (lambda world: world.set((0, 64, 0), 60_000), "number 60000"),
        (lambda world: world.set((0, 64, 0), -1), "number -1"),
        (lambda world: world.set((0.5, 64, 0), "stone"), "whole numbers"),
        (lambda world: world.set((0, 999, 0), "stone"), "heights"),
        (lambda world: world.fill((0, 0, 0), (10**7, 0, 10**7), "stone"), "memory cap"),
        (lambda world: world.to_array((0, 0, 0), (10**7, 0, 10**7)), "memory cap"),
        (lambda world: world.paste((0, 0, 0), np.ones((2, 2), int)), "three axes"),
        (lambda world: world.paste((0, 0, 0), np.ones((2, 2, 2))), "astype"),
        (lambda world: world.paste((0, 0, 0), [[[70_000]]]), "holds 70000"),
        (lambda world: world.paste((0, 0, 0), [[[0, 2]]], ["air", "stone"]), "holds 2, which the palette lacks"),
        (lambda _: mobwise.World("LICENSE"), "LICENSE"),
        (lambda _: mobwise.World(SCHEMATIC, definitions=GARDEN), "only bodies"),
        (lambda _: mobwise.World(definitions={"blocks": [{"name": "a", "boxes": [[0, 0, 0]]}]}), "six numbers"),
        (lambda _: mobwise.World(definitions={"bodies": {"a": {"costs": {"watr": 1}}}}), "WATER"),
    ],
)
def test_bad_input_names_its_cause(meadow: mobwise.World, call: Callable[[mobwise.World], object], words: str) -> None:
    with pytest.raises(mobwise.Error, match=words):
        call(meadow)


def test_arrays_and_palettes_that_could_be_misread_are_refused() -> None:
    ones = np.ones((2, 1, 1), int)
    assert mobwise.World.from_array(np.array([[[b"stone"]]])).block((0, 0, 0)) == "stone"
    cases: list[tuple[Any, Any, str]] = [
        (np.ma.MaskedArray(ones, [True, False]), None, "masked"),
        (np.array([[["stone", None]]], object), None, "only names"),
        (ones, "stone", "A palette is"),
        (ones, {"air": 0, "stone": 1}, "A palette is"),
    ]
    for blocks, palette, words in cases:
        with pytest.raises(mobwise.Error, match=words):
            mobwise.World.from_array(blocks, palette)
