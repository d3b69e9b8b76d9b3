"""Files as people save them, files that are no maps, and output that cannot be written."""
import os
import signal
import subprocess

import pytest

from checking import check_json, findings, room, with_cells
from support.programs import MAZEKIT, mazekit, write_level

# How the file is saved, and the lines and columns by which that moves a cell.
SAVED = {
    "crlf": (lambda text: text.replace("\n", "\r\n"), 0, 0),
    "cr": (lambda text: text.replace("\n", "\r"), 0, 0),
    "bom": (lambda text: text.encode("utf-8-sig"), 0, 0),
    "utf-16": (lambda text: text.encode("utf-16"), 0, 0),
    "no final newline": (str.rstrip, 0, 0),
    "trailing blanks": (lambda text: text.replace("\n", "  \n"), 0, 0),
    "blank lines": (lambda text: f"\n\n{text}\n", 2, 0),
    "indented": (lambda text: "".join("    " + row for row in text.splitlines(True)), 0, 4),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_caret_is_under_the_cell_however_the_file_was_saved(tmp_path, way):
    save, down, right = SAVED[way]
    write_level(tmp_path, save(with_cells(room(), {(3, 6): "?"})))
    [level] = check_json(tmp_path)[1]["levels"]
    assert (level["width"], level["height"]) == (9, 5)
    assert findings(level) == [("unknown-character", 3 + down, 6 + right)]
    lines = mazekit("check", tmp_path).stdout.splitlines()
    index = next(i for i, line in enumerate(lines) if "#..@.?..#" in line)
    assert lines[index + 1].index("^") == lines[index].index("?")


@pytest.mark.parametrize("content, rule", [
    (b"", "map-empty"),
    (b"\n  \n", "map-empty"),
    (bytes(range(256)) * 4, "encoding"),
    (b"#" * 1025 + b"\n", "map-too-large"),
    (b"#" * (9 << 20), "map-too-large"),
], ids=["empty", "blank", "binary", "wide", "huge"])
def test_a_file_that_is_no_map_gets_one_located_error(tmp_path, content, rule):
    write_level(tmp_path, content)
    result = mazekit("check", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stdout.startswith(f"error[{rule}]")
    assert "--> Map.txt:1:" in result.stdout
    assert "1 error, 0 warnings" in result.stdout


def test_endless_input_is_refused():
    with open("/dev/zero") as endless:
        _, report = check_json("-", stdin=endless)
    assert findings(report["levels"][0]) == [("map-too-large", 1, 1)]


def check_into(stream, level):
    return subprocess.run([MAZEKIT, "check", level], stdout=stream, stderr=subprocess.PIPE,
                          text=True, timeout=300)


def test_a_failed_write_is_not_a_pass(level):
    with open("/dev/full", "w") as full:
        result = check_into(full, level)
    assert result.returncode == 2
    assert "cannot write" in result.stderr


def test_a_closed_pipe_ends_the_run_quietly(level):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe:
        result = check_into(pipe, level)
    assert (result.returncode, result.stderr) == (-signal.SIGPIPE, "")
