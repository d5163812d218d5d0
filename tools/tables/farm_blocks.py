"""Turns farms.json into the table behind farm::block_roles(), with a row for each block that it names."""

import fnmatch
from collections import defaultdict

import cpp


def main() -> None:
    farms, data = cpp.inputs()
    names = [block["name"] for block in data["blocks"]]
    fields: dict[str, list[str]] = defaultdict(list)
    lists = [(f".profession={cpp.text(trade)}", blocks) for trade, blocks in farms["job_sites"].items()]
    lists += [
        (".is_bell=true", ["bell"]),
        (".golem_skips=true", farms["golem_skips"]),
        (".golem_shuns=true", farms["golem_shuns"]),
        (".is_food_crop=true", farms["food_crops"]),
    ]
    for field, patterns in lists:
        for pattern in patterns:
            if not (matches := fnmatch.filter(names, pattern)):
                raise SystemExit(f"farms.json: no block matches {pattern}")
            for name in matches:
                fields[name].append(field)
    rows = [cpp.braces([f".name={cpp.text(name)}", *fields[name]]) for name in sorted(fields)]
    cpp.write(
        "mobwise/analysis/farm/block_roles.hpp",
        [cpp.array("farm::BlockRole", "rows", rows)],
        "std::span<const farm::BlockRole> farm::block_roles() { return rows; }",
    )


if __name__ == "__main__":
    main()
