"""The guide, the example and the stubs are true of the installed package."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

import mobwise


def test_the_guides_code_runs(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    blocks = re.findall(r"^```python\n(.*?)^```$", Path("docs/python.md").read_text("utf-8"), re.MULTILINE | re.DOTALL)
    (tmp_path / "examples").symlink_to(Path("examples").resolve())
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks), {"__name__": "guide"})
    assert (tmp_path / "path.png").exists()
    assert doctest.testmod(mobwise) == (0, 4)


def test_the_sweep_gives_one_table_on_its_own_cluster_and_by_address() -> None:
    def sweep(*words: str) -> list[str]:
        run = subprocess.run([sys.executable, "examples/sweep.py", *words], capture_output=True, text=True, check=False)
        assert run.returncode == 0, run.stderr
        return run.stdout.splitlines()

    rows = sweep()
    assert len(rows) == 19
    assert rows[1].split()[:3] == ["air", "stone_bricks", "lava"]
    assert all("no_scare" in row for row in rows if row.startswith("glass"))
    with LocalCluster(n_workers=1, dashboard_address=None) as cluster:
        assert sweep("--scheduler", cluster.scheduler_address) == rows


def test_the_stub_names_what_the_module_has() -> None:
    def public(names: list[str]) -> set[str]:
        return {name for name in names if not name.startswith("_")}

    core = sys.modules["mobwise._core"]
    stub = Path(mobwise.__file__).with_name("_core.pyi").read_text("utf-8")
    declared = [
        name for each in re.findall(r"(?:def|class) (\w+)|^(\w+):", stub, re.MULTILINE) for name in each if name
    ]
    members = [name for each in vars(core).values() if isinstance(each, type) for name in vars(each)]
    assert public(declared) == public([*vars(core), *members])
