"""What mazekit-play does before it takes the terminal."""
import subprocess

import pytest

from support import programs
from support.terminal import Terminal


def play(*args):
    return subprocess.run(
        [programs.PLAY, *map(str, args)],
        stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60,
    )


def test_help_and_version():
    assert "Examples:" in play("--help").stdout
    assert play("--version").stdout.startswith("mazekit-play 0.")


def test_an_invalid_level_gets_its_diagnostics():
    result = play(programs.CASES / "rules" / "teleport-unpaired.txt")
    assert result.returncode == 1
    assert "teleport-unpaired" in result.stderr and "^" in result.stderr
    assert "\x1b" not in result.stdout + result.stderr


@pytest.mark.parametrize("args, message", [
    ([], "needs a terminal"),
    (["--seed", "many"], "many"),
    (["--difficulty", "brutal"], "brutal"),
    (["--colour"], "--colour"),
    (["--replay", "absent.replay"], "cannot read absent.replay"),
    (["--replay", "any", "--seed", "1"], "cannot be combined"),
    (["another"], "only one level"),
    (["--config", "absent.txt"], "cannot read absent.txt"),
    (["--record", "absent/game.replay"], "cannot write absent/game.replay"),
    (["--record", ".", "--force"], "Is a directory"),
    (["--record", ""], "cannot write"),
])
def test_a_job_that_cannot_be_done(level, args, message):
    result = play(level, *args)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_missing_level(tmp_path):
    result = play(tmp_path / "absent")
    assert result.returncode == 2 and "cannot read" in result.stderr


def test_record_keeps_an_existing_file(level, tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("mine")
    result = play(level, "--record", notes)
    assert result.returncode == 2 and "--force" in result.stderr
    assert notes.read_text() == "mine"


@pytest.mark.parametrize("kind", ["dumb", "no-such-type"])
def test_a_terminal_that_cannot_draw(level, kind):
    with Terminal([programs.PLAY, level], env={"TERM": kind}) as terminal:
        assert terminal.wait_for_exit() == 2
        terminal.wait_for_text(f"type '{kind}'")
        assert terminal.modes() == terminal.modes_at_start()
