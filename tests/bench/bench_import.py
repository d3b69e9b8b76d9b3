"""How long `mazekit import` takes on a 600x500 layout."""
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from .build import program
from .table import Table, Target


def run(table: Table) -> None:
    rows = ["%" * 600, "%PG" + "." * 596 + "%", *["%" + "." * 598 + "%"] * 497, "%" * 600]
    times = []
    with tempfile.TemporaryDirectory() as folder:
        layout = Path(folder) / "large.lay"
        layout.write_text("\n".join(rows))
        for attempt in range(9):
            began = time.perf_counter()
            subprocess.run([program("validator/mazekit"), "import", layout, "-o",
                            Path(folder) / str(attempt)], capture_output=True, check=True)
            times.append(1000 * (time.perf_counter() - began))
    table.row("600x500 layout: median", statistics.median(times), "ms", target=Target("<", 100))
