"""`mobwise demo`."""

import json
import tempfile
import unittest
from pathlib import Path

from program import mobwise

DOOR = [6, 64, 6]


class Demo(unittest.TestCase):
    def test_the_villager_goes_through_the_door_and_the_zombie_stops_before_it(self) -> None:
        answer = json.loads(mobwise("demo", "--json").stdout)
        self.assertTrue(answer["villager"]["reached"])
        self.assertIn(DOOR, answer["villager"]["nodes"])
        self.assertFalse(answer["zombie"]["reached"])
        self.assertEqual(answer["zombie"]["nodes"][-1], [6, 64, 7])
        self.assertEqual(json.loads(mobwise("batch", stdin='{"op": "demo"}\n').stdout), answer)

    def test_it_draws_both_in_plain_text_and_in_a_picture(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder) / "demo.png"
            text = mobwise("demo", "--png", picture).stdout
            self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"))
        self.assertIn("V villager", text)
        self.assertIn("Z zombie", text)
        self.assertNotIn("\x1b", text)

    def test_the_command_that_it_offers_gets_the_zombie_in(self) -> None:
        _, *words = mobwise("demo").stdout.splitlines()[-1].split()
        self.assertIn(DOOR, json.loads(mobwise(*words, "--json").stdout)["nodes"])


if __name__ == "__main__":
    unittest.main()
