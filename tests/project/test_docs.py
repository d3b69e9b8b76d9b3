"""The manual's links lead somewhere, and the README leads to every page."""
import re

import pytest

from support.programs import SOURCE

README = SOURCE / "README.md"
MANUAL = sorted(SOURCE.glob("docs/**/*.md"))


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
