"""mazekit export."""
from xml.etree import ElementTree

import pytest

from support.programs import SOURCE, mazekit, write_level

LEVEL = SOURCE / "levels" / "01-courtyard"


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


def test_layout_survives_import(tmp_path):
    first, second = tmp_path / "a.lay", tmp_path / "b.lay"
    assert "no cherries" in mazekit("export", LEVEL, "-o", first).stdout
    assert mazekit("import", first, "-o", tmp_path / "back").returncode == 0
    mazekit("export", tmp_path / "back", "-o", second)
    assert first.read_text() == second.read_text()
    assert first.read_text().splitlines()[1] == "%.....%..G..%.....%"
