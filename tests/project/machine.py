"""A pretend machine for ./dev: its whole PATH is one folder of mocks and harmless tools."""
import shutil
import subprocess

from support.programs import SOURCE

TOOLS = ("bash", "cat", "cp", "dirname", "env", "grep", "mkdir", "nproc", "touch")
MOCKS = {
    "id": 'echo "$MOCK_UID"',
    "sudo": 'record "$@"; exec "$@"',
    "dpkg-query": '[[ -e $MOCK_STATE/missing/${!#} ]] && echo config-files || echo installed',
    "apt-get": 'record "$@"; echo noise; [[ " $* " != *" ${MOCK_APT_FAILS:-nothing} "* ]]',
    "meson": """
        record "$@"; echo noise
        [[ $1 == test ]] && exit "${MOCK_TEST_STATUS:-0}"
        folder=${*: -2:1}
        mkdir -p "$folder"/{validator,runtime,editor}
        touch "$folder/build.ninja"
        for program in validator/mazekit runtime/mazekit-play editor/mazekit-edit; do
            cp "$MOCK_STATE/mazekit" "$folder/$program"
        done""",
    "ninja": 'record "$@"; echo noise; exit "${MOCK_BUILD_STATUS:-0}"',
}
MAZEKIT = 'record "$@"; echo "$PWD"; printf "[%s]" "$@"; exit "${MOCK_STATUS:-0}"'
PRELUDE = """#!/usr/bin/env bash
record() { echo "${0##*/} $*" >>"$MOCK_STATE/calls"; }
"""


def write_script(path, body):
    path.write_text(PRELUDE + body + "\n")
    path.chmod(0o755)


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.checkout = folder / "a checkout"
        self.bin = folder / "bin"
        for path in (self.bin, folder / "missing", self.checkout / "levels" / "01-first"):
            path.mkdir(parents=True)
        shutil.copy(SOURCE / "dev", self.checkout)
        shutil.copytree(SOURCE / "build-aux", self.checkout / "build-aux")
        for tool in TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        for name, body in MOCKS.items():
            write_script(self.bin / name, body)
        write_script(folder / "mazekit", MAZEKIT)
        (folder / "calls").touch()

    def lack_packages(self, *packages):
        for package in packages:
            (self.folder / "missing" / package).touch()

    def lack_programs(self, *programs):
        for program in programs:
            (self.bin / program).unlink()

    def dev(self, *args, terminal=None, **env):
        return subprocess.run(
            [self.checkout / "dev", *args],
            env={"PATH": str(self.bin), "MOCK_STATE": str(self.folder), "MOCK_UID": "1000", **env},
            cwd=self.folder,
            stdin=terminal or subprocess.DEVNULL,
            stdout=terminal or subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            timeout=120,
        )

    def calls(self, program):
        """The arguments of each call of a mock, in order."""
        lines = (self.folder / "calls").read_text().splitlines()
        return [line.partition(" ")[2] for line in lines if line.startswith(program + " ")]
