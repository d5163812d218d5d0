import json
import pickle
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest

import mobwise

COMMAND = Path(sys.executable).with_name("mobwise")


def test_every_operation_has_a_documented_function() -> None:
    for name in mobwise.OPERATIONS:
        assert (getattr(mobwise.World, name, None) or getattr(mobwise, name)).__doc__, name


@pytest.mark.parametrize(
    ("words", "ask"),
    [
        ("demo", mobwise.demo),
        ("path examples/first-path.toml", lambda: mobwise.World("examples/first-path.toml").path()),
        ("walk examples/first-path.toml", lambda: mobwise.ask("walk", "examples/first-path.toml")),
        ("info examples/village.toml", lambda: mobwise.World("examples/village.toml").info()),
        ("why examples/shut-out.toml", lambda: mobwise.World("examples/shut-out.toml").why()),
        ("reach examples/leaky-pen.toml", lambda: mobwise.World("examples/leaky-pen.toml").reach()),
        ("snags examples/trapdoor-pit.toml", lambda: mobwise.World("examples/trapdoor-pit.toml").snags()),
        ("wander examples/pasture.toml --runs 4", lambda: mobwise.World("examples/pasture.toml").wander(runs=4)),
        ("farm examples/modern-iron-farm.toml", lambda: mobwise.World("examples/modern-iron-farm.toml").farm()),
        ("village examples/iron-farm.toml", lambda: mobwise.World("examples/iron-farm.toml").village_survey()),
        ("simulate examples/wildlife.toml", lambda: mobwise.World("examples/wildlife.toml").simulate()),
        ("tactics examples/battle.toml", lambda: mobwise.tactics("examples/battle.toml")),
    ],
)
def test_results_are_told_and_drawn_as_by_the_command(
    words: str, ask: Callable[[], mobwise.Result], tmp_path: Path, capfd: pytest.CaptureFixture[str]
) -> None:
    command = [str(COMMAND), *words.split()]
    subprocess.run([*command, "--png", str(tmp_path / "picture.png")], check=True, capture_output=True)
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    result = pickle.loads(pickle.dumps(ask()))
    assert result._repr_png_() == (tmp_path / "picture.png").read_bytes()
    assert result.report(with_map=True) == printed.rstrip("\n")
    assert capfd.readouterr() == ("", "")


def test_a_result_keeps_the_world_as_it_was(meadow: mobwise.World) -> None:
    results, pictures = [], []
    for length in range(3):
        results.append(meadow.path("zombie", (0.5, 64, 0.5), (10, 64, 0)))
        pictures.append(results[-1].png())
        meadow.fill((5, 63, length), (5, 61, -length), "lava")
        meadow.paste((5, 63, 0), [[["water"]]])
    assert [result.png() for result in results] == pictures
    assert len(set(pictures)) == 3


def test_a_result_with_no_picture_says_so(meadow: mobwise.World) -> None:
    light = meadow.light([(0, 64, 0), (0, 62, 0)])
    assert (light.sky.tolist(), light._repr_png_(), mobwise.mobs()._repr_png_()) == ([15, 0], None, None)
    assert "sky=[15, 0]" in str(light)
    with pytest.raises(AttributeError, match="it has sky, block"):
        _ = light.skies


def test_maps_are_arrays(meadow: mobwise.World) -> None:
    meadow.fill((-3, 64, -3), (3, 66, 2), "stone")
    meadow.fill((-2, 64, -2), (2, 66, 1), "air")
    meadow.fill((0, 64, 0), (0, 66, 0), "stone")
    reach = meadow.reach("cow", (1.5, 64, 1.5)).map
    assert (reach.origin, np.asarray(reach).shape, np.asarray(reach).sum()) == ((-2, 64, -2), (5, 1, 4), 19)
    assert (reach.at((0, 64, 0)), reach.at((2, 64, 1)), reach.at((-3, 64, 0))) == (0, 1, 0)

    wander = meadow.wander("cow", (20.5, 64, 20.5), runs=4, ticks=400)
    assert wander.target_map.values.sum() + wander.no_target == pytest.approx(1, abs=0.01)
    assert wander.heat_map.values.sum() == pytest.approx(1, abs=0.01)

    battle = mobwise.tactics("examples/battle.toml")
    costs = mobwise.tactics_reverse("examples/battle.toml", battle.turns[0].unit, (1, 1)).cost_map
    assert costs.shape == (battle.board.height, battle.board.width)
    assert mobwise.tactics(battle.next).turns


def test_a_request_is_a_line_for_batch() -> None:
    request = mobwise.Request("path", Path("examples/first-path.toml"), mob=mobwise.Mob("zombie", baby=True))
    answer = subprocess.run([COMMAND, "batch"], input=request.to_json(), capture_output=True, text=True, check=True)
    assert request.run() == json.loads(answer.stdout)
