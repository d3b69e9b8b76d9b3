"""Signals, resizing and idling: the game must leave the terminal as it found it."""
import os
import shlex
import signal
from pathlib import Path

import pytest

from support import programs
from support.terminal import Terminal


def wait_until_restored(terminal):
    programs.wait_for(
        lambda: terminal.state("cursor_flag") == "1" and terminal.state("alternate_on") == "0",
        "the cursor and the shell's screen",
    )
    assert terminal.state("keypad_cursor_flag") == "0"
    programs.wait_for(lambda: terminal.modes() == terminal.modes_at_start(), "the shell's modes")


@pytest.mark.parametrize("key, status", [("q", 0), ("C-c", 128 + signal.SIGINT)])
def test_leaving_by_key(house, key, status):
    with Terminal([programs.PLAY, house]) as terminal:
        terminal.wait_for_text("Score")
        assert terminal.modes() != terminal.modes_at_start()
        terminal.keys(key)
        assert terminal.wait_for_exit() == status
        wait_until_restored(terminal)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGABRT"])
def test_a_signal_restores_the_terminal(house, tmp_path, name):
    number = getattr(signal, name)
    replay = tmp_path / "game.replay"
    with Terminal([programs.PLAY, house, "--record", replay], cwd=tmp_path) as terminal:
        terminal.wait_for_text("Score")
        os.kill(terminal.pid(), number)
        assert terminal.wait_for_exit() == 128 + number
        wait_until_restored(terminal)
    if number != signal.SIGABRT:
        assert replay.read_text().endswith(" quit 0\n")


def test_closing_the_window_saves_the_replay(house, tmp_path):
    replay = tmp_path / "game.replay"
    with Terminal([programs.PLAY, house, "--record", replay]) as terminal:
        terminal.wait_for_text("Score")
    programs.wait_for(replay.exists, "the replay")
    assert replay.read_text().endswith(" quit 0\n")


def test_suspending_gives_the_terminal_back_and_resumes_paused(house):
    # Unlike bash, dash does not repair the modes after a job that left them wrong.
    with Terminal(["sh", "-i"], env={"PS1": "prompt> "}) as terminal:
        terminal.wait_for_text("prompt>")
        terminal.type(shlex.join([str(programs.PLAY), str(house)]) + "\n")
        terminal.wait_for_text("Score")
        for _ in range(2):
            terminal.keys("C-z")
            wait_until_restored(terminal)
            terminal.type("fg\n")
            assert "B C S I" in terminal.wait_for_text("Paused")
            assert terminal.state("cursor_flag") == "0"
            terminal.keys("p")
            terminal.wait_until(lambda screen: "Paused" not in screen, "play")
        terminal.keys("q")
        wait_until_restored(terminal)


def test_a_suspended_game_can_be_killed(house):
    with Terminal(["bash", "--norc", "-i"], env={"PS1": "prompt> "}) as terminal:
        terminal.wait_for_text("prompt>")
        terminal.type(shlex.join([str(programs.PLAY), str(house)]) + "\n")
        terminal.wait_for_text("Score")
        terminal.keys("C-z")
        terminal.wait_for_text("Stopped")
        terminal.type("kill %1\n")
        terminal.wait_for_text("You left the game.")
        assert terminal.state("alternate_on") == "0"


def test_resizing_down_to_one_cell_pauses_and_then_redraws(house):
    with Terminal([programs.PLAY, house]) as terminal:
        terminal.wait_for_text("Score")
        terminal.keys("p")
        paused = terminal.wait_for_text("p: resume   q: quit")
        terminal.keys("p")
        terminal.wait_until(lambda screen: "Paused" not in screen, "play")
        for step in range(50, 0, -1):
            terminal.resize(step, (step + 1) // 2)
        terminal.resize(20, 5)
        terminal.wait_for_text("Terminal too small")
        terminal.resize(80, 24)
        terminal.wait_until(lambda screen: screen == paused, "the paused game")


@pytest.mark.parametrize("keys", [[], ["Enter"] * 3, ["Up", "Up", "Enter"]])
def test_a_menu_survives_every_size(house, keys):
    with Terminal([programs.PLAY, house.parent]) as terminal:
        terminal.wait_for_text("> Play")
        for step in range(50, 0, -1):
            terminal.resize(step + 23, step // 2 + 7)
            if step == 50 and keys:
                terminal.keys(*keys)
        terminal.resize(1, 1)
        terminal.resize(80, 24)
        terminal.wait_until(lambda screen: screen.splitlines()[-1].strip(), "a whole redraw")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("in_menu, text", [(False, "Paused"), (True, "> Play")])
def test_a_paused_game_or_a_menu_never_wakes(house, in_menu, text):
    with Terminal([programs.PLAY, *([] if in_menu else [house])]) as terminal:
        if not in_menu:
            terminal.wait_for_text("Score")
            terminal.keys("p")
        terminal.wait_for_text(text)
        status = Path(f"/proc/{terminal.pid()}/status")
        programs.wait_for(lambda: "(sleeping)" in status.read_text(), "sleep")

        def switches():
            return [line for line in status.read_text().splitlines() if "ctxt_switches" in line]

        before = switches()
        for _ in range(50):
            assert text in terminal.screen()
        assert switches() == before
