"""Plain meson setup and meson install give programs that run without the build folder."""
import json
import os
import re
import shutil
import subprocess

import pytest

from support.programs import SOURCE, wait_for

PROGRAMS = ["mazekit", "mazekit-play", "mazekit-edit"]
# meson test points this at the build under test, which would hide a broken installation.
ENV = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, env=ENV, timeout=1000)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    build, prefix = folder / "build", folder / "prefix"
    run("meson", "setup", f"--prefix={prefix}", "-Dtests=disabled", build, SOURCE)
    run("meson", "install", "-C", build)
    shutil.rmtree(build)
    return prefix


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_program_runs_on_the_installed_library(prefix, program):
    assert program in run(prefix / "bin" / program, "--version")
    (line,) = [row for row in run("ldd", prefix / "bin" / program).splitlines() if "libmap" in row]
    assert f"=> {prefix}/" in line


def test_the_command_line_needs_neither_gtk_nor_curses(prefix):
    libraries = run("ldd", prefix / "bin" / "mazekit")
    assert "libgtk" not in libraries and "curses" not in libraries


def test_every_level_is_installed_and_checks(prefix):
    levels = prefix / "share" / "mazekit" / "levels"
    report = json.loads(run(prefix / "bin" / "mazekit", "check", "--format", "json", levels))
    assert report["summary"]["levels"] == len(list(SOURCE.glob("levels/*"))) > 0


def test_mazekit_starts_the_installed_game(prefix, tmp_path):
    level = prefix / "share" / "mazekit" / "levels" / "01-courtyard"
    tmux = ["tmux", "-u", "-f", os.devnull, "-S", tmp_path / "tmux"]
    run(*tmux, "new-session", "-d", "-x", "80", "-y", "24",
        prefix / "bin" / "mazekit", "play", "--ascii", level)
    try:
        wait_for(lambda: "@" in run(*tmux, "capture-pane", "-p"), "the player on screen")
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)


def test_the_manuals_example_builds_against_the_installed_library(prefix, tmp_path, monkeypatch):
    (library,) = prefix.rglob("libmap.so.0")
    monkeypatch.setitem(ENV, "PKG_CONFIG_PATH", str(library.parent / "pkgconfig"))
    monkeypatch.setitem(ENV, "LD_LIBRARY_PATH", str(library.parent))
    manual = (SOURCE / "docs" / "api.md").read_text()
    (tmp_path / "example.c").write_text(manual.split("```c\n")[1].split("```")[0])
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", tmp_path / "example.c", "-o",
        tmp_path / "example", *run("pkg-config", "--cflags", "--libs", "libmap").split())
    assert run(tmp_path / "example", SOURCE / "levels" / "01-courtyard") == "winnable\n"
    warned = run(tmp_path / "example", SOURCE / "tests" / "cases" / "rules" / "corner-order.txt")
    assert "[corner-order]" in warned


def test_the_library_exports_the_header_and_otherwise_only_private_symbols(prefix):
    (library,) = prefix.rglob("libmap.so.0")
    (header,) = [path for path in (prefix / "include").rglob("*") if path.is_file()]
    declared = set(re.findall(r"^\w.*?\b(lmap_\w+)\(", header.read_text(), re.MULTILINE))
    listed = set(re.findall(r"lmap_\w+", (SOURCE / "libmap" / "libmap.map").read_text()))
    symbols = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
    public = {name for name in symbols if "LIBMAP_PRIVATE" not in name and "@@" in name}
    assert {name.split("@@")[0] for name in public} == declared == listed != set()
    assert all(name.startswith(("lm_", "lmap_", "LIBMAP_")) for name in symbols)
    assert "soname: [libmap.so.0]" in run("readelf", "--dynamic", library)
