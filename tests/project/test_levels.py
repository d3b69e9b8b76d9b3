"""The shipped levels are clean and show all that the format can do; so is the manual's example."""
import json
import re
import string

import pytest

from support.programs import SOURCE, mazekit, write_level

LEVELS = sorted(path.parent for path in SOURCE.glob("levels/*/Map.txt"))
CABINET = sorted(path.parent for path in SOURCE.glob("levels/00-cabinet/*/Map.txt"))
QUESTS = sorted(path.parent for path in SOURCE.glob("levels/*/Quest.ini"))
FORMATS = (SOURCE / "docs/reference/formats.md").read_text()
PIECES = "@12345678"

each_level = pytest.mark.parametrize("folder", LEVELS, ids=lambda folder: folder.name)


def check(folder):
    result = mazekit("check", "--strict", "--format", "json", folder)
    (level,) = json.loads(result.stdout)["levels"]
    assert level["diagnostics"] == [] and result.returncode == 0
    return level


def rows(folder):
    return (folder / "Map.txt").read_text().splitlines()


def settings(folder):
    return dict(re.findall(r"^([A-Z_]+) (.*)", (folder / "Config.txt").read_text(), re.MULTILINE))


def values(key):
    return {settings(folder).get(key) for folder in LEVELS}


def test_there_are_twelve_different_levels_in_order():
    assert [folder.name[:3] for folder in LEVELS] == [f"{n:02}-" for n in range(1, 13)]
    assert len({tuple(rows(folder)) for folder in LEVELS}) == 12


@each_level
def test_a_level_passes_the_strict_check(folder):
    assert check(folder)["ghosts"] > 0


@pytest.mark.parametrize("folder", CABINET + LEVELS + QUESTS, ids=lambda folder: folder.name)
def test_a_levels_proof_still_ends_exactly_as_recorded(folder):
    """A change to the game's rules shows here first."""
    proof = folder / "Proof.replay"
    lines = proof.read_text().splitlines()
    assert "difficulty normal" in lines and " won " in lines[-1]
    result = mazekit("verify", folder, proof)
    assert (result.returncode, result.stdout) == (0, lines[-1] + "\n")


def test_the_cabinet_has_ten_arcade_mazes_that_get_harder():
    assert [settings(folder)["GAME"] for folder in CABINET] == ["arcade"] * 10
    rated = json.loads(mazekit("rate", "--format=json", CABINET[0].parent).stdout)
    curve = [point["hardness"] for point in rated["pack"]["curve"]]
    assert curve == sorted(set(curve)) and curve[0] < 5 and curve[-1] > 50


def test_the_levels_are_proven_without_a_search():
    assert mazekit("check", "--strict", "--prove", "--budget=1", SOURCE / "levels").returncode == 0


@each_level
def test_a_level_is_named_after_its_folder(folder):
    assert folder.name[3:] == settings(folder)["NAME"].lower().replace(" ", "-")
    assert settings(folder)["AUTHOR"] == "Mazekit"


@each_level
def test_walls_and_prizes_are_symmetric(folder):
    for row in rows(folder):
        shape = re.sub("[A-Z]", "T", re.sub(f"[{PIECES}.]", " ", row))
        assert shape == shape[::-1]


@each_level
def test_no_ghost_outruns_the_player(folder):
    delays = {"PLAYER_SPEED": 5, "GHOST_SPEED": 20, "FRIGHTENED_SPEED": 25} | settings(folder)
    for key in ("GHOST_SPEED", "FRIGHTENED_SPEED"):
        assert int(delays[key]) >= int(delays["PLAYER_SPEED"])


def test_all_but_one_fit_80x24():
    large = [folder.name for folder in LEVELS
             if len(rows(folder)[0]) > 39 or len(rows(folder)) > 21]
    assert large == ["10-cathedral"]


def test_every_cell_type_is_used():
    cells = {cell for folder in LEVELS for row in rows(folder) for cell in row}
    assert cells >= set("#| .;o-" + PIECES)
    assert cells & set(string.ascii_uppercase)


def test_nearly_every_setting_is_used():
    documented = set(re.findall(r"^\| `([A-Z_]{2,})` \|", FORMATS, re.MULTILINE))
    assert {key for folder in LEVELS for key in settings(folder)} == documented - {
        "HIGH_SCORE", "BONUS_DUR", "GAME", "ARCADE_LEVEL", "GHOST_PACE", "BERKELEY_GHOSTS",
        "BERKELEY_MAX_GHOSTS"}


def test_every_ghost_mode_and_special_zero_is_used():
    assert values("GHOST_MODE") >= {"Normal", "Smart", "Arcade"}
    assert "0" in values("SCATTER_MODE_DUR")
    assert "0" in values("FRIGHTENED_MODE_DUR")


def test_the_example_in_the_manual_is_clean(tmp_path):
    map_text, config = re.findall(r"```text\n(.*?)```", FORMATS, re.DOTALL)[:2]
    assert check(write_level(tmp_path / "example", map_text, config))["valid"]
