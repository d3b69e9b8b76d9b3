"""Runs through a pack, in a real terminal."""
import shutil
import time

import pytest

from mazes import CORRIDOR, DEADLY, RING
from support import programs
from support.terminal import Terminal

# Down eats one coin and stops; right then wins.
HOOK = "#########\n#@#######\n#13...24#\n#########\n#########\n"
QUEST = """[Quest]
Name=Errand
Width=1
Height=1
[Knight]
Health=20
Damage=5
Critical=0
[Room yard]
Name=Yard
At=1,1
Start=true
Monster=rat
[Monster rat]
Name=Rat
Health=9
Damage=1
Final=true
"""


def make_pack(folder, levels, keys=""):
    for name, files in levels.items():
        programs.write_level(folder / name, *files)
    (folder / "Pack.ini").write_text(f"[Pack]\nName=Trial\nLevels={';'.join(levels)}\n{keys}")
    return folder


@pytest.fixture
def pack(tmp_path):
    levels = {"one": [CORRIDOR, "PLAYER_LIVES 9\n"], "two": [HOOK], "three": [CORRIDOR]}
    return make_pack(tmp_path / "pack", levels, "Lives=2\nExtraLifeEvery=100\n")


def win(terminal, title, figures=""):
    # The screen can be caught half drawn, with the new title above the last level's result.
    terminal.wait_until(lambda shown: all(part in shown for part in (title, "Coins", figures)),
                        f"{title}, {figures}")
    terminal.keys("d")
    terminal.wait_for_text("coins.")
    terminal.keys("Enter")


def leave_in_the_second_level(pack, *options):
    with Terminal([programs.PLAY, pack, *options]) as terminal:
        terminal.wait_for_text("> New run")
        terminal.keys("Enter")
        win(terminal, "1/3  one", "Score 0   Coins 0/6   Lives 2")
        terminal.wait_for_text("2/3  two")
        terminal.keys("s")
        terminal.wait_for_text("Score 70")
        terminal.keys("q")
        terminal.wait_for_text("> Resume the run")
        screen = terminal.wait_for_text("Cleared 1/3")
        assert "✓  one" in screen and "✓  two" not in screen
        terminal.wait_until(lambda screen: screen.count("trivial") == 3, "the grades")
        terminal.keys("q")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
def test_a_run_is_left_resumed_finished_and_verified(pack, tmp_path, size):
    record = tmp_path / "run.replay"
    leave_in_the_second_level(pack, "--record", record)
    assert " quit 70\n" in programs.mazekit("verify", pack, record).stdout
    with Terminal([programs.PLAY, "--resume", "--record", record, "--force"], size) as terminal:
        win(terminal, "2/3  two", "Score 70   Coins 1/7   Lives 2")
        win(terminal, "3/3  three", "Score 130   Coins 0/6   Lives 3")
        assert "The run is complete!" in terminal.wait_for_text("Type your initials")
        terminal.type("qžxy")
        terminal.keys("BSpace", "7", "Enter")
        terminal.wait_for_text(f"1 QŽ7     190    3/3  {time.strftime('%F')}")
        terminal.keys("Enter")
        assert terminal.wait_for_exit() == 0
    verified = programs.mazekit("verify", pack, record)
    assert verified.returncode == 0 and verified.stdout.endswith(" won 190\n")
    assert "HIGH_SCORE" not in (pack / "one" / "Config.txt").read_text()
    with Terminal([programs.PLAY, pack], size) as terminal:
        assert "Resume" not in terminal.wait_for_text("QŽ7")
        terminal.keys("Enter")
        terminal.wait_for_text("Lives 2   Best 190")
    with Terminal([programs.PLAY, pack, "--replay", record], size) as terminal:
        terminal.wait_for_text("3/3  three")
        terminal.wait_for_text("The run is complete!")


def test_the_last_life_ends_the_run(tmp_path):
    levels = {"one": [CORRIDOR], "two": [RING, DEADLY], "three": [CORRIDOR]}
    make_pack(tmp_path / "levels", levels, "Lives=2\n")
    with Terminal([programs.PLAY], cwd=tmp_path) as terminal:
        terminal.wait_for_text("> Play")
        terminal.keys("Down", "Enter")
        terminal.wait_for_text("> Trial")
        terminal.keys("Enter", "Enter")
        win(terminal, "1/3  one")
        terminal.wait_for_text("Caught! 1 life left.")
        assert "Game over." in terminal.wait_for_text("Type your initials")
    with Terminal([programs.PLAY, tmp_path / "levels"]) as terminal:
        assert "Resume" not in terminal.wait_for_text("1 ---      60    1/3")


def test_a_quest_adds_its_score_and_is_saved_with_the_run(tmp_path):
    pack = make_pack(tmp_path / "pack", {"one": [CORRIDOR], "errand": [None], "two": [CORRIDOR]})
    (pack / "errand" / "Quest.ini").write_text(QUEST)
    with Terminal([programs.PLAY, pack]) as terminal:
        terminal.wait_for_text("> New run")
        terminal.keys("Enter")
        win(terminal, "1/3  one")
        terminal.wait_for_text("Yard")
        terminal.type("attack\rquit\r")
        terminal.wait_for_text("> Resume the run")
        terminal.keys("Enter")
        terminal.wait_for_text("goes on from turn 1")
        terminal.type("attack\r\r")
        screen = terminal.wait_for_text("Coins 0/6   Lives 3")
        assert "3/3  two" in screen and int(screen.split("Score ")[1].split()[0]) > 60


@pytest.mark.parametrize("harm, said, goes_on_with", [
    (lambda pack: (pack / "two/Map.txt").write_text(HOOK.replace("...", ". .")),
     "two was edited after you left it", "Score 60   Coins 0/6"),
    (lambda pack: shutil.rmtree(pack / "two"), "two is skipped", "3/3  three"),
    (lambda pack: (pack / "two/Map.txt").write_text("broken"), "two is skipped", "3/3  three"),
    (lambda pack: (pack / "Pack.ini").write_text("[Pack]\nLevels=three;one\n"),
     "two is no longer in the pack", "2/2  three"),
    (lambda pack: shutil.rmtree(pack / "one"), "one was removed", "Score 70   Coins 1/7"),
], ids=["edited", "removed", "broken", "unlisted", "cleared"])
def test_a_changed_level_is_told_and_the_rest_is_kept(pack, harm, said, goes_on_with):
    leave_in_the_second_level(pack)
    harm(pack)
    with Terminal([programs.PLAY, pack, "--resume"]) as terminal:
        terminal.wait_for_text(said)
        terminal.keys("Enter")
        assert "Score 0" not in terminal.wait_for_text(goes_on_with)


def test_a_damaged_save_and_table_are_kept(pack, private_home):
    leave_in_the_second_level(pack)
    [saved] = private_home.glob("state/mazekit/packs/*/Saved.replay")
    saved.write_text("mazekit-run 1\ndamaged\n")
    saved.with_name("Best.ini").write_text("mine")
    with Terminal([programs.PLAY, pack], (160, 24)) as terminal:
        terminal.wait_for_text("'difficulty")
        terminal.keys("Down", "Enter")
        win(terminal, "1/3  one")
        terminal.wait_for_text("2/3  two")
        terminal.keys("s")
        terminal.wait_for_text("Score 70")
        win(terminal, "2/3  two")
        win(terminal, "3/3  three")
        terminal.wait_for_text("repair")
    assert {"mine", "mazekit-run 1\ndamaged\n"} <= {
        path.read_text() for path in saved.parent.iterdir()}


def test_a_broken_pack_gets_its_diagnostics(pack):
    (pack / "Pack.ini").write_text("[Pack]\nLevels=one;tree\n")
    with Terminal([programs.PLAY, pack], (120, 50)) as terminal:
        assert terminal.wait_for_exit() == 1
        assert "pack-level-missing" in terminal.wait_for_text("did you mean three")


@pytest.mark.parametrize("setting, rings", [("on", "1"), ("off", "0")])
def test_the_bell_is_a_setting(tmp_path, private_home, setting, rings):
    (private_home / "config" / "mazekit").mkdir(parents=True)
    (private_home / "config" / "mazekit" / "play.ini").write_text(f"[Play]\nbell={setting}\n")
    with Terminal([programs.PLAY, programs.write_level(tmp_path / "a", RING, DEADLY)]) as terminal:
        terminal.wait_for_exit()
        assert terminal.state("window_bell_flag") == rings
