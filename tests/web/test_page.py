"""Exported pages in a real browser, from a file: address."""
import json
import shutil

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from support.browser import chromium, requests, use_screen
from support.programs import CASES, SOURCE, mazekit, wait_for, write_level

CORRIDOR = "#########\n#@13..24#\n#########\n"
HOOK = "#########\n#@#######\n#13...24#\n#########\n#########\n"
RECORDED = [*sorted(path.with_name("Proof.replay") for path in SOURCE.glob("levels/*/Map.txt")),
            *sorted(CASES.glob("replays/*/game.replay"))]
PLAY_BACK = """
const [seed, inputs, ticks, done] = arguments;
const contents = JSON.parse(document.getElementById('contents').textContent);
Core.load(contents.core).then((core) => {
    const game = new Game(core, contents.levels[0], seed);
    let time = performance.now();
    while (game.now.ticks < ticks && game.now.phase !== 'over') {
        const index = DIRECTIONS.findIndex(({name}) => name === inputs[game.now.ticks + 1]);
        if (index >= 0) core.exports.game_steer(index, time);
        time = game.update(time);
    }
    done(game.replay());
});
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


class Page:
    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder

    def open(self, level, *options, screen=(1280, 800, False)):
        path = self.folder / "game.html"
        done = mazekit("export", level, "-o", path, "--force", *options)
        assert done.returncode == 0, done.stderr
        use_screen(self.browser, *screen)
        self.browser.get("about:blank")
        requests(self.browser)
        self.browser.get(path.as_uri())
        wait_for(lambda: self.text("score") == "0", "the page to start")
        return done.stdout

    def text(self, name):
        return self.browser.find_element(By.ID, name).text

    def wait_for(self, name, text):
        wait_for(lambda: text in self.text(name), f"{text!r} in #{name}")

    def press(self, key):
        ActionChains(self.browser).send_keys(key).perform()

    def click(self, label):
        self.browser.find_element(By.XPATH, f"//*[text()='{label}']").click()

    def swipe(self, across, down):
        for step, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchEnd"]):
            points = [{"x": 200 + step * across, "y": 700 + step * down}] * (kind != "touchEnd")
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                         {"type": kind, "touchPoints": points})

    def save_replay(self):
        folder = self.folder / "replays"
        shutil.rmtree(folder, ignore_errors=True)
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(folder)})
        self.click("Save replay")
        return wait_for(lambda: next(folder.glob("*.replay"), None), "the download")


@pytest.fixture
def page(browser, tmp_path):
    yield Page(browser, tmp_path)
    assert [url for url in requests(browser)
            if not url.startswith(("data:", "blob:", (tmp_path / "game.html").as_uri()))] == []
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


@pytest.mark.parametrize("replay", RECORDED, ids=lambda path: path.parent.name)
def test_a_recorded_game_ends_as_in_verify(page, replay):
    lines = dict(line.split(" ", 1) for line in replay.read_text().splitlines())
    page.open(replay.parent, "--difficulty", lines["difficulty"])
    played = page.browser.execute_async_script(PLAY_BACK, int(lines["seed"]), lines,
                                               int(lines["end"].split()[0]))
    assert played.splitlines(True)[-1] == mazekit("verify", replay.parent, replay).stdout


def test_keys_give_a_replay_that_verifies_and_a_best_that_stays(page, tmp_path):
    level = write_level(tmp_path / "hook", HOOK)
    page.open(level)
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


def test_swipes_steer_on_a_phone(page, tmp_path):
    page.open(write_level(tmp_path / "hook", HOOK), screen=(390, 844, True))
    assert page.browser.execute_script("return document.documentElement.scrollWidth") == 390
    page.swipe(2, 25)
    page.wait_for("score", "10")
    page.swipe(25, -3)
    page.wait_for("heading", "You win!")


def test_a_tap_stops_berkeleys_player_and_a_best_may_be_negative(page, tmp_path):
    level = tmp_path / "trap.lay"
    level.write_text("%%%%%%%%%%%%%%%%%%%%\n%P              G .%\n%%%%%%%%%%%%%%%%%%%%\n")
    page.open(level, screen=(390, 844, True))
    assert (page.text("best"), page.text("touch")) == ("–", "Swipe to steer, and tap to stop.")
    page.swipe(25, 0)
    page.wait_for("score", "-")
    page.swipe(0, 0)
    page.wait_for("heading", "Game over")
    replay, score = page.save_replay(), page.text("score")
    assert " stop\n" in replay.read_text() and int(score) < -500
    assert mazekit("verify", level, replay).stdout.endswith(f" lost {score}\n")
    page.browser.refresh()
    page.wait_for("best", score)


def test_an_arcade_run_speeds_up_with_the_place_in_the_pack(page, tmp_path):
    pack = tmp_path / "pack"
    for name in ("one", "two"):
        write_level(pack / name, "###########\n#13....24@#\n###########\n", "GAME arcade\n")
    (pack / "Pack.ini").write_text("[Pack]\nLevels=one;two\n")
    page.open(pack)
    page.press("a")
    page.wait_for("name", "2/2")
    page.press("a")
    page.wait_for("heading", "You win!")
    replay = page.save_replay()
    first, second, _ = (int(line.split()[1]) for line in replay.read_text().splitlines()
                        if line.startswith("end "))
    assert second < first
    assert mazekit("verify", pack, replay).returncode == 0


def test_a_hidden_page_pauses(page):
    level = SOURCE / "levels" / "02-orchard"
    page.open(level)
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
    page.wait_for("heading", "You win!")
    replay = page.save_replay()
    verified = mazekit("verify", pack, replay)
    assert verified.returncode == 0 and verified.stdout.endswith(" won 110\n"), verified.stderr
    rating = mazekit("rate", pack / "two", "--replays", replay.parent, "--games=3", "--format=json")
    assert json.loads(rating.stdout)["people"]["games"] == 1
    page.click("Menu")
    page.click("Or play one maze")
    page.click("two")
    page.wait_for("lives", "●●●")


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
