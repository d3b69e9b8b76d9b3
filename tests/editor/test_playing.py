"""Play-testing and the insight, in the real window."""
from support import programs
from support.rings import DOOMED, RING
from support.window import Editor, xdotool

SMALL = "####\n#12#\n#@ #\n#34#\n####\n"


def start_playing(editor):
    editor.keys("F5")
    editor.wait_for_text("Start with an arrow key")


def win_small(editor):
    for key, coins in [("Up", 3), ("d", 2), ("s", 1)]:
        editor.keys(key)
        editor.wait_for_text(f"Coins {coins}")
    editor.keys("Left")
    editor.wait_for_text("You won")


def assert_proven(level):
    assert (level / "Proof.replay").exists()
    result = programs.mazekit("check", "--prove", "--strict", level)
    assert result.returncode == 0, result.stdout


def test_a_rewound_win_is_kept_as_the_proof_and_writes_no_score(tmp_path):
    level = programs.write_level(tmp_path / "small", SMALL, "# no scores\n")
    with Editor(level) as editor:
        start_playing(editor)
        win_small(editor)
        line = editor.box("Timeline", "slider")
        ends = [editor.move((x, line.y + line.height // 2))
                for x in (line.x + line.width - 12, line.x - 5)]
        editor.pointer(*ends[0], "mousedown", 1, *ends[1], "mouseup", 1)
        editor.wait_for_text("Coins 4")
        win_small(editor)
        editor.press("Keep as Proof")
        editor.wait_for_toast("Saved as Proof.replay")
    assert_proven(level)
    assert (level / "Config.txt").read_text() == "# no scores\n"


def test_the_unsaved_level_is_played_and_escape_keeps_the_history(tmp_path):
    level = programs.write_level(tmp_path / "small", SMALL)
    with Editor(level) as editor:
        editor.maze(4, 5).paint("Coin", (2, 2))
        editor.wait_for_title("• small")
        start_playing(editor)
        editor.wait_for_text("Lives 3 · Coins 5")
        editor.keys("ctrl+z", "period", "Right", "period")
        editor.wait_for_text("Score 10 · Lives 3 · Coins 4")
        editor.wait_for_text("Paused at tick")
        editor.click("Easy")
        editor.wait_for_text("Score 0 · Lives 5 · Coins 5")
        assert editor.title().startswith("•")
        editor.keys("Escape", "ctrl+z")
        editor.wait_for_title("small")


def test_a_level_with_errors_says_why_it_cannot_be_played(tmp_path):
    with Editor(programs.write_level(tmp_path / "empty", SMALL.replace("@", " "))) as editor:
        editor.find("Not playable · mazekit", "button")
        editor.keys("F5")
        editor.wait_for_toast("Cannot play: ")


def test_the_solvers_win_is_watched_and_kept(tmp_path):
    level = programs.write_level(tmp_path / "small", SMALL)
    with Editor(level) as editor:
        editor.click("Winnable · trivial · mazekit")
        editor.press("Watch Win")
        editor.wait_for_text("Coins 0")
        editor.keys("Escape")
        editor.press("Keep as Proof")
        editor.find("Replace Proof", "button")
    assert_proven(level)


def test_the_verdict_and_the_heat_map_follow_the_edits(tmp_path):
    with Editor(programs.write_level(tmp_path / "ring", RING, DOOMED)) as editor:
        editor.click("Unwinnable · mazekit")
        editor.wait_for_text("200 deaths")
        maze = editor.maze(7, 5)
        cells = [(x, y) for y in (1, 3) for x in range(1, 6)]

        def colors():
            return [editor.color_at((x, y + 12)) for x, y in map(maze.pixel, cells)]

        plain = colors()
        editor.click("Death heat map", "label")
        editor.wait_for(lambda: colors() != plain, "the heat map")
        maze.paint("Coin", (3, 3))
        editor.wait_for_text("Winnable")
        editor.wait_for_text("0 deaths")
        editor.wait_for_text("+200")


def test_a_death_is_watched_and_a_suggestion_mends_another_games_map(tmp_path):
    path = tmp_path / "trap.lay"
    text = "%%%%%%%\n%P.G..%\n%%%%%.%\n%.....%\n%%%%%%%\n"
    path.write_text(text)
    with Editor(path) as editor:
        editor.click("Insight", "page tab")
        editor.wait_for_text("Causes of Death")

        def places():
            """But for those in the list of problems."""
            return [each for each in editor.texts(", column ")
                    if "unfair-start" not in each and "cannot be won" not in each
                    and "[unwinnable]" not in each and "No moves win" not in each]

        editor.press(editor.wait_for(places, "a cause")[0])
        editor.wait_for_text("Score ")
        editor.keys("Escape")

        def suggestions():
            return [each for each in places() if not each.endswith(".")]

        suggestion = editor.wait_for(suggestions, "a suggestion", timeout=120)[0]
        corner = editor.maze(7, 5).pixel((0, 0))
        plain = editor.color_at(corner)
        editor.point_at(suggestion)
        editor.wait_for(lambda: editor.color_at(corner) != plain, "the preview")
        assert not editor.title().startswith("•")
        editor.pointer("click", 1)
        editor.save()
        assert path.read_text() != text
        assert programs.mazekit("check", "--prove", path).returncode == 0
        editor.keys("ctrl+z")
        editor.save()
    assert path.read_text() == text


def test_a_game_from_a_chosen_cell_is_not_offered_as_a_proof(tmp_path):
    with Editor(programs.write_level(tmp_path / "small", SMALL)) as editor:
        xdotool(*editor.maze(4, 5).move((0, 0)))
        editor.wait_for_text("Row 1, column 1")
        editor.keys("shift+F5")
        editor.wait_for_toast("cannot walk there")
        editor.maze(4, 5).drag((2, 2))
        for key, coins in [("Up", 3), ("Left", 2), ("Down", 1), ("Right", 0)]:
            editor.keys(key)
            editor.wait_for_text(f"Coins {coins}")
        editor.wait_for_text("You won")
        assert not editor.texts("Keep as Proof")


def test_the_window_closes_while_the_largest_maze_is_played_and_solved(tmp_path):
    inner = ["1@" + "." * 1019 + "2", *["." * 1022] * 1020, "3" + "." * 1019 + "54"]
    rows = ["#" * 1024, *(f"#{row}#" for row in inner), "#" * 1024]
    with Editor(programs.write_level(tmp_path / "vast", "\n".join(rows) + "\n")) as editor:
        start_playing(editor)
        editor.keys("Left")
        editor.wait_for_text("Score 10 ")
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0


def test_a_ghosts_target_is_shown_on_request(tmp_path):
    with Editor(programs.write_level(tmp_path / "ring", RING)) as editor:
        start_playing(editor)
        x, y = editor.maze(7, 5).pixel((1, 1))

        def has_red_ring():
            colors = (editor.color_at((x + dx, y)) for dx in range(22, 32))
            return any(red > 200 and green < 100 for red, green, _ in colors)

        assert not has_red_ring()
        editor.keys("t")
        editor.wait_for(has_red_ring, "a ring on Blinky's corner")


def test_a_game_pauses_behind_another_tab_and_closes_with_its_own(tmp_path):
    with Editor(programs.write_level(tmp_path / "small", SMALL),
                programs.write_level(tmp_path / "other", SMALL)) as editor:
        played = editor.title()
        editor.click("Settings", "page tab")
        editor.click("Insight", "page tab")
        editor.click("Dead ends", "label")
        start_playing(editor)
        editor.keys("Up")
        editor.wait_for_text("Coins 3")
        editor.keys("ctrl+Tab")
        editor.wait_for(lambda: editor.title() != played, "the other tab")
        editor.keys("ctrl+Tab")
        editor.wait_for_text("Paused at tick")
        editor.keys("space")
        editor.wait_for_text("Playing")
        editor.keys("ctrl+w")
        editor.wait_for(lambda: editor.title() != played, "the tab to close")
        start_playing(editor)
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0
