import json
import tempfile
import unittest
from pathlib import Path

from program import mobwise

SCENE = "examples/first-path.toml"
PIT = "--edit 3,59,0..3,59,8=stone --edit 3,60,0..3,62,8=air --edit 3,63,0..3,63,8=oak_trapdoor[open=true,facing=east]"
PLATES = "--edit 7,64,0..7,65,8=oak_trapdoor[open=true,facing=east]"


class WalkCommand(unittest.TestCase):
    def test_tells_how_each_walk_ends(self) -> None:
        for options, words in {
            "--speed 0.5": "The villager arrives after",
            "--speed 0.5 --to door": "The target is the nearest oak_door",
            "--from 1,70,1 --speed 0.5": "door opened at 11,64,7",
            "--mob zombie": "short of the target; `mobwise path` says why.",
            f"--mob zombie {PIT}": "The zombie falls 4.0 blocks off its path",
            f"--mob zombie {PLATES}": "The zombie is stuck at 6.70,64.00,",
            "--ticks 5": "is still on its way after 5 ticks",
            "--mob cod": "gets no path",
            "--from 1,64,-3": "falls out of the world",
        }.items():
            with self.subTest(options):
                run = mobwise("walk", SCENE, *options.split())
                self.assertEqual((run.returncode, run.stderr), (0, ""))
                self.assertIn(words, run.stdout)

    def test_refuses_a_mob_whose_movement_is_not_modelled(self) -> None:
        run = mobwise("walk", SCENE, "--mob", "rabbit")
        self.assertEqual((run.returncode, run.stdout), (1, ""))
        self.assertIn('"rabbit" moves by rules of its own', run.stderr)

    def test_writes_json_and_a_picture(self) -> None:
        picture = Path(self.enterContext(tempfile.TemporaryDirectory())) / "walk.png"
        answer = json.loads(mobwise("walk", SCENE, "--speed", "0.5", "--json", "--png", str(picture)).stdout)
        self.assertEqual((answer["ending"], answer["plan"]["nodes"][-1]), ("arrived", [12, 64, 5]))
        self.assertEqual((len(answer["positions"]), answer["positions"][-1]), (answer["ticks"], answer["end"]))
        self.assertEqual(picture.read_bytes()[1:4], b"PNG")


if __name__ == "__main__":
    unittest.main()
