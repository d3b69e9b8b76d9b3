"""Which levels `check` finds under its paths, and in which order."""
import os
import random

import pytest

from checking import case, check_json, findings, found_paths, room
from support.obstacles import AS_ORDINARY_USER
from support.programs import mazekit, write_level


def write_levels(root, *names):
    for name in names:
        write_level(root / name, room())


def test_the_current_folder_is_searched_by_name_with_parents_first(tmp_path):
    write_levels(tmp_path, "b", "a/deep/er", "a-2", "a", "Z", "été 1", ".git/level")
    assert found_paths(cwd=tmp_path) == ["Z", "a", "a/deep/er", "a-2", "b", "été 1"]


def test_paths_keep_their_order_and_a_level_is_checked_once(tmp_path):
    write_levels(tmp_path, "a", "-b")
    (tmp_path / "a/Config.txt").write_text("PLAYER_LIVES 2\n")
    paths = ["--", "-b", "a/Config.txt", "a/Map.txt", "./a/", tmp_path]
    assert found_paths(*paths, cwd=tmp_path) == ["-b", "a"]


def test_threads_do_not_change_the_output(tmp_path):
    chance = random.Random(1)
    maps = [room(), room(200, 200), case("corner-order"), case("border-open")]
    for number in range(300):
        folder = tmp_path / str(chance.randrange(9)) / str(chance.randrange(4)) / str(number)
        write_level(folder, chance.choice(maps))
    outputs = [mazekit("check", "--jobs", jobs, tmp_path).stdout for jobs in (1, 2, 16)]
    assert "Checked 300 levels" in outputs[0]
    assert outputs[1:] == [outputs[0]] * 2


def test_file_names_match_in_any_letter_case(tmp_path):
    (tmp_path / "MAP.TXT").write_text(room())
    (tmp_path / "config.txt").write_text("PLAYER_LIVES 0\n")
    [level] = check_json(cwd=tmp_path)[1]["levels"]
    assert [found["file"] for found in level["diagnostics"]] == ["config.txt"]


def test_a_level_that_lost_its_map_fails_but_another_programs_config_does_not(tmp_path):
    write_level(tmp_path / "lost", None, "GHOST_SPEED 9\n")
    write_level(tmp_path / "other", None, "gpu_mem=128\n")
    result, report = check_json(cwd=tmp_path)
    [level] = report["levels"]
    assert (result.returncode, level["path"]) == (1, "lost")
    assert findings(level) == [("map-missing", 1, 1)]


def test_links_are_followed_but_loops_end(tmp_path):
    write_levels(tmp_path, "root/a", "root/b", "outside")
    links = {"a/up": "..", "a/top": "/", "a/here": ".", "a/to-b": "../b", "b/to-a": "../a",
             "self": "self", "dangling": "nowhere", "out": "../outside"}
    for link, target in links.items():
        (tmp_path / "root" / link).symlink_to(target)
    result, report = check_json(cwd=tmp_path / "root")
    assert result.returncode == 0
    assert [level["path"] for level in report["levels"]] == ["a", "b", "out"]


@pytest.mark.parametrize("jobs", [1, 8])
def test_folders_that_all_link_to_each_other_are_searched_once(tmp_path, jobs):
    names = [f"{number:02}" for number in range(20)]
    write_levels(tmp_path / "web", *names)
    for name in names:
        for other in names:
            (tmp_path / "web" / name / f"to-{other}").symlink_to(f"../{other}")
    assert found_paths("--jobs", jobs, cwd=tmp_path / "web") == names
    assert found_paths("--jobs", jobs, cwd=tmp_path / "web/00") == [
        ".", *(f"to-{name}" for name in names[1:])]


def test_a_level_behind_several_links_is_reported_under_the_first(tmp_path):
    write_levels(tmp_path, "pack/one", "pack/two", "root/.store/kept")
    links = {"a": "../pack/one", "b": "../pack", "c": "../pack/two", "d": ".store/kept"}
    for link, target in links.items():
        (tmp_path / "root" / link).symlink_to(target)
    assert found_paths(cwd=tmp_path / "root") == ["a", "b/two", "d"]


def test_no_level_is_a_failure(tmp_path):
    result = mazekit("check", tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert "no level found" in result.stderr
    assert check_json(tmp_path)[1]["levels"] == []


def test_a_missing_path_does_not_stop_the_others(tmp_path):
    write_level(tmp_path / "bad", case("player-missing"))
    result = mazekit("check", "gone", "bad", cwd=tmp_path)
    assert result.returncode == 2
    assert result.stderr == "mazekit: cannot read gone: No such file or directory\n"
    assert result.stdout.endswith("1 error, 0 warnings. 1 path could not be read.\n")


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: path.symlink_to("nowhere")],
                         ids=["fifo", "dangling link"])
@pytest.mark.parametrize("name", ["Map.txt", "Config.txt"])
def test_a_file_that_cannot_be_read_does_not_stop_the_others(tmp_path, make, name):
    write_levels(tmp_path, "a", "b", "b/inner", "c")
    (tmp_path / "b" / name).unlink(missing_ok=True)
    make(tmp_path / "b" / name)
    result, report = check_json(cwd=tmp_path)
    assert result.returncode == 2
    assert f"cannot read b/{name}" in result.stderr
    assert [level["path"] for level in report["levels"]] == ["a", "b/inner", "c"]


@pytest.mark.parametrize("locked", ["b", "b/Map.txt"])
def test_a_locked_level_does_not_stop_the_others(tmp_path, locked):
    write_levels(tmp_path, "a", "b", "c")
    (tmp_path / locked).chmod(0)
    result, report = check_json(cwd=tmp_path, prefix=AS_ORDINARY_USER)
    (tmp_path / locked).chmod(0o700)
    assert result.returncode == 2
    assert f"cannot read {locked}: Permission denied" in result.stderr
    assert [level["path"] for level in report["levels"]] == ["a", "c"]
