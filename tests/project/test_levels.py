"""The shipped levels, and the example in the manual, are free of errors and warnings."""
import json
import re

import pytest

from support.programs import SOURCE, mazekit, write_level

LEVELS = sorted(path for path in (SOURCE / "levels").iterdir() if path.is_dir())


def check(folder):
    (level,) = json.loads(mazekit("check", "--format", "json", folder).stdout)["levels"]
    return level


@pytest.mark.parametrize("folder", LEVELS, ids=lambda folder: folder.name)
def test_a_shipped_level_is_clean_and_fits_80x24(folder):
    level = check(folder)
    assert level["valid"] and level["diagnostics"] == []
    # Two columns a cell, and room below for the status.
    assert level["width"] <= 40 and level["height"] <= 22


def test_the_example_in_the_manual_is_clean(tmp_path):
    page = (SOURCE / "docs" / "formats.md").read_text()
    map_text, config = re.findall(r"```text\n(.*?)```", page, re.DOTALL)[:2]
    level = check(write_level(tmp_path / "example", map_text, config))
    assert level["valid"] and level["diagnostics"] == []
