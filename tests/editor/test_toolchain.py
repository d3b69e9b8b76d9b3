"""From an empty window to a won game, through all three programs."""
from support import programs
from support.terminal import Terminal
from support.window import GTK_LEAKS, Editor

PAINTED = """\
#######
#1...2#
#.###.#
A@#5#;A
#.###.#
#3...4#
#######
"""


def test_a_painted_level_checks_and_is_won(tmp_path):
    level = tmp_path / "ring"
    with Editor(cwd=tmp_path, env=GTK_LEAKS) as editor:
        editor.keys("ctrl+n")
        for side in ("Width", "Height"):
            editor.find(side, "spin button").set_value(7)
        editor.press("Create")
        editor.wait_for_text("7 × 7")
        maze = editor.maze(7, 7)
        maze.paint("Wall", (2, 2), (4, 2), (4, 4), (2, 4), (2, 2))
        for ends in ((2, 1), (4, 1)), ((2, 5), (4, 5)), ((1, 2), (1, 4)), ((5, 2), (5, 4)):
            maze.paint("Coin", *ends)
        maze.paint("Player", (1, 3))
        maze.paint("Blinky", (3, 3))
        maze.paint("Cherry", (5, 3))
        maze.paint("Teleport", (0, 3))
        editor.wait_for_text("ghost-trapped")
        editor.click("Save")
        editor.choose_file("Save Level", level)
        editor.wait_for_title("ring")
    assert (level / "Map.txt").read_text() == PAINTED

    check = programs.mazekit("check", level)
    assert check.returncode == 0, check.stdout
    assert "warning[ghost-trapped]" in check.stdout

    # Each run ends at a wall, so no key depends on timing.
    with Terminal([programs.PLAY, "--ascii", level]) as terminal:
        terminal.wait_for_text("Score")
        for key, (x, y) in ("w", (1, 1)), ("d", (5, 1)), ("s", (5, 5)), ("a", (1, 5)):
            terminal.keys(key)
            terminal.wait_until(lambda screen: player_cell(screen) == (x, y), f"cell {x}, {y}")
        terminal.keys("w")
        terminal.wait_for_text("You win!")


def player_cell(screen):
    rows = [row for row in screen.splitlines() if "#" in row]
    left = rows[0].index("#")
    cell_width = round(len(rows[0].strip()) / 7)
    for y, row in enumerate(rows):
        if "@" in row:
            return (row.index("@") - left) // cell_width, y
    return None
