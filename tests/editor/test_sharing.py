"""How levels enter and leave the real window, and what it does when others touch their files."""
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from sketches import WALLED, add_wall
from support import programs
from support.window import FILE_DIALOG_LEAKS, Editor, xdotool

HOLED = programs.VALID_MAP.replace("#########", "#### ####", 1)
LAYOUT = "%%%%%%%\n%P...G%\n%.%%%.%\n%o....%\n%%%%%%%\n"
BOARD = "#######\n#P...G#\n#.###.#\n#.....#\n#######\n"


def answer(editor, button):
    xdotool("mousemove", 1390, 890)  # A tooltip would count as a window.
    editor.press(button)
    editor.wait_for(lambda: len(editor.windows()) == 1, "the dialog to go")
    editor.focus("– Mazekit")


def export(editor, suffix, path):
    editor.activate("win.export", f"<'{suffix}'>")
    editor.choose_file("Export Level", path)


@pytest.mark.parametrize("name, text", [("old.lay", LAYOUT), ("old.txt", BOARD)])
def test_a_foreign_map_becomes_an_unsaved_level(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with Editor(tmp_path / name, env=FILE_DIALOG_LEAKS) as editor:
        editor.wait_for_text("Imported With Changes")
        answer(editor, "OK")
        editor.wait_for_title("• old")
        editor.keys("ctrl+s")
        editor.choose_file("Save Level", tmp_path / "new")
        editor.wait_for_title("new")
    assert "@" in (tmp_path / "new" / "Map.txt").read_text()
    assert (tmp_path / name).read_text() == text


def test_our_own_map_is_not_imported_for_its_name(tmp_path):
    (tmp_path / "board.txt").write_text(programs.VALID_MAP)
    with Editor(tmp_path / "board.txt") as editor:
        assert editor.title().startswith("board")


def test_a_broken_foreign_map_is_refused(tmp_path):
    (tmp_path / "bad.lay").write_bytes(b"\0\1\2")
    result = subprocess.run(
        [programs.EDIT, tmp_path / "bad.lay"], capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 2
    assert "bad.lay:1: not a map" in result.stderr


def test_import_lists_its_notes(tmp_path):
    (tmp_path / "old.lay").write_text(LAYOUT)
    with Editor(env=FILE_DIALOG_LEAKS) as editor:
        editor.activate("win.import")
        editor.choose_file("Open a Map to Import", tmp_path / "old.lay")
        editor.wait_for_text("marker")
        answer(editor, "OK")
        editor.wait_for_title("• old")


def test_exports_hold_the_unsaved_level(level, tmp_path):
    with Editor(level, env=FILE_DIALOG_LEAKS) as editor:
        add_wall(editor)
        for suffix in ("svg", "png", "lay"):
            export(editor, suffix, tmp_path / f"out.{suffix}")
            editor.wait_for_text(f"Exported “out.{suffix}”")
    assert ElementTree.parse(tmp_path / "out.svg").getroot().tag.endswith("svg")
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "out.lay").read_text().splitlines()[1][2] == "%"


def test_quitting_waits_for_a_huge_export(tmp_path):
    rows = ["#" * 1024, *["#" + ".#" * 511 + "#"] * 1022, "#" * 1024]
    level = programs.write_level(tmp_path / "huge", "\n".join(rows) + "\n")
    with Editor(level, env=FILE_DIALOG_LEAKS) as editor:
        export(editor, "png", tmp_path / "huge.png")
        editor.focus("– Mazekit")
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0
    assert b"IEND" in (tmp_path / "huge.png").read_bytes()[-12:]


def test_dropped_files_are_opened(level, tmp_path):
    (tmp_path / "old.lay").write_text(LAYOUT)
    script = programs.SOURCE / "tests" / "support" / "drag_source.py"
    command = [sys.executable, script, level, tmp_path / "old.lay"]
    with Editor() as editor, subprocess.Popen(command) as source:
        try:
            window = editor.wait_for(
                lambda: xdotool("search", "--onlyvisible", "--name", "Drag Source"), "the source"
            )
            xdotool("windowmove", "--sync", window, 1250, 750)
            editor.drag_until(
                (1300, 800), (500, 400), lambda: editor.title().startswith("• old"), "the drop"
            )
        finally:
            source.kill()
        answer(editor, "OK")
        editor.keys("alt+1")
        editor.wait_for_title("level")


def test_a_torn_off_tab_keeps_its_history(level, tmp_path):
    first = programs.write_level(tmp_path / "first", programs.VALID_MAP)

    def titles():
        return sorted(name for name in editor.windows().values() if "– Mazekit" in name)

    # GDK itself warns of any drop on the bare desktop.
    with Editor(first, level, env={"G_DEBUG": "fatal-criticals"}) as editor:
        add_wall(editor)
        editor.drag_until((800, 66), (1300, 820), lambda: len(titles()) == 2, "a second window")
        editor.wait_for(lambda: titles() == ["first – Mazekit", "• level – Mazekit"], "the titles")
        editor.window = editor.focus("• level")
        editor.save()
        assert (level / "Map.txt").read_text() == WALLED
        editor.keys("ctrl+z")
        editor.save()
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0
    assert (level / "Map.txt").read_text() == programs.VALID_MAP


def test_generation_can_be_cancelled(level):
    with Editor(level) as editor:
        xdotool("mousemove", 1390, 890)
        editor.keys("ctrl+n")
        editor.press("Generated")
        for side in ("Width", "Height"):
            value = editor.find(side, "spin button").queryValue()
            value.currentValue = value.maximumValue
        # No maze without ghosts is brutal, so every candidate is tried.
        editor.find("Ghosts", "spin button").queryValue().currentValue = 0
        xdotool("windowfocus", "--sync", *set(editor.windows()) - {editor.window})
        editor.keys(*["Tab"] * 4, "space")
        editor.wait_for(lambda: len(editor.windows()) == 3, "the ratings")
        editor.keys("End", "Return")
        editor.wait_for(lambda: len(editor.windows()) == 2, "the ratings to go")
        before = set(editor.windows())
        editor.press("Create")
        # Looking through the widgets can take longer than generating does.
        with editor.paused():
            (dialog,) = editor.step_until(lambda: set(editor.windows()) - before, "the progress")
            xdotool("windowfocus", "--sync", dialog)
            editor.keys("alt+c")  # Cancel
            editor.step_until(lambda: dialog not in editor.windows(), "the progress to go")
        editor.wait_for(lambda: len(editor.windows()) == 1, "the dialogs to go")
        editor.focus("– Mazekit")
        editor.wait_for_title("level")
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0


def test_saving_asks_before_it_replaces_changed_files(level):
    with Editor(level) as editor:
        add_wall(editor)
        (level / "Map.txt").write_text(HOLED)
        editor.keys("ctrl+s")
        editor.wait_for_text("Replace the Changed Files?")
        answer(editor, "Cancel")
        assert (level / "Map.txt").read_text() == HOLED
        editor.keys("ctrl+s")
        answer(editor, "Replace")
        editor.wait_for_title("level")
        editor.wait_for(lambda: "Another program" not in str(editor.texts()), "the notice to go")
    assert (level / "Map.txt").read_text() == WALLED


def test_deleted_files_are_noticed_and_can_be_saved_again(level):
    with Editor(level) as editor:
        shutil.rmtree(level)
        editor.wait_for_text("moved or deleted")
        editor.press("Keep This Version")
        editor.save()
    assert (level / "Map.txt").read_text() == programs.VALID_MAP


def test_a_new_score_joins_edited_settings(level):
    (level / "Config.txt").write_text("NAME Old\n")
    with Editor(level) as editor:
        editor.click("Settings", "page tab")
        editor.click("Name", "text")
        editor.keys("ctrl+a", "N", "e", "w", "Return")
        editor.wait_for_title("• New")
        (level / "Config.txt").write_text("NAME Old\nHIGH_SCORE 120 normal level\n")
        editor.save()
    assert (level / "Config.txt").read_text() == "NAME New\nHIGH_SCORE 120 normal level\n"


def test_a_stale_fix_is_refused(tmp_path):
    # Large enough to be checked in the background.
    inside = ["#" + "." * 198 + "#"] * 195
    rows = ["#1@" + "." * 195 + "2#", *inside, "#3" + "." * 196 + "4#", "#" * 200]
    rest = "\n".join(rows) + "\n"
    level = programs.write_level(tmp_path / "wide", "#### " + "#" * 195 + "\n" + rest)
    with Editor(level) as editor:
        editor.point_at("Close the hole with wall")
        # Both clicks are waiting before the editor can check the first one's result.
        with editor.paused():
            xdotool("click", "--repeat", 2, "--delay", 20, 1)
        editor.wait_for_text("The level is still being checked")
        editor.save()
    assert (level / "Map.txt").read_text() == "#" * 200 + "\n" + rest


def test_a_rule_is_explained_on_request(tmp_path):
    with Editor(programs.write_level(tmp_path / "holed", HOLED)) as editor:
        editor.find("Close the hole with wall", "button")
        before = set(editor.texts())
        editor.press("Explain This Rule")
        added = editor.wait_for(lambda: set(editor.texts()) - before - {"Not playable"}, "more")
        assert max(map(len, added)) > 40
        editor.press("Explain This Rule")
        editor.wait_for(lambda: max(added, key=len) not in editor.texts(), "it to go")


def test_a_recent_level_is_reopened(level):
    with Editor(level) as editor:
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0
    with Editor() as editor:
        editor.click("Recent Levels")
        editor.wait_for_text("Clear Recent Levels")
        editor.keys("Return")
        editor.wait_for_title("level")


@pytest.mark.parametrize("place, text", [(5, "Rectangle"), (6, "Legal")])
def test_the_main_menu_leads_to_help(place, text):
    with Editor() as editor:
        editor.click("Main Menu")
        editor.wait_for_text("About Mazekit")
        editor.keys(*["Down"] * place, "Return")
        editor.wait_for_text(text)


def test_a_window_can_be_closed_right_after_an_edit(level, tmp_path):
    rows = ["#" * 1024, *["#" + ".#" * 511 + "#"] * 1022, "#" * 1024]
    huge = programs.write_level(tmp_path / "huge", "\n".join(rows) + "\n")
    # With these, glibc overwrites freed memory, so that a use of it crashes.
    spoil = {"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "165",
             "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
    with Editor(huge, level, env={**FILE_DIALOG_LEAKS, **spoil}) as editor:
        add_wall(editor)
        editor.keys("alt+1")
        editor.wait_for_title("huge")
        # The export keeps the editor running while the closed window's timers come due.
        export(editor, "png", tmp_path / "huge.png")
        editor.focus("– Mazekit")
        editor.keys("alt+2")
        editor.wait_for_title("• level")
        editor.keys("ctrl+z", "ctrl+q")
        assert editor.wait_for_exit() == 0
