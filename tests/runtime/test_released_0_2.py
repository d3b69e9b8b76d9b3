"""What release 0.2's game and command line stored still opens, with the same values."""
import json
import subprocess

import pytest

from support import programs, released
from support.terminal import Terminal

REST_OF_THE_QUEST = """give pin to angler, take, e, give weed to goose, e, take, go square, n
say shadow
e, take, w, n, use ladder, e, knock, e"""


@pytest.fixture(autouse=True)
def levels(private_home):
    return released.restore("0.2", private_home)


def test_a_project_a_pack_and_a_quest_are_valid_and_proven(levels):
    # The stored section places no ghosts, which a later rule warns of. The stored proofs are of
    # the only game that there was.
    result = programs.mazekit("check", "--prove", "--strict", "--ignore", "ghosts-missing",
                              "--game", "mazekit", "--format", "json", levels)
    report = json.loads(result.stdout)
    assert (result.returncode, len(report["packs"])) == (0, 1)
    assert sorted((each["width"], each["height"]) for each in report["levels"]) == [
        (4, 4), (7, 5), (7, 6), (9, 3), (9, 3), (9, 5)]


@pytest.mark.parametrize("level, replay, ending", [
    ("levels/trial", "run.replay", " won 190"),
    ("levels/clock", "levels/clock/Proof.replay", "end 33 won 102"),
    ("levels/game/small.lay", "levels/game/small.lay.replay", "end 86 won 100"),
])
def test_a_replay_ends_as_it_did(private_home, level, replay, ending):
    result = programs.mazekit("verify", level, replay, cwd=private_home)
    assert result.returncode == 0 and result.stdout.endswith(ending + "\n")


def test_a_pack_has_its_marks_its_best_run_and_its_saved_one(levels):
    with Terminal([programs.PLAY, levels / "trial"]) as terminal:
        screen = terminal.wait_for_text("> Resume the run")
        assert screen.count("✓") == 3
        terminal.keys("Down")
        terminal.wait_for_text("1 AB7     190")
        terminal.keys("Up", "Enter")
        terminal.wait_for_text("Score 70   Coins 1/7   Lives 2")


def test_a_saved_quest_goes_on_to_its_win(levels):
    result = subprocess.run([programs.PLAY, levels / "clock", "--resume"], capture_output=True,
                            input=REST_OF_THE_QUEST, text=True, timeout=60)
    assert "goes on from turn 7" in result.stdout and "You win! Score 102" in result.stdout
