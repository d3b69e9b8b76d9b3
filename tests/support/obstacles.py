"""A full disk and a read-only folder, without mounting anything, and for root too."""
import contextlib
import os
from dataclasses import dataclass

import pytest

# Without its capabilities, root is bound by a file's mode like any other owner.
AS_ORDINARY_USER = (
    ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
)


def contents(folder):
    """Every folder and file below, hidden ones too, with the files' bytes."""
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@dataclass(frozen=True)
class Obstacle:
    prefix: list  # goes before the command
    folder_mode: int
    reason: str

    @contextlib.contextmanager
    def guarding(self, *roots):
        """Block writing below these folders, and require that they end as they began."""
        before = [contents(root) for root in roots]
        folders = [*roots, *(path for root in roots for path in root.rglob("*") if path.is_dir())]
        for folder in folders:
            folder.chmod(self.folder_mode)
        try:
            yield
        finally:
            for folder in folders:
                folder.chmod(0o755)
        assert [contents(root) for root in roots] == before


# A few bytes fit, so that a careless write would leave half a file.
FULL = Obstacle([*AS_ORDINARY_USER, "prlimit", "--core=0", "--fsize=8"], 0o755, "File too large")
READ_ONLY = Obstacle([*AS_ORDINARY_USER, "prlimit", "--core=0"], 0o555, "Permission denied")

each_obstacle = pytest.mark.parametrize("obstacle", [FULL, READ_ONLY], ids=["full", "read-only"])
