"""What `check` finds, and the exit status that follows."""
import pytest

from checking import case, check_json, findings, room, with_cells
from support.programs import CASES, mazekit, write_level

RULES = sorted(path.stem for path in (CASES / "rules").glob("*.txt") if path.stem != "valid")
WARNINGS = {
    "border-gap", "corner-far", "corner-order", "ghost-trapped", "item-unreachable",
    "teleport-blocked", "teleport-stray",
}


def test_a_valid_level_passes(level):
    result = mazekit("check", "--strict", level)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "Checked 1 level: no problems.\n"


@pytest.mark.parametrize("rule", RULES)
def test_each_case_breaks_exactly_its_rule(rule):
    result, report = check_json(CASES / "rules" / f"{rule}.txt")
    [level] = report["levels"]
    severity, status = ("warning", 0) if rule in WARNINGS else ("error", 1)
    assert {(each["rule"], each["severity"]) for each in level["diagnostics"]} == {(rule, severity)}
    assert (result.returncode, level["valid"]) == (status, status == 0)


def test_strict_fails_on_a_warning():
    result = mazekit("check", "--strict", "-", input=case("corner-order"))
    assert result.returncode == 1
    assert "--strict" in result.stdout


@pytest.mark.parametrize("options", [
    ["--ignore", "corner-order"],
    ["--ignore=border-gap,corner-order"],
    ["--ignore", "corner-order", "--ignore", "border-gap"],
])
def test_an_ignored_warning_is_neither_shown_nor_counted(options):
    result, report = check_json("--strict", *options, "-", input=case("corner-order"))
    assert result.returncode == 0
    assert report["summary"]["warnings"] == 0
    assert report["levels"][0]["diagnostics"] == []


def test_a_level_can_ignore_a_warning_itself(tmp_path):
    write_level(tmp_path, case("corner-order"), "IGNORE corner-order\n")
    assert mazekit("check", "--strict", tmp_path).returncode == 0


@pytest.mark.parametrize("options, message", [
    (["--ignore", "player-missing"], "only warnings"),
    (["--ignore", "corner-oder"], "did you mean 'corner-order'"),
    (["--ignore", "zzz"], "'zzz' is not a rule"),
    (["--format", "yaml"], "text, short, json"),
    (["--color", "red"], "auto, always or never"),
    (["--jobs", "0"], "--jobs"),
    (["--jobs", "many"], "'many'"),
    (["--frobnicate"], "--frobnicate"),
    (["--format"], "--format"),
])
def test_wrong_usage_checks_nothing(level, options, message):
    result = mazekit("check", level, *options)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "mazekit help check" in result.stderr


def test_map_txt_takes_its_configuration_and_another_name_stands_alone(tmp_path):
    write_level(tmp_path, room(), "PLAYER_LIVES 0\n")
    (tmp_path / "draft.txt").write_text(room())
    [found] = check_json(tmp_path / "Map.txt")[1]["levels"][0]["diagnostics"]
    assert (found["rule"], found["file"]) == ("config-value", str(tmp_path / "Config.txt"))
    assert mazekit("check", tmp_path / "draft.txt").returncode == 0


def test_standard_input_is_read_once():
    result, report = check_json("-", "-", input=with_cells(room(), {(3, 6): "?"}))
    [level] = report["levels"]
    assert (result.returncode, level["path"]) == (1, "<stdin>")
    assert findings(level) == [("unknown-character", 3, 6)]
