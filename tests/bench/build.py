"""Where the sources and the built programs are."""
import os
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("MAZEKIT_BUILD_DIR", SOURCE / "build-bench")).resolve()


class BenchError(Exception):
    """A figure could not be measured."""


def program(relative_path: str) -> Path:
    """A built program, such as "validator/mazekit"."""
    path = BUILD / relative_path
    if not path.is_file():
        raise BenchError(f"{path} is not built; use ./dev bench, or set MAZEKIT_BUILD_DIR")
    return path
