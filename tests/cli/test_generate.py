"""`generate`: what holds for every maze, and its refusals."""
import json
import random

import pytest

from support.programs import mazekit

SIZES = [(w, h) for w in range(15, 21) for h in range(11, 15)] + [(28, 31), (61, 12), (16, 50)]


def contents(folder):
    return {path.name: path.read_text() for path in folder.iterdir()}


@pytest.mark.parametrize("width, height", SIZES)
def test_every_maze_is_sound(tmp_path, width, height):
    dice = random.Random(width * 100 + height)
    ghosts, teleports = dice.randrange(9), dice.randrange(4)
    args = (f"--size={width}x{height}", f"--seed={dice.randrange(999)}", f"--ghosts={ghosts}",
            f"--teleports={teleports}")
    level, twin = tmp_path / "a", tmp_path / "b"
    for folder in level, twin:
        assert mazekit("generate", "-o", folder, *args).returncode == 0
    assert contents(level) == contents(twin)
    assert mazekit("check", "--strict", "--prove", level).returncode == 0
    assert " won " in mazekit("verify", level, level / "Proof.replay").stdout
    text = contents(level)["Map.txt"]
    assert sum(map(text.count, "5678")) == ghosts
    assert sum(map(text.count, "ABC")) == 2 * teleports
    rows = text.splitlines()
    assert (len(rows[0]), len(rows)) == (width, height)
    floor = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c not in "#-ABC"}
    assert floor == {(width - 1 - x, y) for x, y in floor}
    reached = [(1, 1)]
    for x, y in reached:
        exits = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & floor
        assert len(exits) >= 2
        assert not {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= floor
        reached += exits.difference(reached)


@pytest.mark.parametrize("game", ["arcade", "berkeley", "mazekit"])
@pytest.mark.parametrize("grade", ["easy", "hard"])
def test_the_grade_is_the_one_that_rate_gives(tmp_path, game, grade):
    assert mazekit("generate", "-o", tmp_path, "--size=19x13", f"--grade={grade}",
                   f"--game={game}").returncode == 0
    assert f"GAME {game}\n" in contents(tmp_path)["Config.txt"]
    assert json.loads(mazekit("rate", tmp_path, "--format=json").stdout)["label"] == grade
    assert mazekit("check", "--strict", "--prove", tmp_path).returncode == 0


def test_the_usual_game_is_the_arcades_at_its_place_in_a_pack(tmp_path):
    assert mazekit("generate", "-o", tmp_path, "--size=15x11").returncode == 0
    settings = contents(tmp_path)["Config.txt"]
    assert "GAME arcade\n" in settings and "ARCADE_LEVEL" not in settings


def test_berkeleys_game_gets_no_gate_or_tunnel_and_all_its_ghosts(tmp_path):
    options = ("generate", "-o", tmp_path, "--size=15x11", "--game=berkeley", "--ghosts=8")
    assert mazekit(*options, "--teleports=1").returncode == 2
    assert mazekit(*options).returncode == 0
    text = contents(tmp_path)["Map.txt"]
    assert not set(text) & set("-ABC") and sum(map(text.count, "5678")) == 8
    assert "BERKELEY_MAX_GHOSTS 8" in contents(tmp_path)["Config.txt"]


def test_a_missed_grade_is_admitted(tmp_path):
    result = mazekit("generate", "-o", tmp_path, "--size=15x11", "--ghosts=0", "--grade=hard")
    assert result.returncode == 1 and "nearest" in result.stderr


@pytest.mark.parametrize("arg", ["--size=14x11", "--size=101x20", "--size=big", "--ghosts=9",
                                 "--teleports=-1", "--grade=odd", "--game=odd"])
def test_bad_options_write_nothing(tmp_path, arg):
    assert mazekit("generate", "-o", tmp_path / "a", arg).returncode == 2
    assert not contents(tmp_path)


def test_replacing_takes_force(tmp_path):
    (tmp_path / "Map.txt").write_text("mine")
    assert mazekit("generate", "-o", tmp_path).returncode == 2
    assert contents(tmp_path) == {"Map.txt": "mine"}
    assert mazekit("generate", "-o", tmp_path, "--force").returncode == 0
    assert len(contents(tmp_path)) == 3
