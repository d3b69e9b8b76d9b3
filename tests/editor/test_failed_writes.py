"""Everything that the editor writes, on a full disk and in a read-only folder."""
import shutil
import subprocess

import pytest

from support import programs
from support.obstacles import FULL, READ_ONLY, contents
from support.window import GTK_LEAKS, Editor

LEVELS = {"maze": "01-courtyard", "quest": "14-night-shift"}
# GTK's file dialog warns when it cannot write its own list of recent files.
LENIENT = {"G_DEBUG": "fatal-criticals", **GTK_LEAKS}


def copy_level(kind, folder):
    return shutil.copytree(programs.SOURCE / "levels" / LEVELS[kind], folder / kind,
                           ignore=shutil.ignore_patterns("Proof.replay"))


def change(editor, level):
    if level.name == "quest":
        editor.press("Add Monster")
    else:
        rows = (level / "Map.txt").read_text().splitlines()
        editor.maze(len(rows[0]), len(rows)).drag((2, 1))
    editor.wait_for(lambda: editor.title().startswith("•"), "a change")


def save(editor, level):
    change(editor, level)
    editor.keys("ctrl+s")


def save_as(editor, level, name="copy"):
    change(editor, level)
    editor.keys("ctrl+shift+s")
    editor.choose_file("Save Level", level.parent / name)


def keep_proof(editor, level):
    editor.wait_for_text("Winnable")
    editor.click("Insight", "label")
    editor.press("Keep as Proof")


def export(editor, level):
    editor.activate("win.export", "png")
    editor.choose_file("Export Level", level.parent / "maze.png")


@pytest.mark.parametrize("obstacle, kind, act", [
    *((FULL, kind, act) for kind in LEVELS for act in (save, save_as, keep_proof)),
    (FULL, "maze", export), (READ_ONLY, "maze", export), (READ_ONLY, "maze", save_as),
])
def test_a_failed_write_is_shown_and_changes_nothing(tmp_path, obstacle, kind, act):
    level = copy_level(kind, tmp_path)
    with obstacle.guarding(tmp_path), Editor(level, env=LENIENT, prefix=obstacle.prefix) as editor:
        act(editor, level)
        editor.wait_for_text(obstacle.reason)
        assert editor.title().startswith("•") == (act in (save, save_as))


@pytest.mark.parametrize("obstacle, kind", [(FULL, "maze"), (READ_ONLY, "quest")])
def test_the_recent_list_and_the_recovery_copy(tmp_path, private_home, obstacle, kind):
    level = copy_level(kind, tmp_path)
    state = private_home / "state" / "mazekit"
    (state / "recovery").mkdir(parents=True)
    (state / "recent-levels").write_text("[Mazekit Recent]\nVersion=1\n")
    with obstacle.guarding(state), Editor(level, env=LENIENT, prefix=obstacle.prefix,
                                          stderr=subprocess.PIPE) as editor:
        change(editor, level)
        assert any(b"a crash would lose unsaved changes" in line for line in editor.process.stderr)
        editor.keys("ctrl+q")
        editor.press("Discard")
        assert editor.wait_for_exit() == 0


@pytest.mark.parametrize("name, message", [
    ("lone.txt", "A quest is saved as a folder"),
    ("maze/Quest.ini", "already holds a level’s files"),
])
def test_a_quest_needs_a_folder_of_its_own(tmp_path, name, message):
    copy_level("maze", tmp_path)
    quest = copy_level("quest", tmp_path)
    before = contents(tmp_path)
    with Editor(quest, env=LENIENT) as editor:
        save_as(editor, quest, name)
        editor.wait_for_text(message)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_lost_output_is_reported(option):
    with open("/dev/full", "w") as full:
        result = subprocess.run([programs.EDIT, option], stdout=full, stderr=subprocess.PIPE,
                                text=True, timeout=60)
    assert result.returncode == 2 and "cannot write to standard output" in result.stderr
