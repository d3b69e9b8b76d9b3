"""mazekit export."""
import re
import shutil
from xml.etree import ElementTree

import pytest

from support.programs import SOURCE, mazekit, write_level

LEVEL = SOURCE / "levels" / "01-courtyard"
FOREIGN_MAPS = [SOURCE / "tests/fuzz/inputs/import" / name
                for name in ("board", "dat", "lay", "mpac")]
WHOLE_WITHOUT_TELEPORTS = [path for path in sorted(SOURCE.glob("levels/*/Map.txt"))
                           if path.parent.name != "06-looking-glass"]


@pytest.mark.parametrize("flags, legend", [
    (["--problems"], "No problems"),
    (["--deaths"], "Deaths of bots"),
    (["--route"], "Route of"),
    (["--replay", LEVEL / "Proof.replay"], "Route of"),
])
def test_overlays(tmp_path, flags, legend):
    out = tmp_path / "a.svg"
    assert mazekit("export", LEVEL, "-o", out, *flags).returncode == 0
    assert legend in "".join(ElementTree.parse(out).getroot().itertext())


def test_broken_level_with_markup_in_its_name(tmp_path):
    level = write_level(tmp_path / "<a&b>", "#####\n#@<.#\n#####\n")
    out = tmp_path / "a.svg"
    assert mazekit("export", level, "-o", out, "--problems").returncode == 0
    assert ElementTree.parse(out).findtext("{*}title") == "<a&b>"
    assert mazekit("export", level, "-o", out).returncode == 2


@pytest.mark.parametrize("map_file", WHOLE_WITHOUT_TELEPORTS, ids=lambda path: path.parent.name)
def test_a_shipped_maze_comes_back_from_a_layout(tmp_path, map_file):
    first, second = tmp_path / "a.lay", tmp_path / "b.lay"
    assert mazekit("export", map_file, "-o", first).returncode == 0
    assert mazekit("import", first, "-o", tmp_path / "back").returncode == 0
    assert mazekit("export", tmp_path / "back", "-o", second).returncode == 0
    assert first.read_text() == second.read_text()


@pytest.mark.parametrize("name, loss, line, row", [
    ("01-courtyard", "no cherries", 1, "%.....%..G..%.....%"),
    ("03-hourglass", "space around the maze", 7, "%%%%%.................%%%%%"),
])
def test_a_layout_names_what_it_lost(tmp_path, name, loss, line, row):
    assert loss in mazekit("export", SOURCE / "levels" / name, "-o", tmp_path / "a.lay").stdout
    assert (tmp_path / "a.lay").read_text().splitlines()[line] == row


def test_a_maze_that_falls_apart_is_a_fault(tmp_path):
    result = mazekit("export", SOURCE / "levels/06-looking-glass", "-o", "a.lay", cwd=tmp_path)
    assert result.returncode == 1
    regions = re.findall(r"a\.lay: line (\d+), column (\d+): the player cannot reach (\d+) coins",
                         result.stderr)
    assert sum(int(coins) for _, _, coins in regions) == 100
    rows = (tmp_path / "a.lay").read_text().splitlines()
    assert {rows[int(line) - 1][int(column) - 1] for line, column, _ in regions} == {"."}


@pytest.mark.parametrize("row, fault", [
    ("A..@..#5A", "line 3, column 8: this ghost has walls on all four sides"),
    ("A..@.# 5A", "line 3, column 8: 1 ghost has no way"),
    ("A..@..#.A", "line 3, column 8: the player cannot reach 1 coin"),
    ("#..@.#5##", "line 3, column 7: this ghost has walls on all four sides"),
    ("#..@.....", "line 3, column 9: the border is open"),
    ("#..@@...#", "line 3, column 5: the map has more than one player"),
    ("#.......#", "the map has no player"),
    ("#..@.#5 #", None),
    ("#..@.-5##", None),
    ("A..@...5A", None),
])
def test_a_layout_is_checked(tmp_path, row, fault):
    level = write_level(tmp_path / "level", f"#########\n#1..2####\n{row}\n#3..4####\n#########\n")
    result = mazekit("export", level, "-o", tmp_path / "a.lay")
    assert result.returncode == (1 if fault else 0)
    assert fault in result.stderr if fault else result.stderr == ""


@pytest.mark.parametrize("foreign", FOREIGN_MAPS, ids=lambda path: path.name)
def test_another_games_map_is_drawn_unless_it_poses_as_ours(tmp_path, foreign):
    copy = shutil.copy(foreign, tmp_path / f"map.{foreign.name}")
    assert mazekit("export", copy, "-o", tmp_path / "a.svg").returncode == 0
    assert "<svg" in (tmp_path / "a.svg").read_text()
    result = mazekit("export", shutil.copy(foreign, tmp_path / "Map.txt"), "-o", tmp_path / "b.svg")
    assert result.returncode == 2 and "mazekit init" in result.stderr
    assert not (tmp_path / "b.svg").exists()


SMALL = ["11111", "14001", "11111"]
LARGE = "%%%%%%%\n%P....%\n%.%%%.%\n%%%%%%%\n"
ROLES = "Wall=1\nCoin=0\nPlayer=4\n"


def rows(form, gap=",", cells=SMALL):
    return "".join(form.format(gap.join(row), number) for number, row in enumerate(cells))


def export_large(folder, keys, output, files):
    ini = f"[Project]\nVersion=1\n[Maps a]\nFiles=**.map\n{keys}{ROLES}"
    for name, text in {"mazekit.ini": ini, "large.lay": LARGE, **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return mazekit("export", "large.lay", "-o", output, "--force", cwd=folder)


ARRAY = "Cells=words\nAfter== {\n"
BODY = " = {\n" + rows("{{{}}},\n") + "};\n"


@pytest.mark.parametrize("keys, text, line", [
    (ARRAY, "int map[3][5]" + BODY, 1),
    (ARRAY, "int map[][5]" + BODY, 1),
    (ARRAY, "\nint map[ACROSS][DOWN]" + BODY, 2),
    (ARRAY, "#define N 5\nint map[][N]" + BODY, 1),
    (ARRAY, "int map[][]" + BODY + "int mapWidth = 5;\n", 6),
    ('Cells=words\nAfter="map":\n', '{"height": 3,\n"map": [\n' + rows("[{}],\n") + "]}\n", 1),
    ("Cells=quoted\n", "char map[][6] = {\n" + rows('"{}",\n', "") + "};\n", 1),
    ("Skip=1\n", "5x3\n" + rows("{}\n", ""), 1),
])
def test_a_file_that_declares_its_size_is_left_alone(tmp_path, keys, text, line):
    result = export_large(tmp_path, keys, "a.map", {"a.map": text})
    assert result.returncode == 2
    assert f"line {line} declares the maze's size" in result.stderr
    assert (tmp_path / "a.map").read_text() == text


@pytest.mark.parametrize("head", [
    "int map[4][7]", "#define N 7\n#define M 4\nint map[M][N]", "int lives = 3;\nlevels[2]",
])
def test_another_size_is_written_and_comments_stay_with_their_rows(tmp_path, head):
    old = head + " = {\n" + rows("{{{}}}, // row {}\n") + "};\n"
    assert export_large(tmp_path, ARRAY, "a.map", {"a.map": old}).returncode == 0
    assert (tmp_path / "a.map").read_text() == head + (
        " = {\n{1,1,1,1,1,1,1}, // row 0\n{1,4,0,0,0,0,1}, // row 1\n{1,0,1,1,1,0,1},\n"
        "{1,1,1,1,1,1,1}, // row 2\n};\n")


def test_numbered_rows_get_no_new_one(tmp_path):
    text = rows('map[{1}] = "{0}";\n', "")
    result = export_large(tmp_path, "Cells=quoted\n", "a.map", {"a.map": text})
    assert result.returncode == 2 and "cannot renumber" in result.stderr
    assert (tmp_path / "a.map").read_text() == text


@pytest.mark.parametrize("output", ["one/new.map", "new.map"])
@pytest.mark.parametrize("form, gap", [("{}\r\n", ","), ("{};\n", "; "), ('"{}"\n', '","')])
def test_a_new_file_is_laid_out_like_its_sections_others(tmp_path, output, form, gap):
    result = export_large(tmp_path, "Cells=words\n", output, {"one/a.map": rows(form, gap)})
    assert result.returncode == 0
    cells = LARGE.translate(str.maketrans("%.P", "104")).split()
    assert (tmp_path / output).read_bytes().decode() == rows(form, gap, cells)


def test_a_replaced_dat_file_keeps_its_level_number(tmp_path):
    out = tmp_path / "a.dat"
    mazekit("export", LEVEL, "-o", out)
    text = out.read_text().removesuffix("1\n") + "7\n"
    out.write_text(text)
    mazekit("export", LEVEL, "-o", out, "--force")
    assert out.read_text() == text


def test_the_editor_offers_every_built_in_format(tmp_path):
    level = SOURCE / "levels/06-looking-glass"
    refusal = mazekit("export", level, "-o", "a", "--to", "none", cwd=tmp_path).stderr
    names = re.search(r"use one of: (.*)", refusal)[1].split(", ")
    menu = (SOURCE / "editor/data/window.ui").read_text()
    assert [name for name in names if f'"target">{name}<' not in menu] == []
