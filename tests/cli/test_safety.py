"""Files that must not be written, and what a write keeps."""
import fcntl
import os
import shutil
import subprocess

import pytest

from checking import case, check_json, findings, room, with_cells
from support.programs import CASES, MAZEKIT, mazekit, wait_for, write_level

HOLED = with_cells(room(), {(1, 5): " "})
QUEST = (CASES / "quests/long-fight/Quest.ini").read_text()
STRANGERS = {
    "game.py": "# A game\nimport sys\n\n# go\n@cache\ndef main(a1):\n    print(a1)  # 2\n# end\n",
    "ci.yml": "# CI\non: push\njobs:\n  - run: |\n      make -j4\n",
    "map.txt": "WWWWWWW\nW.....W\nW.WPW.W\nW.....W\nWWWWWWW\n",
    "tiles.txt": "# width 5\n1 1 1 1 1\n1 2 4 2 1\n1 1 1 1 1\n",
    "numbers.txt": "1111111\n1000001\n1020301\n1111111\n",
}


def conflict(ours, theirs):
    return f"<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> other\n"


@pytest.mark.parametrize("name", STRANGERS)
def test_text_that_is_no_maze_gets_one_error_and_no_repair(tmp_path, name):
    (tmp_path / name).write_text(STRANGERS[name])
    [level] = check_json("--fix", tmp_path / name)[1]["levels"]
    assert findings(level) == [("not-a-maze", 1, 1)]
    assert (tmp_path / name).read_text() == STRANGERS[name]


def test_a_maze_inside_a_script_is_not_repaired(tmp_path):
    script = f'MAZE = """\n{HOLED}"""\nprint(MAZE)\n'
    (tmp_path / "game.py").write_text(script)
    assert mazekit("check", "--fix", tmp_path / "game.py").returncode == 1
    assert (tmp_path / "game.py").read_text() == script


@pytest.mark.parametrize("name, text, line", [
    ("Map.txt", room().replace("#..@....#\n", conflict("#..@....#\n", "#...@...#\n")), 3),
    ("Config.txt", "PLAYER_LIFES 3\n" + conflict("NAME a\n", "NAME b\n"), 2),
    ("Quest.ini", QUEST + conflict("Gold=1\n", "Gold=2\n"), 14),
], ids=["map", "config", "quest"])
def test_a_conflict_is_one_error_and_no_repair(tmp_path, name, text, line):
    if name == "Config.txt":
        write_level(tmp_path, HOLED)
    (tmp_path / name).write_text(text)
    result, report = check_json("--fix", tmp_path)
    assert (result.returncode, findings(report["levels"][0])) == (1, [("merge-conflict", line, 1)])
    assert (tmp_path / name).read_text() == text


@pytest.mark.parametrize("options", [[], ["--prove"]])
def test_a_conflict_in_the_proof_only_warns(level, options):
    (level / "Proof.replay").write_text(conflict("1 up\n", "1 down\n"))
    result, report = check_json(*options, level)
    assert (result.returncode, findings(report["levels"][0])) == (0, [("merge-conflict", 1, 1)])


def fix_while(level, interfere):
    """Run --fix, and call `interfere` once it has read the level and waits to write."""
    lock = os.open(level, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    with subprocess.Popen([MAZEKIT, "check", "--fix", level], stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, text=True) as process:
        def is_waiting():
            with open(f"/proc/{process.pid}/wchan") as place:
                return "nanosleep" in place.read()

        wait_for(is_waiting, "the write")
        interfere()
        os.close(lock)
        return process.wait(), process.stderr.read()


def test_an_edit_to_another_file_survives_a_fix(tmp_path):
    write_level(tmp_path, HOLED, "NAME old\n")
    status, _ = fix_while(tmp_path, lambda: write_level(tmp_path, None, "NAME new\n"))
    assert (status, (tmp_path / "Config.txt").read_text()) == (0, "NAME new\n")
    assert (tmp_path / "Map.txt").read_text() == room()


def test_a_file_that_changed_after_it_was_read_is_not_written(tmp_path):
    write_level(tmp_path, HOLED, "PLAYER_LIFES 3\n")
    status, message = fix_while(tmp_path, lambda: write_level(tmp_path, None, "NAME new\n"))
    assert status == 2 and "another program changed it" in message
    assert (tmp_path / "Config.txt").read_text() == "NAME new\n"
    assert (tmp_path / "Map.txt").read_text() == HOLED


def test_links_and_mode_survive_a_write(tmp_path):
    path = write_level(tmp_path / "a", HOLED) / "Map.txt"
    path.chmod(0o640)
    os.link(path, tmp_path / "twin")
    (tmp_path / "b").mkdir()
    (tmp_path / "b/Map.txt").symlink_to(path)
    assert mazekit("check", "--fix", tmp_path / "b").returncode == 0
    assert (tmp_path / "twin").read_text() == room()
    assert (tmp_path / "b/Map.txt").is_symlink() and path.stat().st_mode & 0o777 == 0o640


def test_extended_attributes_survive_a_write(tmp_path):
    path = write_level(tmp_path, HOLED) / "Map.txt"
    try:
        os.setxattr(path, "user.note", b"mine")
    except OSError:
        pytest.skip("this file system has no extended attributes")
    assert mazekit("check", "--fix", tmp_path).returncode == 0
    assert os.getxattr(path, "user.note") == b"mine"


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can be several users")
def test_a_teammates_write_keeps_the_owner_and_group(tmp_path):
    path = write_level(tmp_path, HOLED) / "Map.txt"
    os.chown(path, 1234, 4321)
    path.chmod(0o660)
    teammate = ["setpriv", "--reuid=1235", "--regid=1235", "--groups=4321"]
    tmp_path.chmod(0o777)
    shutil.copy(MAZEKIT, tmp_path)
    shutil.copy(MAZEKIT.parents[1] / "libmap/libmap.so.0", tmp_path)
    subprocess.run([*teammate, "./mazekit", "check", "--fix"], cwd=tmp_path, check=True, timeout=60,
                   env={**os.environ, "LD_LIBRARY_PATH": "."})
    status = path.stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (1234, 4321, 0o660)
    assert path.read_text() == room()


def test_what_a_killed_write_left_blocks_nothing_and_is_cleared(tmp_path):
    (tmp_path / ".mazekit-unfinished-write-Ab12Cd").write_text("half")
    assert mazekit("generate", "--size=15x15", "-o", tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["Config.txt", "Map.txt", "Proof.replay"]


def test_a_write_deletes_none_of_the_users_files(tmp_path):
    names = [".mazekit-README", ".mazekit-Backup", ".mazekit-202612", ".mazekit-unfinished-write"]
    for name in names:
        (write_level(tmp_path, HOLED) / name).write_text("mine")
    assert mazekit("check", "--fix", tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == sorted([*names, "Map.txt"])


def generate_and_die_before_the_settings(folder):
    """Leaves a new map beside the old settings. Returns the files of a whole write."""
    whole = folder.parent / "whole" / folder.name
    assert mazekit("generate", "--size=15x15", "-o", whole).returncode == 0
    write_level(folder, room(), "NAME Old\n")
    # The first rename puts the journal in place, and the second the map.
    killer = ["strace", "-o/dev/null", "-etrace=/^rename",
              "-einject=/^rename:error=EIO:signal=KILL:when=3"]
    mazekit("generate", "--size=15x15", "--force", "-o", folder, prefix=killer)
    assert (folder / "Map.txt").read_text() == (whole / "Map.txt").read_text()
    assert (folder / "Config.txt").read_text() == "NAME Old\n"
    return {path.name: path.read_text() for path in whole.iterdir()}


def test_the_next_run_finishes_a_write_that_was_killed_between_two_files(tmp_path, private_home):
    whole = generate_and_die_before_the_settings(tmp_path / "level")
    assert mazekit("check", "--prove", "--strict", tmp_path / "level").returncode == 0
    assert {path.name: path.read_text() for path in (tmp_path / "level").iterdir()} == whole
    assert not list(private_home.rglob("*.journal"))


def test_a_killed_write_is_not_finished_over_a_later_edit(tmp_path, private_home):
    generate_and_die_before_the_settings(tmp_path / "level")
    (tmp_path / "level/Config.txt").write_text("NAME Mine\n")
    assert mazekit("check", tmp_path / "level").returncode == 0
    assert (tmp_path / "level/Config.txt").read_text() == "NAME Mine\n"
    assert not list(private_home.rglob("*.journal"))


@pytest.mark.parametrize("names", [("Map.txt", "Quest.ini"), ("Quest.ini", "Map.txt")])
def test_a_maze_and_a_quest_in_one_folder_are_both_checked(tmp_path, names):
    for name in names:
        (tmp_path / name).write_text(QUEST if name == "Quest.ini" else case("player-missing"))
    maze, quest = check_json(tmp_path)[1]["levels"]
    assert {rule for rule, _, _ in findings(maze)} == {"two-levels", "player-missing"}
    assert (quest["kind"], quest["valid"]) == ("quest", True)
    solved = mazekit("solve", tmp_path)
    assert "player-missing" in solved.stdout + solved.stderr


def test_a_doubled_suffix_is_named(level):
    (level.parent / "other").mkdir()
    (level.parent / "other/Map.txt.txt").write_text(room())
    result = mazekit("check", "--prove", level.parent)
    assert result.returncode == 0 and "warning[file-name]: Map.txt.txt" in result.stdout
    assert "Checked 1 level" in result.stdout
    assert "Map.txt.txt" in mazekit("solve", level.parent / "other").stderr


def test_one_ignore_line_takes_several_ids(tmp_path):
    write_level(tmp_path, "Title\n" + case("corner-order"), "IGNORE stray-text, corner-order\n")
    assert mazekit("check", "--strict", tmp_path).returncode == 0


def test_no_warning_is_yellow(tmp_path):
    output = mazekit("check", "--color=always", write_level(tmp_path, case("corner-order"))).stdout
    assert "\x1b[1;35mwarning" in output and "33m" not in output
