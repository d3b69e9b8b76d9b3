"""The fixes and explanations in the list of problems, in the real window."""
from sketches import HOLED
from support import programs
from support.repository import ARENA
from support.window import Editor, Maze


def test_a_fix_is_one_undo_step(tmp_path):
    level = programs.write_level(tmp_path / "holed", HOLED)
    with Editor(level) as editor:
        editor.press("Close the hole with wall")
        editor.save()
        assert (level / "Map.txt").read_text() == programs.VALID_MAP
        editor.keys("ctrl+z")
        editor.save()
    assert (level / "Map.txt").read_text() == HOLED


def test_a_stale_fix_is_refused(tmp_path):
    # Large enough to be checked in the background.
    inside = ["#" + "." * 198 + "#"] * 195
    rows = ["#1@" + "." * 195 + "2#", *inside, "#3" + "." * 196 + "4#", "#" * 200]
    rest = "\n".join(rows) + "\n"
    level = programs.write_level(tmp_path / "wide", "#### " + "#" * 195 + "\n" + rest)
    with Editor(level) as editor:
        editor.point_at("Close the hole with wall")
        # Both clicks are in the editor's queue before the list can catch up with the first.
        editor.pointer("click", "--repeat", 2, "--delay", 0, 1)
        editor.wait_for_toast("The level is still being checked")
        editor.save()
    assert (level / "Map.txt").read_text() == "#" * 200 + "\n" + rest


def test_a_rule_is_explained_on_request(tmp_path):
    with Editor(programs.write_level(tmp_path / "holed", HOLED)) as editor:
        editor.find("Close the hole with wall", "button")
        before = set(editor.texts())
        editor.press("Explain This Rule")
        added = editor.wait_for(lambda: [each for each in set(editor.texts()) - before
                                         if len(each) > 40], "the explanation")
        editor.press("Explain This Rule")
        editor.wait_for(lambda: max(added, key=len) not in editor.texts(), "it to go")


def test_verdicts_and_stale_proofs_are_problems_and_saving_offers_a_proof(level):
    programs.mazekit("solve", "--proof", level)
    with Editor(level) as editor:
        editor.wait_for_text("No Problems")
        editor.maze(9, 7).drag((2, 1))
        editor.wait_for_text("proof-stale")
        editor.save()
        editor.press("Renew Proof")
        editor.wait_for(lambda: not editor.texts("proof-stale"), "the warning to go")
        assert programs.mazekit("check", "--strict", "--prove", level).returncode == 0
        (level / "Config.txt").write_text(
            "GHOST_MODE Smart\nGHOST_SPEED 1\nPLAYER_LIVES 1\nSCATTER_MODE_DUR 0\n")
        editor.press("Reload")
        editor.wait_for(lambda: any(each.startswith("unwinnable") for each in editor.texts()), "it")


def test_a_policy_gives_the_findings_of_the_check(tmp_path):
    (tmp_path / "mazekit.ini").write_text("[Policy a]\nGhosts=4\nHardness=80-\nUnique=true\n")
    programs.write_level(tmp_path / "first", ARENA)
    with Editor(programs.write_level(tmp_path / "second", ARENA)) as editor:
        for rule in ("policy-ghosts", "policy-hardness", "level-duplicate"):
            editor.wait_for_text(rule)
        (tmp_path / "mazekit.ini").write_text("[Policy a]\nSymmetry=left-right\n")
        editor.maze(19, 11).drag((3, 3))
        editor.save()
        editor.wait_for_text("policy-symmetry")
        assert not editor.texts("policy-ghosts")


def test_unsaved_cells_are_marked_until_the_save(tmp_path):
    with Editor(programs.write_level(tmp_path / "arena", ARENA)) as editor:
        maze = editor.maze(19, 11)
        maze.drag((2, 3), (3, 3))
        editor.click("Insight", "page tab")
        editor.press("Unsaved cells")
        editor.wait_for_text("2 cells")
        editor.park_pointer()
        marked = editor.color_at(maze.pixel((3, 3)))
        editor.save()
        editor.wait_for_text("0 cells")
        editor.wait_for(lambda: editor.color_at(maze.pixel((3, 3))) != marked, "the mark to go")


def test_a_conflict_is_settled_by_clicking_cells(tmp_path):
    rows = programs.VALID_MAP.splitlines(keepends=True)
    ours, theirs = "#1#" + rows[1][3:], rows[1][:3] + "#" + rows[1][4:]
    text = "".join([rows[0], "<<<<<<< ours\n", ours, "=======\n", theirs, ">>>>>>> b\n", *rows[2:]])
    level = programs.write_level(tmp_path / "level", text)
    with Editor(level) as editor:
        editor.wait_for_text("disagree about 2 cells")
        Maze(editor, editor.box("Their version", "image"), 9, 7).drag((2, 1))
        editor.wait_for_text("disagree about 1 cell")
        editor.press("Take the Rest From Ours")
        editor.wait_for_text("9 × 7")
        editor.save()
    assert (level / "Map.txt").read_text() == programs.VALID_MAP
