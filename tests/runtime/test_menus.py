"""The menus, settings, scores and replays in a real terminal."""
import re

import pytest

from mazes import CORRIDOR, DEADLY, RING
from support import programs
from support.terminal import Terminal


@pytest.fixture
def pack(tmp_path):
    folder = tmp_path / "levels"
    programs.write_level(folder / "1", CORRIDOR, "NAME First\nAUTHOR Mazekit\n")
    programs.write_level(folder / "2-broken", CORRIDOR.replace("@", "."))
    programs.write_level(folder / "3", RING, "NAME Third\n")
    return folder


def win(terminal):
    terminal.wait_for_text("Coins 0/6")
    terminal.keys("d")
    return terminal.wait_for_text("with 6 of 6 coins")


def test_enter_alone_plays_and_the_next_level_skips_an_invalid_one(pack):
    with Terminal([programs.PLAY], cwd=pack.parent) as terminal:
        for text in ("> Play", "> Normal", "> The level's own", "First, by Mazekit"):
            terminal.wait_for_text(text)
            terminal.keys("Enter")
        win(terminal)
        assert "levels/1/Config.txt" in terminal.wait_for_text("> Next level")
        terminal.keys("Enter")
        assert "Third" in terminal.wait_for_text("Coins 0/2")
        terminal.keys("q", "Up")
        terminal.wait_for_text("Map.txt:")
        terminal.keys("Enter", "Up")
        terminal.wait_for_text("Best score 60")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 0


def test_another_configuration_is_picked_and_takes_the_score(pack):
    config = pack / "other.txt"
    config.write_text("PLAYER_LIVES 9\n")
    with Terminal([programs.PLAY, pack], cwd=pack) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys("Enter", "Enter", "Down", "Enter", "Up")
        terminal.wait_for_text("> other.txt")
        terminal.keys("Enter", "Enter")
        terminal.wait_for_text("Coins 0/6   Lives 9")
        win(terminal)
    assert "HIGH_SCORE 60" in config.read_text()


def test_settings_are_stored_beside_unknown_keys_and_used(pack, private_home):
    file = private_home / "config" / "mazekit" / "play.ini"
    file.parent.mkdir(parents=True)
    file.write_text("[Play]\n# mine\nsound=on\npace=fast\n")
    with Terminal([programs.PLAY]) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys(*["Down"] * 4, "Enter", "Down", "Right", "Down", "Enter", "Down", "Left")
        assert terminal.wait_for_text("Private").isascii()
    assert {"# mine", "sound=on", "version=1", "pace=125"} <= set(file.read_text().splitlines())
    with Terminal([programs.PLAY, pack / "1"]) as terminal:
        assert terminal.wait_for_text("Pace 125%").isascii()
        win(terminal)
    assert "HIGH_SCORE" not in (pack / "1" / "Config.txt").read_text()
    assert "HIGH_SCORE 60" in (private_home / "state" / "mazekit" / "scores.txt").read_text()


def test_a_damaged_settings_file_is_not_replaced(private_home):
    file = private_home / "config" / "mazekit" / "play.ini"
    file.parent.mkdir(parents=True)
    file.write_text("my notes\n")
    with Terminal([programs.PLAY]) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys(*["Down"] * 4, "Enter", "Right")
        terminal.wait_for_text("repair")
    assert file.read_text() == "my notes\n"


def test_the_last_game_outlives_its_level_and_a_replay_writes_no_score(pack, private_home):
    state = private_home / "state" / "mazekit"
    replay = state / "last-game" / "Game.replay"
    with Terminal([programs.PLAY, pack / "1", "--no-score"]) as terminal:
        win(terminal)
    with Terminal([programs.PLAY, pack / "1", "--replay", replay]) as terminal:
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text("You win! Score 60")
    (pack / "1" / "Map.txt").write_text(RING)
    with Terminal([programs.PLAY]) as terminal:
        terminal.wait_for_text("Watch the last game")
        terminal.keys(*["Down"] * 4, "Enter")
        terminal.wait_for_text("First")
        terminal.wait_for_text("with 6 of 6 coins")
    assert programs.mazekit("verify", replay.parent, replay).returncode == 0
    assert "HIGH_SCORE" not in (pack / "1" / "Config.txt").read_text()
    assert "HIGH_SCORE" not in (replay.parent / "Config.txt").read_text()
    assert [path.name for path in state.iterdir()] == ["last-game"]


def test_a_replay_steps_both_ways_and_changes_speed(tmp_path):
    level = programs.write_level(tmp_path / "slow", CORRIDOR, "FRAME_MS 5000\n")
    replay = level / "game.replay"
    replay.write_text(
        "mazekit-replay 1\nkind maze\nseed 1\ndifficulty normal\n1 right\nend 20 quit 40\n")
    with Terminal([programs.PLAY, "--replay", replay]) as terminal:
        terminal.wait_for_text("Tick")
        terminal.keys(*["Left"] * 4, "Right", "Right", ".", "+")
        screen = terminal.wait_for_text("Pace 125%   Tick 11/20")
        assert "Paused" in screen
        terminal.keys("Left", "Right")
        terminal.keys("-")
        later = terminal.wait_for_text("Lives 3   Tick 11/20")
        assert re.findall(r"Score \d+", later) == re.findall(r"Score \d+", screen) != ["Score 0"]


def test_a_score_that_cannot_be_written_is_reported(tmp_path, private_home):
    level = programs.write_level(tmp_path / "bare", CORRIDOR)
    (private_home / "state").write_text("a file where the folder should be")
    with Terminal([programs.PLAY, level]) as terminal:
        assert "The score was not saved" in win(terminal)
        assert terminal.wait_for_exit() == 2
        terminal.wait_for_text("mazekit-play: The score was not saved")


def test_play_again_after_a_loss(tmp_path):
    programs.write_level(tmp_path / "pack" / "ring", RING, DEADLY)
    with Terminal([programs.PLAY, tmp_path / "pack"]) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys(*["Enter"] * 4, "w")
        assert "Next level" not in terminal.wait_for_text("> Play again")
        terminal.keys("Enter")
        terminal.wait_until(lambda screen: "Play again" not in screen, "a new game")
        terminal.wait_for_text("> Play again")
        terminal.keys("Up", "Up", "Enter")
        terminal.wait_for_text("Settings")


def test_a_random_maze_is_played_and_kept_as_the_last_game(private_home):
    with Terminal([programs.PLAY, "--seed", "7"]) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys("Down", "Down", "Enter", "Down", "Right", "Down", "Right", "Right")
        assert "Small" in terminal.wait_for_text("easy")
        terminal.keys("Down", "Enter")
        terminal.wait_for_text("Maze 7 [arcade], easy")
        terminal.keys("Up", "Right")
        terminal.wait_until(lambda screen: "Score" in screen and "arrows or wasd" not in screen,
                            "the game to start")
        terminal.keys("q")
        terminal.wait_for_text("Every maze is new")
        terminal.keys("Escape")
        terminal.wait_for_text("Watch the last game")
    replay = private_home / "state" / "mazekit" / "last-game" / "Game.replay"
    assert len(replay.with_name("Map.txt").read_text().splitlines()) == 13
    assert programs.mazekit("verify", replay.parent, replay).returncode == 0


def test_the_cabinet_is_offered_first(tmp_path):
    with Terminal([programs.PLAY], cwd=tmp_path) as terminal:
        terminal.wait_for_text("Play a run")
        terminal.keys("Down", "Enter")
        terminal.wait_for_text("> The cabinet")
        terminal.wait_for_text("The twelve mazes")
        terminal.keys("Escape")
        terminal.wait_for_text("Play a run")
        terminal.keys("Up", "Enter", "Enter", "Enter")
        terminal.wait_for_text("> Token")
