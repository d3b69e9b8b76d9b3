"""Exported pages under fingers, and on screens of several sizes."""
import pytest

from support.browser import use_screen
from support.page import HOOK, write_pack
from support.programs import SOURCE, mazekit, wait_for, write_level

VIEW = """const done = arguments[0];
unpack('contents').json().then(({levels}) => {
    const {cell, size, scrolls} = new View(board, levels[0].rows, {x: 1, y: 1});
    done({cell: cell / devicePixelRatio, size, scrolls});
});"""
COUNT_MARKS = """window.marks = {ring: 0, arrow: 0};
for (const name in marks) {
    const draw = Sprites.prototype[name];
    Sprites.prototype[name] = function(...values) { marks[name]++; draw.apply(this, values); };
}"""


def touch(page, *fingers):
    """Each finger is its start and its way in each of three steps."""
    for step, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"]):
        points = [{"x": x + step * across, "y": y + step * down, "id": index}
                  for index, ((x, y), (across, down)) in enumerate(fingers) if kind != "touchEnd"]
        page.browser.execute_cdp_cmd("Input.dispatchTouchEvent",
                                     {"type": kind, "touchPoints": points})


def middle_of(page, selector):
    return page.run("const box = document.querySelector(arguments[0]).getBoundingClientRect();"
                    "return [box.x + box.width / 2, box.y + box.height / 2]", selector)


def make_field(width, height, filling):
    rows = [["#", *filling * (width - 2), "#"] for _ in range(height)]
    rows[0] = rows[-1] = "#" * width
    rows[1][1], rows[1][-2], rows[-2][1], rows[-2][-2], rows[2][2] = "1234@"
    return "".join("".join(row) + "\n" for row in rows)


def test_a_swipe_steers_wherever_it_starts(phone, tmp_path):
    phone.open(write_level(tmp_path / "hook", "######\n#@####\n#1324#\n######\n######\n"))
    assert phone.run("return document.documentElement.scrollWidth") == 390
    phone.click("Play")
    touch(phone, (middle_of(phone, "h1"), (2, 15)))
    phone.wait_for("score", "10")
    touch(phone, (middle_of(phone, "footer"), (15, -3)))
    phone.wait_for("heading", "You win!")


def test_a_tap_stops_berkeleys_player_and_a_best_may_be_negative(phone, tmp_path):
    level = tmp_path / "trap.lay"
    level.write_text("%%%%%%%%%%%%%%%%%%%%\n%P              G .%\n%%%%%%%%%%%%%%%%%%%%\n")
    phone.open(level)
    assert (phone.text("best"), phone.text("touch")) == ("–", "Swipe to steer, and tap to stop.")
    phone.click("Play")
    # The maze is turned, so its right is the screen's bottom.
    touch(phone, ((200, 600), (0, 15)))
    phone.wait_for("score", "-")
    touch(phone, ((200, 600), (0, 0)))
    phone.wait_for("heading", "Game over")
    replay, score = phone.save_replay(), phone.text("score")
    assert " right\n" in replay.read_text() and " stop\n" in replay.read_text()
    assert mazekit("verify", level, replay).stdout.endswith(f" lost {score}\n")
    assert int(score) < -500
    phone.load()
    assert phone.text("best") == score


def test_dragging_the_list_of_mazes_scrolls_it(phone, tmp_path):
    phone.open(write_pack(tmp_path / "pack", *[HOOK] * 40))
    phone.click("Or play one maze")
    touch(phone, ((195, 600), (0, -60)))
    wait_for(lambda: phone.run("return card.scrollTop") > 50, "the list to scroll")
    assert phone.text("heading") == "pack"


@pytest.mark.parametrize("part", ["h1", "footer"])
def test_a_pinch_zooms_a_card_but_never_a_running_game(phone, tmp_path, part):
    def pinch(x, y):
        touch(phone, ((x - 10, y), (-25, 0)), ((x + 10, y), (25, 0)))
        phone.browser.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    phone.open(write_level(tmp_path / "hook", make_field(20, 20, ".")))
    place = middle_of(phone, part)
    pinch(*place)
    wait_for(lambda: phone.run("return visualViewport.scale") > 1, "the card to zoom")
    phone.run("document.querySelector('#buttons button').click()")
    wait_for(lambda: phone.run("return visualViewport.scale") == 1, "the zoom to be undone")
    pinch(*place)
    assert phone.run("return visualViewport.scale") == 1


@pytest.mark.parametrize("level", ["07-speedway", "10-cathedral", "00-cabinet/09-jackpot"])
def test_a_wide_maze_uses_a_phones_screen(phone, level):
    phone.open(SOURCE / "levels" / level)
    view = phone.browser.execute_async_script(VIEW)
    assert not view["scrolls"] and view["cell"] >= 12
    assert view["size"][0] * view["size"][1] * view["cell"] ** 2 > 0.45 * 390 * 844


def test_cells_never_shrink_as_the_screen_grows(page, tmp_path):
    page.open(write_level(tmp_path / "field", make_field(101, 101, ".")))
    cells = []
    for screen in ((800, 600), (1280, 800), (1920, 1040), (2560, 1440), (3840, 2160)):
        use_screen(page.browser, *screen, False)
        cells.append(page.browser.execute_async_script(VIEW)["cell"])
    assert cells == sorted(cells) and cells[0] >= 16


@pytest.mark.parametrize("side, filling, marks",
                         [(101, " ", {"ring", "arrow"}), (101, ".", {"ring"}), (15, " ", set())])
def test_a_scrolling_maze_marks_the_player_and_the_last_coins(phone, tmp_path, side, filling,
                                                              marks):
    phone.open(write_level(tmp_path / "field", make_field(side, side, filling)))
    assert int(phone.text("coins")) == (4 if filling == " " else 99 * 99 - 1)
    phone.run(COUNT_MARKS + "dispatchEvent(new Event('resize'))")
    assert {name for name, count in phone.run("return marks").items() if count} == marks
