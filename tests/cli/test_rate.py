"""`rate`: what the bots' figures say, and that they move the right way."""
import json
import re

import pytest

from bench.mazes import make_maze
from support.programs import SOURCE, is_sanitized, mazekit, write_level

LEVELS = sorted(path.parent for path in SOURCE.glob("levels/*/Map.txt"))
FORK = """\
#########
#1.....2#
#.#.###.#
#.#o#5..#
#.#####.#
#3..@..4#
#########
"""

many_games = pytest.mark.skipif(is_sanitized(), reason="only the figures matter, and it is slow")
each_maze = pytest.mark.parametrize("seed", range(1, 5))
each_mode = pytest.mark.parametrize("mode", ["Normal", "Smart", "Arcade"])


def rate(level, *args):
    result = mazekit("rate", level, "--format", "json", *args)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def maze_level(folder, seed=1, ghosts=4, pace=8, mode="Normal"):
    return write_level(folder, make_maze(21, 17, seed, ghosts, clearance=5),
                       f"GHOST_SPEED {pace}\nGHOST_MODE {mode}\n")


def assert_rising(ratings):
    hardness = [rating["hardness"] for rating in ratings]
    assert hardness == sorted(set(hardness))


@many_games
@each_maze
@each_mode
def test_faster_ghosts_are_harder(tmp_path, seed, mode):
    assert_rising(rate(maze_level(tmp_path, seed, pace=pace, mode=mode)) for pace in (14, 8, 5, 3))


@many_games
@each_maze
@each_mode
def test_more_ghosts_are_harder(tmp_path, seed, mode):
    assert_rising(rate(maze_level(tmp_path, seed, count, mode=mode)) for count in (0, 1, 4, 10))


@many_games
@each_maze
@each_mode
def test_easy_normal_and_hard_rate_in_that_order(tmp_path, seed, mode):
    level = maze_level(tmp_path, seed, mode=mode)
    assert_rising(rate(level, "--difficulty", word) for word in ("easy", "normal", "hard"))


def test_the_figures_depend_on_the_seed_and_not_on_the_threads(tmp_path):
    level = maze_level(tmp_path)
    assert rate(level, "--jobs", 1) == rate(level, "--jobs", 7)
    assert rate(level)["deaths"] != rate(level, "--seed", 2)["deaths"]


def test_the_figures_agree_with_each_other(tmp_path):
    level = maze_level(tmp_path, pace=6)
    rating, rows = rate(level, "--games", 90), (level / "Map.txt").read_text().splitlines()
    assert [bot["games"] for bot in rating["bots"]] == [30, 30, 30]
    assert sum(bot["wins"] for bot in rating["bots"]) / 90 == pytest.approx(rating["win_rate"])
    assert 0 < rating["win_rate_low"] < rating["win_rate"] < rating["win_rate_high"] < 1
    assert sum(cell["count"] for cell in rating["deaths"]) / 90 == pytest.approx(
        rating["lives_lost"])
    assert all(rows[cell["row"] - 1][cell["column"] - 1] != "#" for cell in rating["deaths"])
    assert rating["seconds_to_clear"] == pytest.approx(rating["ticks_to_clear"] * 0.03)


def test_the_labels_run_from_trivial_to_brutal(tmp_path):
    empty = rate(maze_level(tmp_path, ghosts=0))
    assert (empty["label"], empty["win_rate"], empty["deaths"]) == ("trivial", 1, [])
    swarm = rate(maze_level(tmp_path, ghosts=12, pace=2, mode="Smart"))
    assert (swarm["label"], swarm["win_rate"], swarm["ticks_to_clear"]) == ("brutal", 0, None)


def test_dead_ends_and_the_farthest_cell_from_a_power_up(tmp_path):
    rating = rate(write_level(tmp_path, FORK))
    assert rating["dead_ends"] == [{"row": 4, "column": 4}, {"row": 4, "column": 6}]
    assert rating["farthest_from_power_up"] == {"row": 6, "column": 6, "steps": 12}
    assert rate(write_level(tmp_path, FORK.replace("o", ".")))["farthest_from_power_up"] is None


def test_the_text_has_a_plain_heat_map_and_owns_up_to_the_bots(tmp_path):
    level = maze_level(tmp_path)
    text, worst = mazekit("rate", level).stdout, rate(level)["deaths"][0]
    rows = re.findall(r"^  (#.*)", text, re.MULTILINE)
    assert len(rows) == 17 and rows[worst["row"] - 1][worst["column"] - 1] == "9"
    assert "not calibrated on people" in text and "\033" not in text


@pytest.mark.parametrize("args", [["--games", "0"], ["--games", "many"], ["--jobs", "-1"],
                                  ["--difficulty", "odd"]])
def test_wrong_usage_is_refused(args):
    result = mazekit("rate", LEVELS[0], *args)
    assert (result.returncode, result.stdout) == (2, "")
    assert "mazekit help rate" in result.stderr


def test_a_level_with_errors_is_not_rated(tmp_path):
    result = mazekit("rate", write_level(tmp_path, FORK.replace("@", ".")))
    assert (result.returncode, result.stdout) == (1, "")
    assert "player-missing" in result.stderr


@pytest.mark.parametrize("level", LEVELS[:3], ids=lambda level: level.name)
def test_bots_clear_the_first_levels_nearly_always(level):
    assert rate(level)["win_rate"] >= 0.97


@many_games
def test_the_shipped_levels_are_in_order_of_hardness_as_the_manual_says():
    ratings = [rate(level) for level in LEVELS]
    assert all(earlier["hardness_low"] <= later["hardness_high"]
               for earlier, later in zip(ratings, ratings[1:]))
    manual = (SOURCE / "docs/guides/playing.md").read_text()
    for rating in ratings:
        assert "| {name} | {label} | {hardness:.1f} |".format(**rating) in manual


@many_games
@pytest.mark.parametrize("seed", range(1, 5))
def test_a_better_bot_is_never_clearly_worse(tmp_path, seed):
    bots = rate(maze_level(tmp_path, seed, pace=5), "--games=600")["bots"]
    assert bots[0]["wins"] < bots[2]["wins"]
    assert all(worse["win_rate_low"] <= better["win_rate_high"]
               for worse, better in zip(bots, bots[1:]))


def arcade_level(folder, seed, settings=""):
    if not folder.exists():
        assert mazekit("generate", "-o", folder, f"--seed={seed}").returncode == 0
    (folder / "Config.txt").write_text("GAME arcade\n" + settings)
    return folder


@many_games
@pytest.mark.parametrize("seed", range(1, 4))
def test_the_arcades_fifth_level_is_harder_for_all_and_skill_helps(tmp_path, seed):
    first, fifth = (rate(arcade_level(tmp_path / "a", seed, f"ARCADE_LEVEL {level}\n"))
                    for level in (1, 5))
    assert first["label"] in ("easy", "medium") and first["hardness_high"] < fifth["hardness_low"]
    assert first["win_rate"] > fifth["win_rate_high"]
    assert first["lives_lost"] < fifth["lives_lost"]
    for bots in first["bots"], fifth["bots"]:
        assert all(worse["win_rate_low"] <= better["win_rate"]
                   for worse, better in zip(bots, bots[1:]))
    assert fifth["bots"][0]["win_rate_high"] < fifth["bots"][2]["win_rate_low"]


def test_an_arcade_rating_ignores_the_threads_and_its_deaths_replay(tmp_path):
    level = arcade_level(tmp_path / "a", 1, "GHOST_PACE 130\n")
    rating = rate(level, "--games=30", "--jobs=1")
    assert rating == rate(level, "--games=30", "--jobs=3", "-o", tmp_path / "deaths")
    people = rate(level, "--games=1", "--replays", tmp_path / "deaths")["people"]
    assert people["games"] == len(rating["causes"]) > 0 and people["lives_lost"] >= 1


def test_a_deadly_start_is_named_for_each_of_the_arcades_lives(tmp_path):
    level = write_level(tmp_path, "#########\n#15.@.52#\n#3#####4#\n#.#####.#\n#########\n",
                        "GAME arcade\nGHOST_PACE 150\n")
    causes = rate(level, "--games=30")["causes"]
    assert causes[0]["id"] == "start" and causes[0]["share"] > 0.4


def test_an_extra_life_takes_back_no_death(tmp_path):
    level = write_level(tmp_path, make_maze(61, 61, 1, clearance=5), "GAME arcade\n")
    rating = rate(level, "--games=6")
    deaths = sum(cell["count"] for cell in rating["deaths"])
    assert deaths == round(6 * rating["lives_lost"]) > 3 * (6 - rating["wins"])


def test_causes_that_say_the_same_thing_are_one_row(tmp_path):
    """This maze has two corridors in which the bots are caught between ghosts."""
    assert mazekit("generate", "-o", tmp_path, "--seed=3").returncode == 0
    causes = [cause["id"] for cause in rate(tmp_path)["causes"]]
    assert causes.count("pincer") == 1 and len(causes) == len(set(causes))
