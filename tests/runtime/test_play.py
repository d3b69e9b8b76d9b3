"""Games in a real terminal."""
import re

import pytest

from mazes import CORRIDOR, DEADLY, RING, SLOW_GHOSTS
from support import programs
from support.terminal import Terminal


@pytest.mark.parametrize("key", ["d", "D", "l", "Right", "C-Right", "6", "KP6", "в", "Δ"])
def test_a_win_is_shown_and_its_replay_verifies(tmp_path, key, private_home):
    level = programs.write_level(tmp_path / "corridor", CORRIDOR)
    replay = tmp_path / "game.replay"
    replay.write_text("old")
    flags = ["--record", replay, "--force", "--seed", "7", "--difficulty", "easy"]
    with Terminal([programs.PLAY, level, *flags], env={"TERM": "screen"}) as terminal:
        terminal.wait_for_text("Coins 0/6   Lives 5")
        terminal.keys(key)
        terminal.wait_for_text("You win!")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text("You win! Score 60, with 6 of 6 coins.")
    assert (private_home / "state/mazekit").stat().st_mode & 0o777 == 0o700
    assert "seed 7\ndifficulty easy\n" in replay.read_text()
    assert re.search(r"^end \d+ won 60$", replay.read_text(), re.M)
    assert programs.mazekit("verify", level, replay).returncode == 0


def test_a_loss_under_another_configuration_ends_by_itself(tmp_path):
    level = programs.write_level(tmp_path / "ring", RING, SLOW_GHOSTS)
    config = tmp_path / "deadly.txt"
    config.write_text(DEADLY)
    with Terminal([programs.PLAY, level, "--config", config]) as terminal:
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text("Game over. Score 0")


def test_held_keys_do_not_queue_up(tmp_path):
    level = programs.write_level(tmp_path / "ring", RING, SLOW_GHOSTS)
    replay = tmp_path / "game.replay"
    with Terminal([programs.PLAY, level, "--record", replay]) as terminal:
        terminal.wait_for_text("Score")
        terminal.type("p" + "d" * 200 + "ap")
        terminal.wait_until(lambda screen: "Score 0" not in screen, "a step")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 0
    assert re.findall(r"^\d+ (\w+)$", replay.read_text(), re.M) == ["left"]


def test_escape_pauses_and_then_quits(house):
    with Terminal([programs.PLAY, house]) as terminal:
        terminal.wait_for_text("Score")
        terminal.keys("Escape")
        terminal.wait_for_text("Paused")
        terminal.keys("Escape")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("flags, env", [(["--ascii"], {}), ([], {"LC_ALL": "C"})])
def test_ascii(house, flags, env):
    with Terminal([programs.PLAY, house, *flags], env=env) as terminal:
        screen = terminal.wait_for_text("Lives")
    assert screen.isascii() and "< . ### B C S I # . >" in screen


def test_each_ghost_has_its_own_colour(house):
    with Terminal([programs.PLAY, house]) as terminal:
        terminal.wait_for_text("Lives")
        row = next(row for row in terminal.screen(colors=True).splitlines() if "←" in row)
    colours = re.findall(r"\x1b\[38;5;(\d+)m(?:\x1b\[[\d;]*m)*[BCSI]", row)
    assert len(set(colours)) == 4


@pytest.mark.parametrize("kind, orange", [
    ("xterm-256color", "38;5;208"), ("xterm-direct", "38;2;255;135;0"),
    ("xterm-88color", "38;5;68")])
def test_clyde_is_orange_where_the_terminal_has_the_colour(house, kind, orange):
    with Terminal([programs.PLAY, house], env={"TERM": kind}) as terminal:
        terminal.wait_for_text("Score")
        assert re.search(rf"\x1b\[{orange}m(\x1b\[[\d;]*m)*C", terminal.screen(colors=True))


@pytest.mark.parametrize("level", sorted(programs.SOURCE.glob("levels/00-cabinet/[0-9]*")),
                         ids=lambda level: level.name)
def test_each_maze_of_the_cabinet_is_whole_at_80x24(level):
    with Terminal([programs.PLAY, level]) as terminal:
        screen = terminal.wait_for_text("q: quit")
    rows = [row.strip() for row in screen.splitlines()]
    assert any(row.startswith("╭") and row.endswith("╮") for row in rows)
    assert any(row.startswith("╰") and row.endswith("╯") for row in rows)
    assert "↑" not in screen and "↓" not in screen


def test_no_color(house):
    with Terminal([programs.PLAY, house], env={"NO_COLOR": "1"}) as terminal:
        assert "B C S I" in terminal.wait_for_text("Lives")
        assert not re.search(r"\x1b\[[34][0-8]", terminal.screen(colors=True))


def test_a_name_cannot_steer_the_terminal(tmp_path):
    level = programs.write_level(tmp_path / "迷路\x1b]2;taken\x07end", CORRIDOR)
    with Terminal([programs.PLAY, level]) as terminal:
        assert re.search("迷路.*taken.*end", terminal.wait_for_text("Lives"))
        assert terminal.state("pane_title") != "taken"


def test_a_replay_that_cannot_be_saved_is_rescued(house, tmp_path, private_home):
    replay = tmp_path / "game.replay"
    with Terminal([programs.PLAY, house, "--record", replay], size=(400, 24)) as terminal:
        terminal.wait_for_text("Score")
        replay.write_text("made meanwhile")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 2
        [rescued] = (private_home / "state" / "mazekit").glob("rescued-*")
        terminal.wait_for_text(str(rescued))
    assert replay.read_text() == "made meanwhile"
    assert programs.mazekit("verify", house, rescued).returncode == 0


def test_the_menu_offers_the_shipped_levels(tmp_path):
    with Terminal([programs.PLAY], cwd=tmp_path) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys(*["Enter"] * 4)
        assert "@" in terminal.wait_for_text("Coins 0/")
