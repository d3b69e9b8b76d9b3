"""Tabs, menus and the ways to a new level, in the real window."""
import subprocess
import sys

import pytest

from sketches import LAYOUT, WALLED, add_wall
from support import programs
from support.window import GTK_LEAKS, Editor, ask_x, xdotool


def test_dropped_files_are_opened(level, tmp_path):
    (tmp_path / "old.lay").write_text(LAYOUT)
    script = programs.SOURCE / "tests" / "support" / "drag_source.py"
    command = [sys.executable, script, level, tmp_path / "old.lay"]
    with Editor(env=GTK_LEAKS) as editor, subprocess.Popen(command) as source:
        try:
            window = editor.wait_for(
                lambda: ask_x("search", "--onlyvisible", "--name", "Drag Source"), "the source"
            )
            xdotool("windowmove", "--sync", window, 1250, 750)
            editor.drag((1300, 800), (500, 400))
            editor.wait_for(lambda: editor.title().startswith("old.lay"), "the drop")
        finally:
            source.kill()
        editor.switch_to("old.lay")
        editor.keys("alt+1")
        editor.wait_for_title("level")


def test_a_torn_off_tab_keeps_its_history(level, tmp_path):
    first = programs.write_level(tmp_path / "first", programs.VALID_MAP)

    def titles():
        return sorted(name for name in editor.windows().values() if "– Mazekit" in name)

    # GDK itself warns of any drop on the bare desktop.
    with Editor(first, level, env={"G_DEBUG": "fatal-criticals"}) as editor:
        add_wall(editor)
        editor.drag((800, 66), (1300, 820))
        editor.wait_for(lambda: titles() == ["first – Mazekit", "• level – Mazekit"], "the titles")
        editor.window = editor.switch_to("• level")
        editor.save()
        assert (level / "Map.txt").read_text() == WALLED
        editor.keys("ctrl+z")
        editor.save()
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0
    assert (level / "Map.txt").read_text() == programs.VALID_MAP


def test_quitting_asks_about_a_hidden_tab(level, tmp_path):
    second = programs.write_level(tmp_path / "second", programs.VALID_MAP)
    with Editor(level, second) as editor:
        add_wall(editor)
        editor.keys("alt+1")
        editor.wait_for_title("level")
        editor.keys("ctrl+q")
        editor.wait_for_text("“second” has changes")
        editor.press("Save")
        assert editor.wait_for_exit() == 0
    assert (second / "Map.txt").read_text() == WALLED


def test_a_generated_level_is_saved_with_its_proof(tmp_path):
    with Editor(cwd=tmp_path, env=GTK_LEAKS) as editor:
        editor.keys("ctrl+n")
        editor.press("Generated")
        editor.press("Create")
        editor.wait_for(lambda: editor.title().startswith("•"), "the maze")
        editor.wait_for_window("– Mazekit")
        editor.keys("ctrl+s")
        editor.choose_file("Save Level", tmp_path / "made")
        editor.wait_for((tmp_path / "made" / "Proof.replay").exists, "the proof")
    assert programs.mazekit("check", tmp_path / "made").returncode == 0


def test_generation_can_be_cancelled(level):
    with Editor(level) as editor:
        editor.park_pointer()
        editor.keys("ctrl+n")
        editor.press("Generated")
        for side in ("Width", "Height"):
            spin = editor.find(side, "spin button")
            spin.set_value(spin.read("Value", "MaximumValue"))
        # No maze without ghosts is brutal, so every candidate is tried.
        editor.find("Ghosts", "spin button").set_value(0)
        editor.keys(*["Tab"] * 4)
        editor.choose("End")
        editor.press("Create")
        editor.leave(editor.wait_for_window("Generating a Maze"), "alt+c")
        editor.wait_for(lambda: len(editor.windows()) == 1, "the dialogs to go")
        editor.wait_for_window("– Mazekit")
        editor.wait_for_title("level")
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0


def test_quitting_closes_an_unanswered_new_level_dialog():
    with Editor() as editor:
        editor.keys("ctrl+n")
        editor.find("Create", "button")
        editor.activate("app.quit")
        assert editor.wait_for_exit() == 0


def test_a_recent_level_is_reopened(level):
    with Editor(level) as editor:
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0
    with Editor() as editor:
        editor.click("Recent Levels")
        editor.wait_for_text("Clear Recent Levels")
        editor.keys("Return")
        editor.wait_for_title("level")


@pytest.mark.parametrize("place, text", [(6, "Rectangle"), (7, "Legal")])
def test_the_main_menu_leads_to_help(place, text):
    with Editor() as editor:
        editor.click("Main Menu")
        editor.wait_for_text("About Mazekit")
        editor.keys(*["Down"] * place, "Return")
        editor.wait_for_text(text)
