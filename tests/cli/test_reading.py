"""Whole literals, several mazes in a file, and the numbers that a game keeps in its code."""
import json

import pytest

from checking import check_json, findings, found_paths
from foreign import DRAFTS, FOOD, HOUSE, changed, house, put
from support.programs import mazekit

LEGEND = "Edges=wrap\nWall=1\nCoin=2\nPowerUp=3\nFloor=0\nGate=4\n"
STARTS = "PlayerAt=10,10\nGhostsAt=10,6\n"
DIGITS = "12304"
NUMBERS = [[int(DIGITS["#.o -".index(cell)]) for cell in row] for row in HOUSE]
DEAD = house("11111", ",", "[{}],\n")

LITERALS = {
    "comments.js": ("Cells=words", "/* maze = [\n" + DEAD + "] */\nmaze = [\n"
                    + house(DIGITS, ",", "  /* 1,1 */ [{}], // 7,7\n") + "];\n"),
    "comments.lua": ("Cells=words",
                     "maze = {\n" + house(DIGITS, ",", "  {{{}}}, -- row 1\n") + "}\n"),
    "comments.py": ("Cells=words", "maze = [\n" + house(DIGITS, ",", "  [{}],  #row1\n") + "]\n"),
    "one-line.json": ("Cells=words", json.dumps({"name": "a", "maze": NUMBERS})),
    "indented.json": ("Cells=words", json.dumps({"maze": NUMBERS}, indent=2)),
    "flat.java": ("Cells=words\nWidth=19",
                  "int[] maze = {\n" + house(DIGITS, ", ", "{},\n") + "};"),
    "joined.js": ("Cells=quoted", "var maze = (\n" + house(DIGITS, "", '  "{}" +\n') + '"");\n'),
    "template.js": ("Cells=characters", "const maze = `\n" + house(DIGITS) + "`;\n"),
    "block.yaml": ("Cells=characters",
                   "name: a\nmaze: |\n" + house(DIGITS, "", "  {}\n") + "lives: 3\n"),
    "objects.json": ("Field=type", json.dumps({"maze": [
        [{"col": column, "type": cell} for column, cell in enumerate(row)] for row in NUMBERS]})),
}


def level_of(folder, *args):
    [level] = check_json(*args, cwd=folder)[1]["levels"]
    return level


def export(folder, rows, target):
    put(folder, {"new.draft": "\n".join(rows) + "\n"})
    result = mazekit("export", "new.draft", "-o", target, "--force", cwd=folder)
    (folder / "new.draft").unlink()
    return result


def cast(rows, player=(10, 10)):
    return changed(rows, (*player, "P"), (10, 6, "G"))


@pytest.mark.parametrize("name", LITERALS)
def test_a_literal_is_read_whole_and_edited_in_place(tmp_path, name):
    keys, text = LITERALS[name]
    put(tmp_path, {name: text, "mazekit.ini":
                   f"{DRAFTS}[Maps a]\nFiles={name}\nLiteral=maze\n{keys}\n{LEGEND}{STARTS}"})
    level = level_of(tmp_path, name)
    assert (level["width"], level["height"], level["coins"], level["power_ups"]) == \
        (19, 11, FOOD - 4, 4)
    assert level["player"] == {"row": 10, "column": 10} and not level["diagnostics"]
    assert export(tmp_path, cast(changed(HOUSE, (10, 4, "#"))), name).returncode == 0
    after = (tmp_path / name).read_text()
    assert [(old, new) for old, new in zip(text, after) if old != new] == [("2", "1")]
    assert len(after) == len(text)


def test_a_row_and_a_line_above_can_be_added(tmp_path):
    rows = HOUSE[:3] + HOUSE[2:]
    put(tmp_path, {"a.txt": "A new title\n\n" + house("#.o -", rows=rows), "mazekit.ini":
                   DRAFTS.replace("*.draft", "a.txt")
                   + "Literal=*\nPlayerAt=10,11\nGhostsAt=10,7\n"})
    level = level_of(tmp_path)
    assert level["height"] == 12 and level["valid"]


@pytest.fixture
def several(tmp_path):
    second = changed(HOUSE, (10, 4, "#"))
    put(tmp_path, {
        "levels.js": "const levels = [\n" + "".join(
            "  {start: [9, 9], maze: [\n" + house(DIGITS, ",", "    [{}],\n", rows) + "  ]},\n"
            for rows in (HOUSE, second)) + "];\n",
        "mazekit.ini": f"{DRAFTS}[Maps a]\nFiles=levels.js\nLiteral=maze\nCells=words\n{LEGEND}"
                       "PlayerFrom=start: [<x>, <y>]\nGhostsAt=10,6\n"})
    return tmp_path


def test_each_maze_of_a_file_has_an_address(several):
    assert found_paths(cwd=several) == found_paths("levels.js", cwd=several) == \
        ["levels.js#1", "levels.js#2"]
    assert level_of(several, "levels.js#2")["coins"] == FOOD - 5
    result = mazekit("solve", "levels.js#3", cwd=several)
    assert result.returncode == 2 and "2 mazes" in result.stderr
    assert mazekit("solve", "levels.js#2", "--proof", cwd=several).returncode == 0
    assert [path.name for path in several.glob("*.replay")] == ["levels.js#2.replay"]


def test_a_command_for_one_maze_takes_the_first_and_says_so(several):
    result = mazekit("export", "levels.js", "-o", "a.svg", cwd=several)
    assert result.returncode == 0 and "has 2 mazes" in result.stderr


def test_writing_one_maze_leaves_the_other_and_its_start(several):
    before = (several / "levels.js").read_text()
    assert export(several, cast(HOUSE, (10, 8)), "levels.js#2").returncode == 0
    first, second = check_json("levels.js", cwd=several)[1]["levels"]
    assert (first["player"]["row"], second["player"]["row"]) == (10, 8)
    after = (several / "levels.js").read_text()
    assert after.startswith(before[:before.rindex("{start")]) and "{start: [9, 7]" in after


GAME = f"""\
// The level ends at 99 points: eaten === 1
export const ROWS = 11;
const player = {{ x: 9 * 16, y: 148 }};
const ghosts = [[9, 5], [8, 5]];
const pills = [[1, 1], [17, 1], [1, 9], [17, 9]];
if (eaten === {FOOD}) win();
"""
POINTERS = """\
PlayerFrom=<in game.js> player = { x: <x> * 16, y: <16y>
GhostsFrom=<in game.js> ghosts = [ <each> [<x>, <y>]
PowerUpsFrom=<in game.js> pills = [ <each> [<x>, <y>]
Constants=<in game.js> eaten === <food> <and> <in game.js> ROWS = <height>
"""


@pytest.fixture
def game(tmp_path):
    put(tmp_path, {
        "maze.json": "[\n" + house("12204", ",", "[{}],\n").rstrip(",\n") + "\n]\n",
        "game.js": GAME,
        "mazekit.ini": f"{DRAFTS}[Maps a]\nFiles=maze.json\nLiteral=*\nCells=words\n"
                       f"Edges=wrap\nWall=1\nCoin=2\nFloor=0\nGate=4\n{POINTERS}"})
    return tmp_path


def test_starts_and_power_ups_are_read_from_the_code(game):
    level = level_of(game, "maze.json")
    assert (level["player"], level["ghosts"], level["power_ups"]) == \
        ({"row": 10, "column": 10}, 2, 4)
    assert not level["diagnostics"]
    put(game, {"game.js": GAME.replace("x: 9 *", "x:\n 3 *")})
    assert level_of(game, "maze.json")["player"]["column"] == 4


def test_a_stale_count_is_marked_and_fixed(game):
    put(game, {"game.js": GAME.replace(f"=== {FOOD}", "=== 7")})
    level = level_of(game, "maze.json")
    assert findings(level) == [("constant-mismatch", 6, 15)]
    assert "game.js:6:15" in mazekit("check", "maze.json", cwd=game).stdout
    mazekit("check", "--fix", "maze.json", cwd=game)
    assert (game / "game.js").read_text() == GAME


def test_code_that_a_pointer_no_longer_finds_is_an_error(game):
    put(game, {"game.js": GAME.replace("player", "hero")})
    result = mazekit("check", "maze.json", cwd=game)
    assert result.returncode == 1
    assert "game.js no longer has the code that PlayerFrom" in result.stdout


def test_an_edit_rewrites_the_numbers_with_the_cells(game):
    rows = changed(HOUSE, (10, 4, "#"), (2, 2, "."), (2, 4, "o"), (5, 4, "o"), (10, 8, "P"),
                   (9, 6, "G"), (10, 6, "G"))
    assert export(game, rows, "maze.json").returncode == 0
    code = (game / "game.js").read_text()
    assert "y: 116" in code and f"eaten === {FOOD - 1})" in code and "eaten === 1\n" in code
    assert sorted(json.loads(code.split("pills = ")[1].split(";")[0])) == \
        [[1, 3], [1, 9], [4, 3], [17, 1], [17, 9]]
    assert not level_of(game, "maze.json")["diagnostics"]


def test_nothing_is_written_while_the_section_is_a_guess(game):
    with (game / "mazekit.ini").open("a") as project:
        project.write("Unconfirmed=Gate GhostsFrom\n")
    before = (game / "maze.json").read_text()
    level = level_of(game, "maze.json")
    assert level["unconfirmed"] == ["Gate", "GhostsFrom"]
    assert [found["rule"] for found in level["diagnostics"]] == ["description-unconfirmed"]
    assert "rests on a guess" in mazekit("rate", "maze.json", "--games", "4", cwd=game).stdout
    rows = cast(changed(HOUSE, (10, 4, "#")))
    refused = export(game, rows, "maze.json")
    assert refused.returncode == 2 and "init --yes" in refused.stderr
    assert (game / "maze.json").read_text() == before and (game / "game.js").read_text() == GAME
    assert "Confirmed [Maps a]" in mazekit("init", "--yes", cwd=game).stdout
    assert export(game, rows, "maze.json").returncode == 0


def test_tune_keeps_walls_and_the_count_unless_the_section_allows_more(tmp_path):
    put(tmp_path, {"a.txt": house(DIGITS),
                   "mazekit.ini": f"[Maps a]\nFiles=a.txt\nLiteral=*\n{LEGEND}"
                   "PlayerAt=10,10\nGhostsAt=10,6 9,6\n"})
    result = mazekit("tune", "a.txt", "--to", "hard", "--apply", cwd=tmp_path)
    assert "DrawsWalls=true" in result.stdout + result.stderr
    assert "CountsCoins=true" in result.stdout + result.stderr
    after = (tmp_path / "a.txt").read_text()
    assert [cell == "1" for cell in after] == [cell == "1" for cell in house(DIGITS)]
    assert (after.count("2"), after.count("3")) == (FOOD - 4, 4)


def test_new_walls_take_their_art_from_the_maze(tmp_path):
    def drawn(rows):
        def piece(x, y):
            around = [(x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)]
            return 100 + sum(2 ** side for side, (i, j) in enumerate(around)
                             if 0 <= i < 19 and 0 <= j < 11 and rows[j][i] == "#")
        return "".join(" ".join(str(piece(x, y)) if cell == "#" else DIGITS["#.o -".index(cell)]
                                for x, cell in enumerate(row)) + "\n" for y, row in enumerate(rows))
    put(tmp_path, {"a.map": drawn(HOUSE),
                   "mazekit.ini": f"{DRAFTS}[Maps a]\nFiles=a.map\nLiteral=*\nCells=words\n"
                   + LEGEND.replace("Wall=1", "Wall=100-115") + STARTS})
    rows = changed(HOUSE, (5, 3, "#"))
    assert export(tmp_path, cast(rows), "a.map").returncode == 0
    assert (tmp_path / "a.map").read_text() == drawn(rows)


def test_wall_bits_show_as_a_maze_of_twice_the_size(tmp_path):
    put(tmp_path,
        {"Board.java": "short level[] = {19, 26, 22,  21, 3, 20,  25, 24, 28};\n",
         "mazekit.ini": f"{DRAFTS}[Maps a]\nFiles=Board.java\nLiteral=level\nWidth=3\n"
         "Bits=1 2 4 8 16\nPlayerAt=4,4\nGhostsAt=2,2\n"})
    level = level_of(tmp_path, "Board.java")
    assert (level["width"], level["height"], level["coins"]) == (7, 7, 8)
    rows = ["#######", "#. . .#", "# ### #", "#.#P#.#", "# # # #", "#. . .#", "#######"]
    assert export(tmp_path, rows, "Board.java").returncode == 0
    assert (tmp_path / "Board.java").read_text() == \
        "short level[] = {19, 26, 22,  21, 7, 21,  25, 24, 28};\n"
