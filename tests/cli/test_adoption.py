"""What a level repository relies on: the pre-commit hooks, and a build without toolkits."""
import os
import shutil
import subprocess

import pytest

from checking import case, room
from support.programs import MAZEKIT, SOURCE, is_sanitized, write_level


def run(*command, check=True, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=550, check=check,
                          **options)


def new_repository(folder):
    run("git", "init", folder)
    run("git", "add", ".", cwd=folder)
    run("git", "-c", "user.name=Mazekit", "-c", "user.email=mazekit@example.invalid", "commit",
        "-m", "Start", cwd=folder)


def test_the_hooks_check_each_changed_level_once(tmp_path, monkeypatch):
    hooks, levels = tmp_path / "hooks", tmp_path / "levels"
    shutil.copytree(SOURCE / "build-aux/ci", hooks / "build-aux/ci")
    shutil.copy(SOURCE / ".pre-commit-hooks.yaml", hooks)
    write_level(levels / "both files", case("border-open"), "PLAYER_LIVES 3\n")
    write_level(levels / "config only", room(), "PLAYER_LIVES 3\n")
    write_level(levels / "unchanged", case("player-missing"))
    write_level(levels / "-lvl", room(), "PLAYER_LIVES 3\n")
    (levels / "-lvl/Config.txt").rename(levels / "-lvl/config.txt")
    (levels / "config.txt").write_text("colour=blue\n")
    (levels / "notes.txt").write_text("not a map\n")
    new_repository(hooks)
    new_repository(levels)
    monkeypatch.setenv("PATH", f"{MAZEKIT.parent}{os.pathsep}{os.environ['PATH']}")
    changed = ["both files/Map.txt", "both files/Config.txt", "config only/Config.txt", "notes.txt",
               "./-lvl/config.txt", "config.txt"]

    def hook(name):
        return run("pre-commit", "try-repo", hooks, name, "--files", *changed, cwd=levels,
                   check=False)

    result = hook("mazekit-check")
    assert result.returncode == 1
    assert "Checked 3 levels: 1 error, 0 warnings." in result.stdout
    assert "files were modified" in hook("mazekit-fix").stdout
    assert hook("mazekit-check").returncode == 0


@pytest.mark.skipif(is_sanitized(), reason="it has a build of its own")
def test_the_validator_builds_without_gtk_and_ncurses(tmp_path, level, monkeypatch):
    # meson test points this at the build under test, whose library is not the one built here.
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)
    build = tmp_path / "build"
    run("meson", "setup", build, SOURCE, "--buildtype=plain", "-Deditor=disabled",
        "-Druntime=disabled", "-Dlsp=disabled", "-Dtests=disabled")
    run("meson", "compile", "-C", build)
    assert not (build / "tests/bench").exists()
    program = build / "validator/mazekit"
    assert "no problems" in run(program, "check", level).stdout
    dependencies = run("meson", "introspect", "--dependencies", build).stdout
    for listing in (dependencies, run("ldd", program).stdout):
        assert "glib-2.0" in listing
        assert [name for name in ("libgtk", "gtk4", "adwaita", "curses") if name in listing] == []
