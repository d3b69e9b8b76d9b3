"""Dependencies point one way, and no test file is left out of the build."""
import re

import pytest

from support.programs import SOURCE

RANKS = {"base": 0, "doc": 1, "play": 2, "maze": 3, "quest": 3, "solve": 4, "generate": 5,
         "convert": 5, "api": 6}


def includes(folder):
    found = {(path.name, name) for path in (SOURCE / folder).rglob("*.[ch]")
             for name in re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.MULTILINE)}
    assert found
    return found


@pytest.mark.parametrize("layer", RANKS)
def test_a_layer_of_libmap_uses_only_lower_ones(layer):
    allowed = {layer} | {other for other, rank in RANKS.items() if rank < RANKS[layer]}
    forbidden = tuple(f"{other}/" for other in RANKS.keys() - allowed)
    assert [pair for pair in includes(f"libmap/{layer}") if pair[1].startswith(forbidden)] == []


@pytest.mark.parametrize("folder, forbidden", [
    ("libmap", "gtk|adwaita|curses|gio/"),
    ("editor/model", "gtk|adwaita|^ui/"),
    ("runtime/model", "curses|^view|^term/"),
    ("runtime/viewmodel", "curses|^view/|^term/"),
    ("runtime/view", "curses|^term/"),
])
def test_models_know_nothing_of_screens(folder, forbidden):
    assert [pair for pair in includes(folder) if re.search(forbidden, pair[1])] == []


@pytest.mark.parametrize("path", sorted(SOURCE.glob("tests/*/test[-_]*.*")), ids=lambda p: p.name)
def test_a_test_file_is_in_the_build(path):
    listed = (path.parent / "meson.build").read_text()
    assert f"'{path.stem[5:]}'" in listed or path.name in listed
