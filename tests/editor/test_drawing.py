"""The tools, the keyboard and the clipboard, in the real window."""
import subprocess

from sketches import ROOM, rows
from support import programs
from support.window import GTK_LEAKS, Editor, xdotool


def drag_holding(key, maze, *cells):
    xdotool("keydown", key)
    try:
        maze.drag(*cells)
    finally:
        xdotool("keyup", key)


def test_the_pointer_works_every_tool(room):
    with Editor(room) as editor:
        maze = editor.maze(11, 7)
        editor.click("Line")
        maze.drag((3, 1), (9, 4), (3, 5))
        editor.take_brush("Cherry")
        editor.keys("f")
        maze.drag((1, 3))
        drag_holding("alt", maze, (0, 0))
        editor.keys("b")
        maze.drag((6, 2))
        drag_holding("shift", maze, (8, 2))
        editor.keys("p")
        maze.drag((7, 4), (8, 5))
        editor.keys("e")
        maze.drag((3, 3))
        editor.save()
    assert rows(room)[1:6] == [
        "#1;#     2#",
        "#;;#  ### #",
        "#;;  @    #",
        "#;;#   ## #",
        "#3;#   ##4#",
    ]


def test_the_keyboard_alone_draws(room):
    with Editor(room) as editor:
        xdotool(*editor.move((5, 5)))
        editor.keys("Home", "Page_Up", "Down", "Down", "Down", "shift+b", "Up")
        xdotool("type", "o;5 -")
        editor.keys("BackSpace", "Down", "Down", "shift+Right", "Up", "Up", "Up")
        editor.keys("p", "Return", "Right", "Down", "Return")
        editor.wait_for_text("Wall · Row 3, column 8")
        editor.keys("c")
        editor.save()
    assert rows(room)[1:6] == [
        "#1....##.2#",
        "#o;5..##..#",
        "B....@....B",
        "#....##...#",
        "#3.......4#",
    ]


def test_a_selection_is_moved_copied_flipped_and_undone(room):
    with Editor(room, env=GTK_LEAKS) as editor:
        maze = editor.maze(11, 7)
        maze.paint("Coin", (2, 1))
        editor.keys("r")
        maze.drag((5, 3))
        maze.drag((5, 3), (6, 4))
        maze.drag((1, 1), (2, 2))
        editor.keys("ctrl+c")
        xdotool(*maze.move((7, 2)))
        editor.keys("ctrl+v")
        editor.wait_for_text("2 × 2 selected · Row 3, column 8")
        editor.wait_for_text("marker")
        editor.keys("x")
        editor.save()
        assert rows(room)[1:5] == ["#1.       #", "#      .2 #", "#         #", "#     @   #"]
        editor.keys(*["ctrl+z"] * 4)
        editor.save()
    assert rows(room) == ROOM.splitlines()


def test_every_button_has_a_name_and_the_shortcuts_are_listed(room):
    with Editor(room) as editor:
        for name in ("Brush", "Eraser", "Line", "Rectangle", "Fill", "Select", "Pick",
                     "Mirror Left and Right", "Mirror Top and Bottom", "Resize Maze",
                     "Fill Corridors with Coins", "Edit Menu"):
            editor.find(name, "button")
        editor.keys("ctrl+question")
        editor.wait_for_window("Shortcuts")
        editor.wait_for_text("Drag with the tool")


def draw_arcade_maze(editor):
    """Returns how many key presses, typed numbers, clicks and drags it took."""
    actions = []

    def do(action, *args):
        actions.append(action(*args))

    def press(*keys):
        for key in keys:
            do(editor.keys, key)

    press("ctrl+r")
    editor.wait_for_window("Resize Maze")
    do(xdotool, "type", "28")
    press("Tab")
    do(xdotool, "type", "31")
    press("Return")
    editor.wait_for_text("28 × 31 · ")
    editor.wait_for_window("– Mazekit")
    maze = editor.maze(28, 31)
    press("h", "v", "p")
    for x1, y1, x2, y2 in [(2, 2, 5, 4), (7, 2, 11, 4), (13, 1, 13, 4), (2, 6, 5, 7), (7, 6, 8, 14),
                           (9, 9, 11, 10), (10, 6, 13, 7), (13, 8, 13, 10), (1, 9, 5, 14)]:
        do(maze.drag, (x1, y1), (x2, y2))
    do(drag_holding, "shift", maze, (10, 12), (17, 18))
    for brush, cell, *keys in [("Top left", (1, 1)), ("Teleport", (0, 15)),
                               ("Power-up", (1, 3), "v"), ("Gate", (13, 12), "h"),
                               ("Player", (13, 25))]:
        do(editor.take_brush, brush)
        do(maze.drag, cell)
        press(*keys)
    do(xdotool, *maze.move((12, 15)))
    press("5", "6", "7", "8", "c")
    do(editor.save)
    return len(actions)


def test_a_symmetric_arcade_maze_takes_under_40_actions(tmp_path):
    level = tmp_path / "arcade"
    with Editor(level) as editor:
        assert draw_arcade_maze(editor) < 40
    text = (level / "Map.txt").read_text()
    walls = [[cell == "#" for cell in row] for row in rows(level)]
    assert (len(walls[0]), len(walls)) == (28, 31)
    assert walls == [row[::-1] for row in walls]
    assert [text.count(piece) for piece in "@5678Ao-"] == [1, 1, 1, 1, 1, 2, 4, 2]
    assert text.count(".") > 250
    subprocess.run([programs.MAZEKIT, "check", "--strict", level], check=True)
