"""How long `mazekit rate` takes, on mazes of the arcade's size and on the largest."""
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from .build import BenchError, program
from .mazes import make_maze, write_level
from .table import Table, Target

MODES = ("Normal", "Smart", "Arcade")
GHOST_PACES = (5, 10)
SEEDS = range(1, 4)
THREADS: dict[str, list[str]] = {"all cores": [], "one thread": ["--jobs=1"]}


def timed_rating(level: Path, *options: str) -> tuple[float, int]:
    """The milliseconds taken, and the games played."""
    began = time.perf_counter()
    result = subprocess.run([program("validator/mazekit"), "rate", level, "--format=json",
                             *options], capture_output=True, text=True)
    elapsed = time.perf_counter() - began
    if result.returncode != 0:
        raise BenchError(f"rating {level.name} failed: {result.stderr}")
    return 1000 * elapsed, json.loads(result.stdout)["games"]


def arcade_size(table: Table, home: Path) -> None:
    levels = [write_level(home / f"{mode}-{pace}-{seed}", make_maze(28, 31, seed, clearance=5),
                          GHOST_MODE=mode, GHOST_SPEED=pace)
              for mode in MODES for pace in GHOST_PACES for seed in SEEDS]
    for threads, options in THREADS.items():
        ratings = [timed_rating(level, *options) for level in levels]
        times = [milliseconds for milliseconds, _ in ratings]
        if any(games != 200 for _, games in ratings):
            raise BenchError("a rating stopped short of 200 games")
        table.row(f"200 games, {threads}: median", statistics.median(times), "ms")
        table.row(f"200 games, {threads}: worst", max(times), "ms", target=Target("<", 1000))


def run(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        arcade_size(table, home)
        largest = make_maze(1024, 1024, seed=1)
        for mode in ("Normal", "Smart"):
            level = write_level(home / "largest", largest, GHOST_MODE=mode)
            table.row(f"1024x1024, {mode}", timed_rating(level)[0], "ms")
