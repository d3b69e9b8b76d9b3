"""Exported pages in a real browser, from a file: address."""
import json
import shutil

import pytest
from selenium.webdriver import Keys

from support.page import CORRIDOR, HOOK, write_pack
from support.programs import CASES, SOURCE, mazekit, wait_for, write_level

RECORDED = [*sorted(path.with_name("Proof.replay") for path in SOURCE.glob("levels/*/Map.txt")),
            *sorted(CASES.glob("replays/*/game.replay"))]
PLAY_BACK = """
const [seed, inputs, ticks, done] = arguments;
Promise.all([Core.load(), unpack('contents').json()]).then(([core, contents]) => {
    const game = new Game(core, contents.levels[0], seed);
    let time = performance.now();
    while (game.now.ticks < ticks && game.now.phase !== 'over') {
        const index = DIRECTIONS.findIndex(({name}) => name === inputs[game.now.ticks + 1]);
        if (index >= 0) core.exports.game_steer(index, time);
        time = game.update(time);
    }
    const replay = game.replay();
    done(Game.restore(replay, (again) => new Game(core, contents.levels[0], again)).replay());
});
"""


@pytest.mark.parametrize("replay", RECORDED, ids=lambda path: path.parent.name)
def test_a_recorded_game_ends_as_in_verify_also_once_it_is_restored(page, replay):
    lines = dict(line.split(" ", 1) for line in replay.read_text().splitlines())
    page.open(replay.parent, "--difficulty", lines["difficulty"])
    played = page.browser.execute_async_script(PLAY_BACK, int(lines["seed"]), lines,
                                               int(lines["end"].split()[0]))
    assert played.splitlines(True)[-1] == mazekit("verify", replay.parent, replay).stdout


def test_keys_give_a_replay_that_verifies_and_a_best_that_stays(page, tmp_path):
    level = write_level(tmp_path / "hook", HOOK)
    page.open(level)
    page.press(Keys.ENTER)
    page.press("s")
    page.wait_for("score", "10")
    page.press(Keys.ARROW_RIGHT)
    page.wait_for("heading", "You win!")
    replay = page.save_replay()
    verified = mazekit("verify", level, replay)
    assert verified.returncode == 0 and verified.stdout.endswith(" won 70\n")
    rating = mazekit("rate", level, "--replays", replay.parent, "--games=3", "--format=json")
    assert json.loads(rating.stdout)["people"]["wins"] == 1
    page.browser.refresh()
    page.wait_for("best", "70")


def test_an_arcade_run_speeds_up_with_the_place_in_the_pack(page, tmp_path):
    pack = tmp_path / "pack"
    for name in ("one", "two"):
        write_level(pack / name, "###########\n#13....24@#\n###########\n", "GAME arcade\n")
    (pack / "Pack.ini").write_text("[Pack]\nLevels=one;two\n")
    page.open(pack)
    page.click("Play")
    page.press("a")
    page.wait_for("name", "2/2")
    page.press("a")
    page.wait_for("heading", "You cleared every maze!")
    replay = page.save_replay()
    first, second, _ = (int(line.split()[1]) for line in replay.read_text().splitlines()
                        if line.startswith("end "))
    assert second < first
    assert mazekit("verify", pack, replay).returncode == 0


def test_a_hidden_page_pauses(page):
    level = SOURCE / "levels" / "02-orchard"
    page.open(level)
    page.press(Keys.ENTER)
    page.press("a")
    wait_for(lambda: page.text("score") != "0", "a coin")
    first = page.browser.current_window_handle
    page.browser.switch_to.new_window("tab")
    page.browser.close()
    page.browser.switch_to.window(first)
    page.wait_for("heading", "Paused")
    assert mazekit("verify", level, page.save_replay()).returncode == 0


def test_a_pack_is_a_run_without_its_quests(page, tmp_path):
    pack = tmp_path / "pack"
    write_level(pack / "one", CORRIDOR)
    write_level(pack / "two", CORRIDOR.replace("..", ". "))
    shutil.copytree(SOURCE / "levels" / "14-night-shift", pack / "quest")
    (pack / "Pack.ini").write_text("[Pack]\nLevels=one;quest;two\nLives=1\nExtraLifeEvery=50\n")
    assert "quest is left out" in page.open(pack)
    page.click("Play")
    page.press("d")
    page.wait_for("name", "2/2")
    assert (page.text("score"), page.text("lives")) == ("60", "●●")
    page.press("d")
    page.wait_for("heading", "You cleared every maze!")
    assert page.text("tally").split() == ["one", "60", "two", "50"]
    replay = page.save_replay()
    verified = mazekit("verify", pack, replay)
    assert verified.returncode == 0 and verified.stdout.endswith(" won 110\n"), verified.stderr
    rating = mazekit("rate", pack / "two", "--replays", replay.parent, "--games=3", "--format=json")
    assert json.loads(rating.stdout)["people"]["games"] == 1
    page.click("Menu")
    page.click("Or play one maze")
    page.click("two")
    page.wait_for("lives", "●●●")


def reach_the_second_maze(page):
    """Its first ticks are played too, so that there is a place to come back to."""
    page.click("Play")
    page.press("d")
    page.wait_for("name", "2/2")
    page.press("s")
    page.wait_for("score", "70")


def test_a_run_goes_on_at_the_same_tick_after_its_tab_has_closed(page, tmp_path):
    pack = write_pack(tmp_path / "pack", CORRIDOR, HOOK)
    first = page.browser.current_window_handle
    page.browser.switch_to.new_window("tab")
    page.open(pack)
    reach_the_second_maze(page)
    page.browser.close()
    page.browser.switch_to.window(first)
    page.load()
    assert [page.text(name) for name in ("score", "lives", "coins")] == ["70", "●●●", "6"]
    page.click("Continue")
    page.press("p")
    before = page.save_replay().read_text()
    page.click("Menu")
    # Both happen before a frame can, so no tick passes between them.
    page.run("document.querySelector('#buttons button').click(); pause.click()")
    assert page.save_replay().read_text() == before
    page.click("Resume")
    page.press("d")
    page.wait_for("text", "Score 130\nA new best!")
    assert mazekit("verify", pack, page.save_replay()).stdout.endswith(" won 130\n")
    page.click("Menu")
    assert page.text("buttons") == "Play"


def test_a_single_maze_leaves_the_saved_run_alone(page, tmp_path):
    page.open(write_pack(tmp_path / "pack", CORRIDOR, HOOK))
    reach_the_second_maze(page)
    page.press("p")
    for label in ("Menu", "Or play one maze", "maze-1"):
        page.click(label)
    page.press("d")
    page.wait_for("heading", "You win!")
    page.click("Menu")
    assert "Continue" in page.text("buttons") and page.text("score") == "70"


@pytest.mark.parametrize("damage", ["'{'", "saved.replace('quit 10', 'quit 9000')"])
def test_a_damaged_saved_run_is_not_offered(page, tmp_path, damage):
    page.open(write_pack(tmp_path / "pack", CORRIDOR, HOOK))
    reach_the_second_maze(page)
    page.press("p")
    page.run("const key = Object.keys(localStorage).find((each) => each.includes('saved'));"
             f"const saved = localStorage[key]; localStorage[key] = {damage}")
    page.load()
    assert (page.text("buttons"), page.text("score")) == ("Play", "0")


def test_without_storage_the_game_plays_and_says_so(page, tmp_path):
    block = page.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {
        "source": "Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})"})
    try:
        page.open(write_pack(tmp_path / "pack", CORRIDOR, HOOK))
    finally:
        page.browser.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", block)
    assert "blocks storage" in page.text("warning")
    reach_the_second_maze(page)
    page.press("p")
    page.click("Menu")
    assert "Continue" in page.text("buttons") and page.text("best") == "70"


def test_a_best_of_release_0_2_is_still_shown(page, tmp_path):
    page.open(write_level(tmp_path / "hook", HOOK))
    page.run("localStorage['mazekit-best-1 game normal a31a2bc991facf67'] = '1234'")
    page.load()
    assert page.text("best") == "1234"


def test_a_game_that_release_0_3_saved_goes_on(page, tmp_path):
    replay = "mazekit-replay 1\nkind maze\nseed 7\ndifficulty normal\n1 down\nend 40 quit 10\n"
    page.open(write_level(tmp_path / "hook", HOOK))
    page.run("localStorage['mazekit-saved-1 game normal a31a2bc991facf67'] = arguments[0]",
             json.dumps({"toBeat": None, "replays": [replay]}))
    page.load()
    assert "Continue" in page.text("buttons") and page.text("score") == "10"


def test_a_pause_on_the_last_coin_keeps_the_new_best(page, tmp_path):
    page.open(write_level(tmp_path / "level", CORRIDOR))
    page.run("new MutationObserver(() => coins.textContent === '0' && queueMicrotask("
             "() => pause.click())).observe(coins, {childList: true})")
    page.click("Play")
    page.press("d")
    page.wait_for("heading", "Paused")
    page.click("Resume")
    page.wait_for("text", "A new best!")


def test_an_extra_life_is_told_above_the_maze(page, tmp_path):
    pack = write_pack(tmp_path / "pack", CORRIDOR)
    (pack / "Pack.ini").write_text("[Pack]\nLevels=maze-1\nExtraLifeEvery=20\n")
    page.open(pack)
    page.run("window.told = []; new MutationObserver((changes) => changes.forEach(({target}) => "
             "target.textContent === 'An extra life!' && told.push(target.parentNode.tagName)))"
             ".observe(document.body, {childList: true, subtree: true})")
    page.click("Play")
    page.press("d")
    page.wait_for("heading", "You cleared")
    assert set(page.run("return told")) == {"HEADER"}


def test_a_card_takes_keys_as_any_page_does(page, tmp_path):
    page.open(write_pack(tmp_path / "-pack", *[HOOK] * 40))
    page.click("Or play one maze")
    page.press(Keys.ARROW_DOWN)
    wait_for(lambda: page.run("return card.scrollTop") > 0, "the list to scroll")
    page.click("Play")
    page.press(Keys.SPACE)
    page.wait_for("heading", "Paused")
    assert page.save_replay(press=Keys.SPACE).name.startswith("pack-")
    assert page.text("heading") == "Paused"


COUNT_SOUNDS = """window.sounds = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function() { sounds++; start.call(this); };"""


def test_sounds_follow_the_game_until_they_are_muted_for_good(page, tmp_path):
    def count_sounds_of_a_win():
        page.run(COUNT_SOUNDS)
        page.click("Play")
        page.press("d")
        page.wait_for("heading", "You win!")
        return page.run("return sounds")

    page.open(write_level(tmp_path / "level", CORRIDOR))
    assert count_sounds_of_a_win() >= 3
    page.click("Mute")
    page.load()
    assert page.find("Mute").get_attribute("aria-pressed") == "true"
    assert count_sounds_of_a_win() == 0


def test_a_page_names_its_difficulty_but_not_its_files_suffix(page, tmp_path):
    level = tmp_path / "v1.trap.lay"
    level.write_text("%%%%%%\n%P  .%\n%%%%%%\n")
    page.open(level, "--difficulty", "hard")
    assert page.browser.title == page.text("name") == "v1.trap"
    assert "is hard" in page.text("text") and "is hard" in page.text("rules")


def test_the_page_of_a_shipped_pack_is_under_120_kb(tmp_path):
    for pack in (SOURCE / "levels", SOURCE / "levels" / "00-cabinet"):
        assert mazekit("export", pack, "-o", tmp_path / "a.html", "--force").returncode == 0
        assert (tmp_path / "a.html").stat().st_size < 120_000


@pytest.mark.parametrize("name", ["</script>",
                                  '<!--<script></title><img src=x>"\\&lt; @CONTENTS@ $& ž'])
def test_a_name_stays_text(page, tmp_path, name):
    page.open(write_level(tmp_path / "level", CORRIDOR, f"NAME {name}\nAUTHOR {name}\n"))
    assert [page.browser.title, page.text("heading"), page.text("name"), page.text("text")] == [
        name, name, name, f"by {name}"]


@pytest.mark.parametrize("what, status, words", [
    ("broken", 1, "player-missing"), ("pack", 1, "broken: "), (".", 2, "Pack.ini"),
    (SOURCE / "levels" / "14-night-shift", 2, "only mazes"), (SOURCE / "dev", 1, "not-a-maze"),
])
def test_what_cannot_be_played_is_not_exported(tmp_path, what, status, words):
    for folder in ("broken", "pack/broken"):
        write_level(tmp_path / folder, CORRIDOR.replace("@", "."))
    (tmp_path / "pack" / "Pack.ini").write_text("[Pack]\nLevels=broken\n")
    done = mazekit("export", what, "-o", "game.html", cwd=tmp_path)
    assert done.returncode == status and words in done.stderr
    assert not (tmp_path / "game.html").exists()
