"""How soon the language server's findings follow a change."""
import importlib
import statistics
import tempfile
import time
from pathlib import Path

from .build import BenchError, program
from .mazes import make_maze, write_level
from .table import Table, Target


def run(table: Table) -> None:
    # The tests' helpers have no annotations for mypy to follow.
    client = importlib.import_module("support.lsp")
    with tempfile.TemporaryDirectory() as folder, \
            client.Server({}, [program("lsp/mazekit-lsp")]) as server:
        path = write_level(Path(folder, "level"), make_maze(28, 31, seed=1)) / "Map.txt"
        whole = path.read_text()
        server.open(path)
        times = []
        for step in range(200):
            # After every tenth change the bots have started, and have to be stopped.
            time.sleep(0.32 if step % 10 == 1 else 0)
            began = time.perf_counter()
            server.change(path, whole[:4] + " " + whole[5:] if step % 2 else whole)
            rules = server.rules(path)
            times.append(1000 * (time.perf_counter() - began))
            if ("border-open" in rules) != (step % 2 == 1):
                raise BenchError("the findings are not those of the text")
    table.row("From a change to its findings on 28x31, median", statistics.median(times), "ms",
              target=Target("<", 20))
    table.row("The same, at worst", max(times), "ms", target=Target("<", 20))
