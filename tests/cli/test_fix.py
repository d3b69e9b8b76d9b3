"""`check --fix` and `check --diff`."""
import os
import resource
import signal
import subprocess

import pytest

from checking import case, check_json, room, with_cells
from support.programs import MAZEKIT, mazekit, write_level

WHOLE = room(9, 24)
HOLED = with_cells(WHOLE, {(1, 5): " ", (5, 1): " ", (24, 6): " "})
SAVED_AS = {
    "lf": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
}
APPLIERS = [["patch", "-p1"], ["git", "apply"]]


def run_binary(*args, **options):
    return subprocess.run([MAZEKIT, "check", *args], capture_output=True, timeout=300, **options)


def apply_diff(applier, folder, *paths):
    result = run_binary("--diff", *paths, cwd=folder)
    assert result.returncode == 1 and b"would fix" in result.stderr
    outside_any_repository = {**os.environ, "GIT_CEILING_DIRECTORIES": str(folder.parent)}
    subprocess.run(applier, input=result.stdout, cwd=folder, check=True, timeout=300,
                   env=outside_any_repository)


@pytest.mark.parametrize("form", SAVED_AS)
def test_fix_keeps_all_other_bytes_and_settles(tmp_path, form):
    write_level(tmp_path, SAVED_AS[form](HOLED))
    result = mazekit("check", "--fix", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, "Checked 1 level: no problems.\n")
    assert "fixed Map.txt:5:1: " in result.stderr
    assert (tmp_path / "Map.txt").read_bytes() == SAVED_AS[form](WHOLE)
    assert mazekit("check", "--fix", tmp_path).stderr == ""


@pytest.mark.parametrize("applier", APPLIERS, ids=" ".join)
@pytest.mark.parametrize("form", SAVED_AS)
def test_a_diff_applies(tmp_path, form, applier):
    save = SAVED_AS[form]
    level = write_level(tmp_path / "a", save(HOLED), save("NAME x\nPLAYER_LIFES 3\n"))
    apply_diff(applier, tmp_path)
    assert (level / "Map.txt").read_bytes() == save(WHOLE)
    assert (level / "Config.txt").read_bytes() == save("NAME x\nPLAYER_LIVES 3\n")


@pytest.mark.parametrize("applier", APPLIERS, ids=" ".join)
@pytest.mark.parametrize("name", ["my café", 'a"\\\n+++ b\x1b', os.fsdecode(b"caf\xe9")], ids=ascii)
def test_a_diff_names_any_file(tmp_path, name, applier):
    level = write_level(tmp_path / name, HOLED)
    apply_diff(applier, tmp_path, level)
    assert (level / "Map.txt").read_text() == WHOLE


def test_diff_writes_nothing_even_with_fix(tmp_path):
    write_level(tmp_path, HOLED)
    result = mazekit("check", "--fix", "--diff", cwd=tmp_path)
    assert result.stdout.startswith("--- a/Map.txt\n+++ b/Map.txt\n@@ -1,8 +1,8 @@\n")
    assert (tmp_path / "Map.txt").read_text() == HOLED


def test_a_change_of_play_is_announced_before_and_after(tmp_path):
    write_level(tmp_path, case("corner-order"))
    output = mazekit("check", tmp_path).stdout
    assert "= fix: " in output and "= note: " in output and "--fix can" in output
    assert "note: " in mazekit("check", "--diff", tmp_path).stderr
    assert "note: " in mazekit("check", "--fix", tmp_path).stderr


def test_what_needs_a_choice_is_left_and_reported(tmp_path):
    write_level(tmp_path, case("player-duplicate"), "PLAYER_LIFES 3\n")
    result, report = check_json("--fix", tmp_path)
    assert (result.returncode, report["summary"]) == (1, {"levels": 1, "errors": 1, "warnings": 0})
    assert (tmp_path / "Map.txt").read_text() == case("player-duplicate")


def test_a_level_named_many_times_is_fixed_once(tmp_path):
    write_level(tmp_path, room(), "PLAYER_LIFES 3\n")
    result = mazekit("check", "--fix", "--jobs=4", "Map.txt", "Config.txt", ".", cwd=tmp_path)
    assert result.stderr.count("fixed") == 1


@pytest.mark.parametrize("text", [HOLED, WHOLE], ids=["holed", "whole"])
def test_standard_input_is_filtered(tmp_path, text):
    result = run_binary("--fix", "-", input=SAVED_AS["utf-16"](text), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, SAVED_AS["utf-16"](WHOLE))
    assert b"no problems" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_failed_write_keeps_the_file_and_its_findings(tmp_path):
    def fill_the_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    write_level(tmp_path, HOLED)
    result = mazekit("check", "--fix", tmp_path, preexec_fn=fill_the_disk)
    assert result.returncode == 2
    assert "border-open" in result.stdout and "mazekit: fixed" not in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [HOLED]


@pytest.mark.parametrize("args, message", [
    (["--diff", "--format=json"], "no --format"),
    (["--fix", "-", "."], "only path"),
])
def test_wrong_usage(tmp_path, args, message):
    result = mazekit("check", *args, cwd=tmp_path, input="")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
