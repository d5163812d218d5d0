import csv
import json
import tempfile
import unittest
from pathlib import Path
from typing import Any

from program import ROOT, mobwise

Json = dict[str, Any]
FIELD = {"fill": [{"from": [-60, 63, -60], "to": [60, 63, 60], "block": "grass_block"}]}
COW = {"mob": "cow", "at": "0 64 0"}


def answers(*requests: Json, threads: int = 1) -> list[Json]:
    lines = "".join(json.dumps({"op": "simulate"} | request) + "\n" for request in requests)
    return [json.loads(line) for line in mobwise("batch", f"--threads={threads}", stdin=lines).stdout.splitlines()]


def example(name: str, *without: str) -> Json:
    """The scene's answer; with two words, that of the scene with the first replaced by the second."""
    text = (ROOT / "examples" / f"{name}.toml").read_text(encoding="utf-8")
    return answers({"world": {"scene": text.replace(without[0], without[1]) if without else text}})[0]


class Tricks(unittest.TestCase):
    def test_rails_stop_a_chase(self) -> None:
        guarded = example("rail-guard")
        self.assertEqual(guarded["event_counts"], {"targeted": 1})
        self.assertLess(guarded["creatures"][0]["end"][0], 9)
        self.assertIn("caught", example("rail-guard", '"rail[shape=north_south]"', '"air"')["event_counts"])

    def test_open_trapdoors_drop_mobs_into_a_pit(self) -> None:
        self.assertEqual([mob["end"][1] for mob in example("trapdoor-pit")["creatures"]], [57] * 3)
        bare = example("trapdoor-pit", "oak_trapdoor[half=top,open=true]", "air")
        self.assertEqual([mob["end"][1] for mob in bare["creatures"]], [64] * 3)

    def test_a_zombie_climbs_scaffolding_to_an_egg(self) -> None:
        self.assertIn("egg_broken", example("scaffolding-climb")["event_counts"])
        self.assertNotIn("egg_broken", example("scaffolding-climb", "scaffolding[distance=0]", "air")["event_counts"])

    def test_a_zombie_goes_round_magma(self) -> None:
        def crosses(answer: Json) -> bool:
            self.assertIn("caught", answer["event_counts"])
            return any(6 <= x < 11 and z < 8 for x, _, z in answer["creatures"][0]["positions"])

        self.assertFalse(crosses(example("magma-detour")))
        self.assertTrue(crosses(example("magma-detour", "magma_block", "stone")))

    def test_a_files_piglins_fall_when_they_do_in_the_game(self) -> None:
        positions = [
            mob["positions"] for mob in answers({"world": "tests/recorded/worlds/egg-lure.schem"})[0]["creatures"]
        ]
        for track, recorded in zip(positions[:6], (88, 137, 123, 151, 183, 241), strict=True):
            self.assertAlmostEqual(next(tick for tick, (_, y, _) in enumerate(track) if y <= 4), recorded, delta=3)


class Requests(unittest.TestCase):
    def test_one_seed_gives_one_result_on_any_threads(self) -> None:
        kinds = ("zombie", "villager", "cow", "iron_golem")
        herd = [{"mob": kinds[n % 4], "at": [n % 16 * 3, 64, n // 16 * 3]} for n in range(160)]
        request = {"world": FIELD, "creatures": herd, "ticks": 200, "every": 50}
        self.assertEqual(answers(request), answers(request, threads=2))
        self.assertNotEqual(answers(request), answers(request | {"seed": 1}))

    def test_stepping_gives_what_one_run_does_even_backwards_and_with_new_edits(self) -> None:
        scene = {"world": FIELD, "creatures": [COW], "seed": 3}
        hole = {"edits": [{"from": [-30, 63, -30], "to": [30, 63, 30], "block": "air", "tick": 450}]}
        plain, holed = (
            a["creatures"][0]["positions"] for a in answers(*(scene | e | {"ticks": 600} for e in ({}, hole)))
        )
        self.assertNotEqual(plain[460], holed[460])
        steps = [(0, {}), (200, {}), (400, hole), (200, {}), (440, {}), (460, hole)]
        for (since, edits), answer in zip(
            steps, answers(*(scene | edits | {"since": since, "ticks": 20} for since, edits in steps)), strict=True
        ):
            self.assertEqual(answer["creatures"][0]["positions"], (holed if edits else plain)[since : since + 21])

    def test_players_draw_mobs_and_move_on_cue(self) -> None:
        player = {"at": "50 64 0", "moves": [{"tick": 50, "at": "-5 64 0"}, {"tick": 200, "present": False}]}
        zombie = {"mob": "zombie", "at": "0 64 0"}
        events = answers({"world": FIELD, "creatures": [zombie], "players": [player], "ticks": 210})[0]["events"]
        self.assertEqual([event["event"] for event in events], ["targeted", "caught", "lost_target"])
        self.assertGreaterEqual(events[0]["tick"], 50)

    def test_long_runs_are_sampled(self) -> None:
        answer = answers({"world": FIELD, "creatures": [COW] * 5, "ticks": 100_000, "player_nearby": False})[0]
        self.assertEqual((answer["every"], len(answer["creatures"][0]["positions"])), (3, 33_334))

    def test_refusals_name_the_cause(self) -> None:
        cases: list[tuple[Json, str]] = [
            ({}, "no mobs to simulate"),
            ({"creatures": [COW | {"mob": "cwo"}]}, '"cow"'),
            ({"creatures": [COW | {"stil": True}]}, '"still"'),
            ({"creatures": [COW], "time": "nihgt"}, "night"),
            ({"creatures": [COW], "ticks": 10**9}, "ticks"),
            ({"creatures": [COW], "ticks": 10**7, "every": 1}, "make it 5 or more"),
        ]
        for (_, words), answer in zip(cases, answers(*({"world": FIELD} | keys for keys, _ in cases)), strict=True):
            self.assertIn(words, answer["error"])


class Command(unittest.TestCase):
    def test_says_who_stays_put_and_writes_files_but_never_over_the_scene(self) -> None:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        scene = folder / "scene.json"
        others = [{"mob": "rabbit", "at": "3 64 0"}, {"mob": "villager", "at": "6 64 0"}]
        scene.write_text(json.dumps({"world": FIELD, "creatures": others}), encoding="utf-8")
        options = ["--mob=zombie", "--from=0,64,0", "--ticks=100", "--every=10", "--time=18000"]
        run = mobwise("simulate", scene, *options, "--csv", folder / "a.csv", "--png", folder / "a.png")
        self.assertIn("rabbit 1 at 3.5,64.0,0.5: its way of moving is not modelled", run.stdout)
        self.assertIn("Villagers only stroll", run.stdout)
        self.assertTrue((folder / "a.png").read_bytes().startswith(b"\x89PNG"))
        rows = list(csv.DictReader((folder / "a.csv").read_text(encoding="utf-8").splitlines()))
        self.assertEqual([int(row["tick"]) for row in rows], sorted(int(row["tick"]) for row in rows))
        self.assertEqual(sum(row["mob"] == "zombie" and not row["event"] for row in rows), 11)
        self.assertIn(("targeted", "3", "2"), [(row["event"], row["id"], row["other"]) for row in rows])
        self.assertIn("would overwrite your input", mobwise("simulate", scene, "--csv", scene).stderr)


if __name__ == "__main__":
    unittest.main()
