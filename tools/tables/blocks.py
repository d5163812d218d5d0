"""Turns blocks.json.gz and traits.json into the tables of BlockRegistry::minecraft().

An entry of traits.json is a block name (`*` matches anything) or a `#tag`, then perhaps `[property=value|value,...]`.
"""

import fnmatch
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import cpp

FLAG_COLUMNS = (
    *("solid", "stable", "blocks_motion", "suffocating", "full_cube", "oversize", "climbable"),
    *("pass_land", "pass_water", "pass_air", "fluid_source", "fluid_falling"),
)
BYTE_COLUMNS = ("fluid_level", "light_emission", "light_opacity", "sturdy_faces", "map_color")
FLUIDS: tuple[list[str], ...] = ([], ["water"], ["lava"])
FLOOR_UNITS = 256

Json = dict[str, Any]
Rule = tuple[str, dict[str, list[str]]]


def rules_by_block(data: Json, traits: dict[str, list[str]]) -> dict[str, list[Rule]]:
    names = [block["name"] for block in data["blocks"]]
    rules: dict[str, list[Rule]] = defaultdict(list)
    for trait, entries in traits.items():
        for entry in entries:
            pattern, _, settings = entry.rstrip("]").partition("[")
            pairs = [setting.split("=") for setting in settings.split(",") if setting]
            matches = data["tags"][pattern[1:]] if pattern.startswith("#") else fnmatch.filter(names, pattern)
            if not matches:
                raise SystemExit(f"traits.json: no block matches {entry}")
            for name in matches:
                rules[name].append((trait, {key: values.split("|") for key, values in pairs}))
    return rules


def states_of(block: Json) -> Iterator[tuple[dict[str, str], Json]]:
    """Each state's properties and columns."""
    keys = [key for key, _ in block["properties"]]
    varying = [key for key, value in block.items() if isinstance(value, list) and key != "properties"]
    for number, values in enumerate(itertools.product(*(values for _, values in block["properties"]))):
        yield dict(zip(keys, values, strict=True)), block | {key: block[key][number] for key in varying}


def state_tables(data: Json, rules: dict[str, list[Rule]]) -> Iterator[str]:
    tops = [math.ceil(max((box[4] for box in shape), default=0) * FLOOR_UNITS) for shape in data["shapes"]]
    trait_sets: dict[str, int] = {}
    rows = []
    for index, block in enumerate(data["blocks"]):
        for properties, state in states_of(block):
            traits = [name for name in FLAG_COLUMNS if state[name]] + FLUIDS[state["fluid"]] + ["air"] * state["is_air"]
            traits += [
                trait for trait, wanted in rules[block["name"]] if all(properties[k] in v for k, v in wanted.items())
            ]
            bits = "|".join(f"std::uint64_t(Trait::{trait})" for trait in traits) or "0"
            shapes = [state["shape"], state["light_shape"], tops[state["shape"]]]
            name = f"t{trait_sets.setdefault(bits, len(trait_sets))}"
            rows.append(cpp.braces([name, index, *shapes, *(state[column] for column in BYTE_COLUMNS)]))
    yield from (f"constexpr std::uint64_t t{number} = {bits};" for bits, number in trait_sets.items())
    yield cpp.array("BlockState", "all_states", rows)


def block_tables(blocks: list[Json]) -> Iterator[str]:
    lists: dict[tuple[str, tuple[str, ...]], str] = {}

    def shared(element: str, items: list[str]) -> str:
        return lists.setdefault((element, tuple(items)), f"list{len(lists)}") if items else "{}"

    rows = []
    for block in blocks:
        properties = [
            cpp.braces([cpp.text(key), shared("std::string_view", [cpp.text(value) for value in values])])
            for key, values in block["properties"]
        ]
        count = sum(1 for _ in itertools.product(*(values for _, values in block["properties"])))
        ids = [f"StateId{{{block['first_id'] + number}}}" for number in (0, block["default"])]
        factors = [cpp.f32(block.get(key, 0)) for key in ("friction", "speed_factor", "jump_factor", "max_offset")]
        rows.append(cpp.braces([cpp.text(block["name"]), shared("BlockProperty", properties), *ids, count, *factors]))
    yield from (cpp.array(element, name, items) for (element, items), name in lists.items())
    yield cpp.array("Block", "all_blocks", rows)
    yield cpp.array("std::uint16_t", "by_name", sorted(range(len(blocks)), key=lambda index: blocks[index]["name"]))


def other_tables(data: Json) -> Iterator[str]:
    for number, shape in enumerate(data["shapes"]):
        if shape:
            boxes = (cpp.braces([cpp.braces(box[:3]), cpp.braces(box[3:])]) for box in shape)
            yield cpp.array("Box", f"shape{number}", boxes)
    yield cpp.array("Shape", "shapes", (f"shape{n}" if shape else "{}" for n, shape in enumerate(data["shapes"])))
    index_of = {block["name"]: index for index, block in enumerate(data["blocks"])}
    for tag, names in data["tags"].items():
        yield cpp.array("std::uint16_t", f"tag_{tag}", sorted(index_of[name] for name in names))
    yield cpp.array("BlockTag", "tags", (cpp.braces([cpp.text(tag), f"tag_{tag}"]) for tag in data["tags"]))
    yield cpp.array("std::uint32_t", "colors", (f"0x{color[1:]}" for color in data["map_colors"]))


def main() -> None:
    data, traits = cpp.inputs()
    cpp.write(
        "mobwise/world/block_registry.hpp",
        [
            *state_tables(data, rules_by_block(data, traits)),
            *block_tables(data["blocks"]),
            *other_tables(data),
            "constexpr BlockRegistry registry({all_blocks, by_name, all_states, shapes, tags, colors});",
        ],
        "const BlockRegistry& BlockRegistry::minecraft() { return registry; }",
    )


if __name__ == "__main__":
    main()
