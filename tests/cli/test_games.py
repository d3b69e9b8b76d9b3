"""The three games: which one a maze has, and that every answer and replay goes by it."""
import json
import os
import shutil

import pytest

from checking import check_json, findings, room, with_cells
from support.programs import CASES, mazekit, write_level

RELEASED = CASES / "released" / "0.2"
LINE = "%%%%%%\n%P...%\n%%%%%%\n"
RING = "%%%%%%%\n%P....%\n%.%%%.%\n%....G%\n%%%%%%%\n"
PLAIN = "[Maps plain]\nFiles=*.lay\nWall=%\nCoin=.\nPowerUp=o\nPlayer=P\nGhost=G\n"
LAYOUTS = "[Maps layouts]\nFiles=*.lay\nFormat=berkeley\n"
GATED = with_cells(room(), {(3, 6): "-"})
TUNNELLED = with_cells(room(), {(3, 1): "A", (3, 9): "A"})
HEAD = "mazekit-replay 2\nkind maze\ngame berkeley\nseed 1\ndifficulty normal\n"


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text):
    with open(name, "w", newline="") as file:
        file.write(text)
    return name


def checked(*args, **options):
    return check_json(*args, **options)[1]["levels"][0]


def rules(*args):
    return [rule for rule, _, _ in findings(checked(*args))]


def as_json(*args):
    return json.loads(mazekit(*args, "--format", "json").stdout)


@pytest.mark.parametrize("section, settings, flags, game", [
    (LAYOUTS + "Game=mazekit\n", "GAME berkeley\n", ["--game", "arcade"], "arcade"),
    (LAYOUTS + "Game=mazekit\n", "game Arcade\n", [], "arcade"),
    (LAYOUTS + "Game=arcade\n", "NAME Ring\n", [], "arcade"),
    (PLAIN + "Game=berkeley\n", None, [], "berkeley"),
    (LAYOUTS, "", [], "mazekit"),
    (LAYOUTS, None, [], "berkeley"),
    (PLAIN, None, [], "arcade"),
])
def test_the_first_choice_that_applies_is_the_game(section, settings, flags, game):
    if settings is not None:
        section += f"Config={write('settings.txt', settings)}\n"
    write("mazekit.ini", section)
    assert checked(write("ring.lay", RING), *flags)["game"] == game


def test_a_map_txt_is_mazekits_until_it_is_told_otherwise(level):
    assert checked(level)["game"] == "mazekit"
    told = os.environ | {"MAZEKIT_GAME": "arcade"}
    assert checked(level, env=told)["game"] == "arcade"
    assert checked(level, "--game", "mazekit", env=told)["game"] == "mazekit"


def test_config_chooses_the_game():
    for settings, game in ("", "mazekit"), ("GAME arcade\n", "arcade"):
        solved = as_json("solve", write("a.lay", LINE), "--config", write("c.txt", settings))
        assert solved["game"] == game


def test_an_unknown_game_is_refused_wherever_it_is_named(level):
    result = mazekit("check", level, "--game", "chess")
    assert result.returncode == 2 and "'chess' is not a game" in result.stderr
    assert rules(write_level(level, None, "GAME chess\nGHOST_PACE 80\n")) == ["config-value"]
    write("mazekit.ini", LAYOUTS + "Game=chess\n")
    result = mazekit("check", "mazekit.ini", write("a.lay", LINE))
    assert result.returncode != 0 and "chess" in result.stdout + result.stderr


@pytest.mark.parametrize("command", ["solve", "rate", "tune"])
@pytest.mark.parametrize("flags, game", [([], "berkeley"), (["--game", "mazekit"], "mazekit")])
def test_an_answer_names_its_game(command, flags, game):
    assert as_json(command, write("a.lay", LINE), *flags)["game"] == game
    assert f"game {game}" in mazekit(command, "a.lay", *flags).stdout


@pytest.mark.parametrize("command", ["solve", "rate"])
def test_each_level_of_a_pack_has_its_own_game(tmp_path, command):
    games = ["arcade", "berkeley", "mazekit"]
    for number, game in enumerate(games):
        write_level(tmp_path / f"l{number}", room(), f"GAME {game}\n")
    write("Pack.ini", "[Pack]\nLevels=l0;l1;l2\n")
    flags = ["--games", "5"] if command == "rate" else []
    assert [level["game"] for level in as_json(command, ".", *flags)["levels"]] == games
    assert [word for word in mazekit(command, ".", *flags).stdout.split() if word in games] == games


def test_diff_judges_each_version_by_its_own_game(tmp_path):
    write_level(tmp_path / "old", TUNNELLED)
    write_level(tmp_path / "new", TUNNELLED, "GAME berkeley\n")
    change, = as_json("diff", "old", "new")["changes"]
    assert change["settings"] == [{"key": "GAME", "old": "mazekit", "new": "berkeley"}]
    assert [(change[side]["game"], change[side]["verdict"]) for side in ("before", "after")] == [
        ("mazekit", "winnable"), ("berkeley", None)]
    assert "Game: mazekit -> berkeley" in mazekit("diff", "old", "new").stdout
    change, = as_json("diff", "old", "new", "--game", "mazekit")["changes"] or [{"settings": []}]
    assert change["settings"] == []


def test_diff_sees_a_sections_change_of_game(tmp_path):
    for side, more in ("old", ""), ("new", "Game=mazekit\n"):
        (tmp_path / side).mkdir()
        write(f"{side}/mazekit.ini", LAYOUTS + more)
        write(f"{side}/a.lay", LINE)
    change, = as_json("diff", "old", "new")["changes"]
    assert change["settings"] == [{"key": "GAME", "old": "berkeley", "new": "mazekit"}]
    assert change["significant"]


@pytest.mark.parametrize("game, unused", [
    ("mazekit", [4, 5]), ("berkeley", [2, 3, 5]), ("arcade", [2, 4])])
def test_a_setting_of_another_game_draws_a_warning(tmp_path, game, unused):
    write_level(tmp_path, room(), f"GAME {game}\nGHOST_SPEED 9\nPLAYER_LIVES 2\n"
                                  "BERKELEY_GHOSTS directional\nGHOST_PACE 80\nNAME Room\n")
    assert findings(checked(".")) == [("config-unused-key", line, 1) for line in unused]


@pytest.mark.parametrize("maze, piece", [(GATED, "gate"), (TUNNELLED, "tunnel")])
def test_berkeley_plays_no_gate_or_tunnel(tmp_path, maze, piece):
    write_level(tmp_path, maze)
    assert mazekit("solve", ".", "-o", "old.replay").returncode == 0
    write_level(tmp_path, None, "GAME berkeley\n")
    assert sorted(rules(".", "--prove")) == ["game-mismatch", "not-proven"]
    for command in "solve", "rate", "tune":
        result = mazekit(command, ".")
        assert result.returncode == 1
        assert f"berkeley cannot play a maze with a {piece}" in result.stderr
    assert mazekit("verify", ".", "old.replay").returncode == 0


@pytest.mark.parametrize("middle, expected", [
    (" P..G ", ["game-mismatch"]), ("%P..G%", [])])
def test_wrapping_edges_are_a_tunnel_only_where_they_are_open(middle, expected):
    write("mazekit.ini", PLAIN + "Floor=space\nEdges=wrap\nGame=berkeley\n")
    assert rules(write("a.lay", f"%%%%%%\n{middle}\n%%%%%%\n")) == expected


def test_a_ghost_that_the_framework_leaves_out_cannot_crash_it():
    walls = "%" * 11
    assert "ghost-walled-in" in rules(write("first.lay", f"{walls}\n%G%P.GGGG.%\n{walls}\n"))
    last = checked(write("last.lay", f"{walls}\n%P.GGGG.%G%\n{walls}\n"))
    assert last["valid"] and ("ghost-left-out", 2, 10) in findings(last)


def test_arcade_needs_every_power_up():
    write("mazekit.ini", PLAIN + "[Policy all]\nFiles=*.lay\nGhosts=0\n")
    write("sealed.lay", "%%%%%%%\n%P..%o%\n%%%%%%%\n")
    assert "cannot be won" in checked("sealed.lay")["diagnostics"][0]["message"]
    assert as_json("solve", "sealed.lay")["verdict"] == "unwinnable"
    assert as_json("solve", "sealed.lay", "--game", "berkeley")["verdict"] == "winnable"
    assert as_json("solve", write("bare.lay", "%%%%\n%Po%\n%%%%\n"))["verdict"] == "winnable"


@pytest.mark.parametrize("name, text, settings", [
    ("a.lay", RING, "GAME berkeley\n"),
    ("board.txt", RING.replace("%", "#"), "GAME arcade\nGHOST_PACE 67\n"),
])
def test_import_keeps_the_game(tmp_path, name, text, settings):
    assert mazekit("import", write(name, text), "-o", "level").returncode == 0
    assert (tmp_path / "level" / "Config.txt").read_text() == settings


def test_export_says_when_the_game_changes(tmp_path):
    write_level(tmp_path / "level", room(), "GAME berkeley\n")
    same = mazekit("export", "level", "-o", "a.lay")
    assert same.returncode == 0 and "game" not in same.stdout + same.stderr
    other = mazekit("export", "level", "-o", "a.mpac")
    assert "is arcade and no longer berkeley" in other.stdout + other.stderr


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_replay_is_played_by_its_own_game(ending):
    write("game.replay", (HEAD + "1 stop\nend 3 quit -3\n").replace("\n", ending))
    result = mazekit("verify", write("a.lay", LINE), "game.replay", "--config", write("c.txt", ""))
    assert (result.returncode, result.stdout) == (0, "end 3 quit -3\n")


@pytest.mark.parametrize("head, message", [
    (HEAD.replace("berkeley", "chess"), "game.replay:3: 'chess' is not a game"),
    (HEAD.replace("replay 2", "replay 3"), "newer Mazekit"),
    (HEAD + "game arcade\n", "game.replay:6:"),
    (HEAD.replace("berkeley", "mazekit"), "'stop'"),
    (HEAD.replace("berkeley", "arcade"), "'stop'"),
])
def test_a_replay_that_no_game_can_play_is_refused(head, message):
    write("game.replay", head + "1 stop\nend 3 quit -3\n")
    result = mazekit("verify", write("a.lay", LINE), "game.replay")
    assert result.returncode == 2 and message in result.stderr


def test_a_stored_proof_ends_as_it_did_and_is_renewed(tmp_path):
    shutil.copytree(RELEASED / "levels" / "game", tmp_path, dirs_exist_ok=True)
    assert mazekit("verify", "small.lay", "small.lay.replay").stdout == "end 86 won 100\n"
    assert rules("small.lay", "--prove", "--game", "mazekit") == []
    assert rules("small.lay", "--prove") == ["proof-stale"]
    assert mazekit("solve", "--renew", "small.lay").returncode == 0
    assert (tmp_path / "small.lay.replay").read_text().startswith(HEAD)
    assert rules("small.lay", "--prove") == []


def test_a_stored_replay_of_a_clones_maze_ends_as_it_did():
    write("board.txt", (RELEASED / "levels" / "game" / "small.lay").read_text().replace("%", "#"))
    result = mazekit("verify", "board.txt", RELEASED / "levels" / "game" / "small.lay.replay")
    assert (result.returncode, result.stdout) == (0, "end 86 won 100\n")


def test_a_stored_run_ends_as_it_did_in_a_pack_of_other_games(tmp_path):
    shutil.copytree(RELEASED / "levels" / "trial", tmp_path / "trial")
    for name, game in ("two", "berkeley"), ("three", "arcade"):
        write_level(tmp_path / "trial" / name, None, f"GAME {game}\n")
    result = mazekit("verify", "trial", RELEASED / "run.replay")
    assert result.returncode == 0
    assert result.stdout.strip() in (RELEASED / "run.replay").read_text().splitlines()[-1]


def test_a_trace_has_the_start_and_every_tick():
    write("a.lay", "%%%%%%%\n%Po. G%\n%.%%%%%\n%%%%%%%\n")
    result = mazekit("verify", "--trace", "a.lay",
                     write("game.replay", HEAD + "1 right\nend 2 quit 8\n"))
    assert result.returncode == 0
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"tick": tick, "score": score, "lives": 1, "coins": coins,
         "player": {"column": 2 + tick, "row": 2},
         "ghosts": [{"kind": "blinky", "state": state, "column": 6 - tick / 2, "row": 2}]}
        for tick, (score, coins, state) in enumerate(
            [(0, 2, "hunting"), (-1, 2, "frightened"), (8, 1, "frightened")])]
    forged = write("game.replay", HEAD + "1 right\nend 2 quit 9\n")
    assert mazekit("verify", "--trace", "a.lay", forged).returncode == 1


def test_only_a_maze_is_traced():
    clock = RELEASED / "levels" / "clock"
    result = mazekit("verify", "--trace", clock, clock / "Proof.replay")
    assert (result.returncode, result.stdout) == (2, "")


def test_berkeleys_bots_dodge_a_ghost_that_aims_in_a_small_room():
    write("room.lay", "%%%%%%\n%..G.%\n%....%\n%P...%\n%%%%%%\n")
    write("aim.txt", "GAME berkeley\nBERKELEY_GHOSTS directional\n")
    rating = json.loads(mazekit("rate", "room.lay", "--config=aim.txt", "--format=json").stdout)
    assert min(bot["win_rate"] for bot in rating["bots"]) > 0.9
