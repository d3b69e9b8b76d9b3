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
        assert len(exits) + (rows[y][x - 1] in "ABC") + (rows[y][x + 1] in "ABC") >= 2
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
    assert not contents(tmp_path)


def test_seeds_vary_the_house_and_the_pieces_and_walls_stay_two_cells_thick(tmp_path):
    places = {cell: set() for cell in "-@oA"}
    for seed in range(6):
        assert mazekit("generate", "-o", tmp_path, "--force", f"--seed={seed}").returncode == 0
        text = contents(tmp_path)["Map.txt"]
        for cell, seen in places.items():
            seen.add(text.index(cell))
        assert text.count(";") == 1
        rows = text.splitlines()
        walls = {(x, y) for y in range(1, 30) for x in range(1, 27) if rows[y][x] == "#"}
        for x, y in walls:
            assert "#" in rows[y][x - 1] + rows[y][x + 1] + rows[y - 1][x] + rows[y + 1][x]
            assert not {(x + i, y + j) for i in range(4) for j in range(4)} <= walls
    assert all(len(seen) > 1 for seen in places.values())


def test_a_maze_like_another_keeps_its_house_starts_and_tunnels(tmp_path):
    mazekit("generate", "-o", tmp_path / "a", "--size=22x19", "--seed=3")
    assert mazekit("generate", "--like", tmp_path / "a", "-o", tmp_path / "b").returncode == 0
    old, new = (contents(tmp_path / name)["Map.txt"] for name in "ab")
    assert old != new and len(old) == len(new)
    assert all(before == after for before, after in zip(old, new) if before in "@5678-A")
    assert mazekit("check", "--strict", "--prove", tmp_path / "b").returncode == 0
    assert mazekit("generate", "--like", tmp_path / "a", "-o", tmp_path / "c",
                   "--size=15x11").returncode == 2


@pytest.fixture
def game(tmp_path):
    """A game whose code gives the starts, and whose ghost starts in the gate."""
    mazekit("generate", "-o", tmp_path / "draft", "--size=22x19", "--teleports=0")
    drawn = contents(tmp_path / "draft")["Map.txt"].splitlines()
    player, gate = ([f"{row.index(cell) + 1},{y + 1}" for y, row in enumerate(drawn) if cell in row]
                    for cell in "@-")
    rows = [row.translate(str.maketrans("#.o-; @12345678", "WcpGcffccccffff")) for row in drawn]
    (tmp_path / "one.txt").write_text("\n".join(rows) + "\n")
    record = "  {maze: [\n" + "".join(f'    "{row}",\n' for row in rows) + "  ]},\n"
    (tmp_path / "levels.js").write_text(f"const levels = [\n{record * 2}]; // the end\n")
    legend = (f"Wall=W\nCoin=c\nPowerUp=p\nGate=G\nFloor=f\n"
              f"PlayerAt={player[0]}\nGhostsAt={gate[0]}\n"
              "DrawsWalls=true\nCountsCoins=true\n")
    (tmp_path / "mazekit.ini").write_text(
        f"[Project]\nVersion=1\n[Maps a]\nFiles=levels.js\nLiteral=maze\nCells=quoted\n{legend}"
        f"[Maps b]\nFiles=one.txt;two.txt\nLiteral=*\n{legend}")
    return tmp_path


def test_a_maze_for_another_game_goes_into_a_new_file(game):
    result = mazekit("generate", "--like=one.txt", "-o", "two.txt", "--seed=5", cwd=game)
    assert result.returncode == 0 and result.stdout.count("\n") == 1, result.stderr
    old, new = ((game / name).read_text() for name in ("one.txt", "two.txt"))
    assert old != new and set(old) == set(new)
    assert [cell == "G" for cell in old] == [cell == "G" for cell in new]
    assert mazekit("check", "two.txt", cwd=game).returncode == 0
    assert mazekit("generate", "--like=one.txt", "-o", "two.txt", cwd=game).returncode == 2
    assert (game / "two.txt").read_text() == new


def test_a_maze_for_another_game_is_added_to_its_list(game):
    old = (game / "levels.js").read_text()
    args = "generate", "--like=levels.js#1", "--seed=5", "-o"
    assert mazekit(*args, "levels.js#4", cwd=game).returncode == 2
    assert (game / "levels.js").read_text() == old
    assert mazekit(*args, "levels.js#3", cwd=game).returncode == 0
    new = (game / "levels.js").read_text()
    assert new.startswith(old[:old.rindex("];")]) and new.endswith("  ]},\n]; // the end\n")
    records = new.split("{maze")
    assert len(records) == 4 and records[3][:400] != records[1][:400]
    assert records[3].count("G") == records[1].count("G")
    assert mazekit("check", "levels.js#3", cwd=game).returncode == 0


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
