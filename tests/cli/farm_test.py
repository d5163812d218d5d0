import json
import tempfile
import unittest
from pathlib import Path

from program import mobwise

FARM = "examples/modern-iron-farm.toml"
PASTURE = "examples/pasture.toml"
WORLDS = "tests/recorded/worlds"


class FarmAndWanderCommands(unittest.TestCase):
    def test_tell_their_findings(self) -> None:
        for command, words in {
            f"farm {FARM}": "This looks like an iron farm",
            f"farm {FARM} --kind Trading-Hall": "Taken as a trading hall.",
            f"farm {FARM} --edit 2,65,2..2,65,4=air": "never_calm: 3 villagers",
            f"farm {WORLDS}/iron-farm.schem --no-file-mobs --mob villager --mob Zombie@5,24,2": "No fault found.",
            f"farm {WORLDS}/iron-farm.schem --no-file-mobs --mob zombie --from 5 24 2": "There are no villagers",
            f"farm {WORLDS}/breeder.schem": "The bed at 7,6,12 does not count",
            f"farm {WORLDS}/egg-lure.schem": "and 3 more; --all lists them.",
            f"wander {PASTURE} --runs 2": "It prefers the grass block",
            f"wander {PASTURE} --runs 0": "of picks",
            f"wander {PASTURE} --runs 2 --from 5,70,5": "where it lands, at 5,64,5",
            f"wander {PASTURE} --runs 2 --edit 10,64,1..10,64,9=air": "on average, give or take",
            f"wander {PASTURE} --runs 0 --lead 2,64,2 --radius 5": "Its home at 2,64,2",
            f"wander {WORLDS}/breeder.schem --mob villager --runs 2": "The start is the file's villager",
        }.items():
            with self.subTest(command):
                run = mobwise(*command.split())
                self.assertEqual((run.returncode, run.stderr), (0, ""))
                self.assertIn(words, run.stdout)

    def test_refuse_slips(self) -> None:
        for command, status, words in (
            (f"wander {WORLDS}/breeder.schem", 2, "--mob NAME is missing"),
            (f"wander {PASTURE} --from 15,64,15", 1, "does not hold the mob's feet"),
            (f"wander {PASTURE} --mob bat", 1, "does not wander by picking targets"),
            (f"farm {FARM} --png {FARM}", 1, "would overwrite your input"),
            (f"farm {FARM} --mob zombie@900,64,0", 0, "far outside the build"),
        ):
            with self.subTest(command):
                run = mobwise(*command.split())
                self.assertEqual(run.returncode, status)
                self.assertIn(words, run.stderr)

    def test_write_json_and_a_picture(self) -> None:
        picture = Path(self.enterContext(tempfile.TemporaryDirectory())) / "picture.png"
        farm = json.loads(mobwise("farm", FARM, "--edit", "2,65,3=glass", "--json", "--png", picture).stdout)
        self.assertEqual([(fault["code"], fault["at"]) for fault in farm["faults"]], [("no_scare", [2, 65, 3])])
        self.assertEqual(picture.read_bytes()[1:4], b"PNG")
        picture.unlink()
        wander = json.loads(mobwise("wander", PASTURE, "--runs", "2", "--json", "--png", picture).stdout)
        self.assertAlmostEqual(sum(row[3] for row in wander["targets"]) + wander["no_target"], 1)
        self.assertAlmostEqual(sum(row[3] for row in wander["heat"]), 1)
        self.assertEqual(picture.read_bytes()[1:4], b"PNG")


if __name__ == "__main__":
    unittest.main()
