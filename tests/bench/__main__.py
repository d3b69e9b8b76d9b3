"""Runs the named benchmarks, or all. Exits with 1 if a target is missed, 2 if one cannot run."""
import argparse
import importlib
import sys
from pathlib import Path

from .build import BenchError
from .table import Table

PREFIX = "bench_"


def main() -> int:
    known = sorted(p.stem.removeprefix(PREFIX) for p in Path(__file__).parent.glob(f"{PREFIX}*.py"))
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names
    for name in names:
        if name not in known:
            parser.error(f'there is no benchmark "{name}"; choose from: {", ".join(known)}')

    status = 0
    for name in names or known:
        table = Table(name)
        try:
            importlib.import_module(f".{PREFIX}{name}", __package__).run(table)
        except BenchError as error:
            print(f"bench: {name}: {error}", file=sys.stderr)
            status = 2
        if table.missed:
            status = max(status, 1)
    return status


if __name__ == "__main__":
    sys.exit(main())
