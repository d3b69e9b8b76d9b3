"""Whether `mazekit tune` reaches its targets, judged by games that it never saw, and how soon."""
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from .build import BenchError, program
from .table import Table, Target

GRADES = ("easy", "medium", "hard")
SEEDS = range(1, 11)
FRESH = ("--seed=424242", "--games=600")


def mazekit(*args: str | Path) -> tuple[str, float, float]:
    """The output, the seconds and the peak megabytes."""
    began = time.perf_counter()
    with subprocess.Popen([program("validator/mazekit"), *args], stdout=subprocess.PIPE,
                          text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode == 2:
        raise BenchError(f"mazekit {args[0]} failed")
    return output, time.perf_counter() - began, usage.ru_maxrss / 1000


def rate(level: Path) -> Any:
    return json.loads(mazekit("rate", level, "--format=json", *FRESH)[0])


def tune(level: Path, *options: str) -> tuple[Path, Any, float, float]:
    copy = level.with_name("tuned")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(level, copy)
    output, seconds, megabytes = mazekit("tune", copy, "--apply", "--format=json", *options)
    return copy, json.loads(output), seconds, megabytes


def to_grades(table: Table, game: str, levels: dict[str, list[Path]]) -> None:
    hits, times, peaks = [], [], []
    for target in GRADES:
        for level in (each for grade in GRADES if grade != target for each in levels[grade]):
            tuned, _, seconds, megabytes = tune(level, "--to", target)
            hits.append(rate(tuned)["label"] == target)
            times.append(seconds)
            peaks.append(megabytes)
    table.row(f"{game}: grade reached, of {len(hits)} tries", 100 * statistics.mean(hits), "%",
              target=Target(">=", 90))
    table.row(f"{game}: median time", statistics.median(times), "s", target=Target("<", 5))
    table.row(f"{game}: worst time", max(times), "s",
              target=Target("<", 8) if game == "arcade" else None)
    table.row(f"{game}: peak memory", max(peaks), "MB", target=Target("<", 200))


def by_map_alone(table: Table, hard: list[Path]) -> None:
    cuts, edits = [], []
    for level in hard:
        before = rate(level)["hardness"]
        tuned, answer, _, _ = tune(level, "--only=map", f"--to={0.55 * before:.0f}")
        cuts.append(100 * (1 - rate(tuned)["hardness"] / before))
        edits.append(sum(each["changes"] for each in answer["suggestions"]))
    table.row("--only map: hardness taken off, median", statistics.median(cuts), "%",
              target=Target(">=", 33.4))
    table.row("--only map: the same, least", min(cuts), "%")
    table.row("--only map: edits, most", max(edits))


def to_neighbours(table: Table, folder: Path) -> None:
    """An easy or hard maze aims at medium, and a trivial or medium one at easy."""
    hits = []
    for seed in SEEDS:
        level = folder / f"plain-{seed}"
        mazekit("generate", "-o", level, f"--seed={seed}")
        target = {"trivial": "easy", "medium": "easy"}.get(rate(level)["label"], "medium")
        hits.append(rate(tune(level, "--only=map", "--to", target)[0])["label"] == target)
    table.row("--only map: neighbouring grade, of 10 mazes", sum(hits), target=Target(">=", 8))


def to_curve(table: Table, folder: Path) -> None:
    pack = folder / "pack"
    pack.mkdir()
    for seed in range(1, 6):
        mazekit("generate", "-o", pack / str(seed), f"--seed={seed}")
    (pack / "Pack.ini").write_text("[Pack]\nVersion=1\nLevels=1;2;3;4;5\n")
    _, answer, seconds, _ = tune(pack, "--to=10-55")
    table.row("a pack of five to 10-55: mazes on the curve",
              sum(each["reached"] for each in answer["levels"]), target=Target(">=", 5))
    table.row("a pack of five to 10-55: time", seconds, "s", target=Target("<", 60))


def generate(folder: Path, game: str) -> dict[str, list[Path]]:
    levels = {grade: [folder / f"{game}-{grade}-{seed}" for seed in SEEDS] for grade in GRADES}
    for number, grade in enumerate(GRADES):
        for seed, level in zip(SEEDS, levels[grade]):
            mazekit("generate", "-o", level, "--game", game, "--grade", grade,
                    f"--seed={100 * number + seed}")
    return levels


def run(table: Table) -> None:
    with tempfile.TemporaryDirectory() as folder:
        to_neighbours(table, Path(folder))
        to_curve(table, Path(folder))
        to_grades(table, "arcade", generate(Path(folder), "arcade"))
        levels = generate(Path(folder), "mazekit")
        to_grades(table, "mazekit", levels)
        by_map_alone(table, levels["hard"])
