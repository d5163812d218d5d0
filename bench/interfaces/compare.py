"""The bench-ground queries and a step of 1,000 cows, through C++, C, Python and batch. Takes the build folder.

The interfaces take turns on one thread. Each figure is the median of its CPU time beside that of C++ in the same round.
"""

import ctypes
import gzip
import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import mobwise

BUILD = Path(sys.argv[1]).resolve()
RECORDED = Path("tests/recorded").resolve()
ROUNDS = 60
COWS = 1000
TICKS = 20

#: Does the work once, and returns the seconds that it took and a checksum.
Run = Callable[[], tuple[float, float]]


class Program:
    """Another process, which answers a line for each line."""

    def __init__(self, *command: str | Path) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(self.process.pid, ctypes.byref(self.clock))

    def send(self, text: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(text + "\n")
        self.process.stdin.flush()

    def timed(self, lines: list[str]) -> tuple[float, list[Any]]:
        assert self.process.stdout
        start, answers = time.clock_gettime(self.clock.value), []
        for first in range(0, len(lines), 100):  # So few fit in a pipe.
            self.send("\n".join(some := lines[first : first + 100]))
            answers += [self.process.stdout.readline() for _ in some]
        return time.clock_gettime(self.clock.value) - start, [json.loads(answer) for answer in answers]

    def task(self, line: str) -> Run:
        def run() -> tuple[float, float]:
            seconds, (checksum,) = self.timed([line])
            return seconds, checksum

        return run


def here(work: Callable[[], float]) -> Run:
    def run() -> tuple[float, float]:
        start = time.process_time()
        checksum = work()
        return time.process_time() - start, checksum

    return run


def compare(title: str, count: int, runs: dict[str, Run]) -> None:
    times: dict[str, list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        results = {name: run() for name, run in runs.items()}
        for name, (seconds, checksum) in results.items():
            assert math.isclose(checksum, results["C++"][1], abs_tol=1e-3), f"{name} gives other answers"
            times[name].append(seconds / count * 1e6)
    base = statistics.median(times["C++"][ROUNDS // 3 :])
    print(title)
    for name, each in times.items():
        ratio = statistics.median((np.divide(each, times["C++"]))[ROUNDS // 3 :])
        print(f"  {name:22}{base * ratio:8.2f} µs {ratio - 1:+8.1%} {base * (ratio - 1):+8.2f} µs")


def recorded_places() -> list[dict[str, Any]]:
    requests: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for line in gzip.decompress((RECORDED / "cases/bench-ground.jsonl.gz").read_bytes()).splitlines():
        request = json.loads(line)["request"]
        place = json.dumps({"world": str(RECORDED / request["world"]), "origin": request["origin"]})
        requests[place][request["mob"]].append(request)
    return [
        json.loads(place)
        | {
            "json": place,
            "groups": [
                {"mob": mob, "starts": [each["from"] for each in some], "goals": [each["to"][0] for each in some]}
                for mob, some in by_mob.items()
            ],
        }
        for place, by_mob in requests.items()
    ]


def compare_paths(places: list[dict[str, Any]], native: Program, batch: Program) -> None:
    bulks, singles, lines = [], [], []
    for place in places:
        # Two worlds, since each of the others has its own, which the rest have pushed out of the processor's cache.
        one, other = (mobwise.World(place["world"], origin=place["origin"]) for _ in range(2))
        for group in place["groups"]:
            mob = mobwise.Mob(group["mob"], on_ground=True)
            bulks.append((one, mob, np.array(group["starts"]), np.array(group["goals"])))
            for start, goal in zip(group["starts"], group["goals"], strict=True):
                singles.append((other, mob, start, goal))
                lines.append(
                    mobwise.Request(
                        "path", place["world"], origin=place["origin"], mob=mob, start=start, goal=goal
                    ).to_json()
                )

    def through_batch() -> tuple[float, float]:
        seconds, answers = batch.timed(lines)
        return seconds, sum(answer["visited"] for answer in answers)

    runs = {
        "C++": native.task("cpp paths"),
        "C": native.task("c paths"),
        "Python, world.paths": here(
            lambda: sum(int(world.paths(mob, starts, goals).visited.sum()) for world, mob, starts, goals in bulks)
        ),
        "Python, world.path": here(
            lambda: sum(world.path(mob, start, goal).visited for world, mob, start, goal in singles)
        ),
        "batch": through_batch,
    }
    compare(f"A query of bench-ground ({len(lines)}, warm)", len(lines), runs)


def compare_steps(herd: dict[str, Any], native: Program, batch: Program, folder: Path) -> None:
    place = herd["place"]
    crowd = mobwise.Crowd(mobwise.World(place["world"], origin=place["origin"]))
    for position in herd["positions"]:
        crowd.add("cow", position)
    scene = folder / "cows.json"
    scene.write_text(
        json.dumps(json.loads(place["json"]) | {"creatures": [{"mob": "cow", "at": at} for at in herd["positions"]]})
    )
    ticks = iter(range(ROUNDS * TICKS))

    def through_python() -> float:
        for _ in range(TICKS):
            crowd.step()
            total: float = crowd.positions[:, 0].sum()
        return total

    def through_batch() -> tuple[float, float]:
        requests = (mobwise.Request("simulate", scene, since=next(ticks), ticks=1, every=0) for _ in range(TICKS))
        seconds, answers = batch.timed([request.to_json() for request in requests])
        return seconds, sum(cow["end"][0] for cow in answers[-1]["creatures"] if not cow["left_world"])

    runs = {
        "C++": native.task("cpp steps"),
        "C": native.task("c steps"),
        "Python": here(through_python),
        "batch": through_batch,
    }
    compare(f"A step of {COWS} strolling cows, and reading their positions", TICKS, runs)


def main() -> None:
    places = recorded_places()
    starts = [start for group in places[0]["groups"] for start in group["starts"]]
    herd = {"place": places[0], "positions": (starts * 2)[:COWS], "ticks": TICKS}
    native = Program(BUILD / "bench/interfaces_native")
    batch = Program(BUILD / "mobwise", "batch", "--threads", "1")
    with native.process, batch.process, tempfile.TemporaryDirectory() as folder:
        native.send(json.dumps({"places": places, "herd": herd}))
        compare_paths(places, native, batch)
        compare_steps(herd, native, batch, Path(folder))


if __name__ == "__main__":
    main()
