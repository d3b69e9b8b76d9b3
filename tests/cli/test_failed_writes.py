"""Every command that writes, on a full disk and in a read-only folder."""
import shutil
import subprocess

import pytest

from support import programs
from support.obstacles import each_obstacle

LEVELS = programs.SOURCE / "levels"


@pytest.fixture
def work(tmp_path):
    shutil.copytree(LEVELS / "01-courtyard", tmp_path / "maze")
    shutil.copytree(LEVELS / "14-night-shift", tmp_path / "quest")
    programs.write_level(tmp_path / "typo", programs.VALID_MAP, "PLAYER_LIFES 3\n")
    (tmp_path / "old.lay").write_text("%%%%%%%\n%..P.o%\n%G%%%2%\n%. G .%\n%%%%%%%\n")
    return tmp_path


def run(work, line, prefix=(), stdout=subprocess.PIPE):
    return subprocess.run([*prefix, programs.MAZEKIT, *line.split()], cwd=work, text=True,
                          input=programs.VALID_MAP, stdout=stdout, stderr=subprocess.PIPE,
                          timeout=300)


@each_obstacle
@pytest.mark.parametrize("line, path", [
    ("check --fix typo", "typo/Config.txt"),
    ("solve maze -o win.replay", "win.replay"),
    ("solve maze --proof --force", "maze/Proof.replay"),
    ("solve quest --proof --force", "quest/Proof.replay"),
    ("import old.lay -o new/deep/level", "new/deep/level"),
    ("import old.lay old.lay -o new", "new/old-2"),
    ("import old.lay -o maze --force", "maze/Map.txt"),
    ("export maze -o maze.svg", "maze.svg"),
    ("export maze -o old.lay --force", "old.lay"),
    ("generate --size 15x11 --ghosts 0 -o new/level/", "new/level"),
    ("generate --size 15x11 --ghosts 0 -o maze --force", "maze/Map.txt"),
])
def test_a_failed_write_is_reported_and_changes_nothing(work, obstacle, line, path):
    with obstacle.guarding(work):
        result = run(work, line, obstacle.prefix)
    assert result.returncode == 2 and "Wrote" not in result.stdout
    assert f"mazekit: cannot write {path}" in result.stderr and obstacle.reason in result.stderr


@pytest.mark.parametrize("line", [
    "--help", "--version", "help check", "check --help", "check maze", "check --diff typo",
    "check --fix -", "check --format=sarif maze", "explain border-open", "solve quest",
    "verify maze maze/Proof.replay", "rate --games 1 quest", "import old.lay -o new",
    "export maze -o maze.svg", "generate --size 15x11 --ghosts 0 -o new",
])
def test_lost_output_is_reported(work, line):
    with open("/dev/full", "w") as full:
        result = run(work, line, stdout=full)
    assert result.returncode == 2
    assert result.stderr.endswith("mazekit: cannot write to standard output\n")
