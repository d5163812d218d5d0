"""What the table generators share: reading data files and spelling values as C++."""

import gzip
import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def inputs() -> list[Any]:
    """The data files named on the command line after the output."""
    paths = [Path(name) for name in sys.argv[2:]]
    return [json.loads(gzip.decompress(p.read_bytes()) if p.suffix == ".gz" else p.read_bytes()) for p in paths]


def write(header: str, private: Iterable[str], public: str) -> None:
    """Write the output named on the command line: tables private to the file, then what the header declares."""
    lines = [f"// Written by {Path(sys.argv[0]).name}; edit the data instead.", f'#include "{header}"']
    lines += ["#include <array>", "namespace mobwise {", "namespace {", *private, "}", public, "}", ""]
    Path(sys.argv[1]).write_text("\n".join(lines), encoding="utf-8")


def braces(items: Iterable[object]) -> str:
    return "{" + ",".join(str(item) for item in items) + "}"


def array(element: str, name: str, items: Iterable[object]) -> str:
    return f"constexpr {element} {name}[] = " + braces(f"\n{item}" for item in items) + ";"


def text(value: str) -> str:
    return json.dumps(value)


def f32(value: float) -> str:
    return f"{float(value)!r}f"


def boolean(value: object) -> str:
    return "true" if value else "false"
