"""Plain meson setup and meson install give programs that run without the build folder."""
import json
import os
import shutil
import subprocess

import pytest

from support.programs import SOURCE, wait_for

PROGRAMS = ["mazekit", "mazekit-play", "mazekit-edit"]
# meson test points this at the build under test, which would hide a broken installation.
ENV = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, env=ENV, timeout=1000)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    build, prefix = folder / "build", folder / "prefix"
    run("meson", "setup", f"--prefix={prefix}", "-Dtests=disabled", build, SOURCE)
    run("meson", "install", "-C", build)
    shutil.rmtree(build)
    return prefix


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_program_runs_on_the_installed_library(prefix, program):
    assert program in run(prefix / "bin" / program, "--version")
    (line,) = [row for row in run("ldd", prefix / "bin" / program).splitlines() if "libmap" in row]
    assert f"=> {prefix}/" in line


def test_the_command_line_needs_neither_gtk_nor_curses(prefix):
    libraries = run("ldd", prefix / "bin" / "mazekit")
    assert "libgtk" not in libraries and "curses" not in libraries


def test_every_level_is_installed_and_checks(prefix):
    levels = prefix / "share" / "mazekit" / "levels"
    report = json.loads(run(prefix / "bin" / "mazekit", "check", "--format", "json", levels))
    assert report["summary"]["levels"] == len(list(SOURCE.glob("levels/*"))) > 0


def test_mazekit_starts_the_installed_game(prefix, tmp_path):
    level = prefix / "share" / "mazekit" / "levels" / "01-courtyard"
    tmux = ["tmux", "-u", "-f", os.devnull, "-S", tmp_path / "tmux"]
    run(*tmux, "new-session", "-d", "-x", "80", "-y", "24",
        prefix / "bin" / "mazekit", "play", "--ascii", level)
    try:
        wait_for(lambda: "@" in run(*tmux, "capture-pane", "-p"), "the player on screen")
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)
