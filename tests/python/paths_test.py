import gzip
import json
import signal
import sys
import threading
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import mobwise

START = (0.5, 64, 0.5)
GOAL = (10, 64, 0)


@pytest.mark.parametrize("kind", ["ground", "water", "flying"])
def test_every_way_in_gives_the_recorded_paths(kind: str) -> None:
    groups: dict[str, list[Any]] = defaultdict(list)
    for line in gzip.decompress(Path(f"tests/recorded/cases/bench-{kind}.jsonl.gz").read_bytes()).splitlines():
        case = json.loads(line)
        groups[json.dumps([case["request"].get(key) for key in ("world", "origin", "mob", "state", "reach")])].append(
            case
        )
    for key, cases in groups.items():
        file, origin, name, state, reach = json.loads(key)
        world, mob = mobwise.World(f"tests/recorded/{file}", origin=origin), mobwise.Mob(name, **state)
        starts, goals = [case["request"]["from"] for case in cases], [case["request"]["to"][0] for case in cases]
        bulk = world.paths(mob, starts, goals, reach=reach, threads=2)
        for case, start, goal, nodes, visited in zip(cases, starts, goals, bulk, bulk.visited, strict=True):
            path = world.path(mob, start, goal, reach=reach)
            assert {key: path[key] for key in case["expect"]} == case["expect"]
            assert path == world.ask("path", mob=mob, start=start, goal=goal, reach=reach)
            assert (nodes.tolist(), visited) == (path.nodes.tolist(), path.visited)
    assert len(groups) > 3


def test_a_search_with_no_path_has_the_same_attributes(meadow: mobwise.World) -> None:
    for path in (meadow.path("zombie", (0, 70, 0), GOAL), meadow.path("zombie", (0, 70, 0), [GOAL])):
        assert (path.outcome, path.found, path.reached, path.target, path.visited) == (
            "not_able",
            False,
            False,
            None,
            0,
        )
        assert path.nodes.shape == (0, 3)
        assert "mid-air" in str(path)


def test_places_may_be_arrays_text_or_names(meadow: mobwise.World) -> None:
    expected = meadow.path("zombie", START, GOAL)
    assert meadow.path("Minecraft:Zombie", np.array(START, np.float32), np.array(GOAL, np.int16)) == expected
    assert meadow.path("zombie", "0 64 0", "10,64,0") == expected
    meadow.set((5, 64, 5), "lectern")
    assert np.abs(meadow.path("villager", START, "lectern").nodes[-1] - (5, 64, 5)).sum() <= 2


def test_bulk_calls_broadcast_and_may_be_empty(meadow: mobwise.World) -> None:
    paths = meadow.paths("cow", [START, (0, 80, 0)], GOAL)
    assert (paths.found.tolist(), paths.reached.tolist(), paths.lengths[1]) == ([True, False], [True, False], 0)
    assert mobwise.OUTCOMES[paths.outcomes[1]] == "not_able"
    assert meadow.paths("cow", [], GOAL).nodes.shape == (0, 3)


def test_a_bulk_call_lets_other_threads_run(meadow: mobwise.World) -> None:
    # With this interval, the main thread gets its turn only if the other gives the GIL up.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        done: list[object] = []
        starts, goals = np.tile(START, (200_000, 1)), np.tile(np.array(GOAL, float), (200_000, 1))
        thread = threading.Thread(target=lambda: done.append(meadow.paths("zombie", starts, goals)))
        thread.start()
        assert not done
        meadow.set((30, 64, 30), "stone")
        thread.join()
    finally:
        sys.setswitchinterval(usual)


def test_a_signal_ends_long_calls(meadow: mobwise.World) -> None:
    """Each would run for minutes."""
    crowd = mobwise.Crowd(meadow)
    crowd.add("cow", START)
    herd = [{"mob": "cow", "at": (x, 64, z)} for x in range(20) for z in range(20)]
    calls: list[Callable[[], object]] = [
        lambda: crowd.step(2**31 - 1),
        lambda: meadow.simulate(creatures=herd, ticks=10_000_000, every=0),
        lambda: meadow.paths(mobwise.Mob("zombie", follow_range=500), [START] * 500_000, (0, 64, 400), threads=2),
    ]
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for call in calls:
            signal.setitimer(signal.ITIMER_REAL, 0.5)
            with pytest.raises(KeyboardInterrupt):
                call()
    finally:
        signal.signal(signal.SIGALRM, usual)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda world: world.path("zombi", START, GOAL), 'did you mean "zombie"'),
        (lambda world: world.path("zombie", (0, 64), GOAL), "from"),
        (lambda world: world.path("zombie", START, (1.5, 64, 0)), "whole"),
        (lambda world: world.path("zombie", (np.nan, 64, 0), GOAL), "outside the world"),
        (lambda world: world.path("zombie", START, (2**40, 64, 0)), "to"),
        (lambda world: world.path("zombie", START, GOAL, reach=-1), "reach"),
        (lambda world: world.path("zombie", START, GOAL, reech=1), 'did you mean "reach"'),
        (lambda world: world.path("zombie", START, GOAL, from_=START), "twice"),
        (lambda world: world.path("zombie", START, GOAL, range=np.inf), "finite"),
        (lambda world: world.path("zombie", START, GOAL, origin=(1, 2, 3)), "when opening"),
        (lambda world: world.path(mobwise.Mob("zombie", babby=True), START, GOAL), '"baby"'),
        (lambda world: world.paths("zombie", [START] * 2, [GOAL] * 3), r"\(2, 3\) and \(3, 3\)"),
        (lambda world: world.paths("zombie", START, [GOAL, (0.5, 0, 0)]), "Query 1: the goal"),
        (lambda world: world.paths("zombie", [START, (1e9, 0, 0)], GOAL), "Query 1: .*outside"),
        (lambda world: world.paths("zombie", START, GOAL, threads=-1), "threads"),
    ],
)
def test_bad_input_names_its_cause(meadow: mobwise.World, call: Callable[[mobwise.World], object], words: str) -> None:
    with pytest.raises(mobwise.Error, match=words):
        call(meadow)
