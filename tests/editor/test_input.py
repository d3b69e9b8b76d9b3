"""Keys reach what they are meant for: after dialogs, on other layouts, and in quick succession."""
import pytest

from sketches import HOLED, rows
from support import programs
from support.window import GTK_LEAKS, Editor, keyboard_layout, xdotool

# X's codes for the keys that bear these letters on an American keyboard.
CODES = {"e": 26, "o": 32, "a": 38, "s": 39, "z": 52, "b": 56}
KEYPAD_4 = 83


def test_messages_in_quick_succession_replace_each_other(tmp_path):
    with Editor(programs.write_level(tmp_path / "holed", HOLED)) as editor:
        maze = editor.maze(9, 7)
        xdotool("key", "--delay", 150, *["F5"] * 10)
        editor.wait_for_toast("Cannot play: ")
        editor.click("Teleport")
        xdotool(*maze.move((3, 1)), "click", "--repeat", 8, "--delay", 150, 1)
        editor.wait_for_toast("Teleports go on the border")
        editor.wait_for(lambda: not editor.texts("Cannot play: "), "the older message to go")


def pick(editor, *moves):
    """Click the main menu open, and take an item with the keys."""
    with editor.popup(lambda: editor.click("Main Menu")):
        editor.keys(*moves, "Return")


def assert_keys_reach_the_canvas(editor):
    editor.wait_for_window("– Mazekit")
    editor.keys("ctrl+a", "Right")
    editor.wait_for_text("11 × 7 selected")
    editor.keys("Escape")
    editor.wait_for(lambda: not editor.texts("selected"), "the selection to go")


def test_the_keys_work_after_an_export_from_the_menu(room, tmp_path):
    with Editor(room, env=GTK_LEAKS) as editor:
        with editor.popup(lambda: editor.click("Main Menu")):
            # GTK 4.8 does not tell where a menu's items are: these are Export, and then SVG.
            editor.pointer("mousemove_relative", "--", -40, 192, "click", 1)
            xdotool("sleep", 0.6)
            xdotool("mousemove_relative", "--", 0, -104, "sleep", 0.1)
            editor.pointer("click", 1)
        editor.choose_file("Export Level", tmp_path / "room.svg")
        editor.wait_for_toast("Exported")
        editor.keys("ctrl+n")
        editor.leave(editor.wait_for_window("New Level"), "Escape")
        assert_keys_reach_the_canvas(editor)


def test_the_keys_work_after_each_dialog_of_the_menu(room):
    with Editor(room, env=GTK_LEAKS) as editor:
        for place, title in (0, "New Level"), (2, "Save Level"), (6, "Shortcuts"), (7, "About"):
            pick(editor, *["Down"] * place)
            editor.leave(editor.wait_for_window(title), "Escape")
            assert_keys_reach_the_canvas(editor)


def test_letters_work_on_a_cyrillic_layout(room):
    with keyboard_layout("ru,us"), Editor(room) as editor:
        maze = editor.maze(11, 7)
        xdotool(*maze.move((2, 2)))
        editor.wait_for_text("Row 3, column 3")
        editor.keys(CODES["o"], CODES["o"], CODES["e"])
        maze.drag((2, 2))
        xdotool(*maze.move((0, 3)))
        editor.wait_for_text("Row 4, column 1")
        editor.keys(f"shift+{CODES['b']}", CODES["o"], f"ctrl+{CODES['z']}", f"ctrl+{CODES['s']}")
        editor.wait_for(lambda: rows(room)[2:4] == ["#  o      #", "B    @    B"], "the save")


@pytest.mark.parametrize("layout, keys", [
    ("ru,us", [CODES["a"]]), ("us", [KEYPAD_4]), ("us", ["Num_Lock", KEYPAD_4, "Num_Lock"]),
], ids=["cyrillic", "keypad", "numlock"])
def test_the_play_test_is_steered(tmp_path, layout, keys):
    level = programs.write_level(tmp_path / "fork", "######\n#1@ 2#\n## ###\n#3  4#\n######\n")
    with keyboard_layout(layout), Editor(level) as editor:
        editor.keys("F5")
        editor.wait_for_text("Start with an arrow key")
        editor.keys(*keys)
        editor.wait_for_text("Score 10 ")


@pytest.mark.parametrize("number", ["01", "13"])
def test_the_window_works_at_800_by_600(number):
    with Editor(next(programs.SOURCE.glob(f"levels/{number}-*"))) as editor:
        xdotool("windowsize", editor.window, 800, 600)
        editor.wait_for(lambda: editor.size() == (800, 600), "the size")
        editor.keys("F5")
        editor.wait_for_text("Start with an arrow key" if number == "01" else "Lastwell")
        assert editor.size() == (800, 600)
