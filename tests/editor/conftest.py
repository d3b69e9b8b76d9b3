"""One display for all the tests of the editor's window."""
import pytest

from support import window


@pytest.fixture(scope="session", autouse=True)
def desktop():
    with window.desktop():
        yield
