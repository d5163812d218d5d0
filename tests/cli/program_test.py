import json
import re
import subprocess
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, mobwise

REQUEST = '{"op": "path", "world": "examples/first-path.toml"}\n'


class Program(unittest.TestCase):
    def test_every_command_has_help_with_an_example(self) -> None:
        commands = re.findall(r"^  (\w+) ", mobwise("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"path", "mobs", "batch"}, set(commands))
        for command in commands:
            self.assertRegex(mobwise(command, "--help").stdout, rf"Example:\n.*mobwise {command}")

    def test_version_and_wrong_usage(self) -> None:
        self.assertRegex(mobwise("--version").stdout, r"^mobwise \d+\.\d+\.\d+\n$")
        for words in ([], ["pth"], ["batch", "--threads", "0"], ["batch", "--memory", "lots"]):
            self.assertEqual(mobwise(*words).returncode, 2, words)

    def test_a_mistake_is_told_in_terms_of_the_option(self) -> None:
        for words, status, start in [
            (["path", "--baby=yes"], 2, "--baby takes no value"),
            (["path", "--mob", "cow", "--mob", "pig"], 2, "--mob is given more than once"),
            (["path", "--edit", "1,64,1=stoen"], 1, '--edit: There is no block "stoen"'),
            (["path", "--edit", "1,64,1", "stone"], 2, '"stone" is one word too many'),
            (["wander", "--lead", "1,64,1"], 1, "--radius is missing"),
        ]:
            run = mobwise(words[0], "examples/first-path.toml", *words[1:])
            self.assertEqual((run.returncode, run.stderr[: 9 + len(start)]), (status, f"mobwise: {start}"))

    def test_other_spellings_give_the_same_answer(self) -> None:
        for plain, other in [
            (["--mob", "zombie", "--baby"], ["--mob", "Baby Zombie"]),
            (["--edit", "2,64,-1..2,65,3=stone"], ["--edit", "2", "64", "-1..2", "65", "3=stone"]),
        ]:
            runs = [mobwise("path", "examples/first-path.toml", *words) for words in (plain, other)]
            self.assertEqual((runs[1].returncode, runs[1].stdout), (0, runs[0].stdout))

    def test_mobs(self) -> None:
        self.assertRegex(mobwise("mobs").stdout, r"\nvillager +ground +0\.6 +1\.95 .*opens doors")
        self.assertRegex(mobwise("mobs", "Strider").stdout, r"\nLAVA +0 \(usually never\)")
        forms = json.loads(mobwise("mobs", "zombie", "--json").stdout)["mobs"]
        self.assertEqual([(form["baby"], form["height"]) for form in forms], [(False, 1.95), (True, 0.975)])


class Batch(unittest.TestCase):
    def test_goes_on_after_a_bad_line(self) -> None:
        run = mobwise("batch", "--memory", "0.5GB", stdin=f"{REQUEST}nonsense\n{REQUEST}")
        self.assertEqual(run.returncode, 1)
        self.assertEqual(["error" in json.loads(line) for line in run.stdout.splitlines()], [False, True, False])

    def test_answers_while_the_pipe_stays_open_and_ends_when_it_closes(self) -> None:
        pipe = subprocess.PIPE
        with subprocess.Popen([PROGRAM, "batch"], stdin=pipe, stdout=pipe, stderr=pipe, cwd=ROOT, bufsize=0) as batch:
            assert batch.stdin and batch.stdout and batch.stderr
            for count in (1, 5, 1):
                batch.stdin.write(REQUEST.encode() * count)
                for _ in range(count):
                    self.assertTrue(json.loads(batch.stdout.readline())["reached"])
            batch.stdout.close()
            batch.stdin.write(REQUEST.encode())
            batch.stdin.close()
            self.assertEqual((batch.wait(), batch.stderr.read()), (1, b""))

    @unittest.skipUnless(Path("/dev/full").exists(), "needs /dev/full")
    def test_reports_a_full_disk(self) -> None:
        with Path("/dev/full").open("wb") as full:
            run = subprocess.run(
                [PROGRAM, "batch"], input=REQUEST * 99, stdout=full, stderr=subprocess.PIPE, text=True, check=False
            )
        self.assertEqual((run.returncode, run.stderr.count("\n")), (1, 1))
        self.assertIn("cannot be written", run.stderr)


if __name__ == "__main__":
    unittest.main()
