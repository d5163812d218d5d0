"""Builds and worlds of every format: their states, entities, warnings and refusals."""

import gzip
import json
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from program import ROOT, mobwise

sys.path.append(str(ROOT / "tools"))
import example_files as make

SAMPLES = ROOT.parent / "shared" / "samples"


def ask(op: str, world: Path, **keys: Any) -> Any:
    return json.loads(mobwise("batch", stdin=json.dumps({"op": op, "world": str(world)} | keys)).stdout)


class Files(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, content: bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
        return path

    def expect(self, world: Path, wanted: dict[make.Triple, str], **keys: Any) -> None:
        """Each cell has the name, and at least the properties, that are given."""
        answer = ask("blocks", world, at=list(wanted), **keys)
        self.assertNotIn("error", answer)
        for (cell, want), got in zip(wanted.items(), answer["states"], strict=True):
            expected, found = make.state(want), make.state(got)
            self.assertEqual(found, expected | {"Properties": found["Properties"] | expected["Properties"]}, cell)

    def row(self, example: str, *states: str) -> None:
        self.expect(make.EXAMPLES / example, {(x, 0, 0): state for x, state in enumerate(states)})

    def test_the_examples_are_what_the_script_writes(self) -> None:
        for name, content in make.examples().items():
            if "zlib" not in name:
                self.assertEqual((make.EXAMPLES / name).read_bytes(), content, name)

    def test_old_states_are_upgraded(self) -> None:
        self.row("sponge.schem", "dirt_path", "cobblestone_wall[east=low]")
        self.row("litematica-4.litematic", "air", "granite", "brick_slab[type=top]", "oak_fence", "wall_torch")
        self.row("region-1.12.mca", "granite", "oak_fence[west=true,east=false]")
        self.expect(make.EXAMPLES / "structure.nbt", {(1, 1, 0): "iron_chain[axis=x]", (0, 0, 0): "air"})

    def test_regions_overlap_and_run_backwards(self) -> None:
        self.row("litematica.litematic", "dirt", "sand", "sand")

    def test_legacy_states_come_from_their_neighbours(self) -> None:
        door = "oak_door[facing=south,open=true,hinge=right,half={}]"
        wanted = {(0, 0, 0): door.format("lower"), (0, 1, 0): door.format("upper")}
        wanted |= {(2, 0, 0): "oak_stairs[shape=outer_left]", (3, 0, 0): "oak_stairs[shape=straight]"}
        wanted |= {(5, 0, 0): "chest[type=left]", (6, 0, 0): "chest[type=right]"}
        wanted |= {(8, 0, 0): "cobblestone_wall[up=true,east=low]", (9, 0, 0): "cobblestone_wall[up=false]"}
        self.expect(make.EXAMPLES / "mcedit.schematic", wanted | {(15, 0, 0): "oak_fence[east=true,west=false]"})

    def test_bedrock_properties_are_translated(self) -> None:
        world = make.EXAMPLES / "bedrock_structure.mcstructure"
        wanted = {(0, 0, 0): "oak_trapdoor[facing=west,open=true,half=top]", (1, 0, 0): "snow[layers=4]"}
        wanted |= {(0, 0, 1): "cobblestone_stairs[facing=south,waterlogged=true,shape=straight]", (1, 0, 1): "air"}
        self.expect(world, wanted)
        self.assertIn("Java Edition's", ask("info", world)["warnings"][0])

    def test_unknown_blocks_get_stand_ins_and_can_be_mapped(self) -> None:
        world = make.EXAMPLES / "sponge.schem"
        self.expect(world, {(2, 0, 0): "stone_slab[type=top]"})
        unknown = {"name": "mod:marble_slab", "count": 2, "stand_in": "stone_slab"}
        self.assertEqual(ask("info", world)["unknown_blocks"], [unknown])
        self.expect(world, {(2, 0, 0): "oak_slab[type=top]"}, block_map={"Mod:Marble_Slab": "oak_slab"})
        self.assertNotIn("nknown", mobwise("info", world, "--map", "mod:marble_slab=air").stdout)
        self.expect(make.EXAMPLES / "mcedit.schematic", {(12, 0, 0): "glass"}, block_map={"253": "glass"})

    def test_passengers_and_attributes_are_read(self) -> None:
        zombie = {"mob": "zombie", "baby": True, "breaks_doors": True, "size": None, "follow_range": 30}
        for name, at in ("sponge.schem", [0.5, 1.25, 0.5]), ("structure.nbt", [0.5, 0.25, 0.5]):
            self.assertEqual(ask("info", make.EXAMPLES / name)["mobs"], [zombie | {"at": at, "rides": "minecart"}])
        self.assertEqual(ask("info", make.EXAMPLES / "litematica.litematic")["mobs"][0]["at"], [0.5, -0.5, -0.5])
        self.assertEqual(ask("info", make.EXAMPLES / "region-1.12.mca")["entities"], {"zombified_piglin": 1})

    def test_the_start_and_target_can_be_named(self) -> None:
        mobs = [{"Id": "zombie", "Pos": [0.5, 1.0, 0.5], "Data": {"CanBreakDoors": True}}]
        mobs += [{"Id": "villager", "Pos": [x, 1.0, 0.5]} for x in (7.5, 5.5)]
        palette = {"air": 0, "stone": 1, "oak_door[facing=east]": 2, "red_bed[part=foot]": 3, "red_bed[part=head]": 4}
        data = bytes([1] * 10 + [0, 0, 2, 0, 0, 0, 0, 0, 3, 4] + [0, 0, 2] + [0] * 7)
        world = self.write("我的 房子.schem", gzip.compress(make.sponge((10, 3, 1), palette, data, Entities=mobs)))
        chase = ask("path", world, mob="zombie", to="Villager", origin=[100, 0, 0])
        self.assertEqual((chase["nodes"][0], chase["target"], chase["reached"]), ([100, 1, 0], [105, 1, 0], True))
        self.assertFalse(ask("path", world, mob="zombie", to="villager", state={"can_open_doors": False})["reached"])
        self.assertEqual(ask("path", world, mob="villager", to="bed", details=True)["to"], [[9, 1, 0]])
        self.assertEqual(ask("path", world, mob="villager", to=[3, 1, 0])["nodes"][0], [5, 1, 0])
        self.assertIn("no cow", ask("path", world, mob="cow", to="bed")["error"])
        self.assertIn('"villager"?', ask("path", world, mob="zombie", to="vilager")["error"])

    def test_a_tall_schematic_loses_nothing(self) -> None:
        self.expect(self.write("tall", make.sponge((1, 500, 1), {"stone": 0}, bytes(500))), {(0, 499, 0): "stone"})

    def test_a_damaged_chunk_is_named_and_the_rest_loads(self) -> None:
        self.write("region/r.0.0.mca", make.region({0: make.flat_chunk(0, 0), 1: make.flat_chunk(1, 0)[:99]}))
        answer = ask("info", self.folder)
        self.assertEqual(answer["non_air"], 256)
        self.assertIn("Chunk 1,0 ", answer["warnings"][0])
        self.assertNotIn("warnings", ask("blocks", self.folder, at=[0, 0, 0]), "only the chunks needed are read")

    def test_dimensions_have_their_own_blocks_and_heights(self) -> None:
        for folder, ground in ("", "dirt"), ("DIM-1/", "netherrack"), ("dimensions/pack/moon/", "sand"):
            self.write(folder + "region/r.0.0.mca", make.region({0: make.flat_chunk(0, 0, ground)}))
        self.expect(self.folder, {(0, 0, 0): "dirt"})
        self.expect(self.folder, {(0, 0, 0): "sand"}, dimension="moon")
        nether = ask("info", self.folder, dimension="Nether")
        self.assertEqual((nether["blocks"], nether["heights"]), ({"netherrack": 256}, [0, 255]))
        self.assertIn("it has overworld, pack:moon, the_nether", ask("info", self.folder, dimension="end")["error"])

    def test_each_refusal_names_its_cause(self) -> None:
        self.write("bedrock/db/CURRENT", b"")
        refusals = {
            "Bedrock": self.folder / "bedrock",
            "zip": self.write("a", b"PK\x03\x04" + bytes(30)),
            "empty": self.write("b", b""),
            "not a build": self.write("c", b"hello"),
            "512 levels": self.write("d", b"\x0a\0\0" * 600),
            "limit": self.write("e", make.sponge((65535, 2000, 65535), {}, b"")),
            "fewer blocks": self.write("f", make.sponge((1000, 1000, 1000), {}, b"")),
        }
        for cause, world in refusals.items():
            self.assertIn(cause, ask("info", world)["error"])
        bomb = self.write("g", gzip.compress(b"\x0a" + bytes(3 << 20)))
        self.assertIn("memory cap", mobwise("info", bomb, "--memory", "2MB").stderr)

    @unittest.skipUnless(SAMPLES.exists(), "the samples are not here")
    def test_names_and_ids_of_1_12_give_the_same_blocks(self) -> None:
        cells = [[x, 0, z] for x in range(0, 147, 2) for z in range(0, 149, 2)]
        files = ("lit4-all-states-1.12.litematic", "mcedit-all-states.schematic")
        by_name, by_id = (ask("blocks", SAMPLES / name, at=cells)["states"] for name in files)
        # Pots and the tops of tall plants take their kind from a block entity or from their other half.
        pairs = [(a, b) for a, b in zip(by_name, by_id, strict=True) if "pot" not in b and "[half=upper]" not in a]
        self.assertGreater(len(set(pairs)), 1000)
        self.assertEqual({(a, b) for a, b in pairs if make.state(a)["Name"] != make.state(b)["Name"]}, set())


if __name__ == "__main__":
    unittest.main()
