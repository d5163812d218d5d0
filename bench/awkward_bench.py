"""Times awkward path requests through `batch` on one thread, beside an ordinary one. Takes the build folder."""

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


def main() -> None:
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


if __name__ == "__main__":
    main()
