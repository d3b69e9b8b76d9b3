"""Generating proven 28x31 mazes, from the program's start to the written level."""
import statistics
import subprocess
import tempfile
import time

from .build import program
from .table import Table, Target


def run(table: Table) -> None:
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(1, 21):
            start = time.perf_counter()
            subprocess.run([program("validator/mazekit"), "generate", "-o", f"{folder}/{seed}",
                            f"--seed={seed}"], check=True, capture_output=True)
            times.append((time.perf_counter() - start) * 1000)
    table.row("28x31: median", statistics.median(times), "ms")
    table.row("28x31: worst", max(times), "ms", target=Target("<", 500))
