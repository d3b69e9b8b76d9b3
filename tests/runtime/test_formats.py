"""Other games' maps in a real terminal."""
import pytest

from support import programs
from support.terminal import Terminal

PROJECT = """\
[Maps web]
Files=maze.js
Cells=words
After=maze = [
Config=Config.txt
Wall=1
Coin=2
Player=5
"""
GAME = {
    "mazekit.ini": PROJECT,
    "Config.txt": "PLAYER_LIVES 7\n",
    "maze.js": "const maze = [\n  [1, 1, 1, 1, 1],\n  [1, 5, 2, 2, 1],\n  [1, 1, 1, 1, 1],\n];\n",
    "old.lay": "%%%%%\n%P..%\n%%%%%\n",
}


@pytest.mark.parametrize("name, options, lives, score", [
    ("old.lay", [], 1, "normal berkeley/"), ("old.lay", ["--game=arcade"], 3, "20 normal arcade/"),
    ("maze.js", [], 7, "HIGH_SCORE 20 normal /")])
def test_a_win_leaves_the_games_folder_and_can_be_watched(tmp_path, private_home, name, options,
                                                          lives, score):
    for each, text in GAME.items():
        (tmp_path / each).write_text(text)
    with Terminal([programs.PLAY, tmp_path / name, *options]) as terminal:
        terminal.wait_for_text(f"Coins 0/2   Lives {lives}")
        terminal.keys("d")
        terminal.wait_for_text("You win!")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 0
    assert {each.name: each.read_text() for each in tmp_path.iterdir()} == GAME
    state = private_home / "state/mazekit"
    assert score in (state / "scores.txt").read_text()

    (tmp_path / name).unlink()
    [replay] = state.rglob("*.replay")
    with Terminal([programs.PLAY, "--replay", replay]) as terminal:
        terminal.wait_for_text(f"Coins 2/2   Lives {lives}")


def test_berkeleys_player_stops_and_the_replay_verifies(tmp_path):
    level, replay = tmp_path / "long.lay", tmp_path / "game.replay"
    level.write_text(f"{'%' * 70}\n%P{' ' * 66}.%\n{'%' * 70}\n")
    with Terminal([programs.PLAY, level, "--record", replay]) as terminal:
        terminal.wait_for_text("x: stop")
        terminal.keys("d")
        terminal.wait_for_text("Score -")
        terminal.keys("x")
        score = terminal.screen().split("Score ")[1].split()[0]
        terminal.wait_until(lambda screen: f"Score {score} " not in screen, "a round")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 0
    assert replay.read_text().startswith("mazekit-replay 2\nkind maze\ngame berkeley\n")
    assert " stop\n" in replay.read_text()
    verified = programs.mazekit("verify", level, replay)
    assert verified.returncode == 0 and " quit -" in verified.stdout


def test_a_run_saved_before_there_were_games_goes_on_and_is_ranked_apart(tmp_path, private_home):
    pack = tmp_path / "pack"
    pack.mkdir()
    (pack / "old.lay").write_text("%%%%%%\n%P ..%\n%%%%%%\n")
    (pack / "Pack.ini").write_text("[Pack]\nLevels=old.lay\n")
    with Terminal([programs.PLAY, pack, "--game=mazekit"]) as terminal:
        terminal.wait_for_text("New run")
        terminal.keys("Enter")
        terminal.wait_for_text("Ready!")
        terminal.keys("w")
        terminal.wait_until(lambda screen: "Ready!" not in screen, "the start")
        terminal.keys("q")
        terminal.wait_for_text("Resume the run")
    [saved] = private_home.rglob("Saved.replay")
    assert "mazekit-replay 1" in saved.read_text()
    saved.with_name("Best.ini").write_text("[Best]\nVersion=1\n[Run 1]\nInitials=OLD\nScore=900\n")
    with Terminal([programs.PLAY, pack, "--resume"]) as terminal:
        assert "Best" not in terminal.wait_for_text("Score 0   Coins 0/2")
        terminal.keys("d")
        screen = terminal.wait_for_text("Type your initials")
        assert screen.index("1 ___      20") < screen.index("mazekit") < screen.index("1 OLD")
    assert programs.mazekit("verify", pack, saved.with_name("Last.replay")).returncode == 0
