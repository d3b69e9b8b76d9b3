"""The manual's links lead somewhere, the README leads to every page, and its tutorial is true."""
import re
import textwrap

import pytest

from support.programs import SOURCE, mazekit

README = SOURCE / "README.md"
MANUAL = sorted(SOURCE.glob("docs/*.md"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def links(page):
    """Each link or image that stays inside the project, as a file and an anchor."""
    for pair in re.findall(r'\]\(([^)\s]+)\)|\bsrc="([^"]+)"', prose(page)):
        path, _, anchor = "".join(pair).partition("#")
        if "://" not in path:
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, SOURCE / "CHANGELOG.md", *MANUAL],
                         ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = [(path, anchor) for path, anchor in links(page)
              if not path.exists() or (anchor and anchor not in anchors(path))]
    assert broken == []


def test_the_readme_lists_every_page():
    assert MANUAL and set(MANUAL) - {path for path, _ in links(README)} == set()


def test_every_image_is_shown():
    shown = {path for page in [README, *MANUAL] for path, _ in links(page)}
    images = set(SOURCE.glob("docs/images/*"))
    assert images and images - shown == set()


def test_the_tutorial_for_other_games_shows_what_the_commands_print(tmp_path):
    tutorial = (SOURCE / "docs" / "other-games.md").read_text()
    source, project = re.findall(r"^```\w+\n(.*?)^```", tutorial, re.MULTILINE | re.DOTALL)[:2]
    level = tmp_path / "src" / "level.js"
    level.parent.mkdir()
    level.write_text(source)

    def assert_shown(command):
        output = mazekit(*command.split(), cwd=tmp_path).stdout
        assert output and textwrap.indent(f"$ mazekit {command}\n{output}", "    ") in tutorial

    assert_shown("init --yes")
    assert (tmp_path / "mazekit.ini").read_text() == project
    assert_shown("check")
    assert_shown("solve src/level.js --proof")
    level.write_text(source.replace("#......C", "#.#....C"))
    assert_shown("check")
