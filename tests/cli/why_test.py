"""`why`, `reach` and `snags`, as a person runs them."""

import gzip
import json
import shlex
import tempfile
import unittest
from pathlib import Path
from typing import Any

from program import ROOT, mobwise

YARD = "examples/shut-out.toml"
PEN = "examples/leaky-pen.toml"


def batch(requests: list[dict[str, Any]]) -> list[dict[str, Any]]:
    lines = mobwise("batch", stdin="\n".join(map(json.dumps, requests))).stdout.splitlines()
    return [json.loads(line) for line in lines]


class Questions(unittest.TestCase):
    def test_the_printed_fixes_lead_home(self) -> None:
        edits: list[str] = []
        for words in ("oak fence gate is shut", "carpet leaves 1.94 of headroom"):
            for command in ("path", "why"):
                text = mobwise(command, YARD, "--no-map", *edits).stdout
                self.assertIn(words, text)
            edits += shlex.split(text.split("To try it, add:")[1])
        self.assertIn("arrives after", mobwise("walk", YARD, *edits).stdout)

    def test_recorded_searches_that_fall_short_get_causes_and_fixes_that_work(self) -> None:
        lines = gzip.decompress((ROOT / "tests/recorded/cases/path-ground.jsonl.gz").read_bytes()).splitlines()
        cases = [json.loads(line) for line in lines[::25]]
        requests = [case["request"] | {"world": "tests/recorded/" + case["request"]["world"]} for case in cases]
        fixed = []
        for case, request, answer in zip(cases, requests, batch([r | {"op": "why"} for r in requests]), strict=True):
            self.assertEqual(answer["reached"], case["expect"].get("reached", False))
            self.assertEqual("cause" in answer, not answer["reached"])
            self.assertTrue(answer.get("cause") != "blocked" or answer["blocks"])
            if "fix" in answer:
                self.assertLessEqual(len(answer["fix"]["edits"]), 4)
                fixed.append(request | {"edits": answer["fix"]["edits"]})
        self.assertGreater(len(fixed), 25)
        self.assertTrue(all(answer["reached"] for answer in batch(fixed)))

    def test_reach_compares_mobs(self) -> None:
        shut = ["--edit", "5,64,4..5,66,4=air", "--edit", "5,63,9=stone", "--compare", "Baby Zombie, spider"]
        answer = json.loads(mobwise("reach", PEN, *shut, "--json", "--threads", "1").stdout)
        self.assertEqual([each["sealed"] for each in (answer, *answer["compared"])], [True, False, False])
        self.assertEqual(sum(row[3] for row in answer["rows"]), answer["count"])
        self.assertRegex(mobwise("reach", PEN, *shut).stdout, r"zombie +49 +0 +0 +sealed")

    def test_a_point_on_the_command_line_replaces_the_box_of_a_scene(self) -> None:
        self.assertIn("can get to 8,64,8", mobwise("reach", PEN, "--to", "8,64,8").stdout)

    def test_each_draws_a_picture(self) -> None:
        picture = Path(self.enterContext(tempfile.TemporaryDirectory())) / "a.png"
        for words in (["why", YARD], ["reach", PEN], ["snags", PEN], ["snags", "examples/first-path.toml"]):
            with self.subTest(words):
                picture.unlink(missing_ok=True)
                self.assertEqual(mobwise(*words, "--png", picture).returncode, 0)
                self.assertTrue(picture.read_bytes().startswith(b"\x89PNG"))

    def test_gives_one_sentence_for_bad_input(self) -> None:
        for words, status, part in [
            (["reach", PEN, "--compare", "spidre"], 1, 'did you mean "spider"?'),
            (["reach", YARD, "--box-from", "1,2,3"], 1, "--box-to is missing"),
            (["reach", YARD, "--box-from", "1,2,3", "--box-to", "4,5,6", "--to", "1,1,1"], 2, "not both"),
            (["reach", PEN, "--limit", "0"], 1, "limit"),
            (["snags", PEN, "--mob", "slime"], 1, "slime"),
            (["why", PEN], 2, "--to X,Y,Z is missing"),
        ]:
            with self.subTest(words):
                run = mobwise(*words)
                self.assertEqual((run.returncode, run.stdout, run.stderr.count("\n")), (status, "", 1))
                self.assertIn(part, run.stderr)


if __name__ == "__main__":
    unittest.main()
