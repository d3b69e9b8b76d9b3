"""`init`: guessing descriptions, and what it does to mazekit.ini."""
import subprocess

import pytest

from checking import check_json, found_paths
from foreign import COINS, FILES, FOOD, HEIGHT, HOUSE, WIDTH, house, put, spelled
from support.programs import MAZEKIT, SOURCE, VALID_MAP, mazekit, write_level
from support.terminal import Terminal


@pytest.mark.parametrize("name", FILES)
def test_size_and_coins_are_found_unaided(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name].encode())
    result = mazekit("init", cwd=tmp_path)
    assert result.returncode == 0 and "#o......#......o#" in result.stdout
    [level] = check_json("--prove", cwd=tmp_path)[1]["levels"]
    assert (level["width"], level["height"], level["coins"]) == (WIDTH, HEIGHT, COINS)
    assert level["valid"] and level["ghosts"] == 1
    assert (tmp_path / name).read_bytes() == FILES[name].encode()


def test_walls_of_many_pieces_are_all_walls(tmp_path):
    rows = spelled("#23045").splitlines()

    def piece(x, y):
        around = [(x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y)]
        return 100 + sum(2 ** side for side, (i, j) in enumerate(around)
                         if 0 <= i < WIDTH and 0 <= j < HEIGHT and rows[j][i] == "#")
    (tmp_path / "1.map").write_text("".join(
        " ".join(str(piece(x, y)) if cell == "#" else cell for x, cell in enumerate(row)) + "\n"
        for y, row in enumerate(rows)))
    assert spelled("#.o @G", form="    {}\n") in mazekit("init", "1.map", cwd=tmp_path).stdout


def test_like_files_share_a_section_that_covers_later_ones(tmp_path):
    (tmp_path / "maps").mkdir()
    for name in "ab":
        (tmp_path / "maps" / f"{name}.txt").write_text(FILES["numbers.txt"])
    mazekit("init", cwd=tmp_path)
    (tmp_path / "maps" / "c.txt").write_text(FILES["numbers.txt"])
    text = (tmp_path / "mazekit.ini").read_text()
    assert text.count("[Maps") == 1 and "Scores=private" in text
    assert found_paths(cwd=tmp_path) == [f"maps/{name}.txt" for name in "abc"]


def test_an_existing_file_is_only_added_to(tmp_path):
    mine = b"# Ours\r\n[Project]\r\nVersion=1\r\nExclude=old/*"
    (tmp_path / "mazekit.ini").write_bytes(mine)
    (tmp_path / "old").mkdir()
    for name in ("level.js", "old/level.js"):
        (tmp_path / name).write_text(FILES["level.js"])
    assert mazekit("init", cwd=tmp_path).returncode == 0
    once = (tmp_path / "mazekit.ini").read_bytes()
    assert once.startswith(mine + b"\r\n") and found_paths(cwd=tmp_path) == ["level.js"]
    assert mazekit("init", cwd=tmp_path).returncode == 0
    assert (tmp_path / "mazekit.ini").read_bytes() == once


def test_a_broken_file_is_left_alone(tmp_path):
    (tmp_path / "mazekit.ini").write_text("[Maps a]\nCells=bits\n")
    (tmp_path / "level.js").write_text(FILES["level.js"])
    result = mazekit("init", cwd=tmp_path)
    assert result.returncode == 2 and "mazekit.ini:" in result.stderr
    assert (tmp_path / "mazekit.ini").read_text() == "[Maps a]\nCells=bits\n"


def test_code_prose_and_our_own_levels_are_no_foreign_mazes(tmp_path):
    for path in [*(SOURCE / "validator").glob("*/*.c"), SOURCE / "LICENSE", SOURCE / "po/cs.po"]:
        (tmp_path / path.name).write_bytes(path.read_bytes())
    write_level(tmp_path / "level", VALID_MAP)
    assert mazekit("init", cwd=tmp_path).returncode == 0
    result = mazekit("init", "LICENSE", cwd=tmp_path)
    assert result.returncode == 1 and "found no maze in LICENSE" in result.stderr
    assert not (tmp_path / "mazekit.ini").exists()


def test_a_search_that_finds_only_foreign_mazes_points_to_init(tmp_path):
    (tmp_path / "level.js").write_text(FILES["level.js"])
    result = mazekit("check", cwd=tmp_path)
    assert result.returncode == 2 and "mazekit init" in result.stderr


NUMBERS = "const maze = [\n" + house("01427", ",", "  [{}],\n") + "];\n"
STARTS = """\
class Player {
  reset() {
    this.position = {x: 9 * TILE, y: 9 * TILE};
  }
}
const blinkyStart = [9, 3], pinkyStart = [9, 5];
const inkyStart = [8, 5];
const clydeStart = [10, 5];
const blinkyScatter = [17, 1];
"""
LEGENDS = {
    "constants": "const WALL = 0;\nconst DOT = 1;\nconst EMPTY = 2;\n"
                 "const PILL = 4;\nconst DOOR = 7;\n",
    "comment": "// 0 - wall\n// 1 - pac-dots\n// 2 - empty\n"
               "// 4 - power pellet\n// 7 - ghost door\n",
    "enum": "enum Tile { Wall, Pellet, Empty, Unused, Energizer, Gate = 7 }\n",
    "loader": "switch (tile) {\ncase 0: addWall(); break;\ncase 1: dots.push(at); break;\n"
              "case 4: powerUps.push(at); break;\ncase 7: addGate(); break;\n}\n",
}


def only_level(folder):
    [level] = check_json(cwd=folder)[1]["levels"]
    return level


@pytest.mark.parametrize("legend", LEGENDS)
def test_a_clear_game_is_read_with_reasons_and_no_doubt(tmp_path, legend):
    put(tmp_path, {"src/maze.js": LEGENDS[legend] + NUMBERS,
                   "src/actors.js": STARTS + f"if (dotsEaten === {FOOD}) win();\n"})
    said = mazekit("init", cwd=tmp_path).stdout
    level = only_level(tmp_path)
    assert (level["coins"], level["power_ups"], level["ghosts"]) == (FOOD - 4, 4, 4)
    assert level["player"] == {"row": 10, "column": 10}
    assert not level["unconfirmed"] + level["diagnostics"]
    assert "at src/maze.js:" in said and "at src/actors.js:3" in said
    assert "at src/actors.js:10" in said
    project = (tmp_path / "mazekit.ini").read_text()
    assert "dotsEaten === <food>" in project and "Height" not in project and "Skip" not in project


@pytest.mark.parametrize("code", [
    "pacman = Pacman(180, 180)\nghost = Ghost(180, 100)\nTILE_SIZE = 20\n",
    "player_start = (10, 10)\nghost_start = (10, 6)\nred_ghost_start = (11, 6)\n",
    "player_row = 9\nplayer_col = 9\nghost_row = 5\nghost_col = 9\n",
], ids=["pixels", "from-one", "rows-first"])
def test_starts_are_found_however_the_game_counts(tmp_path, code):
    put(tmp_path, {"maze.txt": house("#.o -"), "game.py": code})
    mazekit("init", cwd=tmp_path)
    assert only_level(tmp_path)["player"] == {"row": 10, "column": 10}
    assert "GhostsFrom=<in game.py>" in (tmp_path / "mazekit.ini").read_text()


def test_guesses_are_listed_until_they_are_accepted(tmp_path):
    put(tmp_path, {"maze.js": NUMBERS})
    assert "? - Gate" in mazekit("init", cwd=tmp_path).stdout
    level = only_level(tmp_path)
    assert level["unconfirmed"] == ["Coin", "Gate", "PlayerAt", "GhostsAt"] and level["ghosts"] == 4
    listed = (tmp_path / "mazekit.ini").read_text()
    mazekit("init", "--yes", cwd=tmp_path)
    accepted = (tmp_path / "mazekit.ini").read_text()
    assert accepted == listed[:listed.index("Unconfirmed")]
    assert not only_level(tmp_path)["diagnostics"]
    (tmp_path / "mazekit.ini").unlink()
    mazekit("init", "--yes", cwd=tmp_path)
    assert (tmp_path / "mazekit.ini").read_text() == accepted


def test_at_a_terminal_it_asks(tmp_path):
    put(tmp_path, {"maze.js": NUMBERS})
    with Terminal([MAZEKIT, "init"], size=(100, 60), cwd=tmp_path) as terminal:
        for question, answer in [("token 1? [Coin]", ""), ("token 7? [Gate]", "dor"),
                                 ("Choose one of", "gate"),
                                 ("What is PlayerAt?", "2,4"), ("What is GhostsAt?", "?"),
                                 ("draw its walls", "y"), ("count the coins", "")]:
            terminal.wait_for_text(question)
            terminal.type(answer)
            terminal.keys("Enter")
        terminal.wait_for_exit()
    level = only_level(tmp_path)
    assert level["unconfirmed"] == ["GhostsAt"] and level["player"] == {"row": 4, "column": 2}
    project = (tmp_path / "mazekit.ini").read_text()
    assert "DrawsWalls=true" in project and "CountsCoins" not in project


def test_all_the_mazes_of_a_file_are_found(tmp_path):
    put(tmp_path, {"maze.js": NUMBERS + NUMBERS.replace("maze", "second")})
    assert "holds 2 mazes" in mazekit("init", cwd=tmp_path).stdout
    assert found_paths(cwd=tmp_path) == ["maze.js#1", "maze.js#2"]


def test_wall_bits_are_recognised(tmp_path):
    def bits(x, y):
        around = [(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]
        return 16 + sum(2 ** side for side,
                        (i, j) in enumerate(around) if HOUSE[j][i] == "#" or i in (0, 18))
    cells = [0 if HOUSE[y][x] == "#" else bits(x, y) for y in range(1, 10) for x in range(1, 18)]
    put(tmp_path, {"Board.java": f"short levelData[] = {{{str(cells)[1:-1]}}};"})
    mazekit("init", cwd=tmp_path)
    assert "Bits=1 2 4 8 16\nWidth=17\n" in (tmp_path / "mazekit.ini").read_text()


def test_ignored_built_and_test_files_are_passed_over(tmp_path):
    padding = "".join(f"function step{number}() {{ return {number}; }}\n" for number in range(600))
    source = padding[:2000] + NUMBERS
    put(tmp_path, {".gitignore": "cache\n", "src/maze.js": source, "game.js": padding + source,
                   **dict.fromkeys(["cache/a.js", "dist/a.js", "tests/a.js", "a.min.js",
                                    "a.test.js"], NUMBERS)})
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    mazekit("init", cwd=tmp_path)
    assert found_paths(cwd=tmp_path) == ["src/maze.js"]


BANNER = ["  ####   ###  #   # #####    ###  #   # ##### ####  ",
          " #      #   # ## ## #       #   # #   # #     #   # ",
          " #  ##  ##### # # # ####    #   # #   # ####  ####  ",
          " #   #  #   # #   # #       #   #  # #  #     #  #  ",
          "  ####  #   # #   # #####    ###    #   ##### #   # "]


@pytest.mark.parametrize("files, said", [
    ({"over.cs": "string[] text = {\n" + "".join(f'"{row}",\n' for row in BANNER) + "};"},
     "pixel rectangles"),
    ({"Scenes/Main.unity": "m_Tiles:\n"}, "Unity"),
    ({"level.tscn": "[gd_scene]\n"}, "Godot"),
    ({"maze.png": ""}, "image"),
    ({"dist/maze.js": NUMBERS}, "built copy"),
])
def test_it_says_what_it_cannot_read(tmp_path, files, said):
    put(tmp_path, files)
    assert said in mazekit("init", cwd=tmp_path).stdout and not (tmp_path / "mazekit.ini").exists()


def test_a_file_over_the_limit_is_called_too_large(tmp_path):
    put(tmp_path, {"big.js": " " * (9 << 20) + NUMBERS})
    result = mazekit("init", "big.js", cwd=tmp_path)
    assert result.returncode == 1 and "8 MiB" in result.stderr
