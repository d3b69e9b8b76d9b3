"""Fixtures for every test of the real programs."""
import pytest

from support import programs


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Keep each test away from the user's settings, scores and levels."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(home))
    for name in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(home / name.lower()))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("MAZEKIT_GAME", raising=False)
    return home


@pytest.fixture
def level(tmp_path):
    """A small valid level."""
    return programs.write_level(tmp_path / "level", programs.VALID_MAP)
