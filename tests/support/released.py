"""The files that a release stored, in tests/cases/released/."""
import shutil

from support.programs import CASES


def restore(release, home):
    """Put a release's files into a test's home folder, and return the folder of its levels."""
    shutil.copytree(CASES / "released" / release, home, dirs_exist_ok=True)
    for path in (home / "state").rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes().replace(b"@HOME@", bytes(home.resolve())))
    return home.resolve() / "levels"
