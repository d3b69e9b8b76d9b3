"""Other games' maps in their own files, in the real window."""
from sketches import LAYOUT
from support import programs
from support.window import Editor

SCRIPT = """\
// Level one.\r
export const maze = [\r
  [1, 1, 1, 1, 1, 1, 1, 1, 1],\r
  [1, 2, 2, 2, 2, 2, 2, 2, 1],\r
  [1, 2, 1, 1, 2, 1, 1, 2, 1],\r
  [1, 2, 2, 2, 5, 2, 2, 2, 1],\r
  [1, 2, 1, 1, 2, 1, 1, 2, 1],\r
  [1, 2, 2, 2, 2, 2, 2, 7, 1],\r
  [1, 1, 1, 1, 1, 1, 1, 1, 1],\r
];\r
export const speed = 2;"""
PROJECT = """\
[Maps web]
Files=maze.js
Cells=words
After=maze = [
Wall=1
Floor=0
Coin=2
Cherry=7
Player=5
"""
WALLED_SCRIPT = SCRIPT.replace("[1, 2, 2, 2, 5", "[1, 2, 1, 2, 5")


def names(folder):
    return sorted(each.name for each in folder.iterdir())


def test_a_wall_changes_one_token_of_a_layout_and_of_an_array(tmp_path):
    (tmp_path / "mazekit.ini").write_text(PROJECT)
    (tmp_path / "maze.js").write_bytes(SCRIPT.encode())
    (tmp_path / "old.lay").write_text(LAYOUT)
    with Editor(tmp_path / "old.lay", tmp_path / "maze.js") as editor:
        assert editor.texts("Cherry") and not editor.texts("Teleport")
        editor.maze(9, 7).drag((2, 3))
        editor.save()
        editor.keys("ctrl+w")
        editor.wait_for(lambda: not editor.texts("Cherry"), "the palette of a layout")
        editor.maze(7, 5).drag((3, 3))
        editor.save()
    assert (tmp_path / "maze.js").read_bytes() == WALLED_SCRIPT.encode()
    assert (tmp_path / "old.lay").read_text() == LAYOUT.replace("%o....%", "%o.%..%")
    assert names(tmp_path) == ["maze.js", "mazekit.ini", "old.lay"]


def test_a_corrected_guess_is_added_to_the_project(tmp_path):
    before = "# Ours.\n[Project]\nVersion=1\n"
    (tmp_path / "mazekit.ini").write_text(before)
    script = tmp_path / "src" / "maze.js"
    script.parent.mkdir()
    script.write_bytes(SCRIPT.encode())
    with Editor(script) as editor:
        editor.wait_for_window("Describe the Map’s Format")
        editor.wait_for_text("9 × 7 · 25 coins")
        editor.keys(*["shift+Tab"] * 4)  # To the role of the rarest token.
        editor.choose("Home", "Down", "Down")
        editor.wait_for_text("9 × 7 · 26 coins")
        editor.answer("Open")
        editor.wait_for_text("26 coins")
    assert (tmp_path / "mazekit.ini").read_text().startswith(before)
    assert "\nFiles=src/maze.js\n" in (tmp_path / "mazekit.ini").read_text()
    assert '"coins": 26' in programs.mazekit("check", "--format", "json", script).stdout


def test_a_guess_is_confirmed_and_another_maze_chosen(tmp_path):
    (tmp_path / "mazekit.ini").write_text(PROJECT.replace("After=maze = [", "Literal=maze")
                                          + "Unconfirmed=Cherry\n")
    (tmp_path / "maze.js").write_bytes((SCRIPT + WALLED_SCRIPT).encode())
    with Editor("maze.js#2", cwd=tmp_path) as editor:
        editor.wait_for_window("Describe the Map’s Format")
        editor.wait_for_text("Cherry=7")
        editor.answer("Open")
        editor.wait_for_text("Maze 2")
        editor.maze(9, 7).drag((6, 3))
        editor.save()
    assert "Unconfirmed" not in (tmp_path / "mazekit.ini").read_text()
    assert (tmp_path / "maze.js").read_bytes() == \
        (SCRIPT + WALLED_SCRIPT.replace("5, 2, 2", "5, 2, 1")).encode()
