"""Tabs, recovery, outside changes, fixes, import and export, in the real window."""
from sketches import WALLED, add_wall
from support import programs
from support.window import FILE_DIALOG_LEAKS, Editor


def answer(editor, button):
    editor.press(button)
    editor.wait_for(lambda: len(editor.windows()) == 1, "the dialog to go")
    editor.focus("– Mazekit")


def test_a_crash_is_recovered_and_leaves_the_original(level, private_home):
    def copies():
        return list(private_home.glob("state/mazekit/recovery/*.recovery"))

    with Editor(level) as editor:
        add_wall(editor)
        editor.wait_for(copies, "a copy")
        with Editor() as other:
            other.keys("ctrl+q")
            assert other.wait_for_exit() == 0
    with Editor() as editor:
        answer(editor, "Recover")
        editor.wait_for_title("• level")
        assert (level / "Map.txt").read_text() == programs.VALID_MAP
        editor.save()
        editor.wait_for(lambda: not copies(), "the copy to go")
    assert (level / "Map.txt").read_text() == WALLED


def test_a_score_is_kept_and_other_changes_are_noticed(level):
    (level / "Config.txt").write_text("PLAYER_LIVES 3\n")
    scored = "PLAYER_LIVES 3\nHIGH_SCORE 120 normal level\n"
    with Editor(level) as editor:
        add_wall(editor)
        (level / "Config.txt").write_text(scored)
        editor.save()
        assert (level / "Config.txt").read_text() == scored
        (level / "Config.txt").write_text("NAME Outside\n")
        editor.press("Reload")
        editor.wait_for_title("Outside")


def test_a_fix_is_one_undo_step(tmp_path):
    holed = programs.VALID_MAP.replace("#########", "#### ####", 1)
    level = programs.write_level(tmp_path / "holed", holed)
    with Editor(level) as editor:
        editor.press("Close the hole with wall")
        editor.save()
        assert (level / "Map.txt").read_text() == programs.VALID_MAP
        editor.keys("ctrl+z")
        editor.save()
    assert (level / "Map.txt").read_text() == holed


def test_a_generated_level_is_saved_with_its_proof(tmp_path):
    with Editor(cwd=tmp_path, env=FILE_DIALOG_LEAKS) as editor:
        editor.keys("ctrl+n")
        editor.press("Generated")
        editor.press("Create")
        editor.wait_for(lambda: editor.title().startswith("•"), "the maze")
        editor.focus("– Mazekit")
        editor.keys("ctrl+s")
        editor.choose_file("Save Level", tmp_path / "made")
        editor.wait_for((tmp_path / "made" / "Proof.replay").exists, "the proof")
    assert programs.mazekit("check", tmp_path / "made").returncode == 0


def test_quitting_asks_about_a_hidden_tab(level, tmp_path):
    second = programs.write_level(tmp_path / "second", programs.VALID_MAP)
    with Editor(level, second) as editor:
        add_wall(editor)
        editor.keys("alt+1")
        editor.wait_for_title("level")
        editor.keys("ctrl+q")
        editor.wait_for_text("“second” has changes")
        editor.press("Save")
        assert editor.wait_for_exit() == 0
    assert (second / "Map.txt").read_text() == WALLED
