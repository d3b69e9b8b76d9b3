"""The page in the two engines that the quick tests leave out."""
import pytest
from selenium.webdriver import Keys

from support import browser, window
from support.page import CORRIDOR, HOOK, Page, write_pack
from support.programs import wait_for

CATCH_ERRORS = "window.errors = []; addEventListener('error', ({message}) => errors.push(message))"
HAS_YELLOW = """const {data} = board.getContext('2d').getImageData(0, 0, board.width, board.height);
return new Uint32Array(data.buffer).includes(0xff1fddff);"""


@pytest.mark.parametrize("start", [browser.firefox, browser.webkit])
def test_a_run_is_paused_left_continued_and_won(start, tmp_path):
    with window.desktop(), start() as driver:
        page = Page(driver, tmp_path)
        page.open(write_pack(tmp_path / "pack", CORRIDOR, HOOK))
        assert page.run(HAS_YELLOW) and page.text("warning") == ""
        page.click("Play")
        page.press("d")
        page.wait_for("name", "2/2")
        page.press(Keys.ARROW_DOWN)
        page.wait_for("score", "70")
        page.press(Keys.SPACE)
        page.wait_for("heading", "Paused")
        page.press(Keys.SPACE)
        wait_for(lambda: page.text("heading") == "", "the game to go on")
        page.load()
        page.run(CATCH_ERRORS)
        page.click("Continue")
        page.press(Keys.ARROW_RIGHT)
        page.wait_for("heading", "You cleared every maze!")
        assert page.text("score") == page.text("best") == "130"
        assert page.run("return window.errors") == []
