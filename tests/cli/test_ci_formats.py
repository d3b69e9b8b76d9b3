"""The github, sarif and junit output of `check`."""
import json
import os
import re
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from checking import FLOOD, case, room, with_cells
from support.programs import CASES, SOURCE, mazekit, write_level

SCHEMA = json.loads((CASES / "sarif/sarif-2.1.0-rtm.5.json").read_text())
NAME = "a,b: 100%0A \"é\" <x>&]]>#?\n::error::no"
CONFIG = "<b>&%0A[a](1){0}\x1b\uffff 1\n"


def check(form, *args, **options):
    return mazekit("check", "--format", form, *args, **options).stdout


def sarif_run(*args, **options):
    log = json.loads(check("sarif", *args, **options))
    jsonschema.validate(log, SCHEMA)
    [run] = log["runs"]
    return run


def test_github_annotates_the_place(tmp_path):
    write_level(tmp_path / "two", with_cells(room(), {(4, 6): "@"}))
    [line, totals] = check("github", tmp_path / "two", cwd=tmp_path).splitlines()
    assert totals == "Checked 1 level: 1 error, 0 warnings."
    assert line.startswith(
        "::error file=two/Map.txt,line=4,col=6,endColumn=6,title=player-duplicate::"
    )
    assert "%0Ahelp: " in line and "%0Aline 3, column 4: " in line


def test_github_keeps_names_and_text_inside_one_command(tmp_path):
    write_level(tmp_path / NAME, room(), CONFIG)
    [line, _] = check("github", cwd=tmp_path).splitlines()
    name, message = re.fullmatch(r"::warning file=([^,:]+),line=1,[^:]+::(.*)", line).groups()
    assert unquote(name) == f"{NAME}/Config.txt"
    assert "<b>&%0A" in unquote(message)
    assert "\x1b" not in line


def test_sarif_of_every_case_fits_the_schema(level):
    cases = sorted((CASES / "rules").glob("*.txt"))
    run = sarif_run(level, *cases)
    found = {result["ruleId"] for result in run["results"]}
    assert found == {path.stem for path in cases} - {"valid"}
    assert found < {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    assert any("relatedLocations" in result for result in run["results"])
    for result in run["results"]:
        assert re.findall(r"^\[.+\]\((\d+)\)$", result["message"]["text"], re.MULTILINE) == [
            str(place["id"]) for place in result.get("relatedLocations", [])]
    assert run["invocations"] == [{"executionSuccessful": True}]


def test_sarif_offers_no_fix_for_an_encoding(tmp_path):
    (tmp_path / "a.lay").write_bytes("%%%%%%\n%P..G%\n%%%%%%\n".encode("utf-8-sig"))
    results = sarif_run(tmp_path / "a.lay")["results"]
    assert ["fixes" in each for each in results if each["ruleId"] == "unloadable"] == [False]


def test_sarif_admits_an_unreadable_path(level):
    run = sarif_run(level, level / "gone")
    assert (run["results"], run["invocations"]) == ([], [{"executionSuccessful": False}])


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("rule", ["border-open", "corner-order"])
def test_a_sarif_fix_does_what_fix_does(tmp_path, rule, ending):
    text = case(rule).replace("\n", ending)
    write_level(tmp_path, text)
    [fix] = sarif_run(tmp_path)["results"][0]["fixes"]
    [change] = fix["artifactChanges"]
    lines = text.splitlines(keepends=True)
    for edit in reversed(change["replacements"]):
        region = edit["deletedRegion"]
        start, end = (
            len("".join(lines[:region[f"{side}Line"] - 1])) + region[f"{side}Column"] - 1
            for side in ("start", "end")
        )
        text = text[:start] + edit["insertedContent"]["text"] + text[end:]
    assert mazekit("check", "--fix", "--strict", tmp_path).returncode == 0
    assert (tmp_path / "Map.txt").read_bytes() == text.encode()


def test_sarif_keeps_names_and_makes_no_links(tmp_path):
    name = NAME.encode() + b"\xe9"
    write_level(tmp_path / os.fsdecode(name), room(), CONFIG)
    [result] = sarif_run(cwd=tmp_path)["results"]
    uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert re.fullmatch(r"[A-Za-z0-9%/.]+", uri)
    assert unquote_to_bytes(uri) == name + b"/Config.txt"
    assert r"\[a\](1){{0}}" in result["message"]["text"]


@pytest.mark.parametrize("options, warned", [([], "system-out"), (["--strict"], "failure")])
def test_junit_has_a_test_for_each_level(tmp_path, options, warned):
    for name in ("valid", "corner-order", "player-missing"):
        write_level(tmp_path / name, case(name))
    output = check("junit", *options, "valid", "corner-order", "player-missing", "x", cwd=tmp_path)
    root = ElementTree.fromstring(output)
    outcomes = [[child.tag for child in test] for test in root.iter("testcase")]
    assert outcomes == [[], [warned], ["failure"], ["error"]]
    assert sum(int(suite.get("failures")) for suite in root) == 1 + len(options)


def test_junit_keeps_names_and_text_as_text(tmp_path):
    write_level(tmp_path / os.fsdecode(NAME.encode() + b"\x01\xe9"), room(), CONFIG)
    [test] = ElementTree.fromstring(check("junit", "--strict", cwd=tmp_path)).iter("testcase")
    [failure] = test
    assert '"é" <x>&]]>' in test.get("name")
    assert "<b>&%0A" in failure.text and len(failure) == 0


@pytest.mark.parametrize("form", ["github", "sarif", "junit"])
def test_a_flood_is_cut_with_a_count(form):
    output = check(form, "-", input=FLOOD)
    assert output.count("10 more") == 1
    assert len(output) < 60_000  # most of a SARIF report is its list of rules


def test_sarif_help_has_plain_brackets(level):
    rules = sarif_run(level)["tool"]["driver"]["rules"]
    helps = "".join(rule["help"]["text"] for rule in rules)
    assert "[Room cave]" in helps and "\\[" not in helps


def test_sarif_stops_at_the_limit_of_code_scanning(tmp_path):
    for number in range(1300):
        write_level(tmp_path / str(number), FLOOD)
    result = mazekit("check", "--format=sarif", tmp_path)
    [run] = json.loads(result.stdout)["runs"]
    [notice] = run["invocations"][0]["toolExecutionNotifications"]
    assert len(run["results"]) == 25_000
    assert "1000 findings are left out" in notice["message"]["text"] in result.stderr


@pytest.mark.parametrize("form", ["github", "sarif"])
def test_a_linked_map_is_reported_at_its_target(tmp_path, form):
    (tmp_path / "real.txt").write_text(case("player-missing"))
    (tmp_path / "a").mkdir()
    (tmp_path / "a/Map.txt").symlink_to("../real.txt")
    output = check(form, "a", cwd=tmp_path)
    assert "real.txt" in output and "a/Map.txt" not in output


@pytest.mark.parametrize("name", ["-h", "--help", "--version", "--fix", "--diff", "--strict", "-",
                                  "--", "--ignore=config-unknown-key", "--only-levels"])
def test_no_file_name_gets_a_level_past_the_hooks(tmp_path, name):
    write_level(tmp_path / "level", room(), "COLOUR red\n")
    (tmp_path / name).write_text("notes\n")
    for hook in yaml.safe_load((SOURCE / ".pre-commit-hooks.yaml").read_text()):
        done = mazekit(*hook["entry"].split()[1:], "--strict", name, "level/Map.txt", cwd=tmp_path)
        assert done.returncode == 1 and "config-unknown-key" in done.stdout
