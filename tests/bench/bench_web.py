"""The size of a web page with one maze, how soon it shows that, and its frames on a large one."""
import importlib
import statistics
import subprocess
import tempfile
from pathlib import Path

from .build import program
from .mazes import make_maze, write_level
from .table import Table, Target

FIRST_FRAME = """new PerformanceObserver((marks) => arguments[0](marks.getEntries()[0].startTime))
    .observe({type: 'mark', buffered: true});"""

# The player turns every half second, so that new parts of the maze keep scrolling in. The count
# starts after a moment, since the first frame draws the whole view while the game still waits.
COUNT_FRAMES = """const done = arguments[0], times = [];
const keys = ['KeyD', 'KeyS', 'KeyD', 'KeyW', 'KeyA', 'KeyS'];
document.querySelector('#buttons button').click();
setTimeout(() => requestAnimationFrame(function count(time) {
    times.push(time);
    const code = keys[Math.floor(times.length / 30) % keys.length];
    document.dispatchEvent(new KeyboardEvent('keydown', {code}));
    if (time - times[0] < 8000) requestAnimationFrame(count);
    else done(card.hidden ? (times.length - 1) * 1000 / (time - times[0]) : 0);
}), 300);"""


def export(folder: str, side: tuple[int, int]) -> Path:
    page = Path(folder, "game.html")
    level = write_level(Path(folder, f"level-{side[0]}"), make_maze(*side, seed=1), PLAYER_LIVES=99)
    subprocess.run([program("validator/mazekit"), "export", level, "-o", page, "--force"],
                   check=True, stdout=subprocess.DEVNULL)
    return page


def run(table: Table) -> None:
    # The tests' helpers have no annotations for mypy to follow.
    support = importlib.import_module("support.browser")
    with tempfile.TemporaryDirectory() as folder:
        page = export(folder, (28, 31))
        table.row("A page with a 28x31 maze", page.stat().st_size / 1000, "kB",
                  target=Target("<", 120))
        times = []
        for _ in range(5):
            with support.chromium() as browser:
                browser.get("about:blank")
                browser.get(page.as_uri())
                times.append(browser.execute_async_script(FIRST_FRAME))
        table.row("First frame in a new browser, median", statistics.median(times), "ms",
                  target=Target("<", 300))
        page = export(folder, (101, 101))
        for screen in ((390, 844, True), (1920, 1040, False)):
            with support.chromium() as browser:
                support.use_screen(browser, *screen)
                browser.get(page.as_uri())
                browser.execute_async_script(FIRST_FRAME)
                table.row("Frames on 101x101 at {}x{}".format(*screen),
                          browser.execute_async_script(COUNT_FRAMES), "/s", target=Target(">=", 59))
