"""`mobwise village`, and the living villages of examples/."""

import csv
import json
import tempfile
import unittest
from pathlib import Path
from typing import Any

from program import ROOT, mobwise

FARM = "examples/iron-farm.toml"
SAMPLES = ROOT.parent / "shared" / "samples"


def answer_to(*words: str | Path) -> Any:
    return json.loads(mobwise(*words, "--json").stdout)


def events(answer: Any, name: str) -> list[Any]:
    return [event for event in answer["events"] if event["event"] == name]


def ask(**request: object) -> Any:
    return json.loads(mobwise("batch", stdin=json.dumps(request)).stdout)


class VillageCommand(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_it_reports_a_farm_and_draws_it(self) -> None:
        text = mobwise("village", FARM, "--runs", "5", "--hours", "1", "--png", self.folder / "farm.png").stdout
        self.assertIn("Village 1: centre 0,64,0, radius 32, 24 doors, 10 villagers", text)
        self.assertIn("8.56 expected", text)
        self.assertTrue((self.folder / "farm.png").read_bytes().startswith(b"\x89PNG"))

    def test_it_says_what_a_change_breaks(self) -> None:
        text = mobwise("village", FARM, "--edit", "11,66,-6..11,66,-3=glass").stdout
        self.assertIn("no: it has 20 of the 21 doors needed", text)
        self.assertIn("10,64,-6  5 of the 5 cells see the sky both west and east of it; cover one", text)

    def test_saved_villages_keep_their_doors_under_a_roof_and_are_not_overwritten(self) -> None:
        saved = self.folder / "villages.dat"
        one = [FARM, "--villager", "0,64,0"]
        mobwise("village", *one, "--save", saved)
        roofed = [*one, "--edit", "-20,70,-20..20,70,20=stone"]
        self.assertEqual(answer_to("village", *roofed)["villages"], [])
        doors = answer_to("village", *roofed, "--load", saved)["doors"]
        self.assertEqual([door["verdict"] for door in doors], ["remembered"] * 24)
        self.assertIn("would overwrite your input", mobwise("village", *one, "--load", saved, "--save", saved).stderr)

    def test_bad_requests_get_a_sentence(self) -> None:
        faults: list[tuple[dict[str, Any], str]] = [
            ({"villagers": [{"at": [0, 64, 0], "inventory": [["bred", 3]]}]}, 'did you mean "bread"'),
            ({"villagers": [{"at": [0, 64, 0], "count": 10**9}]}, "more than 20000 villagers"),
            ({"load": {"Villages": [{"CY": 99999}]}}, "does not lie in the world"),
            ({"load": {"Vilages": []}}, 'did you mean "villages"'),
            ({"load": "missing.dat"}, "cannot be read"),
            ({"snapshots": [5, 2]}, "rising order"),
        ]
        for keys, words in faults:
            with self.subTest(words):
                self.assertIn(words, ask(op="village", world=FARM, **keys)["error"])

    @unittest.skipUnless(SAMPLES.exists(), "needs ../shared")
    def test_a_generated_village_of_the_game(self) -> None:
        world = SAMPLES / "anvil-1.12-villages"
        (village,) = answer_to("village", world)["villages"]
        self.assertEqual((village["doors"], village["villagers"]), (15, 22))
        self.assertEqual(village["missing_for_golems"], [{"what": "doors", "has": 15, "needs": 21}])
        night = answer_to("simulate", world, "--rules", "village", "--time", "13000", "--ticks", "3000", "--every", "0")
        self.assertGreater(night["event_counts"]["door_opened"], 5)
        self.assertEqual([creature.get("profession") for creature in night["creatures"]].count("nitwit"), 7)


class LivingVillages(unittest.TestCase):
    def test_the_iron_farm_sends_its_golems_to_the_lava(self) -> None:
        answer = answer_to("simulate", FARM, "--every", "0")
        spawns, deaths = events(answer, "golem_spawned"), events(answer, "died")
        self.assertGreaterEqual(len(spawns), 4)
        self.assertGreaterEqual(len(deaths), len(spawns) - 1)
        self.assertEqual({death["detail"] for death in deaths}, {"lava"})

    def test_the_breeder_passes_the_cap(self) -> None:
        answer = answer_to("simulate", "examples/breeder.toml", "--every", "0")
        self.assertGreaterEqual(len(events(answer, "born")), 3)
        self.assertEqual((answer["villages"][0]["doors"], answer["villages"][0]["villagers"]), (6, 1))

    def test_the_crop_farm_fills_its_hoppers(self) -> None:
        answer = answer_to("simulate", "examples/crop-farm.toml", "--every", "0")
        self.assertGreater(answer["collected"]["carrot"], 60)
        self.assertGreater(len(events(answer, "planted")), 30)
        self.assertEqual(answer["creatures"][1]["inventory"], [])

    def test_the_siege_comes_at_midnight_and_the_golems_fight_it(self) -> None:
        answer = answer_to("simulate", "examples/siege.toml", "--every", "0")
        self.assertEqual([event["tick"] for event in events(answer, "siege_began")], [6000])
        self.assertGreaterEqual(len(events(answer, "zombie_spawned")), 10)
        self.assertLess(events(answer, "door_opened")[0]["tick"], 6000)
        kind = {creature["id"]: creature["mob"] for creature in answer["creatures"]}
        blows = {(kind[hit["other"]], kind[hit["id"]]) for hit in events(answer, "hurt") if "other" in hit}
        self.assertLessEqual({("iron_golem", "zombie"), ("zombie", "iron_golem")}, blows)

    def test_doors_do_not_crowd_the_siege_out_of_the_summary(self) -> None:
        self.assertRegex(mobwise("simulate", "examples/siege.toml", "--no-map").stdout, r"\n +6000 .* siege began ")

    def test_latecomers_have_their_own_ticks_in_the_table(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder) / "siege.csv"
            words = ["examples/siege.toml", "--time", "17700", "--ticks", "400", "--every", "7"]
            spawn = events(answer_to("simulate", *words, "--csv", table), "zombie_spawned")[0]
            rows = list(csv.DictReader(table.read_text(encoding="utf-8").splitlines()))
        ticks = [int(row["tick"]) for row in rows if row["id"] == str(spawn["id"]) and not row["event"]]
        self.assertEqual(ticks, [tick for tick in range(0, 401, 7) if tick >= spawn["tick"]])
        self.assertIn("siege_began", [row["event"] for row in rows if not row["id"]])

    def test_a_player_trades_and_strikes(self) -> None:
        actions = [{"tick": 200, "trade": 1, "uses": 2}, {"tick": 300, "hit": 1, "damage": 30}]
        answer = ask(op="simulate", world=FARM, ticks=400, players=[{"at": "0 64 -14"}], actions=actions)
        self.assertEqual([event["tick"] for event in events(answer, "tier_unlocked")], [259])
        self.assertEqual(answer["creatures"][0]["fate"], "dead")
        self.assertEqual(answer["saved"]["Villages"][0]["Players"], [{"Name": "player 11", "S": 1 - 1 - 2}])

    def test_village_keys_need_village_rules(self) -> None:
        self.assertIn('needs rules = "village"', ask(op="simulate", world=FARM, rules="mobs")["error"])


if __name__ == "__main__":
    unittest.main()
