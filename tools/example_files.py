"""Builds small files of every format, for tests, fuzzers and benchmarks. Run it to rewrite tests/formats/examples."""

import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Compound = dict[str, Any]
Triple = tuple[int, int, int]
EXAMPLES = Path(__file__).resolve().parent.parent / "tests" / "formats" / "examples"
SECTOR = 4096


class Longs(list[int]):
    """An NBT array of unsigned 64-bit words."""


TYPES: dict[type, int] = {bool: 1, int: 3, float: 6, bytes: 7, str: 8, list: 9, tuple: 9, dict: 10, Longs: 12}


def payload(value: Any, order: str) -> bytes:
    kind = TYPES[type(value)]
    if kind <= 6:
        return struct.pack(order + {1: "b", 3: "i", 6: "d"}[kind], value)
    if kind == 8:
        return struct.pack(order + "H", len(value.encode())) + bytes(value.encode())
    if kind == 10:
        fields = (bytes([TYPES[type(v)]]) + payload(k, order) + payload(v, order) for k, v in value.items())
        return b"".join(fields) + b"\0"
    count = struct.pack(order + "i", len(value))
    if kind == 9:
        return bytes([TYPES[type(value[0])] if value else 0]) + count + b"".join(payload(v, order) for v in value)
    return count + (bytes(value) if kind == 7 else struct.pack(f"{order}{len(value)}Q", *value))


def nbt(root: Compound, order: str = ">") -> bytes:
    return b"\x0a\0\0" + payload(root, order)


def state(text: str) -> Compound:
    name, _, settings = text.rstrip("]").partition("[")
    return {"Name": name, "Properties": dict(each.split("=") for each in settings.split(",") if each)}


def packed(indexes: Sequence[int], bits: int, padded: bool) -> Longs:
    per_long = 64 // bits
    starts = [i // per_long * 64 + i % per_long * bits if padded else i * bits for i in range(len(indexes))]
    number = sum(index << start for index, start in zip(indexes, starts, strict=True))
    return Longs(number >> shift & (2**64 - 1) for shift in range(0, starts[-1] + bits, 64))


def sides(size: Triple) -> Compound:
    return dict(zip(("Width", "Height", "Length"), size, strict=True))


def sponge(size: Triple, palette: dict[str, int], data: bytes, **more: Any) -> bytes:
    fields = {"Version": 3, "DataVersion": 4556, "Blocks": {"Palette": palette, "Data": data}}
    return nbt({"Schematic": sides(size) | fields | more})


def litematica_region(position: Triple, size: Triple, states: list[str], cells: list[int], **more: Any) -> Compound:
    return {
        "Position": dict(zip("xyz", position, strict=True)),
        "Size": dict(zip("xyz", size, strict=True)),
        "BlockStatePalette": [state(each) for each in states],
        "BlockStates": packed(cells, max(2, (len(states) - 1).bit_length()), padded=False),
    } | more


def mcedit(size: Triple, blocks: dict[Triple, tuple[int, int]], **more: Any) -> bytes:
    width, height, length = size
    cells = [blocks.get((x, y, z), (0, 0)) for y in range(height) for z in range(length) for x in range(width)]
    return nbt(sides(size) | {"Blocks": bytes(c[0] for c in cells), "Data": bytes(c[1] for c in cells)} | more)


def flat_chunk(x: int, z: int, ground: str = "stone", **more: Any) -> bytes:
    """A chunk of 1.21 with one layer of ground, at y = 0."""
    states = {"palette": [state("air"), state(ground)], "data": Longs([0x1111111111111111] * 16 + [0] * 240)}
    fields = {"DataVersion": 4556, "xPos": x, "zPos": z, "Status": "minecraft:full"}
    return nbt(fields | {"sections": [{"Y": 0, "block_states": states}]} | more)


def region(chunks: dict[int, bytes], method: int = 2) -> bytes:
    """From each chunk's NBT, by its slot. Method 2 is zlib; the data of any other is stored as it is given."""
    header, body = bytearray(2 * SECTOR), b""
    for slot, chunk in chunks.items():
        data = zlib.compress(chunk) if method == 2 else chunk
        body += bytes(-len(body) % SECTOR)
        struct.pack_into(">I", header, slot * 4, (2 + len(body) // SECTOR) << 8 | (len(data) + 4) // SECTOR + 1)
        body += struct.pack(">IB", len(data) + 1, method) + data
    return bytes(header) + body


def lz4_blocks(data: bytes) -> bytes:
    """One block of literals, then the closing block. The checksums are left 0."""
    block = b"\xf0" + b"\xff" * ((len(data) - 15) // 255) + bytes([(len(data) - 15) % 255]) + data
    return b"LZ4Block\x20" + struct.pack("<III", len(block), len(data), 0) + block + b"LZ4Block\x10" + bytes(12)


def bedrock(name: str, **states: Any) -> Compound:
    return {"name": f"minecraft:{name}", "states": states}


def examples() -> dict[str, bytes]:
    modifiers = [{"amount": 0.5, "operation": "add_multiplied_base"}]
    attributes = [{"id": "minecraft:follow_range", "base": 20.0, "modifiers": modifiers}]
    zombie = {"id": "minecraft:zombie", "IsBaby": True, "CanBreakDoors": True, "attributes": attributes}
    cart = {
        "id": "minecraft:minecart",
        "Pos": [900.5, 70.0, 0.5],
        "Passengers": [zombie | {"Pos": [900.5, 70.25, 0.5]}],
    }
    palette = {"grass_path": 0, "cobblestone_wall[east=true]": 1, "mod:marble_slab[type=top]": 200}
    old_states = ["air", "stone[variant=granite]", "stone_slab[half=top,variant=brick]", "fence", "torch[facing=east]"]
    regions = {
        "back": litematica_region(
            (1, 0, 0), (-2, 1, 1), ["air", "dirt"], [1, 0], Entities=[cart | {"Pos": [-0.5] * 3}]
        ),
        "over": litematica_region((0, 0, 0), (3, 1, 1), ["air", "sand"], [0, 1, 1]),
    }
    old_region = litematica_region((0, 0, 0), (25, 1, 1), old_states, [0, 1, 2, 3, 4] * 5)
    # A door, a corner of stairs, a fence by stone across a section's border, a double chest, a wall, and a mod's id.
    blocks = {(0, 0, 0): (64, 5), (0, 1, 0): (64, 9), (2, 0, 0): (53, 0), (3, 0, 0): (53, 3), (15, 0, 0): (85, 0)}
    blocks |= {(16, 0, 0): (1, 0), (5, 0, 0): (54, 2), (6, 0, 0): (54, 2), (12, 0, 0): (253, 0)}
    blocks |= {(x, 0, 0): (139, 0) for x in (8, 9, 10)}
    structure = {
        "size": [2, 2, 1],
        "palettes": [[state("chain[axis=x]")], [state("dirt")]],
        "blocks": [{"pos": [1, 1, 0], "state": 0}],
        "entities": [{"pos": [0.5, 0.0, 0.5], "nbt": cart}],
    }
    bedrock_palette = [
        bedrock("trapdoor", direction=1, open_bit=True, upside_down_bit=True),
        bedrock("stone_stairs", weirdo_direction=2, upside_down_bit=False),
        bedrock("snow_layer", height=3),
        bedrock("water", liquid_depth=0),
    ]
    layers = {
        "block_indices": [[0, 1, 2, -1], [-1, 3, -1, -1]],
        "palette": {"default": {"block_palette": bedrock_palette}},
    }
    old_section = {"Y": 0, "Blocks": bytes([1, 85]) + bytes(4094), "Data": bytes([1]) + bytes(2047)}
    pig = {"id": "PigZombie", "Pos": [1.5, 1.0, 0.5]}
    return {
        "sponge.schem": sponge(
            (18, 1, 1),
            palette,
            bytes([0, 1, 0xC8, 1, 0xC8, 1] + [0] * 13 + [1]),
            Entities=[{"Id": cart["id"], "Pos": [0.5, 1.0, 0.5], "Data": cart}],
        ),
        "litematica.litematic": nbt({"Version": 6, "MinecraftDataVersion": 3465, "Regions": regions}),
        "litematica-4.litematic": nbt({"Version": 4, "Regions": {"old": old_region}}),
        "mcedit.schematic": mcedit((17, 2, 1), blocks, Entities=[pig], SchematicaMapping={"minecraft:stone": 1}),
        "structure.nbt": nbt(structure),
        "bedrock_structure.mcstructure": nbt({"size": [2, 1, 2], "structure": layers}, "<"),
        "region-plain.mca": region({0: flat_chunk(0, 0)}, method=3),
        "region-lz4.mca": region({0: lz4_blocks(flat_chunk(0, 0))}, method=4),
        "region-zlib.mca": region({0: flat_chunk(0, 0)}),
        "region-1.12.mca": region(
            {0: nbt({"Level": {"xPos": 0, "zPos": 0, "Sections": [old_section], "Entities": [pig]}})}, method=3
        ),
    }


if __name__ == "__main__":
    EXAMPLES.mkdir(exist_ok=True)
    for file_name, content in examples().items():
        (EXAMPLES / file_name).write_bytes(content)
