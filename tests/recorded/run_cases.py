"""Runs one file of recorded cases through `mobwise batch`.

usage: run_cases.py PROGRAM CASES

A case is a line {"id", "request", "expect"}, perhaps with an absolute "tolerance" for its numbers. An answer may have
more keys than are expected. A world is looked for beside the cases' folder, then in ../shared; if it is in neither,
the file is skipped.
"""

import gzip
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

SKIPPED = 77
FAILURES_SHOWN = 10
SHARED = Path(__file__).resolve().parents[3] / "shared"


def mismatches(want: Any, got: Any, tolerance: float, trail: str = "") -> Iterator[str]:
    match want, got:
        case dict(), dict() if want.keys() <= got.keys():
            for key in want:
                yield from mismatches(want[key], got[key], tolerance, f"{trail}/{key}")
        case list(), list() if len(want) == len(got):
            for index, item in enumerate(want):
                yield from mismatches(item, got[index], tolerance, f"{trail}/{index}")
        case (bool(), _) | (_, bool()) if want is not got:
            yield f"{trail}: wanted {want}, got {got}"
        case int() | float(), int() | float() if abs(want - got) <= tolerance:
            pass
        case _ if want != got:
            yield f"{trail}: wanted {json.dumps(want):.300}, got {json.dumps(got):.300}"


def main(program: str, file: Path) -> int:
    content = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    cases = [json.loads(line) for line in content.splitlines()]
    requests = [case["request"] for case in cases]
    worlds = {request["world"] for request in requests if isinstance(request.get("world"), str)}
    homes = [home for home in (file.parents[1], SHARED) if all((home / world).exists() for world in worlds)]
    if not homes:
        print(f"Skipped: its worlds are not in {SHARED}.")
        return SKIPPED

    lines = "\n".join(map(json.dumps, requests)).encode()
    output = subprocess.run([program, "batch"], input=lines, stdout=subprocess.PIPE, cwd=homes[0], check=False)
    failures = [
        f"{case['id']} {first}"
        for case, answer in zip(cases, output.stdout.splitlines(), strict=True)
        if (first := next(mismatches(case["expect"], json.loads(answer), case.get("tolerance", 0)), None))
    ]
    print(*failures[:FAILURES_SHOWN], f"{len(cases) - len(failures)} of {len(cases)} cases pass.", sep="\n")
    return 0 if cases and not failures and output.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
