"""Runs the program that ctest names in the environment variable MOBWISE, from the root of the checkout."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("MOBWISE", str(ROOT / "build" / "mobwise"))


def mobwise(*words: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [PROGRAM, *words], input=stdin, capture_output=True, encoding="utf-8", cwd=ROOT, timeout=120, check=False
    )
