"""The level that most tests of the game in a terminal play."""
import pytest

from mazes import HOUSE, SLOW_GHOSTS
from support import programs


@pytest.fixture
def house(tmp_path):
    return programs.write_level(tmp_path / "house", HOUSE, SLOW_GHOSTS)
