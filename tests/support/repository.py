"""A real git repository, which no configuration of the user's reaches."""
import os
import subprocess

from support.programs import MAZEKIT, SOURCE, mazekit

# Symmetric, with two ghosts and no dead end.
ARENA = """\
###################
#1.......#.......2#
#o##.###.#.###.##o#
#.................#
#.##.#.#####.#.##.#
#....#..5.6..#....#
####.#.#####.#.####
#........@........#
#.##.###.#.###.##.#
#3.......#.......4#
###################
"""


def paint(maze, *cells):
    """Each cell is a row and a column, from 1, and a character."""
    rows = [list(row) for row in maze.splitlines(keepends=True)]
    for row, column, token in cells:
        rows[row - 1][column - 1] = token
    return "".join(map("".join, rows))


def environment():
    kept = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
    return {**kept, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1",
            "PATH": f"{MAZEKIT.parent}:{os.environ['PATH']}"}


class Repository:
    def __init__(self, path, origin=None):
        self.path = path
        path.mkdir(parents=True, exist_ok=True)
        if origin:
            self.git("clone", "--quiet", "--depth=1", origin.path.as_uri(), ".")
        else:
            self.git("init", "--quiet", "--initial-branch=main")

    def git(self, *args, check=True):
        done = subprocess.run(
            ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", *args],
            cwd=self.path, env=environment(), capture_output=True, text=True, timeout=120)
        assert done.returncode == 0 or not check, done.stderr
        return done

    def mazekit(self, *args, cwd="."):
        return mazekit(*args, cwd=self.path / cwd, env=environment())

    def write(self, files):
        """None removes a file."""
        for name, content in files.items():
            path = self.path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                path.unlink()
            else:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def run_script(self, script, **variables):
        """Run a step of a CI job here."""
        env = environment() | {name: str(value) for name, value in variables.items()}
        return subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=self.path, env=env,
                              capture_output=True, text=True, timeout=900)

    def commit(self, files):
        self.write(files)
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message=change")
        return self.git("rev-parse", "HEAD").stdout.strip()


def publish_mazekit(path):
    """A repository of the working tree, as others would fetch it, with the tag "release"."""
    made = Repository(path)
    made.git("--work-tree", SOURCE, "add", "--all")
    made.git("commit", "--no-verify", "--message", "Release")
    made.git("checkout", "--", ".")
    made.git("tag", "release")
    return made
