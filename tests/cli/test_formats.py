"""The text, short and JSON output of `check`."""
import os
import pty
import re
import subprocess

import pytest

from checking import FLOOD, check_json, room, with_cells
from support.programs import MAZEKIT, mazekit, write_level

TWO_PLAYERS = with_cells(room(), {(4, 6): "@"})


def marked_row(output, mark="^"):
    """The row above the first `mark`, and the mark's offset in it."""
    lines = output.splitlines()
    index = next(i for i, line in enumerate(lines) if re.match(rf" +\| +{re.escape(mark)}", line))
    start = lines[index].index("|") + 2
    return lines[index - 1][start:], lines[index].index(mark) - start


def test_text_shows_the_row_a_caret_and_the_related_place(tmp_path):
    write_level(tmp_path / "two", TWO_PLAYERS)
    output = mazekit("check", "two", cwd=tmp_path).stdout
    assert output.startswith("error[player-duplicate]: ")
    assert "--> two/Map.txt:4:6\n" in output
    assert marked_row(output) == ("#3...@.4#", 5)
    assert marked_row(output, "-") == ("#..@....#", 3)
    assert output.endswith("\nChecked 1 level: 1 error, 0 warnings.\n")


@pytest.mark.parametrize("column", [3, 200, 398])
def test_a_wide_row_is_cut_around_the_caret(column):
    output = mazekit("check", "-", input=with_cells(room(400, 5), {(3, column): "?"})).stdout
    row, offset = marked_row(output)
    assert row[offset] == "?"
    assert len(row) < 80


def test_the_caret_allows_for_wide_characters():
    output = mazekit("check", "-", input=with_cells(room(), {(3, 2): "猫", (3, 6): "?"})).stdout
    assert marked_row(output[output.index(":3:6"):]) == ("#猫.@.?..#", 6)


def test_short_is_one_line_for_each_finding():
    output = mazekit("check", "--format=short", "-", input=TWO_PLAYERS).stdout
    assert re.fullmatch(r"<stdin>:4:6: error: [^\n]+ \[player-duplicate\]\n", output)


def test_json_has_the_documented_fields(tmp_path):
    write_level(tmp_path / "two", TWO_PLAYERS)
    _, report = check_json("two/", cwd=tmp_path)
    [level] = report.pop("levels")
    [found] = level.pop("diagnostics")
    [related] = found.pop("related")
    assert report == {"version": 1, "packs": [],
                      "summary": {"levels": 1, "errors": 1, "warnings": 0}}
    assert level == {"path": "two", "kind": "maze", "valid": False, "width": 9, "height": 5,
                     "format": "mazekit", "game": "mazekit", "coins": 19, "ghosts": 0, "omitted": 0,
                     "power_ups": 0, "player": {"row": 3, "column": 4}, "unconfirmed": []}
    assert found.pop("message") and found.pop("help") and related.pop("message")
    assert found == {"rule": "player-duplicate", "severity": "error", "file": "two/Map.txt",
                     "line": 4, "column": 6, "length": 1, "fixable": False}
    assert related == {"file": "two/Map.txt", "line": 3, "column": 4, "length": 1}


def test_every_format_cuts_a_flood_and_counts_the_rest():
    _, report = check_json("-", input=FLOOD)
    [level] = report["levels"]
    assert (len(level["diagnostics"]), level["omitted"]) == (20, 10)
    assert report["summary"]["errors"] == 30
    assert "10 more in <stdin> are not shown" in mazekit("check", "-", input=FLOOD).stdout
    lines = mazekit("check", "--format=short", "-", input=FLOOD).stdout.splitlines()
    assert ["(and 10 more)" in line for line in lines] == [False] * 19 + [True]


@pytest.mark.parametrize("form", ["text", "short", "json"])
def test_names_and_rows_cannot_steer_the_terminal(tmp_path, form):
    write_level(tmp_path / "a\x1b[2J\u202e\x9b", with_cells(room(), {(3, 6): "\u202e"}),
                "COLOUR\x1b[31m red\n")
    result = mazekit("check", "--format", form, tmp_path, tmp_path / "gone\x1b[2J")
    assert "unknown-character" in result.stdout and "gone" in result.stderr
    assert not set(result.stdout + result.stderr) & set("\x1b\u202e\x9b")


def test_json_keeps_odd_names(tmp_path):
    name = 'say "é"\\\n🙂'
    write_level(tmp_path / name, room())
    write_level(tmp_path / os.fsdecode(b"caf\xe9"), room())
    assert [level["path"] for level in check_json(cwd=tmp_path)[1]["levels"]] == [
        "caf\ufffd", name]


def output_at_a_terminal(*args, **variables):
    ours, theirs = pty.openpty()
    with open(ours, "rb", buffering=0) as screen, open(theirs, "wb") as terminal:
        subprocess.run([MAZEKIT, *args], stdout=terminal, check=True, timeout=300,
                       env={**os.environ, "TERM": "xterm", **variables})
        return screen.readline()


@pytest.mark.parametrize("when, variables, colored", [
    ("auto", {}, True),
    ("auto", {"NO_COLOR": "1"}, False),
    ("auto", {"NO_COLOR": ""}, True),
    ("auto", {"TERM": "dumb"}, False),
    ("never", {}, False),
    ("always", {"NO_COLOR": "1"}, True),
])
def test_color_at_a_terminal(level, when, variables, colored):
    output = output_at_a_terminal("check", "--color", when, level, **variables)
    assert b"no problems" in output
    assert (b"\x1b[" in output) == colored


def test_color_changes_nothing_else():
    plain = mazekit("check", "-", input=TWO_PLAYERS).stdout
    colored = mazekit("check", "--color=always", "-", input=TWO_PLAYERS).stdout
    assert colored != plain
    assert re.sub(r"\x1b\[[0-9;]*m", "", colored) == plain
