"""The editor's start and memory beside Tiled's, its frames, its advice, and its history."""
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from .build import BenchError, program
from .display import PATIENCE, Display, private_display
from .mazes import make_maze, write_level
from .table import Table, Target

STARTS = 15
SETTLE_SECONDS = 1.5
TILES = " #.o;@12345678"
TILE_SIZE = 16
MOTIONS = 60
FRAME = re.compile(r"frame us=(\d+) edited=(\d) checked=(\d)")
ADVICE = re.compile(r"first suggestion us=(\d+)")
EDITS = 5
PACK_LEVELS = 100
BADGE = (790, 27)  # in a window of the usual size


def write_tiled_map(path: Path, maze: str) -> Path:
    rows = maze.splitlines()
    width = TILE_SIZE * len(TILES)
    pixels = bytes(x // TILE_SIZE * 18 for x in range(width) for _ in "rgb") * TILE_SIZE
    path.with_name("tiles.ppm").write_bytes(f"P6 {width} {TILE_SIZE} 255\n".encode() + pixels)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    tile = f'tilewidth="{TILE_SIZE}" tileheight="{TILE_SIZE}"'
    cells = ",".join(str(TILES.index(cell) + 1) for row in rows for cell in row)
    path.write_text(
        f'<map version="1.8" orientation="orthogonal" {size} {tile}>'
        f'<tileset firstgid="1" name="maze" {tile}><image source="tiles.ppm"/></tileset>'
        f'<layer id="1" name="maze" {size}><data encoding="csv">{cells}</data></layer></map>')
    return path


def start_once(display: Display, home: Path, command: list[str | Path]) -> tuple[float, float]:
    """Milliseconds and megabytes. Tiled would reopen earlier maps from its last session."""
    shutil.rmtree(home / ".local" / "share" / "Tiled", ignore_errors=True)
    with display.start(command, home / "log") as window:
        time.sleep(SETTLE_SECONDS)
        return window.milliseconds, window.peak_megabytes()


def compare_starts(table: Table, display: Display, level: Path, memory_limit: float) -> None:
    home = level.parent
    commands: list[list[str | Path]] = [[program("editor/mazekit-edit"), level]]
    if shutil.which("tiled"):
        tiled_map = write_tiled_map(home / "maze.tmx", (level / "Map.txt").read_text())
        commands.append(["tiled", "--new-instance", "--disable-opengl", tiled_map])
    rounds = [[start_once(display, home, command) for command in commands] for _ in range(STARTS)]
    for index, (name, unit, limit) in enumerate([("first window", "ms", 1.0),
                                                 ("peak memory", "MB", memory_limit)]):
        ours, *theirs = (statistics.median(run[index] for run in runs) for runs in zip(*rounds))
        table.row(f"{level.name}: {name}", ours, unit, baseline=theirs[0] if theirs else None,
                  target=Target("<=", limit, of_ratio=True))


def drag(display: Display, level: Path, button: int, zoom_steps: int) -> list[tuple[int, ...]]:
    """For each frame of a zigzag: microseconds, and whether it had an edit and a check."""
    log = level.parent / "log"
    with display.start([program("editor/mazekit-edit"), level], log,
                       G_MESSAGES_DEBUG="mazekit-frames",
                       XDG_STATE_HOME=tempfile.mkdtemp(dir=level.parent)) as window:
        time.sleep(SETTLE_SECONDS)
        display.xdotool("windowfocus", "--sync", window.id, "mousemove", "--window", window.id,
                        380, 260, "key", "ctrl+0", *["ctrl+equal"] * zoom_steps)
        time.sleep(0.3)
        path: list[object] = []
        for step in range(MOTIONS):
            path += ["mousemove", "--window", window.id, 380 + 24 * abs(step % 20 - 10),
                     260 + 5 * step, "sleep", 0.04]
        display.xdotool("mousedown", button, *path, "mouseup", button)
    return [tuple(map(int, frame)) for frame in FRAME.findall(log.read_text())]


def report_frames(table: Table, name: str, microseconds: list[int], limit: float) -> None:
    if len(microseconds) < MOTIONS // 4:
        raise BenchError(f"{name}: only {len(microseconds)} frames were drawn")
    times = [each / 1000 for each in microseconds]
    table.row(f"{name}: median", statistics.median(times), "ms")
    table.row(f"{name}: 95%", statistics.quantiles(times, n=20, method="inclusive")[-1], "ms",
              target=Target("<", limit))


def measure_frames(table: Table, display: Display, small: Path, large: Path) -> None:
    strokes = [frame for frame in drag(display, small, 1, 0) if frame[1]]
    report_frames(table, "28x31: stroke", [frame[0] for frame in strokes], 16)
    table.row("28x31: frames drawn before their check", sum(not frame[2] for frame in strokes),
              target=Target("<=", 0))
    for view, zoom_steps in (("fitted", 0), ("1 px a cell", 1), ("4 px a cell", 4)):
        painted = [frame[0] for frame in drag(display, large, 1, zoom_steps) if frame[1]]
        report_frames(table, f"1024x1024, {view}: painting", painted, 33)
        if zoom_steps > 0:
            panned = [frame[0] for frame in drag(display, large, 2, zoom_steps)]
            report_frames(table, f"1024x1024, {view}: panning", panned, 33)


def measure_advice(table: Table, display: Display, level: Path) -> None:
    """From the last edit, so with the pause, the solver and the rating."""
    log = level.parent / "log"
    with display.start([program("editor/mazekit-edit"), level], log,
                       G_MESSAGES_DEBUG="mazekit-advice",
                       XDG_STATE_HOME=tempfile.mkdtemp(dir=level.parent)) as window:
        time.sleep(SETTLE_SECONDS)
        display.xdotool("windowfocus", "--sync", window.id, "mousemove", "--window", window.id,
                        *BADGE, "click", 1, "key", "Home", "Prior", "Down", "Right", "Right")
        for edit in range(EDITS):
            known = len(ADVICE.findall(log.read_text()))
            display.xdotool("key", "period" if edit % 2 else "semicolon", "Left")
            deadline = time.monotonic() + PATIENCE
            while len(ADVICE.findall(log.read_text())) == known:
                if time.monotonic() > deadline:
                    raise BenchError("no suggestion appeared")
                time.sleep(0.1)
    seconds = [int(each) / 1e6 for each in ADVICE.findall(log.read_text())]
    table.row("28x31: first suggestion after an edit", statistics.median(seconds), "s",
              target=Target("<", 3))


def measure_pack(table: Table, display: Display, pack: Path) -> None:
    names = [write_level(pack / f"level-{seed}", make_maze(28, 31, seed, clearance=5)).name
             for seed in range(PACK_LEVELS)]
    (pack / "Pack.ini").write_text(f"[Pack]\nVersion=1\nLevels={';'.join(names)}\n")
    times = []
    for _ in range(STARTS):
        with display.start([program("editor/mazekit-edit"), pack], pack.parent / "log",
                           XDG_STATE_HOME=tempfile.mkdtemp(dir=pack.parent)) as window:
            times.append(window.milliseconds)
    table.row(f"Pack of {PACK_LEVELS} levels: first window", statistics.median(times), "ms",
              target=Target("<", 500))


def history_bytes(side: int) -> int:
    return int(subprocess.check_output([program("tests/bench/history"), str(side)]))


def run(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder, private_display(Path(folder)) as display:
        small = write_level(Path(folder, "28x31"), make_maze(28, 31, seed=1, clearance=5))
        large = write_level(Path(folder, "1024x1024"), make_maze(1024, 1024, seed=1))
        compare_starts(table, display, small, 0.6)
        compare_starts(table, display, large, 0.83)
        measure_frames(table, display, small, large)
        chase = write_level(Path(folder, "chase"), make_maze(28, 31, seed=1, clearance=5),
                            GHOST_SPEED=7)
        measure_advice(table, display, chase)
        measure_pack(table, display, Path(folder, "pack"))
    table.row("History of a stroke: 1024x1024 beside 28x28", history_bytes(1024), "B",
              baseline=history_bytes(28), target=Target("<=", 1.1, of_ratio=True))
