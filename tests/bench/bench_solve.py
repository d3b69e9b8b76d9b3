"""The solver on arcade-like mazes, and on the *Classic.lay files under $MAZEKIT_LAYOUTS."""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .baseline import COMMIT, build_baseline
from .build import BenchError, program
from .mazes import make_maze, write_level
from .table import Table, Target

MODES = ("Normal", "Smart", "Arcade")
MAZES = 20
TIME_LIMIT = 10
COLUMNS = (1, 4, 6, 9, 12, 15, 18, 21, 23, 26)
ROWS = (1, 5, 8, 11, 14, 17, 20, 23, 26, 29)
CORRIDORS = 122

Junction = tuple[int, int]
Corridor = tuple[Junction, Junction]


def is_all_loops(corridors: set[Corridor]) -> bool:
    """Every junction is joined to the rest, and none is a dead end."""
    neighbours: dict[Junction, list[Junction]] = {}
    for start, end in corridors:
        neighbours.setdefault(start, []).append(end)
        neighbours.setdefault(end, []).append(start)
    reached = [next(iter(neighbours))]
    for junction in reached:
        reached += [other for other in neighbours[junction] if other not in reached]
    return len(reached) == len(COLUMNS) * len(ROWS) and min(map(len, neighbours.values())) > 1


def arcade_maze(seed: int) -> str:
    """28x31 and symmetric, with four power-ups and four ghosts in a middle without coins."""
    corridors = {((a, y), (b, y)) for a, b in zip(COLUMNS, COLUMNS[1:]) for y in ROWS}
    corridors |= {((x, a), (x, b)) for a, b in zip(ROWS, ROWS[1:]) for x in COLUMNS}
    for start, end in random.Random(seed).sample(sorted(corridors), len(corridors)):
        images = sorted((27 - x, y) for x, y in (start, end))
        fewer = corridors - {(start, end), (images[0], images[1])}
        if len(corridors) > CORRIDORS and is_all_loops(fewer):
            corridors = fewer
    grid = [["#"] * 28 for _ in range(31)]
    for (left, top), (right, bottom) in corridors:
        for x in range(left, right + 1):
            for y in range(top, bottom + 1):
                grid[y][x] = " " if 8 < y < 20 and x not in (6, 21) else "."
    for y, pieces in {1: "12", 5: "oo", 23: "oo", 29: "34"}.items():
        grid[y][1], grid[y][26] = pieces[0], pieces[1]
    for y, pieces in {11: "56", 14: "78", 23: "@."}.items():
        grid[y][12], grid[y][15] = pieces[0], pieces[1]
    return "".join("".join(row) + "\n" for row in grid)


def classic_mazes(folder: Path) -> list[str]:
    """Those that make valid levels."""
    named = os.environ.get("MAZEKIT_LAYOUTS")
    mazes: list[str] = []
    for layout in sorted(Path(named).rglob("*Classic.lay")) if named else []:
        level = folder / f"classic-{len(mazes)}"
        done = subprocess.run([program("validator/mazekit"), "import", layout, "-o", level,
                               "--force"], capture_output=True, check=False)
        if done.returncode == 0:
            mazes.append((level / "Map.txt").read_text())
    return mazes


def time_solving(level: Path) -> tuple[float, int | None]:
    """The seconds taken, and the lives lost in the win."""
    start = time.perf_counter()
    done = subprocess.run([program("validator/mazekit"), "solve", "--format", "json", level],
                          capture_output=True, check=False)
    seconds = time.perf_counter() - start
    if not done.stdout:
        raise BenchError(done.stderr.decode())
    return seconds, json.loads(done.stdout).get("lives_lost")


def measure(table: Table, name: str, mazes: list[str], ghost_speed: int, folder: Path) -> None:
    runs = [time_solving(write_level(folder / "level", maze, GHOST_MODE=mode,
                                     GHOST_SPEED=ghost_speed))
            for maze in mazes for mode in MODES]
    flawless = [seconds if lost == 0 else float("inf") for seconds, lost in runs]
    name = f"{len(runs)} {name}, ghosts at {ghost_speed}"
    are_faster = ghost_speed < 5
    table.row(f"{name}: median", 1000 * statistics.median(flawless), "ms",
              target=None if are_faster else Target("<=", 100))
    table.row(f"{name}: worst", 1000 * max(seconds for seconds, _ in runs), "ms")
    table.row(f"{name}: won", 100 * statistics.mean(lost is not None for _, lost in runs), "%")
    table.row(f"{name}: flawless", 100 * statistics.mean(s <= TIME_LIMIT for s in flawless), "%",
              target=Target(">=", 100 * 5 / 6) if are_faster else None)


def measure_arcade(table: Table, mazes: list[str], folder: Path) -> None:
    for level in (1, 5):
        runs = [time_solving(write_level(folder / "level", maze, GAME="arcade", ARCADE_LEVEL=level))
                for maze in mazes]
        times = [1000 * seconds if lost is not None else float("inf") for seconds, lost in runs]
        name = f"{len(runs)} 28x31, arcade level {level}"
        table.row(f"{name}: median", statistics.median(times), "ms", target=Target("<", 300))
        table.row(f"{name}: worst", max(times), "ms")
        table.row(f"{name}: flawless", 100 * statistics.mean(lost == 0 for _, lost in runs), "%")


def measure_ticks(table: Table, folder: Path) -> None:
    for mode in MODES:
        level = write_level(folder / "level", arcade_maze(0), GHOST_MODE=mode, GHOST_SPEED=5)
        done = subprocess.run([program("tests/bench/ticks"), level], check=True,
                              capture_output=True)
        rate, allocations, public_rate, public_allocations = map(int, done.stdout.split())
        table.row(f"{mode}: ticks a second", rate / 1e6, "M", target=Target(">=", 10))
        table.row(f"{mode}: the same through the API", public_rate / 1e6, "M", baseline=rate / 1e6,
                  target=Target(">=", 0.8, of_ratio=True))
        table.row(f"{mode}: allocations in ticks", allocations + public_allocations,
                  target=Target("<=", 0))


def positions_a_second(command: list[Path | str], levels: list[Path]) -> float:
    """A position is a game played on by one move of the player: a call of lm_move_play()."""
    positions, start = 0, time.perf_counter()
    for level in levels:
        done = subprocess.run([*command, "--format=json", "--budget=50000000", level],
                              capture_output=True, check=False)
        positions += json.loads(done.stdout).get("positions") or int(done.stderr)
    return positions / (time.perf_counter() - start)


def measure_positions(table: Table, folder: Path) -> None:
    """On mazes with dead ends, fast ghosts and no power-up, which use up the budget."""
    baseline = build_baseline()
    if not baseline:
        print(f"Commit {COMMIT} is not here, so positions are not compared.", file=sys.stderr)
        return
    levels = [write_level(folder / mode, make_maze(28, 31, seed, clearance=10).replace("o", "."),
                          GHOST_MODE=mode, GHOST_SPEED=3) for seed, mode in enumerate(MODES)]
    before = positions_a_second([baseline, "solve"], levels)
    for name, jobs, target in (("all cores", os.cpu_count(), Target(">=", 2, of_ratio=True)),
                               ("one thread", 1, None)):
        rate = positions_a_second([program("validator/mazekit"), "solve", f"--jobs={jobs}"], levels)
        table.row(f"Positions a second, {name}", rate / 1e6, "M", baseline=before / 1e6,
                  target=target)


def measure_quests(table: Table) -> None:
    for quest in sorted(Path(__file__).parents[2].glob("levels/*/Quest.ini")):
        for command in (["solve"], ["check", "--prove"]):
            start = time.perf_counter()
            subprocess.run([program("validator/mazekit"), *command, quest], check=True,
                           stdout=subprocess.DEVNULL)
            table.row(f"{quest.parent.name}: {command[0]}", 1000 * (time.perf_counter() - start),
                      "ms", target=Target("<", 1000))


def run(table: Table) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure_ticks(table, folder)
        measure_positions(table, folder)
        measure_quests(table)
        sets = {"28x31": [arcade_maze(seed) for seed in range(MAZES)],
                "Classic": classic_mazes(folder)}
        measure_arcade(table, sets["28x31"], folder)
        for title, mazes in sets.items():
            for ghost_speed in (5, 4) if mazes else ():
                measure(table, title, mazes, ghost_speed, folder)
