"""A pack in the real window: making one, ordering it, and editing its levels."""
from sketches import HOLED, LAYOUT
from support import programs
from support.window import GTK_LEAKS, Editor, xdotool


def name_it(editor, title, name):
    dialog = editor.wait_for_window(title)
    xdotool("type", "--delay", 2, name)
    editor.leave(dialog, "Return")
    editor.wait_for_window("– Mazekit")


def on_screen(editor, label):
    """The middle of a card's name."""
    lines = xdotool("getwindowgeometry", "--shell", editor.window).split()
    place = dict(line.split("=") for line in lines)
    box = editor.box(label, "label")
    return int(place["X"]) + box.x + box.width // 2, int(place["Y"]) + box.y + box.height // 2


def test_a_pack_of_five_is_made_and_ordered(tmp_path, level):
    pack = tmp_path / "tour"
    (tmp_path / "far.lay").write_text(LAYOUT)
    with Editor(cwd=tmp_path, env=GTK_LEAKS) as editor:
        editor.activate("win.new")
        editor.press("Pack")
        editor.press("Create")
        editor.choose_file("Name the Pack", pack)
        editor.wait_for_text("No Levels Yet")
        editor.wait_for_window("– Mazekit")
        editor.keys("Insert")
        name_it(editor, "Name the New Maze", "<b>One</b>")
        editor.wait_for_text("1. <b>One</b>")
        editor.keys("ctrl+d")
        editor.wait_for_text("2. <b>One</b> (copy)")
        editor.keys("F2")
        name_it(editor, "Rename the Level", "Two")
        editor.wait_for_text("2. Two")
        with editor.popup(lambda: editor.press("Add Level")):
            editor.keys("q")
        name_it(editor, "Name the New Quest", "Tale")
        for path, card in ((level / "Map.txt", "4. level"), (tmp_path / "far.lay", "5. far.lay")):
            with editor.popup(lambda: editor.press("Add Level")):
                editor.keys("c")
            editor.choose_file("Open a Level to Add", path)
            editor.wait_for_text(card)
            editor.wait_for_window("– Mazekit")
        editor.keys("shift+Left", "shift+Left")
        editor.wait_for_text("3. far.lay")
        editor.drag(on_screen(editor, "2. Two"), on_screen(editor, "1. <b>One</b>"))
        editor.wait_for_text("1. Two")
        editor.wait_for(lambda: len(editor.texts("Winnable · ")) == 5, "the grades")
        editor.save()
    assert "\nLevels=b-one-b-2;b-one-b;far.lay;tale;level\n" in (pack / "Pack.ini").read_text()
    assert programs.mazekit("check", pack / "tale", pack / "level").returncode == 0


def test_a_folder_becomes_a_pack_whose_cards_follow_their_levels(tmp_path):
    pack = tmp_path / "some"
    pack.mkdir()
    programs.write_level(pack / "a", HOLED)
    programs.write_level(pack / "b", programs.VALID_MAP)
    with Editor(pack) as editor:
        editor.answer("Make a Pack")
        editor.wait_for_text("Not playable")
        editor.keys("Return")
        editor.wait_for_title("a")
        editor.press("Close the hole with wall")
        editor.wait_for_window("• a – Mazekit")
        editor.keys("ctrl+s")
        editor.wait_for(lambda: (pack / "a/Map.txt").read_text() != HOLED, "the save")
        editor.keys("ctrl+w")
        editor.wait_for_window("some – Mazekit")
        editor.wait_for(lambda: len(editor.texts("Winnable · ")) == 2, "the grades")

        second = on_screen(editor, "2. b")
        with editor.popup(lambda: (xdotool("mousemove", *second, "click", 3),
                                   editor.park_pointer())):
            editor.keys("t")
        editor.wait_for_text("1 level")
        with editor.popup(lambda: editor.press("Add Level")):
            editor.keys("Down", "Down", "Down", "Down", "Return")
        editor.wait_for_text("2. b")
        editor.click("Author", "label")
        xdotool("type", "Me too")
        editor.keys("Tab", "x", "Tab", "5")
        (pack / "b").rename(tmp_path / "b")
        editor.wait_for_text("Missing")
        editor.save()
    assert (pack / "Pack.ini").read_text() == (
        "[Pack]\nVersion=1\nName=some\nLevels=a;b\nAuthor=Me too\nText=x\nLives=5\n")


def test_a_packs_levels_open_as_tabs_beside_it(tmp_path, level):
    pack = tmp_path / "some"
    pack.mkdir()
    for name in "ab":
        programs.write_level(pack / name, programs.VALID_MAP)
    (pack / "Pack.ini").write_text("[Pack]\nVersion=1\nName=some\nLevels=a;b\n")
    with Editor(level, pack) as editor:
        editor.wait_for_text("2. b")
        editor.pointer("mousemove", *on_screen(editor, "2. b"), "click", "--repeat", 2, 1)
        editor.wait_for_title("b")
        assert len(editor.windows()) == 1
        editor.keys("ctrl+Prior")
        editor.wait_for_title("some")
        editor.keys("Return")
        editor.wait_for_title("b")
        editor.keys("ctrl+w")
        editor.wait_for_title("some")
        editor.keys("ctrl+w")
        editor.wait_for_title("level")


def test_a_pack_is_generated_and_tuned_to_a_curve(tmp_path):
    (tmp_path / "Pack.ini").write_text("[Pack]\nVersion=1\nName=some\nLevels=a\n")
    programs.mazekit("generate", "-o", tmp_path / "a", "--size=15x11")
    with Editor(tmp_path, env=GTK_LEAKS) as editor:
        editor.wait_for_text("Winnable · ")
        before = [path.read_text() for path in sorted((tmp_path / "a").iterdir())]
        editor.press("Tune…")
        dialog = editor.wait_for_window("Tune the Pack")
        editor.keys("alt+f", "ctrl+a", "2", "0")
        editor.leave(dialog, "Return")
        editor.wait_for(lambda: editor.texts("Save These Changes?"), "the changes", 120)
        assert [path.read_text() for path in sorted((tmp_path / "a").iterdir())] == before
        editor.answer("Save")
        editor.wait_for_text("Winnable · medium")
        editor.wait_for_window("– Mazekit")
        editor.keys("shift+Insert")
        name_it(editor, "Name the New Maze", "Fresh")
        editor.wait_for_text("2. Fresh")
        editor.save()
    assert programs.mazekit("check", "--strict", "--prove", tmp_path).returncode == 0


def test_a_pack_is_played_as_one_run(tmp_path):
    for name in "ab":
        programs.write_level(tmp_path / name, "#####\n#1@2#\n# # #\n#3 4#\n#####\n")
    (tmp_path / "Pack.ini").write_text("[Pack]\nVersion=1\nName=some\nLevels=a;b\n")
    with Editor(tmp_path) as editor:
        editor.wait_for_text("2. b")
        editor.keys("F5")
        for name in "ab":
            editor.wait_for_title(name)
            editor.wait_for_text("Start with an arrow key")
            for key, coins in [("Right", 3), ("Down", 2), ("Left", 1)]:
                editor.keys(key)
                editor.wait_for_text(f"Coins {coins}")
            editor.keys("Up")
        editor.wait_for_text("The pack is cleared, with 80 points")
