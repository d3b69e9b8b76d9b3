"""Small mazes, and steps that several tests of the window take on them."""
from support import programs

WALLED = programs.VALID_MAP.replace("#1..5", "#1#.5")
HOLED = programs.VALID_MAP.replace("#########", "#### ####", 1)
LAYOUT = "%%%%%%%\n%P...G%\n%.%%%.%\n%o....%\n%%%%%%%\n"

ROOM = """\
###########
#1       2#
#         #
#    @    #
#         #
#3       4#
###########
"""


def add_wall(editor):
    """Turn the valid map into WALLED."""
    editor.maze(9, 7).drag((2, 1))
    editor.wait_for(lambda: editor.title().startswith("•"), "a change")


def rows(level):
    return (level / "Map.txt").read_text().splitlines()
