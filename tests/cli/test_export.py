"""mazekit export."""
from xml.etree import ElementTree

import pytest

from support.programs import SOURCE, mazekit, write_level

LEVEL = SOURCE / "levels" / "01-courtyard"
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
