"""Stamps, rows and columns, presets and ignored warnings, in the real window."""
from sketches import rows
from support import programs
from support.window import Editor, xdotool

TRAPS = "#########\n#1..@..2#\n#.#####.#\n#.#5#6#.#\n#.#####.#\n#3.....4#\n#########\n"


def test_stamps_outlast_the_editor_and_lines_go_by_key(room):
    with Editor(room) as editor:
        editor.park_pointer()
        editor.keys("Right", "Right", "Down", "Down", "j", "j", "j", "k", "ctrl+k", "s")
        editor.leave(editor.wait_for_window("Stamps"), "Return")
        editor.wait_for_window("– Mazekit")
        editor.keys("ctrl+d")
        dialog = editor.wait_for_window("Name the Stamp")
        xdotool("type", "Mine")
        editor.leave(dialog, "Return")
        editor.wait_for_window("– Mazekit")
        editor.keys("Escape", "c", "d")
        editor.save()
    assert rows(room)[1:6] == ["#1       2#", "# ###-### #", "# #56 78# #", "# ####### #",
                               "#         #"]
    with Editor(room) as editor:
        editor.keys("s")
        editor.wait_for_text("Mine")


def test_like_warnings_are_one_row_and_are_ignored_together(tmp_path):
    level = programs.write_level(tmp_path / "traps", TRAPS)
    with Editor(level) as editor:
        editor.wait_for_text("ghost-trapped · Row 4, column 4")
        assert len(editor.texts("ghost-trapped")) == 1
        editor.press("1 More Like This")
        editor.wait_for_text("ghost-trapped · Row 4, column 6")
        editor.press("Ignore")
        editor.wait_for(lambda: not editor.texts("ghost-trapped"), "the warnings to go")
        editor.click("Settings", "page tab")
        with editor.popup(lambda: editor.press("Presets")):
            editor.keys("g")
        editor.save()
    assert (level / "Config.txt").read_text().startswith("IGNORE ghost-trapped\nPLAYER_SPEED 7\n")
