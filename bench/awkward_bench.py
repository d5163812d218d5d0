"""Times awkward paths and crowds through `batch` on one thread, beside ordinary ones. Takes the build folder."""

import gzip
import json
import random
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

Request = dict[str, Any]
Change = Callable[[Request, random.Random], Request]

PROGRAM = str(Path(sys.argv[1]).resolve() / "mobwise")
RECORDED = Path("tests/recorded")
CROWD = 1000
TICKS = 400


def near(request: Request, dice: random.Random, radius: int) -> list[int]:
    x, y, z = (int(part) for part in request["from"])
    return [x + dice.randint(-radius, radius), y, z + dice.randint(-radius, radius)]


def moved(request: Request, dice: random.Random) -> Request:
    by = [dice.randint(-999, 999), 0, dice.randint(-999, 999)]

    def shift(place: list[float]) -> list[float]:
        return [part + step for part, step in zip(place, by, strict=True)]

    return {"origin": shift(request["origin"]), "from": shift(request["from"]), "to": shift(request["to"][0])}


def mob(name: str) -> Change:
    return lambda _request, _dice: {"mob": name}


def out_of_reach(follow_range: int) -> Change:
    return lambda request, dice: {
        "to": near(request, dice, 3000),
        "range": follow_range,
        "state": {"on_ground": True, "follow_range": follow_range},
    }


CHANGES: dict[str, Change] = {
    "a zombie": mob("zombie"),
    "a ravager, 2 wide": mob("ravager"),
    "a giant, 4 wide and 12 high": mob("giant"),
    "a drowned, amphibious": mob("drowned"),
    "a turtle, amphibious and 2 wide": mob("turtle"),
    "a blaze, which shuns water": mob("blaze"),
    "32 targets": lambda request, dice: {"to": [near(request, dice, 30) for _ in range(32)]},
    "a goal out of reach": out_of_reach(35),
    "the same with a follow range of 128": out_of_reach(128),
    "an edit in each request": lambda request, dice: {"edits": [{"at": near(request, dice, 3), "block": "stone"}]},
    "a new origin in each request": moved,
}


def cpu_seconds(requests: list[Request]) -> tuple[float, list[Request]]:
    lines = "".join(json.dumps(request) + "\n" for request in requests).encode()
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = subprocess.run(
        [PROGRAM, "batch", "--threads", "1"], input=lines, stdout=subprocess.PIPE, check=True, cwd=RECORDED
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    spent = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return spent, [json.loads(line) for line in run.stdout.splitlines()]


def time_paths() -> None:
    cases = gzip.decompress((RECORDED / "cases/bench-ground.jsonl.gz").read_bytes()).splitlines()
    requests = [json.loads(case)["request"] | {"mob": "zombie", "state": {"on_ground": True}} for case in cases]
    requests = [request for request in requests if "village" in request["world"]]
    print(f"{'batch, loading and first visits included':40}{'visits':>8}{'µs':>8}{'ns a visit':>12}")
    for name, change in CHANGES.items():
        dice = random.Random(1)
        changed = [request | change(request, dice) for request in requests * 10]
        spent, answers = cpu_seconds(changed)
        visits = sum(answer.get("visited", 0) for answer in answers)
        print(f"{name:40}{visits / len(changed):8.0f}{spent / len(changed) * 1e6:8.1f}{spent / visits * 1e9:12.0f}")


def crowd(kind: str, side: int, is_edited: bool) -> Request:
    dice = random.Random(1)
    spots = [[dice.uniform(1, side), 64, dice.uniform(1, side)] for _ in range(CROWD)]
    bait = [{"mob": "villager", "at": at, "still": True} for at in spots[:10]]
    casts = {
        "villager": {"villagers": spots},
        "zebra": {"wildlife": [{"species": kind, "at": at} for at in spots]},
    }
    cast = casts.get(kind, {"creatures": [{"mob": kind, "at": at} for at in spots[10:]] + bait})
    pen = [
        {"from": [-1, 63, -1], "to": [side + 1, 66, side + 1], "block": "grass_block"},
        {"from": [0, 64, 0], "to": [side, 66, side], "block": "air"},
    ]
    edits = [
        {"tick": tick, "at": [dice.randrange(side), 64, dice.randrange(side)], "block": dice.choice(["stone", "torch"])}
        for tick in range(1, TICKS + 1 if is_edited else 1)
    ]
    return {
        "op": "simulate",
        "ticks": TICKS,
        "every": 0,
        "time": "midnight",
        "world": {"fill": pen},
        "edits": edits,
    } | cast


def time_crowds() -> None:
    print(f"{'batch, µs a creature a tick':30}{'100 wide':>10}{'edited each tick':>18}{'12 wide':>10}")
    for kind in ("cow", "zombie", "ravager", "villager", "zebra"):
        settings = ((100, False), (100, True), (12, False))
        roomy, edited, dense = (cpu_seconds([crowd(kind, *each)])[0] / CROWD / TICKS * 1e6 for each in settings)
        print(f"{f'{CROWD} of {kind}':30}{roomy:10.2f}{edited:18.2f}{dense:10.2f}")


if __name__ == "__main__":
    time_paths()
    time_crowds()
