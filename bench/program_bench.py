"""Counts the search's instructions with callgrind, and times the program as a whole. Takes the build folder."""

import gzip
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
PROGRAM = str(BUILD / "mobwise")
RECORDED = Path("tests/recorded")
KINDS = ("ground", "water", "flying")


def instructions(command: list[str], folder: Path, requests: bytes = b"") -> tuple[int, bytes]:
    """What callgrind counts for the command, which may begin with its options, and what the command printed."""
    with tempfile.NamedTemporaryFile() as profile:
        run = subprocess.run(
            ["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile.name}", *command],
            input=requests,
            capture_output=True,
            check=True,
            cwd=folder,
        )
    return int(re.findall(rb"Collected : (\d+)", run.stderr)[0]), run.stdout


def seconds(command: list[str], requests: bytes = b"") -> float:
    with tempfile.TemporaryFile() as source:
        source.write(requests)
        source.seek(0)
        start = time.perf_counter()
        subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, check=True, cwd=RECORDED)
        return time.perf_counter() - start


def count_searches() -> None:
    for state in ("warm", "cold"):
        figures = []
        for kind in KINDS:
            command = ["--toggle-collect=*counted_search*", str(BUILD / "bench/path_bench"), "--count", state, kind]
            total, visits = instructions(command, Path.cwd())
            figures.append(f"{kind} {total / int(visits):.0f}")
        print(f"Instructions a visited node, {state}: {', '.join(figures)}")


def time_batch() -> None:
    cases = gzip.decompress((RECORDED / "cases/bench-ground.jsonl.gz").read_bytes()).splitlines()
    requests = "".join(json.dumps(json.loads(case)["request"]) + "\n" for case in cases).encode()
    for passes in (1, 20):
        count = passes * len(cases)
        total, _ = instructions([PROGRAM, "batch", "--threads", "1"], RECORDED, requests * passes)
        pairs = [[seconds([PROGRAM, "batch", "--threads", n], requests * passes) for n in "12"] for _ in range(15)]
        one, two = (statistics.median(times) for times in zip(*pairs, strict=True))
        print(
            f"batch, {count} requests, loading included: {total / count:.0f} instructions a request; "
            f"{one * 1000:.1f} ms on one thread, {two * 1000:.1f} ms on two ({one / two:.2f}x)"
        )


def time_path() -> None:
    command = [PROGRAM, "path", "worlds/village-plains.schem", "--mob", "zombie", "--from", "105,30,47"]
    command += ["--to", "111,29,39"]
    median = statistics.median(seconds(command) for _ in range(25))
    run = subprocess.run(["time", "--format=%M", *command], capture_output=True, check=True, cwd=RECORDED)
    print(f"mobwise path, whole process: {median * 1000:.1f} ms, {int(run.stderr.split()[-1]) / 1024:.1f} MB")


if __name__ == "__main__":
    count_searches()
    time_batch()
    time_path()
