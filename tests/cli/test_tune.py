"""`tune`, and the causes and recorded games of `rate`."""
import json
import shutil

import pytest

from checking import check_json
from foreign import spelled
from support.programs import CASES, mazekit, write_level

MAZE = """\
###############
#1.....#.....2#
#.####.#.####.#
#......5......#
#.##.#####.##.#
#....#####....#
#.##...6...##.#
#.####.#.####.#
#.####.#.####.#
#3.....@.....4#
###############
"""
CONFIG = "# Mine\r\nGHOST_SPEED 5\r\nPLAYER_LIVES 1"
HOPELESS = "#########\n#1@..5.2#\n#3#####4#\n#########\n"


@pytest.fixture
def maze(tmp_path):
    return write_level(tmp_path / "maze", MAZE, CONFIG)


def answer(*args, status=0):
    result = mazekit(*args, "--format=json")
    assert result.returncode == status, result.stderr
    return json.loads(result.stdout)


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def walls(text):
    return [[cell == "#" for cell in row] for row in text.splitlines()]


def test_suggestions_go_both_ways_and_write_nothing(maze):
    before = files(maze)
    tuning = answer("tune", maze)
    figures = [each["hardness"] for each in tuning["suggestions"]]
    assert min(figures) < tuning["hardness"] < max(figures)
    assert all(each["changes"] == 1 and each["verdict"] == "winnable"
               for each in tuning["suggestions"])
    assert mazekit("tune", maze, "--apply").returncode == 2 and files(maze) == before


def test_the_result_is_what_was_reported_and_has_a_proof(maze):
    assert mazekit("solve", "--proof", maze).returncode == 0
    [change] = answer("tune", maze, "--to=easy", "--apply")["suggestions"]
    rating = answer("rate", maze)
    assert (rating["label"], rating["hardness"]) == ("easy", change["hardness"])
    assert mazekit("verify", maze, maze / "Proof.replay").returncode == 0
    assert mazekit("check", "--strict", "--prove", maze).returncode == 0
    assert (maze / "Config.txt").read_bytes().startswith(b"# Mine\r\n")


def test_the_map_keeps_its_symmetry_and_narrow_corridors(maze):
    target = answer("rate", maze)["hardness"] / 2
    [change] = answer("tune", maze, f"--to={target:.0f}", "--only=map", "--apply")["suggestions"]
    rows = [list(row) for row in MAZE.splitlines()]
    for cell in change["cells"]:
        assert rows[cell["row"] - 1][cell["column"] - 1] == cell["old"]
        rows[cell["row"] - 1][cell["column"] - 1] = cell["new"]
    text = (maze / "Map.txt").read_text()
    assert text == "".join("".join(row) + "\n" for row in rows) != MAZE
    grid = walls(text)
    assert all(row == row[::-1] for row in grid)
    assert all(any(grid[y][x:x + 2] + grid[y + 1][x:x + 2]) for y in range(10) for x in range(14))
    assert (maze / "Config.txt").read_bytes() == CONFIG.encode()
    assert not (maze / "Proof.replay").exists()


def test_threads_change_nothing(maze):
    options = ("tune", maze, "--to=medium", "--only=settings")
    alone = answer(*options, "--jobs=1")
    assert alone == answer(*options, "--jobs=3") and alone["suggestions"][0]["cells"] == []


def test_a_hopeless_maze_is_rescued_by_one_change(tmp_path):
    level = write_level(tmp_path, HOPELESS, "PLAYER_LIVES 1\nGHOST_SPEED 5\n")
    assert mazekit("solve", level).returncode == 1
    assert "+++ " in mazekit("tune", level, "--diff").stdout
    assert answer("tune", level, "--apply")["suggestions"][0]["changes"] == 1
    assert mazekit("solve", level).returncode == 0


def test_a_target_out_of_reach_is_not_applied(tmp_path):
    level = write_level(tmp_path, MAZE.replace("5", ".").replace("6", "."))
    assert not answer("tune", level, "--to=hard", "--only=settings", "--apply", status=3)["reached"]
    assert list(files(level)) == ["Map.txt"]


def test_another_games_map_is_tuned_in_its_own_tokens(tmp_path):
    (tmp_path / "mazekit.ini").write_text(
        "[Maps a]\nFiles=a.js\nCells=words\nEdges=wrap\nConfig=a.cfg\nCountsCoins=true\n"
        "Wall=11\nCoin=0\nPowerUp=3\nFloor=4\nPlayer=5\nGhost=2\n")
    (tmp_path / "a.cfg").write_text("GHOST_SPEED 5\n")
    (tmp_path / "a.js").write_text(spelled(["11", *"03452"], ", ", "[{}],\n") + "];\nrun();\n")
    [change] = answer("tune", tmp_path / "a.js", "--to=medium", "--apply")["suggestions"]
    assert change["settings"] == [] and "2" in {cell["new"] for cell in change["cells"]}
    assert (tmp_path / "a.js").read_text().endswith("];\nrun();\n")
    assert check_json(tmp_path)[1]["levels"][0]["ghosts"] > 1


@pytest.mark.parametrize("options", [["--to=101"], ["--to=nan"], ["--only=walls"],
                                     ["--diff", "--apply"]])
def test_wrong_usage(maze, options):
    assert mazekit("tune", maze, *options).returncode == 2


def test_what_cannot_be_tuned_says_why(tmp_path):
    result = mazekit("tune", write_level(tmp_path, MAZE.replace("@", ".")))
    assert result.returncode == 1 and "player-missing" in result.stderr
    result = mazekit("tune", CASES / "quests/long-fight")
    assert result.returncode == 2 and "only mazes" in result.stderr


def test_a_deadly_dead_end_is_named_with_a_death_to_watch(tmp_path):
    alley = "#######.#######\n" * 7 + "#" * 15 + "\n"
    level = write_level(tmp_path / "level", MAZE[:-16] + alley,
                        "GHOST_SPEED 6\nGHOST_MODE Smart\nIGNORE corner-far\n")
    (level / "Map.txt").write_text((level / "Map.txt").read_text().replace("6", "."))
    rating = answer("rate", level, "-o", tmp_path / "deaths")
    cause = rating["causes"][0]
    assert cause["id"] == "dead-end" and cause["share"] > 0.5
    assert cause["cells"] == [{"row": row, "column": 8} for row in range(11, 18)]
    assert rating["hardness_low"] < rating["hardness"] < rating["hardness_high"]
    assert (tmp_path / "deaths/1-dead-end.replay").read_text() == cause["replay"]
    [death] = answer("rate", level, "--replays", tmp_path / "deaths")["people"]["causes"][:1]
    assert death["id"] == "dead-end"


def test_a_start_beside_a_ghost_is_named(tmp_path):
    level = write_level(tmp_path, MAZE.replace("#3.....@.....4#", "#3...7.@.8...4#"),
                        "GHOST_SPEED 2\nPLAYER_LIVES 1\n")
    cause = answer("rate", level)["causes"][0]
    assert cause["id"] == "start" and {"row": 10, "column": 8} in cause["cells"]


def test_recorded_games_are_rated_beside_the_bots(maze, tmp_path):
    games = tmp_path / "games"
    games.mkdir()
    assert mazekit("rate", maze, "--replays", games).returncode == 2
    mazekit("solve", maze, "-o", games / "won.replay")
    (games / "lost.replay").write_text(answer("rate", maze)["causes"][0]["replay"])
    shutil.copy(CASES / "released/0.1/easy.replay", games)
    (games / "junk.replay").write_text("hello")
    result = mazekit("rate", maze, "--replays", games, "--format=json")
    people = json.loads(result.stdout)["people"]
    assert (people["games"], people["wins"], people["lives_lost"]) == (2, 1, 0.5)
    assert "easy.replay" in result.stderr and "junk.replay" in result.stderr
    assert "From 2 recorded games" in mazekit("rate", maze, "--replays", games).stdout


@pytest.mark.parametrize("command", ["solve", "rate", "tune"])
def test_without_a_path_a_command_takes_the_current_folder(maze, command):
    bare = mazekit(command, cwd=maze)
    assert (bare.returncode, bare.stdout) == (0, mazekit(command, ".", cwd=maze).stdout)


def test_a_maze_whose_ghosts_were_not_found_gets_no_grade(tmp_path):
    (tmp_path / "maze.txt").write_text(MAZE.translate(str.maketrans("123456", "......")))
    (tmp_path / "mazekit.ini").write_text("[Maps a]\nFiles=maze.txt\nWall=#\nCoin=.\nPlayer=@\n")
    for args in (["rate", "maze.txt"], ["rate"], ["tune", "maze.txt", "--to=medium"]):
        result = mazekit(*args, cwd=tmp_path)
        assert "GhostsAt" in result.stdout + result.stderr and "trivial" not in result.stdout
    rating = json.loads(mazekit("rate", "--format=json", "maze.txt", cwd=tmp_path).stdout)
    assert rating["label"] == "unknown" and "GhostsAt" in rating["ungraded"]


def test_a_packs_level_is_rated_with_the_packs_lives(maze):
    def hardness(lives):
        (maze / "Config.txt").write_text(f"GHOST_SPEED 5\nPLAYER_LIVES {lives}\n")
        return json.loads(mazekit("rate", "--format=json", maze).stdout)["hardness"]

    with_three, with_one = hardness(3), hardness(1)
    (maze.parent / "Pack.ini").write_text("[Pack]\nLevels=maze\nLives=3\nExtraLifeEvery=0\n")
    [point] = json.loads(mazekit("rate", "--format=json", maze.parent).stdout)["pack"]["curve"]
    assert point["hardness"] == with_three < with_one


@pytest.mark.parametrize("game, keys", [
    ("arcade", {"GHOST_PACE", "ARCADE_LEVEL", "PLAYER_LIVES"}),
    ("berkeley", {"BERKELEY_GHOSTS", "BERKELEY_MAX_GHOSTS"})])
def test_each_game_is_tuned_with_its_own_settings(tmp_path, game, keys):
    level = write_level(tmp_path, MAZE, f"GAME {game}\n")
    tuning = answer("tune", level, "--only=settings")
    settings = [each for advice in tuning["suggestions"] for each in advice["settings"]]
    assert settings and all(each["key"] in keys and each["old"] not in (0, "0")
                            for each in settings)
    target = tuning["hardness"] + 25
    [change] = answer("tune", level, f"--to={target:.0f}", "--apply")["suggestions"]
    assert answer("rate", level)["hardness"] == change["hardness"]
    assert mazekit("check", "--strict", "--prove", level).returncode == 0


def test_a_mazes_first_settings_keep_its_game(tmp_path):
    level = write_level(tmp_path, MAZE)
    [change] = answer("tune", level, "--game=arcade", "--to=medium", "--only=settings",
                      "--apply")["suggestions"]
    assert "GAME arcade" in (level / "Config.txt").read_text()
    assert answer("rate", level)["hardness"] == change["hardness"]


def changed_cells(maze, *options):
    found = answer("tune", maze, "--only=map", *options)["suggestions"]
    return [cell for each in found for cell in each["cells"]]


def test_what_is_kept_stays_and_changes_stay_in_the_area(maze):
    assert any("#" in cell["old"] + cell["new"] for cell in changed_cells(maze))
    kept = changed_cells(maze, "--keep=walls,ghosts")
    assert kept and not any(set(cell["old"] + cell["new"]) & set("#5678") for cell in kept)
    lower = changed_cells(maze, "--area=1,6-15,11")
    assert lower and all(cell["row"] >= 6 for cell in lower)


@pytest.mark.parametrize("option", ["--keep=all", "--area=1,1", "--area=0,1-2,2"])
def test_a_bad_limit_is_wrong_usage(maze, option):
    result = mazekit("tune", maze, option)
    assert result.returncode == 2 and option.split("=")[0] in result.stderr


@pytest.fixture
def pack(tmp_path):
    for name in "abc":
        write_level(tmp_path / name, MAZE, "GHOST_SPEED 8\n")
    (tmp_path / "Pack.ini").write_text("[Pack]\nVersion=1\nLevels=a;b;c\nLives=2\n")
    return tmp_path


def test_a_pack_gets_an_even_curve_and_fewer_runs_reach_its_end(pack):
    tuned = answer("tune", pack, "--to=15-55", "--apply")["levels"]
    assert [level["target"] for level in tuned] == [15, 35, 55]
    rated = answer("rate", pack)["pack"]
    for point, target in zip(rated["curve"], (15, 35, 55)):
        assert abs(point["hardness"] - target) <= 5
    cleared = [point["runs_cleared"] for point in rated["curve"]]
    assert rated["runs"] >= cleared[0] >= cleared[1] > cleared[2]
    assert not any("PLAYER_LIVES" in (pack / name / "Config.txt").read_text() for name in "abc")


def test_a_curve_that_is_out_of_reach_says_why_and_writes_nothing(pack):
    before = [files(pack / name) for name in "abc"]
    result = mazekit("tune", pack, "--to=15-100", "--apply", "--only=map", "--keep=walls,ghosts")
    assert result.returncode == 3 and "Allow more" in result.stdout
    assert [files(pack / name) for name in "abc"] == before
