"""`explain`, its examples, and the reference that is made from it."""
import json

import pytest

from checking import check_json
from support.programs import SOURCE, mazekit

RULES = json.loads(mazekit("explain", "--format=json").stdout)["rules"]
each_rule = pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule["rule"])


def broken_rules(rule, example, folder):
    for name, text in rule[example].items():
        (folder / name).parent.mkdir(exist_ok=True)
        # JSON has U+FFFD where an example has a byte that is not UTF-8.
        (folder / name).write_bytes(text.encode().replace("\ufffd".encode(), b"\xe9"))
    options = [rule["option"]] if rule["option"] else []
    report = check_json(*options, folder)[1]
    return {found["rule"] for level in report["levels"] + report["packs"]
            for found in level["diagnostics"]}


@each_rule
def test_the_wrong_example_breaks_its_rule_alone(rule, tmp_path):
    assert broken_rules(rule, "wrong", tmp_path) == {rule["rule"]}


@each_rule
def test_the_right_example_breaks_none(rule, tmp_path):
    assert broken_rules(rule, "right", tmp_path) == set()


@each_rule
def test_the_text_has_the_reason_and_both_examples(rule):
    output = mazekit("explain", rule["rule"]).stdout
    assert output.startswith(f"{rule['severity']}[{rule['rule']}]: {rule['summary']}\n")
    assert rule["explanation"] in " ".join(output.split())
    assert "\nWrong" in output and "\nRight" in output


def test_the_list_has_every_rule():
    lines = mazekit("explain").stdout.splitlines()
    assert [line.split()[0] for line in lines] == [rule["rule"] for rule in RULES]
    assert any(line.startswith("border-open ") for line in lines)


def test_the_reference_is_fresh():
    fresh = mazekit("explain", "--format=markdown").stdout
    assert (SOURCE / "docs/reference/rules.md").read_text() == fresh, (
        "run: mazekit explain --format markdown > docs/reference/rules.md"
    )


@pytest.mark.parametrize("args, message", [
    (["border-opne"], "did you mean 'border-open'"),
    (["encoding", "row-width"], "one rule"),
    (["--format=yaml"], "markdown"),
])
def test_wrong_usage(args, message):
    result = mazekit("explain", *args)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
