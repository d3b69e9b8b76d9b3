"""`import` of .lay layouts."""
import pytest

from support.programs import mazekit

LAYOUT = "%%%%%%%\n%..P.o%\n%G%%%2%\n%. G .%\n%%%%%%%\n"
MAP = "#######\n#1.@2o#\n#5###6#\n#3 7 4#\n#######\n"


@pytest.fixture
def convert(tmp_path):
    def run(text, *options, name="maze.lay"):
        (tmp_path / name).write_text(text)
        result = mazekit("import", name, "-o", "out", *options, cwd=tmp_path)
        written = tmp_path / "out" / "Map.txt"
        return result, written.read_text() if written.exists() else None
    return run


@pytest.mark.parametrize("text", [LAYOUT, LAYOUT.replace("\n", "  \r\n") + "\n", LAYOUT.strip()])
@pytest.mark.parametrize("name", ["maze.lay", "maze.txt"])
def test_the_maze_stays_the_same(convert, text, name, tmp_path):
    result, written = convert(text, name=name)
    assert (result.returncode, written) == (0, MAP)
    assert "adds a coin" not in result.stdout and "3 ghosts" in result.stdout
    assert (tmp_path / "out" / "Config.txt").read_text() == "GAME berkeley\n"
    assert mazekit("check", "--strict", tmp_path / "out").returncode == 0


@pytest.mark.parametrize("text, note", [
    (LAYOUT.replace("o%", "o%%%"), "line 2: dropped 2 characters"),
    (LAYOUT.replace("o%", "o"), "line 2: filled up"),
    (LAYOUT.replace(" G", "PG"), "dropped 1 other"),
    (LAYOUT.replace(" G", "xG"), "1 character outside the legend"),
])
def test_what_is_dropped_is_named(convert, text, note):
    result, written = convert(text)
    assert written == MAP and note in result.stdout


def test_open_edges_are_closed_and_markers_add_coins_only_where_none_is_near(convert):
    result, written = convert("%P     .%\n%       %\n.       %\n")
    assert result.returncode == 0
    assert written == "###########\n##@1    2##\n##       ##\n#3      4##\n###########\n"
    assert "ring of wall" in result.stdout and result.stdout.count("adds a coin") == 2


@pytest.mark.parametrize("text, rule", [
    (LAYOUT.replace("P", " "), "player-missing"),
    ("%%%%%%%\n%.P...%\n%.%%%.%\n%.%.%.%\n%.%%%.%\n%.....%\n%%%%%%%\n", "coin-unreachable"),
])
def test_a_broken_map_is_written_with_its_diagnostics(convert, text, rule):
    result, written = convert(text)
    assert result.returncode == 1 and written
    assert f"error[{rule}]" in result.stdout and result.stdout.count("error[") == 1


@pytest.mark.parametrize("text, name, line", [
    ("", "a.lay", 1),
    ("Dear reader\n", "a.lay", 1),
    ("\0\1\2", "a.lay", 1),
    ("\n\nUp by\n10 %\n", "a.lay", 3),
    ("%" * 1025, "a.lay", 1),
    ("%%%\n" * 1025, "a.lay", 1025),
    (MAP, "a.txt", 1),
], ids=range(7))
def test_another_file_is_refused_by_its_line(convert, tmp_path, text, name, line):
    result, _ = convert(text, name=name)
    assert result.returncode == 2 and f"{name}:{line}: " in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["Map.txt", "map.TXT", "Config.txt"])
def test_a_file_is_replaced_only_by_force(convert, tmp_path, name):
    old = tmp_path / "out" / name
    old.parent.mkdir()
    old.write_text("mine")
    assert convert(LAYOUT)[0].returncode == 2
    assert (list(old.parent.iterdir()), old.read_text()) == ([old], "mine")
    assert convert(LAYOUT, "--force")[0].returncode == 0
    assert old.read_text() != "mine"


BOARD = "#######\n#..P..#\n.. G  .\n#.....#\n#######"


def test_a_board_wraps_through_teleports(convert):
    result, written = convert(BOARD, name="board.txt")
    assert (result.returncode, written.splitlines()[3]) == (0, "A3. 5  4A")


def test_letters_that_a_fork_of_jpacman_added_are_floor(convert):
    result, written = convert(BOARD.replace(" G", "XG"), name="board.txt")
    assert written.splitlines()[3] == "A3. 5  4A" and "1 character outside" in result.stdout


def test_a_den_holds_four_ghosts_and_settings_convert(convert, tmp_path):
    (tmp_path / "a.spac").write_text("ghost_periodspeed>\t600\nscatter_duration> 0\n")
    _, written = convert(BOARD.replace("G", "E"), "--config", "a.spac", name="a.mpac")
    assert written.splitlines()[3] == "A3.65784A"
    config = (tmp_path / "out" / "Config.txt").read_text()
    assert "GHOST_SPEED 20\n" in config and "SCATTER_MODE_DUR 0\n" in config


@pytest.mark.parametrize("name, text", [("a.mpac", "###\n#x#\n"), ("a.dat", "1 1\n1 12\n")])
def test_a_corrupt_map_is_refused_at_its_line(convert, name, text):
    result, written = convert(text, name=name)
    assert (result.returncode, written) == (2, None) and f"{name}:2:" in result.stderr


def test_files_of_one_name_get_a_folder_each(convert, tmp_path):
    (tmp_path / "maze.txt").write_text(BOARD)
    convert(LAYOUT, "maze.txt")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["maze", "maze-2"]


def test_a_file_that_cannot_be_written_leaves_the_others_alone(tmp_path):
    (tmp_path / "a.lay").write_text("%%%%%\n%...%\n%.P.%\n%...%\n%%%%%\n")
    (tmp_path / "out" / "Config.txt").mkdir(parents=True)
    (tmp_path / "out" / "Map.txt").write_text("old")
    done = mazekit("import", tmp_path / "a.lay", "-o", tmp_path / "out", "--force")
    assert done.returncode == 2
    assert (tmp_path / "out" / "Map.txt").read_text() == "old"
    assert sorted(p.name for p in (tmp_path / "out").iterdir()) == ["Config.txt", "Map.txt"]


def test_stray_blanks_around_a_board_are_dropped_or_named(tmp_path):
    (tmp_path / "a.mpac").write_text("##### \n#...# \n#.P.# \n#...# \n##### \n  \n")
    done = mazekit("import", tmp_path / "a.mpac", "-o", tmp_path / "out")
    assert done.returncode == 0
    assert "blanks that end every row" in done.stdout


def test_tunnels_past_the_alphabet_are_closed(tmp_path):
    rows = ["#####", "..P..", *["....."] * 29, "#####"]
    (tmp_path / "a.mpac").write_text("\n".join(rows))
    done = mazekit("import", tmp_path / "a.mpac", "-o", tmp_path / "out")
    assert done.returncode == 0
    assert "closed 4" in done.stdout
    assert sum(map(str.isupper, (tmp_path / "out" / "Map.txt").read_text())) == 52
