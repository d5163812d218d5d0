"""The manual's commands work as written, and its links lead somewhere."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import PROGRAM, ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
# These set up, build or serve until stopped. `.ci/run` and the viewer's tests run them.
RUN_ELSEWHERE = re.compile(r"^(make|git|cd|pip|cmake|tools/setup|build/mobwise view)\b.*$", re.MULTILINE)


def blocks(page: Path, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```$", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run_in_a_copy_of_the_root(script: str) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in ("examples", "tests", "data"):
            (folder / part).symlink_to(ROOT / part)
        (folder / "build").symlink_to(Path(PROGRAM).parent)
        command = ["bash", "-e", "-o", "pipefail", "-c", script]
        return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", timeout=600, check=False)


class Manual(unittest.TestCase):
    def test_commands_succeed(self) -> None:
        scripts = {page: RUN_ELSEWHERE.sub("", "".join(blocks(page, "sh"))) for page in PAGES}
        self.assertIn("build/mobwise path", scripts[ROOT / "docs/paths.md"])
        for page, script in scripts.items():
            with self.subTest(page=page.name):
                run = run_in_a_copy_of_the_root(script)
                self.assertEqual(run.returncode, 0, run.stderr)

    def test_transcripts_show_what_is_printed(self) -> None:
        for page in PAGES:
            for block in blocks(page, "console"):
                command, _, shown = block.removeprefix("$ ").partition("\n")
                with self.subTest(command=command):
                    self.assertIn(shown, run_in_a_copy_of_the_root(command).stdout)

    def test_links_lead_somewhere(self) -> None:
        for page in PAGES:
            for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
                target = page.parent / file if file else page
                with self.subTest(page=page.name, link=f"{file}#{anchor}"):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))


if __name__ == "__main__":
    unittest.main()
