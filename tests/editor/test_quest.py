"""Editing and play-testing a quest in the real window."""
import pytest

from support.window import Editor, xdotool

BOARD_MARGIN = 12
QUEST = (
    "# mine\n[Room gate]\nAt=1,1\nStart=true\n\n[Room den]\nAt=2,1\nMonster=rat\n\n"
    "[Monster rat]\nHealth=1\nDamage=1\nFinal=true\n"
)


@pytest.fixture
def ini(tmp_path):
    (tmp_path / "Quest.ini").write_text(QUEST)
    return tmp_path / "Quest.ini"


def test_a_move_survives_a_crash_and_outside_changes_reload(ini, private_home):
    with Editor(ini.parent) as editor:
        editor.find("Grid of rooms", "image")
        editor.keys("shift+Down")
        editor.wait_for(lambda: list(private_home.glob("state/*/recovery/*.recovery")), "a copy")
        editor.kill()
    with Editor() as editor:
        editor.answer("Recover")
        editor.save()
        assert ini.read_text() == QUEST.replace("1,1", "1,2")
        ini.write_text(QUEST + "[Quest]\nName=Outside\n")
        editor.press("Reload")
        editor.wait_for_title("Outside")


def test_a_problem_opens_its_field(ini):
    ini.write_text(QUEST.replace("Health=1", "Health=lots"))
    with Editor(ini.parent) as editor:
        editor.click("Health cannot be 'lots'", "label")
        editor.wait_for_text("Blows in a turn")
        editor.click("Health", "text")
        editor.keys("ctrl+a", "7")
        editor.save()
        assert ini.read_text() == QUEST.replace("Health=1", "Health=7")
        editor.keys("ctrl+q")
        assert editor.wait_for_exit() == 0


def test_a_win_is_kept_as_the_proof(ini):
    with Editor(ini.parent) as editor:
        editor.keys("F5")
        editor.wait_for_text("Turn 1")
        editor.keys("e", "Return", *"att", "Tab", "Return")
        editor.wait_for_text("Won on turn 2")
        editor.press("Keep as Proof")
        editor.wait_for((ini.parent / "Proof.replay").exists, "the proof")
    assert "2 attack" in (ini.parent / "Proof.replay").read_text()


def test_a_long_story_follows_its_end_and_can_be_read_back(ini):
    with Editor(ini.parent) as editor:
        editor.keys("F5")
        editor.wait_for_text("Turn 1")
        editor.keys(*[*"help", "Return"] * 8, "e", "Return", *"att", "Return")
        bottom = editor.box("Command", "text").y

        def last_line():
            return editor.box("You have won.", "label").y

        editor.wait_for(lambda: 0 < last_line() < bottom, "the end of the story")
        editor.point_at("You have won.", "label")
        xdotool("click", "--repeat", 10, 4)
        editor.wait_for(lambda: last_line() > bottom + 300, "the story to scroll back")


def test_a_long_text_is_typed_into_its_field(ini):
    with Editor(ini.parent) as editor:
        editor.find("Grid of rooms", "image")
        editor.keys("Return")
        editor.click("Text", "text")
        editor.keys(*[*"ab", "Return"] * 40, "c")
        editor.save()
    assert "Text=" + "ab\\n" * 40 + "c\n" in ini.read_text()


def test_a_room_is_dragged_to_another_cell(ini):
    with Editor(ini.parent) as editor:
        grid = editor.box("Grid of rooms", "image")
        cell = (min(grid.width, grid.height) - 2 * BOARD_MARGIN) // 5
        x, y = grid.x + grid.width // 2, grid.y + grid.height // 2
        editor.pointer(*editor.move((x - cell, y - 2 * cell)), "mousedown", 1,
                       *editor.move((x, y - cell)), *editor.move((x, y)), "mouseup", 1)
        editor.save()
    assert ini.read_text() == QUEST.replace("At=2,1", "At=3,3")


def reply(editor, button, question, word):
    with editor.popup(lambda: editor.press(button)):
        editor.find(question, "text")
        editor.keys("ctrl+a", *word, "Return")


def test_a_new_id_reaches_what_refers_to_it(ini):
    with Editor(ini.parent) as editor:
        editor.click("rat", "label")
        editor.wait_for_text("Blows in a turn")
        reply(editor, "Rename", "The new id; whatever refers to it follows", "vole")
        editor.save()
    assert ini.read_text() == QUEST.replace(" rat]", " vole]").replace("=rat", "=vole")


def test_a_translation_stands_beside_the_original(ini):
    named = QUEST.replace("Start=true", "Name=Gate\nStart=true")
    ini.write_text(named)
    with Editor(ini.parent) as editor:
        editor.find("Grid of rooms", "image")
        editor.keys("Return")
        reply(editor, "Add Language", "The language’s code, such as de", "de")
        editor.wait_for_text("Translation: de")
        editor.click("Name", "text")
        editor.keys(*"Tor")
        editor.save()
    assert ini.read_text() == named.replace("Name=Gate", "Name=Gate\nName[de]=Tor")


def test_the_solvers_win_is_watched(ini):
    with Editor(ini.parent) as editor:
        editor.wait_for_text("Winnable")
        editor.click("Insight", "label")
        editor.click("Watch Win")
        editor.wait_for_text("Won on turn")
        editor.keys("Escape", "Right", "Delete")
        editor.save()
    assert ini.read_text() == QUEST.replace("[Room den]\nAt=2,1\nMonster=rat\n\n", "")


def test_a_broken_file_is_saved_unchanged(ini):
    broken = b"\xef\xbb\xbfx=1\r\n[Room a]\r\nAt=99,1\r\nName=\xff<b>\r\n[Room a\r\n[Item]\r\n?"
    ini.write_bytes(broken)
    with Editor(ini.parent) as editor:
        editor.press("Add Monster")
        editor.save()
        assert ini.read_bytes().startswith(broken + b"\r\n\r\n[Monster monster-1]\r\n")
        editor.keys("ctrl+z")
        editor.save()
    assert ini.read_bytes() == broken


@pytest.mark.parametrize("place", ["9,9", "1,1"])
def test_a_room_that_the_grid_cannot_show_is_listed(ini, place):
    ini.write_text(QUEST + f"\n[Room attic]\nAt={place}\n")
    with Editor(ini.parent) as editor:
        editor.click("attic", "label")
        editor.press("Delete")
        editor.save()
    assert ini.read_text() == QUEST


def test_only_a_maze_can_be_exported(ini, level):
    with Editor(level, ini.parent) as editor:
        editor.wait_for_title(ini.parent.name)
        assert not editor.is_enabled("win.export")
        editor.keys("ctrl+w")
        editor.wait_for_title("level")
        assert editor.is_enabled("win.export")


def test_the_largest_grid_full_of_rooms_can_be_edited(ini):
    rooms = [f"[Room r{x}-{y}]\nAt={x},{y}\n" for y in range(1, 33) for x in range(1, 33)]
    rooms[0] += "Start=true\n"
    rooms[-1] += "Monster=rat\n"
    text = "\n".join(["[Quest]\nWidth=32\nHeight=32\n", *rooms, QUEST[QUEST.index("[Monster"):]])
    ini.write_text(text)
    with Editor(ini.parent) as editor:
        editor.find("Grid of rooms", "image")
        editor.keys("Right", "Down", "Delete")
        editor.save()
        assert ini.read_text() == text.replace("[Room r2-2]\nAt=2,2\n\n", "")
        editor.keys("ctrl+z")
        editor.save()
    assert ini.read_text() == text


def test_typing_after_adding_a_thing_names_it(ini):
    with Editor(ini.parent) as editor:
        editor.click("Add Item")
        editor.wait_for(lambda: editor.title().startswith("•"), "a change")
        xdotool("type", "Red key")
        editor.wait_for_text("Red key")
        editor.save()
    assert ini.read_text().count("[Item") == 1 and "\nName=Red key\n" in ini.read_text()


def test_a_quest_of_keys_walls_and_things_is_built_in_a_small_window(ini):
    ini.write_text(QUEST + "\n[Room vault]\nAt=2,2\n\n[Room well]\nAt=1,2\n")
    with Editor(ini.parent) as editor:
        xdotool("windowsize", editor.window, 1024, 700)
        editor.wait_for(lambda: editor.size() == (1024, 700), "the new size")
        editor.click("Add Item")
        editor.find("Teaches", "combo box")
        xdotool("type", "Brass key")
        editor.wait_for_text("brass-key")

        grid = editor.box("Grid of rooms", "image")
        cell = (min(grid.width, grid.height) - 2 * BOARD_MARGIN) // 5
        x, y = grid.x + grid.width // 2, grid.y + grid.height // 2
        editor.pointer(*editor.move((x - cell * 3 // 2 - 3, y - cell)), "click", 1)
        editor.pointer(*editor.move((x - cell, y - cell)), "click", 1)
        editor.keys("ctrl+Up", "ctrl+Left", "ctrl+Left")
        editor.press("Wall to the north")
        bottom = editor.box("Language", "combo box").y
        for name in ("Monster", "Items", "Locked by", "Walls", "Start", "Final"):
            box = editor.box(name, "label")
            assert box.x > grid.x + grid.width and box.y + box.height < bottom
        editor.click("Final", "check box")
        with editor.popup(lambda: editor.click("Locked by")):
            editor.find("Brass key", "check box")
            editor.keys("Tab", "space", "Escape")
        editor.wait_for(
            lambda: "Opened by: Brass key" in editor.find("Grid of rooms", "image").description(),
            "the lock on the grid",
        )

        editor.click("Add Thing")
        editor.find("Verbs", "text")
        xdotool("type", "the old smith\tSooty.")
        editor.wait_for_text("old-smith")
        editor.click("Add Tip")
        editor.click("Topic", "text")
        xdotool("type", "key;lock")
        editor.wait_for_text("old-smith-key")
        editor.save()
    text = ini.read_text()
    assert text.startswith(QUEST) and "[Quest]\nFormat=2\n" in text
    assert "At=2,2\nWalls=west\nFinal=true\nNeeds=brass-key\n\n[Room well]\nAt=1,2\n\n" in text
    assert "[Thing old-smith]\nRoom=vault\nName=the old smith\nText=Sooty.\n" in text
    assert "[Tip old-smith-key]\nText=…\nRoom=vault\nSpeaker=old-smith\nTopic=key;lock\n" in text


def test_the_outline_scrolls_to_a_new_row(ini):
    ini.write_text(QUEST + "".join(f"[Item gem-{number}]\n" for number in range(40)))
    with Editor(ini.parent) as editor:
        editor.click("Add Item")
        editor.find("Teaches", "combo box")
        xdotool("type", "Last")
        editor.wait_for(lambda: 0 < editor.box("Last", "label").y < editor.size()[1], "its row")


@pytest.mark.parametrize("way", ["keys", "click", "button"])
def test_typing_after_adding_a_room_names_it(ini, way):
    with Editor(ini.parent) as editor:
        editor.find("Grid of rooms", "image")
        if way == "keys":
            editor.keys("Down", "Return")
        elif way == "click":
            editor.click("Grid of rooms", "image")
        else:
            editor.click("Add Room")
        editor.find("Locked by", "label")
        xdotool("type", "Loft")
        editor.wait_for_text("loft")
        editor.save()
    assert "[Room loft]\n" in ini.read_text() and "\nName=Loft\n" in ini.read_text()


def test_typing_goes_into_a_new_kind_of_room_and_a_new_language(ini):
    with Editor(ini.parent) as editor:
        editor.click("Add Spell")
        reply(editor, "Add a Kind of Room", "The kind of room where the spell works differently",
              "fen")
        editor.wait_for_focus("In a fight, in “fen” rooms")
        xdotool("type", "stun 1")
        reply(editor, "Add Language", "The language’s code, such as de", "de")
        editor.wait_for_focus("Name")
        xdotool("type", "Bann")
        editor.save()
    assert "InFight.fen=stun 1\n" in ini.read_text() and "Name[de]=Bann\n" in ini.read_text()


def test_a_room_tells_of_the_thing_that_locks_it(ini):
    ini.write_text(QUEST + "[Quest]\nFormat=2\n"
                   "[Thing bar]\nName=oak bar\nRoom=gate\nVerbs=lift\nUnlocks=den\n")
    with Editor(ini.parent) as editor:
        editor.find("Grid of rooms", "image")
        editor.keys("Right", "Return")
        with editor.popup(lambda: editor.click("Locked by")):
            editor.wait_for_text("Locked through “Unlocks” of: oak bar")
            editor.keys("space", "Escape")
        editor.wait_for_text("rat, oak bar")
        editor.save()
    assert "Needs=rat\n" in ini.read_text()
