import json
import subprocess
import sys
import tempfile
import tomllib
import unicodedata
import unittest
from pathlib import Path
from typing import Any

from program import PROGRAM, ROOT, mobwise

BATTLE = "examples/battle.toml"
PASS = "examples/battle-pass.toml"
SHARED = ROOT.parent / "shared"


def unit(name: str, side: str, kind: str, x: int, y: int = 0, **more: Any) -> dict[str, Any]:
    return {"id": name, "side": side, "class": kind, "at": [x, y], **more}


def ask(battle: Any, **keys: Any) -> Any:
    return json.loads(mobwise("batch", stdin=json.dumps({"op": "tactics", "battle": battle, **keys})).stdout)


class TacticsCommand(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output(self, *words: str | Path) -> str:
        run = mobwise("tactics", *words)
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        return run.stdout

    def answer(self, *words: str | Path) -> Any:
        return json.loads(self.output(*words, "--json"))

    def refusal(self, *words: str | Path) -> str:
        run = mobwise("tactics", *words)
        self.assertEqual((run.returncode, run.stdout), (1, ""))
        return run.stderr

    def written(self, text: str, name: str = "typed.toml") -> Path:
        (self.folder / name).write_bytes(text.encode())
        return self.folder / name

    def test_explains_each_move(self) -> None:
        text = self.output(BATTLE)
        self.assertIn("E2 raider heads for liu_bei, by the waypoint 7,6.", text)
        self.assertIn("28 = 0 coordinate + 1 terrain + 27 action; the first found wins the tie", text)
        self.assertIn("Runners-up  10 at 8,6 (10+0+0)", text)

    def test_says_where_the_rule_sets_disagree(self) -> None:
        # Only the dos rules stamp the goal itself, which draws a unit that stands on it away.
        units = [unit("a", "player", "archer", 6), unit("b", "enemy", "archer", 0, mode="march", goal=[0, 0])]
        battle = {"map": ["........", "........"], "units": units}
        for rules, other in (("dos", "forum"), ("forum", "dos")):
            turn = ask(battle, rules=rules)["turns"][0]
            self.assertNotEqual(turn["to"], turn["other_rules"]["to"])
            self.assertEqual(turn["other_rules"]["to"], ask(battle, rules=other)["turns"][0]["to"])
        self.assertIn("by the forum rules it stays", self.output(self.written(json.dumps(battle), "typed.json")))

    def test_plays_a_battle_turn_by_turn_in_either_format(self) -> None:
        for first in (BATTLE, PASS):
            for ending in ("toml", "json"):
                file: str | Path = first
                for turn in range(12):
                    saved = self.folder / f"{turn}.{ending}"
                    position = self.answer(file, "--save", saved)["next"]
                    self.assertEqual(self.answer(saved)["battle"], position)
                    file = saved
                self.assertTrue(any(each["troops"] == 0 for each in position["units"]))

    def test_obeys_orders_in_words_or_keys(self) -> None:
        answer = self.answer(BATTLE, "--order", "Guan_Yu=7,3 attack vanguard", "--order", "liu_bei=2,4")
        orders = [{"unit": "guan_yu", "to": [7, 3], "target": "vanguard"}, {"unit": "liu_bei", "to": [2, 4]}]
        self.assertEqual(answer, ask(BATTLE, orders=orders))
        # Infantry beats missile troops, but loses a quarter of its defence to cavalry.
        guan_yu, vanguard = (ask(BATTLE)["board"]["units"][slot] for slot in (1, 5))
        defence = vanguard["defence"] - vanguard["defence"] // 4
        self.assertEqual(answer["orders"][0]["effects"][0]["troops"], defence // 2 - guan_yu["attack"])

    def test_refuses_orders_that_the_rules_forbid(self) -> None:
        for order, words in {
            "raider=11,7": "only the player's units",
            "guan_yu=3,4": '"liu_bei" stands there',
            "guan_yu=4,6": 'cannot enter "forest"',
            "guan_yu=99,-1": "off the map",
            "liu_bei=7,0": "4 points of movement",
            "guan_yu=attack vanguard": "out of range from 5,3",
            "guan_yu=4,4 attack liu_bei": "is not a foe",
            "guan_yu=7,3 attack": "needs a target",
            "guan_yu=7,3 scorch vanguard": "has not learnt",
            "liu_bei=scorch": "takes one target",
            "guan_yu=7;3": "is not an order",
            "guanyu=7,3": 'did you mean "guan_yu"',
        }.items():
            with self.subTest(order):
                self.assertIn(words, self.refusal(BATTLE, "--order", order))
        self.assertIn("has had its order", self.refusal(BATTLE, "--order", "liu_bei=3,3", "--order", "liu_bei=3,2"))

    def test_names_the_line_and_field_of_a_mistake(self) -> None:
        text = (ROOT / BATTLE).read_text(encoding="utf-8")
        for right, wrong, words in (
            ('"archer"', '"archr"', '"units[2].class": There is no class "archr"; did you mean "archer"?'),
            ("war = 88", "war = 188", '"units[3].war" must be from 0 to 100'),
            ("lead = 80", "laed = 80", '"units[3].laed" is not a known key'),
            ("at = [4, 5]", "at = [8, 0]", '"units[2].at": No unit can stand on 8,0'),
            ("at = [4, 5]", "at = [3, 4]", '"units[2].at": The cell 3,4 already holds "liu_bei"'),
            ("at = [4, 5]", "at = [4, 9]", '"units[2].at[1]" must be from 0 to 8'),
            ('quarry = "liu_bei"', 'quarry = "cao_cao"', '"units[4].quarry": There is no unit'),
        ):
            with self.subTest(wrong):
                line = text[: text.index(right)].count("\n") + 1
                self.assertIn(f"line {line}: {words}", self.refusal(self.written(text.replace(right, wrong, 1))))
        self.assertIn("15 letters in row 4", self.refusal(self.written(text.replace("..V..", ".V.."))))
        self.assertIn("unknown letter at 2,4", self.refusal(self.written(text.replace("..V..", "..v.."))))
        self.assertIn("too large", ask({"map": ["." * 513], "units": []})["error"])

    def test_reads_a_battle_as_people_save_it(self) -> None:
        text = (ROOT / BATTLE).read_text(encoding="utf-8")
        untidy = text.replace("..V..", "\n  . . V . . ").replace('"archer"', '"弓兵"').replace('"hold"', '"Hold"')
        self.assertEqual(self.answer(self.written("\ufeff" + untidy.replace("\n", "\r\n"))), self.answer(BATTLE))
        self.assertEqual(ask({"scene": text}), ask(tomllib.loads(text)))

    def test_never_overwrites_an_input(self) -> None:
        tables = self.written("classes = []", "tables.toml")
        battle = self.written('map = ["."]\nunits = []\ntables = "tables.toml"')
        for option, file in (("--save", battle), ("--save", tables), ("--png", battle)):
            self.assertIn("would overwrite your input", self.refusal(battle, option, file))

    def test_takes_tables_that_alter_or_replace(self) -> None:
        self.assertEqual(self.answer(BATTLE, "--tables", "data/tactics.json")["turns"], self.answer(BATTLE)["turns"])
        tables = {
            "replace": ["terrains", "classes"],
            "ranges": {"lance": [[2, 0]]},
            "terrains": [{"id": "floor", "letter": "~"}, {"id": "mud", "letter": "f", "cost": {"foot": 5}}],
            "classes": [{"id": "knight", "move": 6, "range": "lance"}],
        }
        units = [unit("a", "player", "knight", 4), unit("b", "enemy", "knight", 0)]
        turn = ask({"map": ["~f~~~~~"], "units": units, "tables": tables})["turns"][0]
        self.assertEqual((turn["to"], turn["target"]), ([2, 0], "a"))
        units[0]["class"] = "archer"
        self.assertIn("no class", ask({"map": ["~f~~~~~"], "units": units, "tables": tables})["error"])

    def test_keeps_chinese_names_in_line(self) -> None:
        table = self.output(PASS).partition("After the enemy's phase\n")[2].partition("\n\n")[0].splitlines()
        before_cells = (row[: row.index(",")].rstrip("0123456789") for row in table[1:] if "," in row)
        widths = {sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in row) for row in before_cells}
        self.assertEqual(widths, {table[0].index("At")})

    def test_prints_no_control_characters(self) -> None:
        units = [unit("a\x1b[2J\x7f", "player", "archer", 0), unit("b\x07", "enemy", "bandit", 2)]
        file = self.written(json.dumps({"map": ["...."], "units": units}), "typed.json")
        name = units[0]["id"]
        for words in ((), ("--unit", "b\x07", "--threats", name, "--what-if", name, "--odds", "3")):
            text = self.output(file, *words, "--save", self.folder / "next.toml")
            self.assertTrue(text.replace("\n", "").isprintable())
        self.assertEqual(self.answer(self.folder / "next.toml")["battle"]["units"][0]["id"], name)

    def test_odds_count_the_players_dice_and_ignore_the_threads(self) -> None:
        words = (BATTLE, "--odds", "300", "--seed", "4")
        self.assertEqual(self.answer(*words, "--threads", "1"), self.answer(*words, "--threads", "3"))
        # With a wit of 101 on both sides, 75 of the 101 rolls are above 25.
        units = [unit("a", "player", "sorcerer", 0, int=100), unit("b", "enemy", "civilian", 1, int=100, troops=1)]
        odds = ask({"map": [".."], "units": units}, orders={"a": "焦热 b"}, odds=4000)["odds"]
        self.assertAlmostEqual(odds["b"]["routed"], 75 / 101, delta=0.03)

    def test_refuses_forecasts_that_would_take_hours(self) -> None:
        units = [unit(f"u{y}", "enemy" if y else "player", "archer", 200, y, move_bonus=99) for y in range(300)]
        battle = {"map": ["." * 400] * 400, "units": units}
        for question in ({"threats": "u0"}, {"what_if": "u0"}, {"odds": 100_000}):
            with self.subTest(question):
                self.assertRegex(ask(battle, **question)["error"], "too great|the limit for so large a battle")

    def test_draws_every_kind_of_board(self) -> None:
        large = {"map": ["." * 300] * 200, "units": [unit("a", "player", "archer", 250, 150)]}
        large_file = self.written(json.dumps(large), "large.json")
        for words, shown in (
            ((BATTLE,), "e2"),
            ((BATTLE, "--unit", "raider"), "| Strike map"),
            ((BATTLE, "--unit", "liu_bei"), "Forward map"),
            ((BATTLE, "--threats", "guan_yu"), "6,8: up to 227 (raider 227)"),
            ((BATTLE, "--what-if", "guan_yu"), "raider goes to 7,7 and attacks guan_yu"),
            ((large_file,), "part of a map of 300 by 200"),
            ((large_file, "--unit", "a"), " P1 "),
        ):
            with self.subTest(words):
                picture = self.folder / "board.png"
                text = self.output(*words, "--png", picture)
                self.assertIn(shown, text)
                self.assertLessEqual(max(len(line) for line in text.splitlines() if " . " in line), 100)
                self.assertEqual(picture.read_bytes()[1:4], b"PNG")
                picture.unlink()

    @unittest.skipUnless(SHARED.exists(), "these cases hold the game's own battles, and are not in the project")
    def test_passes_the_cases_on_the_games_battles(self) -> None:
        for name in ("tactics-battles.jsonl.gz", "tactics-observed.jsonl"):
            command = [
                sys.executable,
                "-B",
                str(ROOT / "tests/recorded/run_cases.py"),
                PROGRAM,
                str(SHARED / "cases" / name),
            ]
            run = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
            self.assertEqual(run.returncode, 0, run.stdout)


if __name__ == "__main__":
    unittest.main()
