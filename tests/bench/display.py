"""A program on a private X server: when its window appears, and its memory."""
import contextlib
import ctypes
import os
import select
import subprocess
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .build import BenchError

SUBSTRUCTURE_NOTIFY_MASK = 1 << 19
MAP_NOTIFY = 19
PATIENCE = 30


@contextlib.contextmanager
def server(*command: str) -> Iterator[str]:
    """Yields the first line that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                          text=True) as process:
        try:
            line = process.stdout.readline().strip() if process.stdout else ""
            if not line:
                raise BenchError(f"{command[0]} did not start")
            yield line
        finally:
            process.terminate()


@dataclass(frozen=True)
class Window:
    pid: int
    id: int
    milliseconds: float  # from starting the program to mapping this

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


class Display:
    def __init__(self, name: str, bus: str, home: Path) -> None:
        self.env = {
            "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home), "DISPLAY": name, "DBUS_SESSION_BUS_ADDRESS": bus,
            "GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local", "ADW_DISABLE_PORTAL": "1",
        }
        self._x = ctypes.CDLL("libX11.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._link = ctypes.c_void_p(self._x.XOpenDisplay(name.encode()))
        if not self._link:
            raise BenchError(f"cannot open the display {name}")
        root = ctypes.c_ulong(self._x.XDefaultRootWindow(self._link))
        self._x.XSelectInput(self._link, root, ctypes.c_long(SUBSTRUCTURE_NOTIFY_MASK))

    def close(self) -> None:
        self._x.XCloseDisplay(self._link)

    def _next_mapped(self) -> int:
        event = (ctypes.c_long * 24)()
        while True:
            if self._x.XPending(self._link):
                self._x.XNextEvent(self._link, event)
                if event[0] & 0xFF == MAP_NOTIFY:
                    return int(event[5])  # XMapEvent.window
            elif not select.select([self._x.XConnectionNumber(self._link)], [], [], PATIENCE)[0]:
                raise BenchError("no window appeared")

    @contextlib.contextmanager
    def start(self, command: Sequence[str | Path], log: Path, **env: str) -> Iterator[Window]:
        self._x.XSync(self._link, True)
        began = time.perf_counter()
        with log.open("w") as output, subprocess.Popen(
                command, env={**self.env, **env}, stdout=output, stderr=output) as process:
            try:
                window = self._next_mapped()
                yield Window(process.pid, window, 1000 * (time.perf_counter() - began))
            finally:
                process.kill()

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, timeout=PATIENCE)


@contextlib.contextmanager
def private_display(home: Path) -> Iterator[Display]:
    with (server("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24") as number,
          server("dbus-daemon", "--session", "--print-address",
                 f"--address=unix:dir={home}") as bus,
          contextlib.closing(Display(f":{number}", bus, home)) as display):
        yield display
