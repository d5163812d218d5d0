"""Turns village_blocks.tsv into the table behind village_block_rows()."""

import csv
import sys
from pathlib import Path

import cpp

FLAGS = ("shade", "floor", "cube", "no_zombie", "passable", "ground")
NO_ZOMBIE_FLOORS = ("bedrock", "barrier")


def row(entry: dict[str, str]) -> str:
    flags = [flag for flag in FLAGS if entry[flag] == "1"]
    if "floor" in flags and entry["block"] not in NO_ZOMBIE_FLOORS:
        flags.append("zombie_floor")
    tests = [] if entry["when"] == "-" else [test.split("=") for test in entry["when"].split(",")]
    when = cpp.braces(cpp.braces(map(cpp.text, test)) for test in tests)
    bits = "|".join(f"VillageFlag::{flag}" for flag in flags) or "VillageFlag{}"
    return cpp.braces([cpp.text(entry["block"]), cpp.braces([when]) if tests else "{}", bits])


def main() -> None:
    entries = csv.DictReader(Path(sys.argv[2]).read_text(encoding="utf-8").splitlines(), delimiter="\t")
    rows = map(row, sorted(entries, key=lambda entry: entry["block"]))
    cpp.write(
        "mobwise/village/block_flags.hpp",
        [cpp.array("VillageBlockRow", "rows", rows)],
        "std::span<const VillageBlockRow> village_block_rows() { return rows; }",
    )


if __name__ == "__main__":
    main()
