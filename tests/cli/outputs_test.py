"""An output file is whole or absent, whatever stops the program."""

import resource
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from program import PROGRAM, ROOT, mobwise

HERD = [PROGRAM, "simulate", "examples/wildlife.toml", "--ticks", "6000", "--every", "1", "--threads", "2", "--csv"]


class Outputs(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.table = self.folder / "trails.csv"

    def test_a_write_that_runs_out_of_room_leaves_the_old_file(self) -> None:
        self.table.write_text("old")
        run = subprocess.run(
            [*HERD, self.table],
            cwd=ROOT,
            capture_output=True,
            text=True,
            check=False,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        )
        self.assertEqual(run.returncode, 1)
        self.assertIn("Cannot write", run.stderr)
        self.assertEqual({file.name: file.read_text() for file in self.folder.iterdir()}, {"trails.csv": "old"})

    def test_no_part_of_a_world_and_no_other_build_is_overwritten(self) -> None:
        (self.folder / "data").mkdir()
        for name in ("level.dat", "data/raids.dat", "c.0.0.mcc", "Base.SCHEM"):
            (self.folder / name).write_text("old")
        build = shutil.copy(ROOT / "tests/recorded/worlds/breeder.schem", self.folder)
        for world, name in [(self.folder / "level.dat", "data/raids.dat"), (build, "c.0.0.mcc"), (build, "Base.SCHEM")]:
            self.assertIn("would overwrite", mobwise("info", world, "--png", self.folder / name).stderr)
            self.assertEqual((self.folder / name).read_text(), "old")

    def test_two_outputs_do_not_share_a_file(self) -> None:
        run = mobwise("simulate", "examples/pasture.toml", "--csv", self.table, "--png", f"{self.folder}/./trails.csv")
        self.assertIn("a file of its own", run.stderr)
        self.assertFalse(self.table.exists())

    def test_ctrl_c_in_the_middle_of_a_write_lets_it_finish(self) -> None:
        subprocess.run([*HERD, self.table], cwd=ROOT, stdout=subprocess.DEVNULL, check=True)
        whole = self.table.read_bytes()
        for _ in range(3):
            self.table.unlink()
            with subprocess.Popen([*HERD, self.table], cwd=ROOT, stdout=subprocess.DEVNULL) as program:
                while program.poll() is None and not any(self.folder.iterdir()):
                    pass
                program.send_signal(signal.SIGINT)
            self.assertEqual(list(self.folder.iterdir()), [self.table])
            self.assertEqual(self.table.read_bytes(), whole)


if __name__ == "__main__":
    unittest.main()
