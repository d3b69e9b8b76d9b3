"""Where the built programs are, and how tests run them."""
import os
import subprocess
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("MAZEKIT_BUILD_DIR", SOURCE / "build"))
MAZEKIT = BUILD / "validator" / "mazekit"
PLAY = BUILD / "runtime" / "mazekit-play"
EDIT = BUILD / "editor" / "mazekit-edit"
LSP = BUILD / "lsp" / "mazekit-lsp"
CASES = SOURCE / "tests" / "cases"

VALID_MAP = (CASES / "rules" / "valid.txt").read_text()


def is_sanitized():
    return b"__asan_init" in MAZEKIT.read_bytes()


def mazekit(*args, prefix=(), **options):
    """Run the command line tool and capture its output as text."""
    return subprocess.run(
        [*prefix, MAZEKIT, *map(str, args)], capture_output=True, text=True, timeout=300, **options
    )


def write_level(folder, map_text, config=None):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in (("Map.txt", map_text), ("Config.txt", config)):
        if content is not None:
            data = content if isinstance(content, bytes) else content.encode()
            (folder / name).write_bytes(data)
    return folder


def wait_for(condition, what, timeout=30):
    """Poll until `condition()` is true, and return its value."""
    deadline, pause = time.monotonic() + timeout, 0.02
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
        pause = min(1.5 * pause, 0.15)  # Asking costs the time of the program that is waited for.
    return value
