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


def mazekit_levels(home: Path) -> list[Path]:
    return [write_level(home / f"{mode}-{pace}-{seed}", make_maze(28, 31, seed, clearance=5),
                        GHOST_MODE=mode, GHOST_SPEED=pace)
            for mode in MODES for pace in GHOST_PACES for seed in SEEDS]


def arcade_levels(home: Path) -> list[Path]:
    return [write_level(home / f"arcade-{level}-{seed}", make_maze(28, 31, seed, clearance=5),
                        GAME="arcade", ARCADE_LEVEL=level)
            for level in (1, 5) for seed in SEEDS]


def full_ratings(table: Table, game: str, levels: list[Path]) -> None:
    for threads, options in THREADS.items():
        ratings = [timed_rating(level, *options) for level in levels]
        times = [milliseconds for milliseconds, _ in ratings]
        if any(games != 200 for _, games in ratings):
            raise BenchError("a rating stopped short of 200 games")
        name = f"200 games of {game}, {threads}"
        table.row(f"{name}: median", statistics.median(times), "ms")
        table.row(f"{name}: worst", max(times), "ms", target=Target("<", 1000))


def worst_cases() -> dict[str, tuple[str, dict[str, int | str]]]:
    """Levels whose rating cannot finish, each for a reason of its own."""
    largest, crowded = make_maze(1024, 1024, seed=1), make_maze(1024, 1024, seed=1, ghosts=5000)
    return {
        "1024x1024": (largest, {}),
        "1024x1024, Smart": (largest, {"GHOST_MODE": "Smart", "GHOST_SPEED": 1}),
        "1024x1024, 5,000 ghosts, 999 lives": (crowded, {"GHOST_SPEED": 2, "PLAYER_LIVES": 999}),
        "1024x1024, arcade": (largest, {"GAME": "arcade"}),
        "1024x1024, arcade, 5,000 ghosts": (crowded, {"GAME": "arcade", "PLAYER_LIVES": 999}),
        "85x85, Smart, 999 lives": (make_maze(85, 85, seed=1, ghosts=8),
                                    {"GHOST_MODE": "Smart", "GHOST_SPEED": 1, "PLAYER_LIVES": 999}),
        "101x101, 1,000 ghosts, 999 lives": (make_maze(101, 101, seed=1, ghosts=1000),
                                             {"PLAYER_LIVES": 999, "FRAME_MS": 50}),
        "28x31, 1,000 ticks a step": (make_maze(28, 31, seed=1),
                                      {"PLAYER_SPEED": 1000, "GHOST_SPEED": 1000}),
    }


def run(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        full_ratings(table, "mazekit", mazekit_levels(home))
        full_ratings(table, "arcade", arcade_levels(home))
        for name, (maze, settings) in worst_cases().items():
            level = write_level(home / "worst", maze, **settings)
            table.row(name, timed_rating(level)[0], "ms", target=Target("<", 5000))
