"""A seeded random walk of clicks and keys. MAZEKIT_WALK sets the number of actions of each walk."""
import os
import random
import shutil

import pytest

from sketches import HOLED
from support import programs
from support.window import Editor, xdotool

ACTIONS = int(os.environ.get("MAZEKIT_WALK", 150))
# Without Ctrl+V: see GTK_LEAKS.
KEYS = [
    *"belpfrixyhvco15wasdt", "numbersign", "period", "at", "space", "shift+a", "shift+Right",
    "Left", "Right", "Up", "Down", "Return", "Tab", "Escape", "Delete", "BackSpace", "F5", "F5",
    "F9", *(f"ctrl+{key}" for key in ["a", "c", "x", "z", "z", "y", "r", "s", "0", "minus"]),
]
# GTK 4.8's text view leaks a line's layout when one of these meets an end of the text. No
# suppression can name that place without GTK's symbols.
QUEST_KEYS = [key for key in KEYS if key not in ("Left", "Right", "shift+Right")]
HEADER = 50  # Its buttons close the window and browse the disk.


def action(chance, keys, editor, width, height):
    def move():
        return editor.move((chance.randrange(width), chance.randrange(HEADER, height)))

    kind = chance.random()
    if kind < 0.5:
        return ["key", chance.choice(keys)]
    if kind < 0.85:
        return [*move(), "click", chance.choice([1, 1, 1, 1, 1, 3, 4, 5])]
    return [*move(), "mousedown", 1, *move(), *move(), "mouseup", 1]


@pytest.mark.parametrize("seed, kind", [(1, "maze"), (2, "quest")])
def test_any_clicks_and_keys_end_cleanly(tmp_path, private_home, seed, kind):
    # A blinking cursor can make GTK warn of a lost focus event, which is its own bug 5845.
    settings = private_home / "config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-cursor-blink=false\n")
    level = tmp_path / "level"
    if kind == "maze":
        programs.write_level(level, HOLED)
    else:
        shutil.copytree(programs.CASES / "released/0.1/levels/cat", level)
    chance = random.Random(seed)
    with Editor(level, cwd=tmp_path) as editor:
        size = editor.size()
        for number in range(ACTIONS):
            xdotool(*action(chance, KEYS if kind == "maze" else QUEST_KEYS, editor, *size))
            if number % 10 == 9:
                # An answer shows that the editor is alive, and has caught up.
                assert editor.is_enabled("win.save")
                window, title = editor.active_window() or (None, "– Mazekit")
                if not title.endswith("– Mazekit"):
                    editor.escape(window)
        editor.keys("Escape", "Escape")
