"""Maps with one known fault, and `check` read as JSON."""
import json

from support.programs import CASES, mazekit


def case(rule):
    return (CASES / "rules" / f"{rule}.txt").read_text()


def with_cells(text, cells):
    """The map with `cells`, {(line, column): character}, replaced."""
    rows = [list(row) for row in text.splitlines()]
    for (line, column), character in cells.items():
        rows[line - 1][column - 1] = character
    return "".join("".join(row) + "\n" for row in rows)


def room(width=9, height=5):
    """A valid map: one room full of coins, with the player at line 3, column 4."""
    wall = "#" * width + "\n"
    text = wall + ("#" + "." * (width - 2) + "#\n") * (height - 2) + wall
    right, bottom = width - 1, height - 1
    return with_cells(
        text, {(2, 2): "1", (2, right): "2", (bottom, 2): "3", (bottom, right): "4", (3, 4): "@"}
    )


FLOOD = with_cells(room(80, 5), {(3, column): "?" for column in range(10, 70, 2)})


def check_json(*args, **options):
    result = mazekit("check", "--format", "json", *args, **options)
    return result, json.loads(result.stdout)


def found_paths(*args, **options):
    return [level["path"] for level in check_json(*args, **options)[1]["levels"]]


def findings(level):
    return [(found["rule"], found["line"], found["column"]) for found in level["diagnostics"]]
