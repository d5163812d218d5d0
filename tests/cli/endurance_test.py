"""One batch takes a long stream of mixed requests, a tenth of them malformed, under a small memory cap.

`make endurance` sets MOBWISE_REQUESTS to a million.
"""

import gzip
import json
import os
import random
import re
import subprocess
import threading
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from program import PROGRAM, ROOT

COUNT = int(os.environ.get("MOBWISE_REQUESTS", "6000"))
CAP_MB = 64
# The program, its threads' searchers and buffers, and what the allocator holds back.
OVERHEAD_MB = 96
RECORDED = ROOT / "tests/recorded"


def recorded_requests(dice: random.Random) -> list[dict[str, Any]]:
    """Some from every file of cases, but none that reads a world from elsewhere or runs for long."""
    chosen = []
    for file in sorted(RECORDED.glob("cases/*.gz")):
        requests = [json.loads(line)["request"] for line in gzip.decompress(file.read_bytes()).splitlines()]
        requests = [request for request in requests if is_quick_and_here(request)]
        chosen += dice.sample(requests, min(len(requests), COUNT // 200))
    return chosen


def is_quick_and_here(request: dict[str, Any]) -> bool:
    world = request.get("world")
    is_here = not isinstance(world, str) or (RECORDED / world).exists()
    return is_here and max(request.get("ticks", 0), request.get("count", 0)) <= 1000


def malformed(line: str, dice: random.Random) -> str:
    faults = [
        line[: dice.randrange(1, len(line))],
        line.replace('"op"', '"opp"'),
        line[:-1] + ', "colour": 1}',
        f"[{line}]",
        '{"op": "path", "world": "missing.schem", "mob": "cow", "from": [0, 0, 0], "to": [1, 0, 0]}',
    ]
    return dice.choice(faults)


def stream(lines: list[str]) -> Iterator[tuple[str, int | str]]:
    """Each line with what it should get: the answer of that number, an error, or any answer."""
    dice = random.Random(2)
    for _ in range(COUNT):
        number, luck = dice.randrange(len(lines)), dice.random()
        if luck < 0.1:
            yield malformed(lines[number], dice), "error"
        elif luck < 0.15:
            x = dice.randrange(10**6)
            place = {"world": "worlds/swamp.schem", "origin": [x, 0, 0], "from": [x + 60, 40, 60], "to": [x, 40, 0]}
            yield json.dumps({"op": "path", "mob": "bee", **place}), "any"
        else:
            yield lines[number], number


def send(lines: list[str], pipe: IO[str], done: threading.Event) -> None:
    """Holds the pipe open until `done`, so that the program can still be measured."""
    with pipe:
        pipe.writelines(line + "\n" for line, _ in stream(lines))
        pipe.flush()
        done.wait()


def resident_megabytes(process: int) -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) // 1024


@unittest.skipUnless(Path("/proc/self/status").exists(), "needs /proc to measure memory")
class Endurance(unittest.TestCase):
    def test_every_line_is_answered_in_order_and_memory_levels_off(self) -> None:
        lines = [json.dumps(request) for request in recorded_requests(random.Random(1))]
        alone = [PROGRAM, "batch", "--threads", "1"]
        answers = subprocess.check_output(alone, input="\n".join(lines), text=True, cwd=RECORDED).splitlines()

        command = [PROGRAM, "batch", "--threads", "4", "--memory", f"{CAP_MB}MB"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=RECORDED) as batch:
            assert batch.stdin and batch.stdout
            done = threading.Event()
            threading.Thread(target=send, args=(lines, batch.stdin, done), daemon=True).start()
            peaks = []
            try:
                for count, (line, wanted) in enumerate(stream(lines), 1):
                    answer = batch.stdout.readline().rstrip("\n")
                    if isinstance(wanted, int):
                        self.assertEqual(answer, answers[wanted], line)
                    else:
                        self.assertEqual("error" in json.loads(answer), wanted == "error", line)
                    if count % (COUNT // 10) == 0:
                        peaks.append(resident_megabytes(batch.pid))
            finally:
                done.set()
            self.assertEqual(batch.stdout.read(), "")
        print(f"{COUNT} requests of {len(lines)} sorts; peak megabytes after each tenth: {peaks}")
        self.assertLess(peaks[-1], CAP_MB + OVERHEAD_MB)


if __name__ == "__main__":
    unittest.main()
