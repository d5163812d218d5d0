"""Times the five questions through `mobwise batch`, and checks `why` on the recorded searches that fall short.

usage: analysis_bench.py BUILD_FOLDER [QUESTION ...]
"""

import gzip
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]

RECORDED = Path(__file__).resolve().parents[1] / "tests/recorded"
TERRAIN = ("village-plains", "forest-hills", "swamp", "caves-lush", "jungle-bamboo", "grove-snow", "nether", "ocean")


class Program:
    """A batch that is held open, so that a world is loaded once."""

    def __init__(self, path: Path) -> None:
        self.batch = subprocess.Popen([path, "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=RECORDED)
        self.times: list[tuple[float, float]] = []

    def now(self) -> tuple[float, float]:
        # Linux's name for the CPU clock of another process.
        return time.perf_counter(), time.clock_gettime(~self.batch.pid << 3 | 2)

    def ask(self, request: Json, timed: bool = False) -> Json:
        assert self.batch.stdin and self.batch.stdout
        wall, cpu = self.now()
        self.batch.stdin.write(json.dumps(request).encode() + b"\n")
        self.batch.stdin.flush()
        line = self.batch.stdout.readline()
        if timed:
            self.times.append((self.now()[0] - wall, self.now()[1] - cpu))
        answer: Json = json.loads(line)
        if "error" in answer:
            sys.exit(f"{request}: {answer['error']}")
        return answer

    def report(self, label: str) -> None:
        wall, cpu = (sorted(seconds * 1000 for seconds in kind) for kind in zip(*self.times, strict=True))
        print(
            f"{label}, {len(cpu)} requests: median {statistics.median(wall):.1f} ms; CPU median "
            f"{statistics.median(cpu):.1f} ms, 95% under {cpu[len(cpu) * 95 // 100]:.1f} ms, most {cpu[-1]:.0f} ms"
        )
        self.times.clear()


def cases(name: str) -> list[Json]:
    return [
        json.loads(line) for line in gzip.decompress((RECORDED / f"cases/{name}.jsonl.gz").read_bytes()).splitlines()
    ]


def starts(name: str, mob: str, count: int = 2) -> list[Json]:
    """Places from the recorded searches, `count` in each 128 x 128 world."""
    requests = [case["request"] for case in cases(name) if case["request"]["mob"] == mob]
    return [
        {key: request[key] for key in ("world", "origin", "mob", "from")}
        for world in TERRAIN
        for request in [request for request in requests if world in request["world"]][:count]
    ]


def why(program: Program) -> None:
    for name in ("path-ground", "bench-ground"):
        short = [case["request"] for case in cases(name) if not case["expect"].get("reached")]
        causes: Counter[str] = Counter()
        fixed: Counter[str] = Counter()
        failed = 0
        for request in short:
            answer = program.ask(request | {"op": "why"}, timed=True)
            causes[answer["cause"]] += 1
            if "fix" in answer:
                fixed[answer["cause"]] += 1
                failed += not program.ask(request | {"edits": answer["fix"]["edits"]})["reached"]
        program.report(f"why, {name} falling short")
        print(
            *(
                f"  {cause}: {count}, {fixed[cause]} with a fix ({fixed[cause] / count:.1%})"
                for cause, count in causes.most_common()
            ),
            sep="\n",
        )
        print(f"  fixes that fail when tried: {failed}")
    for case in cases("bench-ground"):
        if case["expect"]["reached"]:
            program.ask(case["request"] | {"op": "why"}, timed=True)
    program.report("why, bench-ground arriving")


def at_starts(operation: str, mobs: dict[str, str], count: int, keeps_start: bool = True) -> Callable[[Program], None]:
    def run(program: Program) -> None:
        for mob, name in mobs.items():
            for request in starts(name, mob, count):
                program.ask(request | {"op": operation} | ({} if keeps_start else {"from": None}), timed=True)
            program.report(f"{operation}, {mob}")

    return run


def farm(program: Program) -> None:
    for path in sorted((RECORDED / "worlds").glob("*.schem")):
        if path.stem.startswith(("iron-farm", "breeder", "egg-lure")):
            program.ask({"op": "farm", "world": f"worlds/{path.name}"}, timed=True)
    program.report("farm, the recorded builds")
    # Open terrain is the hard case: villagers roam, no golem leaves, and thousands of cells see the bait.
    for kind, mob, count in (("iron", "villager", 30), ("breeder", "villager", 30), ("lure", "endermite", 1)):
        for request in starts("bench-ground", "zombie", 1):
            creatures = [{"mob": mob, "at": request.pop("from"), "still": kind == "lure"}] * count
            program.ask(request | {"op": "farm", "mob": None, "kind": kind, "creatures": creatures}, timed=True)
        program.report(f"farm, {kind} in open terrain")


WALKERS = dict.fromkeys(("zombie", "villager", "spider"), "bench-ground")
QUESTIONS = {
    "why": why,
    "reach": at_starts("reach", WALKERS | {"bee": "bench-flying", "cod": "bench-water"}, 3),
    "snags": at_starts("snags", WALKERS, 1, keeps_start=False),
    "wander": at_starts("wander", WALKERS | {"bee": "bench-flying", "cod": "bench-water"}, 1),
    "farm": farm,
}

if __name__ == "__main__":
    for question in sys.argv[2:] or QUESTIONS:
        QUESTIONS[question](Program(Path(sys.argv[1]).resolve() / "mobwise"))
