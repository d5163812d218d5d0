"""Times loading beside nucleation, a first path in a large world, and growth with volume. Takes the build folder."""

import gzip
import json
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

sys.path.append("tools")
import example_files as make

PROGRAM = Path(sys.argv[1]).resolve() / "mobwise"
SAMPLES = Path("../shared/samples")
LARGE = (
    "sponge2-large.schem",
    "sponge3-all-states-1.20.schem",
    "sponge3-ship.schem",
    "lit6-gold-farm.litematic",
    "lit5-island-village.litematic",
    "lit5-quarry.litematic",
    "mcedit-station.schematic",
)
RECORDED = ("caves-lush.schem", "jungle-bamboo.schem", "village-plains.schem")
LOADS = 8
PEER = """
import sys, time, nucleation
data, times = open(sys.argv[1], "rb").read(), []
for _ in range(int(sys.argv[2])):
    start = time.process_time()
    nucleation.Schematic("peer").from_data(data)
    times.append(time.process_time() - start)
print(sum(times) / len(times))
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    output: str


def run(*words: str | Path, requests: str = "") -> Cost:
    start = time.perf_counter()
    before = children_cpu()
    done = subprocess.run(
        ["time", "--format=%M", PROGRAM, *words], input=requests, capture_output=True, text=True, check=True
    )
    wall = time.perf_counter() - start
    return Cost(wall, children_cpu() - before, int(done.stderr.split()[-1]) / 1024, done.stdout)


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def compare_loading(scratch: Path) -> None:
    """Ours is `info`, which decodes and counts every cell, with its share of starting the program."""
    if not Path(".venv/bin/pip").exists():
        subprocess.run([sys.executable, "-m", "venv", ".venv"], check=True)
    subprocess.run([".venv/bin/pip", "install", "--quiet", "--requirement", "bench/requirements.txt"], check=True)
    files = [SAMPLES / name for name in LARGE] + [Path("tests/recorded/worlds") / name for name in RECORDED]
    for file in filter(Path.exists, files):
        copies = [scratch / f"copy{number}" for number in range(LOADS)]
        for copy in copies:
            copy.write_bytes(file.read_bytes())
        requests = "\n".join(json.dumps({"op": "info", "world": str(copy)}) for copy in copies)
        ours = run("batch", "--threads", "1", requests=requests).cpu / LOADS
        peer = float(subprocess.check_output([".venv/bin/python", "-c", PEER, file, str(LOADS)]))
        print(f"Load {file.name}: {ours * 1000:.1f} ms of CPU; nucleation {peer * 1000:.1f} ms ({peer / ours:.1f}x)")


def time_large_world(scratch: Path) -> None:
    rng = random.Random(1)
    palette = [make.state(name) for name in ("stone", "dirt", "granite", "gravel")]
    cells = [make.packed(rng.choices(range(4), (20, 2, 1, 1), k=4096), 4, padded=True) for _ in range(8)]
    sections = [{"Y": y - 4, "block_states": {"palette": palette, "data": data}} for y, data in enumerate(cells)]
    chunk = make.flat_chunk(0, 0, sections=sections)
    # Any chunk outside the first four rows and columns is damaged, so reading one would show as a warning.
    near = make.region({slot: chunk if slot % 32 < 4 and slot < 128 else b"" for slot in range(1024)})
    (scratch / "whole").write_bytes(make.region(dict.fromkeys(range(1024), chunk)))
    for name, count in ("large", 1000), ("scanned", 8):
        (scratch / name).mkdir()
        for number in range(1, count + 1):
            (scratch / name / f"r.{number % 32}.{number // 32}.mca").hardlink_to(scratch / "whole")
    (scratch / "large/r.0.0.mca").write_bytes(near)

    question = ("--mob", "zombie", "--from", "24,64,24", "--to", "40,64,40", "--json")
    costs = [run("path", scratch / "large", *question) for _ in range(9)]
    answer = json.loads(costs[0].output)
    if not answer["reached"] or "warnings" in answer:
        raise SystemExit(f"The path failed, or read chunks that it did not need: {answer}")
    wall, cpu = statistics.median(cost.wall for cost in costs), statistics.median(cost.cpu for cost in costs)
    print(f"First path among 1,000 regions, whole process: {wall * 1000:.1f} ms, {cpu * 1000:.1f} ms of CPU")
    scan = run("info", scratch / "scanned", "--memory", "32MB")
    print(
        f"Scan of 8,192 chunks under a 32 MB cap: {scan.wall:.2f} s, {scan.cpu:.2f} s of CPU, {scan.megabytes:.1f} MB"
    )


def time_growth(scratch: Path) -> None:
    layer = bytes(random.Random(1).choices(range(3), (8, 3, 1), k=512 * 512))
    costs = []
    for height in (16, 160):
        content = make.sponge((512, height, 512), {"air": 0, "stone": 1, "dirt": 2}, layer * height)
        (scratch / "box").write_bytes(gzip.compress(content, 1))
        costs.append(min((run("info", scratch / "box", "--threads", "1") for _ in range(3)), key=lambda cost: cost.cpu))
    small, large = costs
    cpu, memory = large.cpu / small.cpu, large.megabytes / small.megabytes
    print(f"Ten times the volume: {cpu:.1f}x the CPU, {memory:.1f}x the memory")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        compare_loading(Path(folder))
        time_large_world(Path(folder))
        time_growth(Path(folder))
