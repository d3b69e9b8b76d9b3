"""What release 0.1's game and command line stored still opens, with the same values."""
import json
import subprocess

import pytest

from support import programs, released
from support.terminal import Terminal

REST_OF_THE_QUEST = ["go east", "equip cosy", "go east", *["attack"] * 4, "use cream",
                     "equip claws", "go south", *["attack"] * 5]


@pytest.fixture(autouse=True)
def levels(private_home):
    return released.restore("0.1", private_home)


def test_levels_are_valid_and_their_proofs_hold(levels):
    result = programs.mazekit("check", "--prove", "--format", "json", levels)
    found = json.loads(result.stdout)["levels"]
    assert result.returncode == 0
    assert [(each["kind"], each["width"], each["height"]) for each in found] == [
        ("quest", 3, 2), ("maze", 9, 3), ("maze", 21, 15)]
    assert "proof-stale" not in result.stdout


@pytest.mark.parametrize("level, replay, ending", [
    ("levels/generated", "levels/generated/Proof.replay", "end 796 won 1710"),
    ("levels/generated", "easy.replay", "end 796 won 2710"),
    ("levels/cat", "levels/cat/Proof.replay", "end 25 won 310"),
    ("state/mazekit/last-game", "state/mazekit/last-game/Game.replay", "end 26 won 60"),
])
def test_a_replay_ends_as_it_did(private_home, level, replay, ending):
    result = programs.mazekit("verify", level, replay, cwd=private_home)
    assert (result.returncode, result.stdout) == (0, ending + "\n")


def choose(terminal, item):
    """Walk down the main menu, wherever the item is by now."""
    screen = terminal.wait_for_text("> Play")
    rows = [row.strip() for row in screen.splitlines()]
    terminal.keys(*["Down"] * (rows.index(item) - rows.index("> Play")), "Enter")


def test_settings():
    with Terminal([programs.PLAY]) as terminal:
        choose(terminal, "Settings")
        words = " ".join(terminal.wait_for_text("Private").split())
    assert "Difficulty Easy Pace 125% Characters ASCII High scores Private" in words


def test_the_last_game_is_watched():
    with Terminal([programs.PLAY]) as terminal:
        choose(terminal, "Watch the last game")
        terminal.wait_for_text("with 6 of 6 coins")


def test_a_score_in_a_level_is_shown(levels):
    with Terminal([programs.PLAY, levels, "--difficulty", "hard"]) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys("Enter", "Enter", "Enter")
        terminal.wait_for_text("> Night Shift")
        terminal.keys("Down")
        terminal.wait_for_text("Best score 60")


def test_a_private_score_is_shown(levels):
    with Terminal([programs.PLAY, levels, "--difficulty", "normal"]) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys("Enter", "Enter", "Enter")
        terminal.wait_for_text("Best score 310")


def test_a_saved_quest_goes_on_to_its_win(levels):
    result = subprocess.run([programs.PLAY, levels / "cat", "--resume"], capture_output=True,
                            input="\n".join(REST_OF_THE_QUEST), text=True, timeout=60)
    assert "goes on from turn 10" in result.stdout
    assert "You win! Score 310, after 25 turns." in result.stdout
