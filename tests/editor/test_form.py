"""The settings form, in the real window."""
from support import programs
from support.window import Editor, xdotool

ROOM = "#######\n#1...2#\n#..@..#\n#3...4#\n#######\n"
CONFIG = "# tuned\nPLAYER_SPEED 5 // brisk\nHIGH_SCORE 70 hard room\n"


def open_settings(editor):
    editor.click("Settings", "page tab")


def type_into(editor, name, role, text):
    editor.click(name, role)
    editor.keys("ctrl+a")
    xdotool("type", text)
    editor.keys("Return")


def test_each_change_is_one_step_and_keeps_the_comments(tmp_path):
    level = programs.write_level(tmp_path / "room", ROOM, CONFIG)
    with Editor(level) as editor:
        open_settings(editor)
        editor.wait_for_text("5 ticks a step")
        type_into(editor, "Name", "text", "Big <hall> & co")
        editor.wait_for_title("• Big <hall> & co")
        editor.keys("Tab", "Tab", "Tab", "ctrl+a", "1", "2", "Return")
        editor.wait_for_text("14 on easy, 11 on hard")
        editor.save()
        changed = CONFIG + "NAME Big <hall> & co\nPLAYER_LIVES 12\n"
        assert (level / "Config.txt").read_text() == changed

        editor.keys("ctrl+z")
        editor.wait_for_text("5 on easy, 2 on hard")
        editor.keys("ctrl+z")
        editor.wait_for_title("• room")
        editor.save()
    assert (level / "Config.txt").read_text() == CONFIG


def test_a_speed_rises_with_each_step_beside_the_figures(room):
    with Editor(room) as editor:
        open_settings(editor)
        editor.wait_for_text("200 of 200")
        editor.click("Author", "text")
        editor.keys(*["Tab"] * 7, "3", "period", "3", "Return")  # The speeds are out of view.
        editor.wait_for_text("10 ticks a step")
        editor.keys("Up")
        editor.wait_for_text("9 ticks a step")
        editor.save()
    assert (room / "Config.txt").read_text() == "PLAYER_SPEED 9\n"


def test_high_scores_are_shown_and_cleared(tmp_path):
    level = programs.write_level(tmp_path / "room", ROOM, CONFIG)
    with Editor(level) as editor:
        open_settings(editor)
        editor.wait_for_text("70 · hard · room")
        editor.press("Clear")
        editor.wait_for_text("None yet")
        editor.save()
    assert (level / "Config.txt").read_text() == "# tuned\nPLAYER_SPEED 5 // brisk\n"


def test_a_lone_map_says_why_it_has_no_settings(tmp_path):
    (tmp_path / "sketch.txt").write_text(ROOM)
    with Editor(tmp_path / "sketch.txt") as editor:
        open_settings(editor)
        editor.wait_for_text("has no Config.txt")
        editor.wait_for_text("played by the game mazekit")


def test_the_form_and_the_badge_follow_the_choice_of_game(tmp_path):
    with Editor(tmp_path / "new") as editor:
        open_settings(editor)
        editor.wait_for_text("Its place in the pack")
        editor.click("Author", "text")
        editor.keys("Tab")
        editor.choose("Home", "Down")
        editor.wait_for_text("\nberkeley")
        editor.keys("Tab", "Tab", "2", "Return")  # Lives are hidden, so this is Most ghosts.
        editor.save()
    assert (tmp_path / "new/Config.txt").read_text() == "GAME berkeley\nBERKELEY_MAX_GHOSTS 2\n"


def test_the_mode_and_the_ignored_warnings_are_chosen(tmp_path):
    level = programs.write_level(tmp_path / "room", ROOM)
    with Editor(level) as editor:
        open_settings(editor)
        editor.click("Author", "text")
        editor.keys("Tab", "Tab", "Tab")
        editor.choose("Down")
        editor.wait_for_title("• room")
        editor.keys(*["Tab"] * 12, "space")
        editor.find("description-unconfirmed", "check box")
        editor.keys("Tab", "space")
        editor.wait_for_text("1 warning")
        editor.save()
    assert (level / "Config.txt").read_text() == \
        "GHOST_MODE Smart\nIGNORE description-unconfirmed\n"
