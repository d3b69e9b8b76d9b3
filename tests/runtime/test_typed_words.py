"""What newcomers type into the shipped quests."""
import os
import subprocess

import pytest

from support import programs

KNIGHT = programs.SOURCE / "levels" / "13-far-marches"
CLOCK = programs.SOURCE / "levels" / "15-stopped-clock"
OGRE = "w/n/n/take/s/w/"
RICH = "w/take/n/take/go square/e/e/take/w/s/"


def told(quest, lines, language=""):
    return subprocess.run([programs.PLAY, quest, "--seed=1", "--no-score"], capture_output=True,
                          input=lines.replace("/", "\n"), text=True, timeout=60, check=True,
                          env={**os.environ, "LANGUAGE": language}).stdout


@pytest.mark.parametrize("lines, answer", [
    (OGRE + "cast peal on ogre", "You cast Peal"),
    (OGRE + "ring your peal", "You cast Peal"),
    (OGRE + "throw pot at ogre", "Used: fire pot"),
    (OGRE + "throw pot at wagons", "would do nothing to it"),
    ("w/s/w/take/use oil on lantern", "Your mana grows by 4"),
    (RICH + "buy sword and salve", "boar sword'.\nBought for 15 gold: honey salve"),
    (RICH + "buy sword/equip sword", "Equipped: boar sword"),
    (RICH + "purchase a whetstone", "Bought for 15 gold: whetstone"),
    ("w/take purse", "You gain 15 gold"),
    ("w/take 15 gold", "You gain 15 gold"),
    ("w/take coins", "You gain 15 gold"),
    ("w/s/take basket", "You now have: honey salve"),
    ("go market/list", "Boar sword, 45 gold"),
    ("go market/back", "Lastwell Square\nYou can 'talk'"),
    ("go nest", "not found the way"),
    ("w/n/n/go square", "Roofless Farm\nHere to 'take': 15 gold.\nWays"),
    ("w, n, w, attack", "The quarry ogre: 56/56. You: health 44/44, mana 20/20.\n\n"),
    ("exits", "> exits\nWays: east"),
    ("e/again", "Toll Bridge\nThe toll-keeper"),
    ("wait", "Nothing in this story moves"),
    ("hint", "draws you this way: west"),
    ("drop sword", "room for everything"),
    ("sell sword", "gold to spare"),
    ("e/n/n/unlock door", "Still alive: the quarry ogre"),
    ("examine me", "> examine me\nKnight of the Lantern"),
    ("help cast", "> help cast\nCast: a spell"),
    ("x well", "given a lid"),
    ("e/n/n/look boulder", "An ogre rolled the boulder"),
    ("go market/talk to smith", "The smith: The sword first"),
    ("go market/ask smith about wyvern", "Hide like a boot"),
    ("w/n/burn brambles with ember/take brandy", "You now have: plum brandy"),
])
def test_the_knights_quest_understands(lines, answer):
    assert answer in told(KNIGHT, lines)


LADDER = "w/take/open drawer/take/go pond/oil wheel/give pin to angler/take/e/give goose weed/e/"
STAIRS = LADDER + "take/go square/n/e/say shadow/e/take/w/n/"


@pytest.mark.parametrize("lines, answer", [
    ("use brass key on cellar", "You have no 'brass key'."),
    ("w/take/use brass key on cellar", "You have no 'brass key'.\nFor 'use' you have: oil can."),
    ("use key on door", "You have no 'key'."),
    ("give mayor the bun", "You have no 'bun'."),
    ("e/give bun to baker", "That is for sale"),
    ("w/use oil on drawer", "You would have to 'take' that first."),
    ("cast frost on tower", "You know no spell called 'frost'."),
    ("w/open drawer with crowbar", "You have no 'crowbar'."),
    ("w/smash drawer with crowbar", "You have no 'crowbar'."),
    ("w/take/use oil on square", "That would do nothing there."),
    ("go up", "Say which way by the compass, or name a room.\nWays: north"),
    ("go downstairs", "Say which way by the compass"),
    ("w/go out", "Clock Square"),
    ("climb fountain", "A stone fish"),
    ("climb ladder", "You see no 'ladder' here"),
    (LADDER + "climb ladder", "You would have to 'take' that first."),
    (STAIRS + "climb ladder", "You are carrying that; 'use' it"),
    (STAIRS + "go through hatch", "The hatch is twice your height"),
    (STAIRS + "use ladder/climb up the ladder", "Belfry\nThe bell hangs"),
    (LADDER + "wake sexton", "The sexton: Take the ladder"),
    (LADDER + "wake the sexton up", "The sexton: Take the ladder"),
    (LADDER + "pick ladder up", "You now have: ladder."),
    ("lock door", "The great hand is trembling"),
    ("lok mayor", "His chain of office"),
])
def test_the_clock_answers_the_last_line_aptly(lines, answer):
    assert told(CLOCK, lines).rpartition("\n> ")[2].partition("\n")[2].startswith(answer)


def test_the_clock_is_started_in_plain_words():
    story = told(CLOCK, "ask mayor about the key/go workshop/read note/open drawer/take all/"
                 "go pond/oil wheel/give pin to angler/take key and weed/e/feed goose the weed/"
                 "e/take ladder/go bakery/buy a bun/w/unlock door/n/w/give archivist the bun/"
                 "ask her about owl/e/say shadow/e/get lamp/back/climb stairs/"
                 "put ladder under hatch/e/knock on the door/e")
    assert "Go and say" in story and "You have won." in story
