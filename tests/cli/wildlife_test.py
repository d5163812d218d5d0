import json
import tempfile
import unittest
from pathlib import Path
from typing import Any

from program import mobwise

Json = dict[str, Any]
FIELD = {"fill": [{"from": [-60, 63, -60], "to": [60, 63, 60], "block": "grass_block"}]}
WOLF = {"species": "gray_wolf", "at": "0 64 0"}


def ask(**request: object) -> Json:
    line = json.dumps({"op": "simulate", "world": FIELD, "wildlife": [WOLF], "ticks": 20} | request)
    answer: Json = json.loads(mobwise("batch", stdin=line).stdout)
    return answer


def started(answer: Json) -> set[str]:
    return {event["detail"] for event in answer["events"] if event["event"] == "behaviour_started"}


class Examples(unittest.TestCase):
    def test_each_shows_what_it_promises(self) -> None:
        promises = {
            "wildlife": ({"night", "howled", "whistled"}, {"chase", "shun_fire", "driven", "herd"}),
            "sea": ({"blew", "buried", "died"}, {"breathe", "flop"}),
            "riding": ({"thrown", "saddled", "refused"}, {"buck", "follow_call", "carry_rider", "balk"}),
            "pigs": ({"buried", "ate"}, {"burrow"}),
        }
        for name, (events, behaviours) in promises.items():
            with self.subTest(name):
                answer = json.loads(mobwise("simulate", f"examples/{name}.toml", "--json").stdout)
                self.assertEqual(events - set(answer["event_counts"]), set())
                self.assertEqual(behaviours - started(answer), set())
                self.assertEqual(answer["assumptions"], [])
                self.assertGreater(min(creature["end"][1] for creature in answer["creatures"]), 50, "one fell off")


class Scenes(unittest.TestCase):
    def test_the_chronicle_and_the_timeline_tell_why(self) -> None:
        hurts = [{"second": second, "do": "hurt", "who": 1, "by": "Ann", "amount": 0.4} for second in (1, 2)]
        scene = {"world": FIELD, "wildlife": [WOLF], "players": [{"name": "Ann", "at": "5 64 0"}], "events": hurts}
        with tempfile.TemporaryDirectory() as folder:
            file, plain, explained = (Path(folder, name) for name in ("scene.json", "plain.png", "explained.png"))
            file.write_text(json.dumps(scene), encoding="utf-8")
            mobwise("simulate", file, "--ticks=100", "--png", plain)
            text = mobwise("simulate", file, "--ticks=100", "--explain=1", "--png", explained).stdout
            heights = [int.from_bytes(png.read_bytes()[20:24], "big") for png in (plain, explained)]
        self.assertIn("2.1 s: gray wolf 1 stops chasing and flees, 300 against 200\n", text)
        self.assertIn("gray wolf 1 loses 40% of its health to Ann\n", text)
        self.assertRegex(text, r"\n  chase +2\d\.\d +200 +\.+-*#+-*\.+\n")
        self.assertGreater(heights[1], heights[0] + 400)

    def test_a_campfire_that_is_lit_later_is_shunned(self) -> None:
        fire = {"tick": 100, "at": [4, 64, 0], "block": "campfire"}
        self.assertNotIn("shun_fire", started(ask(time="midnight", ticks=99, edits=[fire])))
        self.assertIn("shun_fire", started(ask(time="midnight", ticks=200, edits=[fire])))

    def test_species_are_scattered_over_any_world(self) -> None:
        words = [
            "tests/recorded/worlds/swamp.schem",
            "--wildlife=zebra=3",
            "--wildlife=duck=2",
            "--ticks=200",
            "--json",
        ]
        creatures = json.loads(mobwise("simulate", *words).stdout)["creatures"]
        self.assertEqual([creature["mob"] for creature in creatures], ["zebra"] * 3 + ["duck"] * 2)

    def test_birds_do_not_sink_past_the_edge_of_the_world(self) -> None:
        raft = {"fill": [{"from": [-6, 63, -6], "to": [6, 63, 6], "block": "stone"}]}
        birds = ask(world=raft, wildlife=[{"species": "raven", "at": "0 64 0", "count": 4}], ticks=6000)["creatures"]
        self.assertGreater(max(abs(x) for bird in birds for x, _, _ in bird["positions"]), 8)
        self.assertGreater(min(y for bird in birds for _, y, _ in bird["positions"]), 55)

    def test_an_event_that_cannot_happen_is_reported(self) -> None:
        answer = ask(players=[{"at": "3 64 0"}], events=[{"second": 0.5, "do": "mount", "mount": 1}])
        self.assertIn("The event at 0.5 s was skipped. Player 2 cannot ride gray_wolf 1", answer["assumptions"][0])


class Species(unittest.TestCase):
    def test_a_printed_species_reads_back_the_same(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for name in ("gray_wolf", "horse", "yellow_ray", "bison"):
                file = Path(folder, f"{name}.toml")
                file.write_text(
                    mobwise("species", name).stdout.replace(f'"{name}"]', '"copy"]').replace(f'"{name}".', '"copy".')
                )
                copy = json.loads(mobwise("species", "copy", "--species", file, "--json").stdout)["species"]["copy"]
                self.assertEqual(copy, json.loads(mobwise("species", name, "--json").stdout)["species"][name])

    def test_the_data_file_gives_the_built_in_table(self) -> None:
        self.assertEqual(
            mobwise("species", "--species=data/species.json", "--json").stdout, mobwise("species", "--json").stdout
        )

    def test_one_may_be_like_another_in_any_order(self) -> None:
        species = {"a": {"like": "b", "move": {"walk": 1}}, "b": {"like": "zebra", "behaviours": {"flee": False}}}
        line = json.dumps({"op": "species", "species": species, "name": "A"})
        made = json.loads(mobwise("batch", stdin=line).stdout)["species"]["a"]
        self.assertEqual((made["move"]["walk"], made["body"]["mass"], "flee" in made["behaviours"]), (1, 300, False))

    def test_mistakes_are_refused_with_their_place(self) -> None:
        mistakes: list[tuple[Json, str]] = [
            ({"like": "grey_wolf"}, 'did you mean "gray_wolf"?'),
            ({"like": "zebra", "move": {"wlak": 3}}, "species.pet.move.wlak"),
            ({"like": "zebra", "body": {"mass": -1}}, "species.pet.body.mass"),
            ({"like": "zebra", "behaviours": {"flea": {}}}, 'did you mean "flee"?'),
            ({"like": "zebra", "behaviours": {"flee": {"low_health": 2}}}, "species.pet.behaviours.flee.low_health"),
            ({"like": "zebra", "behaviours": {"burrow": {"block": "mudd"}}}, 'did you mean "mud"?'),
            ({"like": "zebra", "behaviours": {"burrow": {}}}, "needs a block"),
            ({"move": {"walk": 3}}, 'needs "like"'),
        ]
        for entry, words in mistakes:
            with self.subTest(words):
                self.assertIn(words, ask(species={"pet": entry})["error"])
        self.assertIn("cannot be called", ask(species={"=cmd()": {"like": "zebra"}})["error"])
        self.assertIn("nobody's name", ask(explain="Rex")["error"])
        self.assertIn("must be a player", ask(events=[{"second": 0, "do": "whistle"}])["error"])


if __name__ == "__main__":
    unittest.main()
