import json
import shutil
import tempfile
import unittest
from pathlib import Path

from program import ROOT, mobwise

SCENE = "examples/first-path.toml"
VILLAGE = "tests/recorded/worlds/village-plains.schem"
WALK = ["--mob", "zombie", "--from", "105,30,47", "--to", "111,29,39"]


class PathCommand(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_tells_how_each_search_ends(self) -> None:
        for options, words in {
            "": "The villager arrives at 12,64,5 in 19 steps.",
            "--reach 2": "arrives within reach of 12,64,5: it stops at 11,64,6, 2 blocks away",
            "--mob Minecraft:ZOMBIE": "The zombie does not reach 12,64,5: it stops at 12,64,8",
            "--mob zombie --doors --baby": "The baby zombie arrives at",
            "--no-doors": "It tried every cell that it can get to",
            "--edit 11,64,7..11,65,7=iron_door[half=upper]": "does not reach",
            "--range 5": "It plans no farther than 5 blocks",
            "--range 5.123": "It plans no farther than 5.12 blocks",
            "--visit-multiplier 0.01": "It gave up after 6 nodes",
            "--to 12,70,5": "The game moved the target from 12,70,5 to 12,64,5",
            "--to 12,64,5 --to 2,64,1": "arrives at 2,64,1 in 1 step.",
            "--to 5000,64,5": "The target is far outside the build",
            "--cost walkable=-1": "does not reach",
            "--from 1,70,1": "start it at 1,64,1",
            "--mob cod": "It searches only while it is in water",
        }.items():
            with self.subTest(options):
                run = mobwise("path", SCENE, *options.split())
                self.assertEqual((run.returncode, run.stderr), (0, ""))
                self.assertIn(words, run.stdout)

    def test_lists_nodes_and_draws_a_map_without_colour(self) -> None:
        text = mobwise("path", SCENE).stdout
        self.assertRegex(text, r"17 +11 +64 +7 +WALKABLE_DOOR +0 +oak_door")
        self.assertIn("S start", text)
        self.assertNotIn("\x1b", text)

    def test_takes_positions_as_pasted(self) -> None:
        for start in (["-19,64,-19"], ["-19 64 -19"], ["-19", "64", "-19"], ["-18.5", "/", "64.0", "/", "-18.5"]):
            with self.subTest(start):
                run = mobwise("path", "--origin=-20,0,-20", "--to", "-8,64,-15", "--from", *start, SCENE, "--json")
                answer = json.loads(run.stdout)
                self.assertEqual((answer["from"], answer["reached"]), ([-18.5, 64, -18.5], True))

    def test_draws_a_picture_but_never_over_an_input(self) -> None:
        build = self.folder / "我的 基地.schem"
        shutil.copy(ROOT / VILLAGE, build)
        scene = self.folder / "scene.toml"
        scene.write_text(f'world = "{build.name}"', encoding="utf-8")
        self.assertEqual(mobwise("path", scene, *WALK, "--png", self.folder / "a.png").returncode, 0)
        self.assertTrue((self.folder / "a.png").read_bytes().startswith(b"\x89PNG"))
        (self.folder / "link.png").symlink_to(build)
        for output in (scene, build, self.folder / "link.png"):
            self.assertIn("would overwrite your input", mobwise("path", scene, *WALK, "--png", output).stderr)
        self.assertEqual(build.read_bytes(), (ROOT / VILLAGE).read_bytes())

    def test_gives_one_sentence_for_bad_input(self) -> None:
        (self.folder / "empty.schem").touch()
        (self.folder / "cut.schem").write_bytes((ROOT / VILLAGE).read_bytes()[:5000])
        cases: list[tuple[list[str | Path], int, str]] = [
            (["absent.schem", *WALK], 1, "absent.schem"),
            ([self.folder / "empty.schem", *WALK], 1, "empty"),
            ([self.folder / "cut.schem", *WALK], 1, "cut.schem"),
            (["LICENSE", *WALK], 1, "is not a build"),
            ([SCENE, "--mob", "zombi"], 1, 'did you mean "zombie"?'),
            ([SCENE, "--edit", "1,2,3=stnoe"], 1, 'did you mean "stone"?'),
            ([SCENE, "--from", "1", "-inf", "3"], 1, "three finite numbers"),
            ([SCENE, "--from", "900,64,3"], 1, "far outside the build, which spans 0,62,0 to 14,65,8"),
            ([SCENE, "--reach", "far"], 2, "--reach needs a finite number"),
            ([SCENE, "--mbo", "cow"], 2, 'did you mean "--mob"?'),
            ([SCENE, "--to"], 2, "--to needs a value"),
            ([VILLAGE, *WALK[:4]], 2, "--to X,Y,Z is missing"),
        ]
        for words, status, part in cases:
            with self.subTest(words):
                run = mobwise("path", *words)
                self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (status, "", 1))
                self.assertIn(part, run.stderr)


if __name__ == "__main__":
    unittest.main()
