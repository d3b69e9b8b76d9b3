"""What mazekit-play costs while playing and while idle, beside pacman4console."""
import re
import shutil
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from .build import SOURCE, BenchError, program
from .mazes import make_maze, write_level
from .table import Table, Target
from .terminal import Running, Usage, start

PLAY = "runtime/mazekit-play"
RIVAL = Path("/usr/games/pacman4console")
PLAY_SECONDS, IDLE_SECONDS, SETTLE_SECONDS = 6, 3, 0.5
TICK_SECONDS = 0.03
REPAINT = "\f"
STEERING = "aaawwwdddsss"


@dataclass(frozen=True)
class Costs:
    playing: Usage
    paused: Usage
    megabytes: float


def play_then_pause(game: Running) -> Costs:
    playing = game.measure(PLAY_SECONDS, STEERING)
    game.press("p")
    game.wait_for("paused")
    game.read_for(SETTLE_SECONDS)
    return Costs(playing, game.measure(IDLE_SECONDS), game.peak_megabytes())


def our_costs(home: Path) -> tuple[Costs, int]:
    """The costs, and the bytes that drawing the whole screen takes."""
    level = shutil.copytree(SOURCE / "levels" / "08-compass", home / "levels" / "compass")
    with start([program(PLAY), "--seed=1", level], home) as game:
        game.wait_for("score")
        game.read_for(SETTLE_SECONDS)
        costs = play_then_pause(game)
        game.press(REPAINT)
        return costs, len(game.read_for(SETTLE_SECONDS))


def rival_costs(home: Path) -> Costs | None:
    if not RIVAL.exists():
        return None
    # Naming a level skips its title animation.
    with start([RIVAL, "--level=1"], home) as game:
        game.wait_for("score")
        game.read_for(2)
        return play_then_pause(game)


def compare(table: Table, ours: Costs, rival: Costs | None) -> None:
    table.row("Playing: share of a core", ours.playing.core_percent, "%",
              baseline=rival.playing.core_percent if rival else None, target=Target("<", 1))
    table.row("Playing: output", ours.playing.bytes_per_second, "B/s",
              baseline=rival.playing.bytes_per_second if rival else None)
    table.row("Playing: peak memory", ours.megabytes, "MB",
              baseline=rival.megabytes if rival else None, target=Target("<", 10))
    table.row("Paused: share of a core", ours.paused.core_percent, "%",
              baseline=rival.paused.core_percent if rival else None)
    # The rival never sleeps, so it has no wake-ups to count.
    table.row("Paused: wake-ups", ours.paused.wakeups_per_second, "/s", target=Target("<=", 0))


def crowd(table: Table, home: Path) -> None:
    # A catch stops the clock, so no ghost starts near enough to make one.
    maze = make_maze(255, 255, seed=1, ghosts=1000, clearance=90)
    level = write_level(home / "crowd", maze, GHOST_MODE="Smart", GHOST_SPEED=5, SCATTER_MODE_DUR=0)
    replay = home / "crowd.replay"
    with start([program(PLAY), "--seed=1", "--record", replay, level], home) as game:
        game.wait_for("score")
        began = time.monotonic()
        usage = game.measure(PLAY_SECONDS, "awds")
        megabytes = game.peak_megabytes()
        due = (time.monotonic() - began) / TICK_SECONDS
        game.interrupt()
    end = re.search(r"^end (\d+)", replay.read_text() if replay.exists() else "", re.MULTILINE)
    if not end:
        raise BenchError("the crowded game left no replay to count ticks in")
    table.row("1,000 Smart ghosts: ticks on time", 100 * int(end[1]) / due, "%",
              target=Target(">=", 98))
    table.row("1,000 Smart ghosts: share of a core", usage.core_percent, "%")
    table.row("1,000 Smart ghosts: peak memory", megabytes, "MB")


def runs(table: Table, home: Path) -> None:
    """On Compass, whose four ghosts move, as the first level of a pack."""
    pack = home / "levels"
    (pack / "Pack.ini").write_text("[Pack]\nLevels=compass\nLives=99\nExtraLifeEvery=1000\n")
    for size, limit in (((80, 24), 1), ((200, 60), 2)):
        with start([program(PLAY), "--seed=1", SOURCE / "levels/00-cabinet/07-pinball"], home,
                   size) as game:
            game.wait_for("score")
            table.row("The arcade game at {}x{}: share of a core".format(*size),
                      game.measure(PLAY_SECONDS, STEERING).core_percent, "%",
                      target=Target("<", limit))
        name = "A run at {}x{}".format(*size)
        with start([program(PLAY), "--seed=1", pack], home, size) as game:
            game.wait_for("trivial")
            game.read_for(SETTLE_SECONDS)
            table.row(f"{name}: wake-ups in its list",
                      game.measure(IDLE_SECONDS).wakeups_per_second, "/s", target=Target("<=", 0))
            game.press("\r")
            game.wait_for("score")
            costs = play_then_pause(game)
        table.row(f"{name}: share of a core", costs.playing.core_percent, "%",
                  target=Target("<", limit))
        table.row(f"{name}: wake-ups when paused", costs.paused.wakeups_per_second, "/s",
                  target=Target("<=", 0))


def menu(table: Table, home: Path) -> None:
    with start([program(PLAY)], home) as game:
        game.wait_for("settings")
        game.read_for(SETTLE_SECONDS)
        table.row("Menu: wake-ups", game.measure(IDLE_SECONDS).wakeups_per_second, "/s",
                  target=Target("<=", 0))


def run(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        ours, repaint_bytes = our_costs(home)
        compare(table, ours, rival_costs(home))
        table.row("A second's output, beside one full repaint", ours.playing.bytes_per_second, "B",
                  baseline=repaint_bytes, target=Target("<", 1, of_ratio=True))
        runs(table, home)
        crowd(table, home)
        menu(table, home)
