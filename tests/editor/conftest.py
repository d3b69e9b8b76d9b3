"""One display, and the levels, for all the tests of the editor's window."""
import pytest

from sketches import ROOM
from support import programs, window


@pytest.fixture(scope="session", autouse=True)
def desktop():
    with window.desktop():
        yield


@pytest.fixture
def room(tmp_path):
    return programs.write_level(tmp_path / "room", ROOM)
