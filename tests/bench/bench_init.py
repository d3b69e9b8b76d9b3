"""How long `mazekit init` takes on 10,000 files with a hundred mazes, and on one large file."""
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from .build import SOURCE, BenchError, program
from .mazes import make_maze
from .table import Table, Target

FILES, MAZES = 10_000, 100
LIMIT = 8 << 20
LEGEND = str.maketrans("#. o;@12345678", "10232400005555")


def write_repository(root: Path) -> None:
    """Mazekit's own sources and manual stand in for a game's, over and over."""
    others = sorted(path for folder in ("libmap", "editor", "runtime", "validator", "docs")
                    for path in (SOURCE / folder).rglob("*") if path.is_file())
    for number in range(FILES - MAZES):
        other = others[number % len(others)]
        folder = root / str(number // 100)
        folder.mkdir(exist_ok=True)
        (folder / f"{number}{other.suffix}").write_bytes(other.read_bytes())
    (root / "maps").mkdir()
    for seed in range(MAZES):
        rows = make_maze(28, 31, seed).translate(LEGEND).split()
        (root / "maps" / f"{seed}.js").write_text(
            "const maze = [\n" + "".join(f"  [{','.join(row)}],\n" for row in rows) + "];\n")


def seconds(root: Path) -> float:
    (root / "mazekit.ini").unlink(missing_ok=True)
    start = time.perf_counter()
    result = subprocess.run([program("validator/mazekit"), "init"], cwd=root, capture_output=True,
                            text=True, check=False)
    elapsed = time.perf_counter() - start
    checked = subprocess.run([program("validator/mazekit"), "check", "maps"], cwd=root,
                             capture_output=True, text=True, check=False)
    if result.returncode != 0 or f"Checked {MAZES} levels" not in checked.stdout:
        raise BenchError("init did not find every maze")
    return elapsed


def awkward_files() -> dict[str, str]:
    """Each is nearly as large as Mazekit reads, and nearly a maze or a great many of them."""
    dice = random.Random(1)

    def noise(width: int, height: int, gap: str = ",") -> list[str]:
        return [gap.join(dice.choices("01", k=width)) for _ in range(height)]

    def filled(piece: str) -> str:
        return piece * (LIMIT // len(piece))

    maze = make_maze(28, 31, 1).translate(LEGEND).split()
    return {
        "long.csv": filled("\n".join(noise(20, 1000)) + "\n"),
        "blocks.txt": filled("\n".join(noise(60, 60, "")) + "\n\n"),
        "tables.json": filled("[[" + "],[".join(noise(40, 40)) + "]],\n"),
        "mazes.js": filled("add([\n" + "".join(f"[{','.join(row)}],\n" for row in maze) + "]);\n"),
        "huge.txt": make_maze(1023, 1023, 1).translate(LEGEND),
        "code.c": filled((SOURCE / "libmap/maze/guess/roles.c").read_text()),
    }


def seconds_for_one(root: Path, name: str) -> float:
    (root / "mazekit.ini").unlink(missing_ok=True)
    start = time.perf_counter()
    subprocess.run([program("validator/mazekit"), "init", name], cwd=root, capture_output=True,
                   check=False)
    return time.perf_counter() - start


def run(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_repository(Path(folder))
        table.row("10,000 files with 100 mazes",
                  statistics.median(seconds(Path(folder)) for _ in range(5)), "s",
                  target=Target("<", 2))
    for name, text in awkward_files().items():
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / name).write_text(text)
            table.row(f"{name}, {len(text) >> 10} kB",
                      statistics.median(seconds_for_one(Path(folder), name) for _ in range(5)), "s",
                      target=Target("<", 0.5))
