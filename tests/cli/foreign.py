"""One maze, as the authors of other games keep theirs."""
import json

ROWS = [
    "#################",
    "#o......#......o#",
    "#.##.##.#.##.##.#",
    "#...............#",
    "#.##.#.###.#.##.#",
    " ....#..G..#.... ",
    "#.##.#.###.#.##.#",
    "#.......P.......#",
    "#.#####.#.#####.#",
    "#o......#......o#",
    "#################",
]
WIDTH, HEIGHT, COINS = len(ROWS[0]), len(ROWS), "".join(ROWS).count(".")


def spelled(tokens, gap="", form="{}\n", rows=ROWS):
    """The rows with `tokens` for wall, coin, power-up, floor, player and ghost."""
    legend = dict(zip("#.o PG", tokens))
    return "".join(form.format(gap.join(legend[cell] for cell in row)) for row in rows)


FLAT = "".join(ROWS).translate(str.maketrans("#.o PG", "120345"))
FILES = {
    "maze.c": "#include <stdio.h>\n\nstatic const int speeds[4] = {1, 1, 2, 3};\n"
              "int maze[11][17] = {\n" + spelled("102345", ", ", "    {{{}}},\n")
              + "};\n\nint main(void) { return maze[1][1]; }\n",
    "board.h": "#pragma once\nstatic char board[][18] = {\n"
               + spelled("X.* CM", "", '\t"{}",\n') + "};\n",
    "Board.java": "class Board {\n    private final String[] tiles = {\n"
                  + spelled("W.O_Pr", "", '        "{}", // a row\n') + "    };\n}\n",
    "Tiles.java": "class Tiles {\n    char[][] grid = {\n"
                  + spelled("w.o_pg", "','", "        {{'{}'}},\n") + "    };\n}\n",
    "level.js": "// The first level.\nconst layout = [\n" + spelled("103452", ",", "  [{}],\n")
                + "];\nexport default layout;\n",
    "flat.js": "const width = 17\nconst cells = [" + ",".join(FLAT) + "]\ndraw(cells)\n",
    "game.py": "import sys\n\nMAZE = [\n" + spelled("=.o PG", "", "    '{}',\n")
               + "]\n\nprint(MAZE, file=sys.stderr)\n",
    "text.py": 'SPEED = 3\nMAZE = """\n' + spelled("+.* PG") + '"""\n',
    "level.json": json.dumps({"name": "one", "tiles": [
        [["wall", "dot", "super", "empty", "pacman", "ghost"]["#.o PG".index(cell)] for cell in row]
        for row in ROWS]}),
    "numbers.txt": "17 11\n" + spelled(["10", "2", "3", "0", "4", "7"], " "),
    "sheet.csv": spelled("081937", ",", "{}\r\n"),
    "boxes.txt": "\ufeffLevel one\n" + spelled("█·● ᗧᗣ"),
}

# A maze with a house. Its game keeps the starts in its code.
HOUSE = [
    "###################",
    "#o.......#.......o#",
    "#.##.###.#.###.##.#",
    "#.................#",
    "#.##.#.##-##.#.##.#",
    " ....#.#   #.#.... ",
    "#.##.#.#####.#.##.#",
    "#....#.......#....#",
    "#.##.###.#.###.##.#",
    "#o....... .......o#",
    "###################",
]
FOOD = sum(row.count(".") + row.count("o") for row in HOUSE)


def house(tokens, gap="", form="{}\n", rows=HOUSE):
    """The rows with `tokens` for wall, coin, power-up, floor and gate."""
    legend = dict(zip("#.o -", tokens))
    return "".join(form.format(gap.join(legend[cell] for cell in row)) for row in rows)


def changed(rows, *cells):
    """The rows with each (column, row, character), from 1, put in."""
    rows = [list(row) for row in rows]
    for column, row, character in cells:
        rows[row - 1][column - 1] = character
    return ["".join(row) for row in rows]


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


# The project's way to write any maze, from which tests export into a game's files.
DRAFTS = ("[Policy all]\nIgnore=project-files-unmatched\n\n"
          "[Maps draft]\nFiles=*.draft\nEdges=wrap\nWall=#\nCoin=.\nPowerUp=o\nFloor=space\n"
          "Gate=-\nPlayer=P\nGhost=G\n\n")
