"""Importing and exporting, in the real window."""
import subprocess
from xml.etree import ElementTree

import pytest

from sketches import LAYOUT, add_wall
from support import programs
from support.window import GTK_LEAKS, Editor


@pytest.fixture
def huge(tmp_path):
    rows = ["#" * 1024, *["#" + ".#" * 511 + "#"] * 1022, "#" * 1024]
    return programs.write_level(tmp_path / "huge", "\n".join(rows) + "\n")


def export(editor, suffix, path):
    editor.activate("win.export", suffix)
    editor.choose_file("Export Level", path)


def test_our_own_map_is_not_imported_for_its_name(tmp_path):
    (tmp_path / "board.txt").write_text(programs.VALID_MAP)
    with Editor(tmp_path / "board.txt") as editor:
        assert editor.title().startswith("board")


@pytest.mark.parametrize("name, content, reason", [
    ("bad.lay", b"\0\1\2", "bad.lay:1: not a map"), ("notes.txt", b"Buy milk.\n", "mazekit init"),
])
def test_a_file_without_a_maze_is_refused(tmp_path, name, content, reason):
    (tmp_path / name).write_bytes(content)
    result = subprocess.run(
        [programs.EDIT, tmp_path / name], capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 2
    assert reason in result.stderr


def test_import_lists_its_notes_and_makes_an_unsaved_level(tmp_path):
    (tmp_path / "old.lay").write_text(LAYOUT)
    with Editor(env=GTK_LEAKS) as editor:
        editor.activate("win.import")
        editor.choose_file("Open a Map to Import", tmp_path / "old.lay")
        editor.wait_for_text("marker")
        editor.answer("OK")
        editor.wait_for_title("• old")
        editor.keys("ctrl+s")
        editor.choose_file("Save Level", tmp_path / "new")
        editor.wait_for_title("new")
    assert "@" in (tmp_path / "new" / "Map.txt").read_text()
    assert (tmp_path / "old.lay").read_text() == LAYOUT


def test_exports_hold_the_unsaved_level(level, tmp_path):
    with Editor(level, env=GTK_LEAKS) as editor:
        add_wall(editor)
        for suffix in ("svg", "png"):
            export(editor, suffix, tmp_path / f"out.{suffix}")
            editor.wait_for_toast(f"Exported “out.{suffix}”")
        export(editor, "berkeley", tmp_path / "out.lay")
        editor.wait_for_text("Exported “out.lay”")
        editor.answer("OK")
        export(editor, "pacman4console", tmp_path / "out.dat")
        editor.wait_for_text("Exported “out.dat”")
    assert programs.mazekit("check", tmp_path / "out.dat").returncode == 0
    assert ElementTree.parse(tmp_path / "out.svg").getroot().tag.endswith("svg")
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")
    assert (tmp_path / "out.lay").read_text().splitlines()[1][2] == "%"


def test_the_command_has_its_png_pictures_drawn_without_a_display(level, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("LSAN_OPTIONS", f"suppressions={programs.SOURCE}/tests/editor/leaks.supp")
    assert programs.mazekit("export", level, "-o", tmp_path / "a.png").returncode == 0
    picture = (tmp_path / "a.png").read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert int.from_bytes(picture[20:24], "big") == 32 * len(programs.VALID_MAP.splitlines())


def test_a_maze_and_a_pack_give_the_page_that_the_command_gives(level, tmp_path):
    pack = tmp_path / "pack"
    programs.write_level(pack / "one", programs.VALID_MAP)
    (pack / "Pack.ini").write_text("[Pack]\nLevels=one\n")
    for source in level, pack:
        page, expected = tmp_path / f"{source.name}.html", tmp_path / "expected.html"
        with Editor(source, env=GTK_LEAKS) as editor:
            editor.activate("win.export-page")
            editor.choose_file("Export Level", page)
            editor.wait_for_toast(f"Exported “{page.name}”")
        assert programs.mazekit("export", source, "-o", expected, "--force").returncode == 0
        assert page.read_bytes() == expected.read_bytes()


def test_quitting_waits_for_a_huge_export(huge, tmp_path):
    with Editor(huge, env=GTK_LEAKS) as editor:
        export(editor, "png", tmp_path / "huge.png")
        editor.wait_for_window("– Mazekit")
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0
    assert b"IEND" in (tmp_path / "huge.png").read_bytes()[-12:]


def test_a_window_can_be_closed_right_after_an_edit(huge, level, tmp_path):
    # With these, glibc overwrites freed memory, so that a use of it crashes.
    spoil = {"G_SLICE": "always-malloc", "MALLOC_PERTURB_": "165",
             "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
    with Editor(huge, level, env={**GTK_LEAKS, **spoil}) as editor:
        add_wall(editor)
        editor.keys("alt+1")
        editor.wait_for_title("huge")
        # The export keeps the editor running while the closed window's timers come due.
        export(editor, "png", tmp_path / "huge.png")
        editor.wait_for_window("– Mazekit")
        editor.keys("alt+2")
        editor.wait_for_title("• level")
        editor.keys("ctrl+z", "ctrl+q")
        assert editor.wait_for_exit() == 0
