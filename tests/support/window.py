"""The real editor on a private X server: input through xdotool, widgets through AT-SPI."""
import contextlib
import os
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from support import programs

# How the canvas fits a maze: see editor/model/viewport.c.
MARGIN = 24
LARGEST_FIT = 48

# A paused editor's step ends after this much processor time, or real time if it is idle.
STEP_WORK_SECONDS = 0.05
STEP_IDLE_SECONDS = 1

# GTK's own file dialog leaks, in places that no suppression can name without its symbols.
FILE_DIALOG_LEAKS = {"LSAN_OPTIONS": "detect_leaks=0"}


@contextlib.contextmanager
def _server(command, **options):
    """Run a server with whatever it starts, and yield the first line that it prints."""
    with subprocess.Popen(
        ["setpriv", "--pdeathsig", "TERM", *command],  # Even if the tests crash.
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
        start_new_session=True, **options
    ) as process:
        try:
            line = process.stdout.readline().strip()
            assert line, f"{command[0]} did not start"
            yield line
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def desktop():
    """Point this process at a new display and session bus. AT-SPI allows that only once."""
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"]
    with tempfile.TemporaryDirectory(prefix="mazekit-x-") as folder, _server(screen) as number:
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "GDK_SCALE"):
            os.environ.pop(name, None)
        os.environ.update(
            DISPLAY=f":{number}", XDG_RUNTIME_DIR=folder, GDK_BACKEND="x11", GSK_RENDERER="cairo",
            GDK_DEBUG="gl-disable", GSETTINGS_BACKEND="memory", GIO_USE_VFS="local",
            ADW_DISABLE_PORTAL="1",
        )
        bus = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}"]
        with _server(bus) as address:
            os.environ["DBUS_SESSION_BUS_ADDRESS"] = address
            yield


def xdotool(*args):
    return subprocess.run(
        ["xdotool", *map(str, args)], capture_output=True, text=True, timeout=60
    ).stdout.strip()


def _descendants(node):
    for child in node:
        if child is not None:
            yield child
            yield from _descendants(child)


def _extents(widget):
    import pyatspi

    return widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS)


class Editor:
    """One mazekit-edit, inside desktop(). Any warning from GTK ends it, and fails the test."""

    def __init__(self, *args, cwd=None, env=None, prefix=(), stderr=None):
        suppressions = Path(__file__).parents[1] / "editor" / "leaks.supp"
        env = {
            **os.environ, "G_DEBUG": "fatal-warnings",
            "LSAN_OPTIONS": f"suppressions={suppressions}", **(env or {}),
        }
        command = [*prefix, programs.EDIT, *map(str, args)]
        self.process = subprocess.Popen(command, cwd=cwd, env=env, stderr=stderr)
        try:
            self.window = self.focus("– Mazekit")
        except BaseException:
            self.close()
            raise

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        status = self.process.poll()
        self.close()
        assert failure or not status, f"the editor ended with status {status}"

    def close(self):
        self.process.kill()
        self.process.wait()

    def wait_for(self, condition, what, timeout=30):
        def look():
            assert self.process.poll() is None, f"the editor ended while waiting for {what}"
            return condition()

        return programs.wait_for(look, what, timeout)

    @contextlib.contextmanager
    def paused(self):
        """Stop the editor and its background work. Input waits for it."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def step_until(self, condition, what):
        """Let a paused editor run a moment at a time, so that it cannot get ahead of the test."""
        def step():
            enough = self._seconds_worked() + STEP_WORK_SECONDS
            deadline = time.monotonic() + STEP_IDLE_SECONDS
            self.process.send_signal(signal.SIGCONT)
            while self._seconds_worked() < enough and time.monotonic() < deadline:
                time.sleep(0.005)
            self.process.send_signal(signal.SIGSTOP)
            return condition()

        return self.wait_for(step, what, timeout=120)  # It stands still most of that time.

    def _seconds_worked(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = map(int, fields[11:13])
        return (user + system) / os.sysconf("SC_CLK_TCK")

    def wait_for_exit(self):
        return self.process.wait(timeout=60)

    def windows(self):
        """The titles of the editor's visible X windows, by id."""
        ids = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        return {each: xdotool("getwindowname", each) for each in ids}

    def focus(self, title):
        """Give the keyboard to the window with `title` in its title; there is no window manager."""
        window = self.wait_for(
            lambda: next((key for key, name in self.windows().items() if title in name), None),
            f"a window called {title!r}",
        )
        xdotool("windowfocus", "--sync", window)
        return window

    def title(self):
        return xdotool("getwindowname", self.window)

    def wait_for_title(self, heading):
        self.wait_for(lambda: self.title() == f"{heading} – Mazekit", f"the title {heading!r}")

    def keys(self, *names):
        xdotool("key", *names)

    def save(self):
        """Save a modified level that has a place."""
        self.wait_for(lambda: self.title().startswith("•"), "a change")
        self.keys("ctrl+s")
        self.wait_for(lambda: not self.title().startswith("•"), "the save")

    def choose_file(self, title, path):
        """Type a path into the file dialog."""
        dialog = self.focus(title)
        self.keys("ctrl+l" if "Open" in title else "ctrl+a")
        xdotool("type", "--delay", 2, path)

        # The dialog ignores Return until it has looked at what was typed.
        def accept():
            if dialog not in self.windows():
                return True
            xdotool("windowfocus", dialog, "key", "Return")
            return False

        programs.wait_for(accept, "the file dialog to close")

    def _widgets(self):
        import pyatspi  # Connects on import, so not before desktop().
        from gi.repository import GLib

        while GLib.MainContext.default().iteration(False):
            pass
        # A widget can go away during the walk.
        with contextlib.suppress(GLib.Error, IndexError):
            for application in pyatspi.Registry.getDesktop(0):
                if application and application.get_process_id() == self.process.pid:
                    return [(w.name or "", w.getRoleName(), w) for w in _descendants(application)]
        return []

    def find(self, name, role):
        def matches(text, kind, widget):
            # GTK 4.8 calls a button with a mnemonic "_Save Save".
            is_named = text == name or text.replace("_", "") == f"{name} {name}"
            # A dialog has a second set of buttons, for narrow screens, which has no size.
            return is_named and role in kind and _extents(widget).width > 0

        return self.wait_for(
            lambda: [found[-1] for found in self._widgets() if matches(*found)],
            f"the {role} {name!r}",
        )[-1]

    def texts(self):
        return [name for name, role, _ in self._widgets() if role == "label"]

    def wait_for_text(self, text):
        self.wait_for(lambda: any(text in each for each in self.texts()), repr(text))

    def press(self, name):
        """Press a button in the newest window that has it, wherever that is."""
        self.find(name, "button").queryAction().doAction(0)

    def park_pointer(self):
        """Move the pointer off the windows, since a tooltip would count as one."""
        xdotool("mousemove", 1390, 890)

    def answer(self, button):
        """Press a button of the one dialog, and give the keyboard back to the main window."""
        self.park_pointer()
        self.press(button)
        self.wait_for(lambda: len(self.windows()) == 1, "the dialog to go")
        self.focus("– Mazekit")

    @contextlib.contextmanager
    def popup(self, open_it):
        """Open a popup for the block to close. Until it is gone, it swallows input."""
        self.park_pointer()
        before = set(self.windows())
        open_it()
        opened = self.wait_for(lambda: set(self.windows()) - before, "a popup")
        yield
        self.wait_for(lambda: not opened & set(self.windows()), "the popup to go")

    def choose(self, *moves):
        """Open the drop-down that has the focus, move in its list, and take that item."""
        with self.popup(lambda: self.keys("space")):
            self.keys(*moves, "Return")

    def click(self, name, role="button"):
        """Click a widget of the main window with the pointer."""
        self.point_at(name, role)
        xdotool("click", 1)

    def point_at(self, name, role="button"):
        box = self.box(name, role)
        xdotool(*self.move((box.x + box.width // 2, box.y + box.height // 2)))

    def box(self, name, role):
        """A widget's x, y, width and height in the main window."""
        return _extents(self.find(name, role))

    def move(self, pixel):
        """The xdotool command that puts the pointer on a pixel of the main window."""
        return ["mousemove", "--window", self.window, *pixel]

    def drag_until(self, start, end, condition, what):
        """Drag between two pixels of the screen; again if the other side was not ready."""
        def attempt():
            if condition():
                return True
            xdotool("mousemove", *start, "sleep", 0.1, "mousedown", 1)
            for step in range(1, 11):
                pixel = (a + (b - a) * step // 10 for a, b in zip(start, end))
                xdotool("sleep", 0.05, "mousemove", *pixel)
            xdotool("sleep", 0.2, "mouseup", 1)
            with contextlib.suppress(AssertionError):
                return programs.wait_for(condition, what, timeout=5)
            return False

        self.wait_for(attempt, what)

    def activate(self, action, parameter=""):
        """Run an "app." action, or a "win." action of the first window, as its menu item would."""
        self._ask_about("Activate", action, f"[{parameter}]", "{}")

    def is_enabled(self, action):
        return self._ask_about("Describe", action).startswith("((true")

    def _ask_about(self, request, action, *details):
        def call(name, path, method, *args):
            command = ["gdbus", "call", "--session", "-d", name, "-o", path, "-m", method, *args]
            return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout

        bus = "org.freedesktop.DBus"
        name = next(
            name for name in re.findall(r":[\d.]+", call(bus, "/", f"{bus}.ListNames"))
            if f" {self.process.pid}," in call(bus, "/", f"{bus}.GetConnectionUnixProcessID", name)
        )
        group, _, short_name = action.partition(".")
        path = "/org/mazekit/Editor" + ("/window/1" if group == "win" else "")
        reply = call(name, path, f"org.gtk.Actions.{request}", short_name, *details)
        assert reply
        return reply

    def maze(self, width, height):
        """The canvas, while it fits a maze of this size."""
        return Maze(self, self.box("Maze canvas", "image"), width, height)

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", path], check=True, timeout=60)

    def color_at(self, pixel):
        """Red, green and blue, from 0 to 255."""
        crop = "1x1+{}+{}".format(*pixel)
        command = ["import", "-window", self.window, "-crop", crop, "-depth", "8", "rgb:-"]
        return tuple(subprocess.check_output(command, timeout=60))


class Maze:
    """Pointer input by cell, counted from (0, 0)."""

    def __init__(self, editor, box, width, height):
        self._editor = editor
        size = min((box.width - 2 * MARGIN) / width, (box.height - 2 * MARGIN) / height)
        self._size = min(int(size), LARGEST_FIT) if size >= 1 else 0.5 if size >= 0.5 else 0.25
        self._left = box.x + (box.width - width * self._size) / 2
        self._top = box.y + (box.height - height * self._size) / 2

    def pixel(self, cell):
        x, y = (self._size * (each + 0.5) for each in cell)
        return round(self._left + x), round(self._top + y)

    def move(self, cell):
        """The xdotool command that puts the pointer on a cell."""
        return self._editor.move(self.pixel(cell))

    def drag(self, first, *others, button=1):
        """Press on the first cell, jump to each of the others, and release."""
        jumps = [word for cell in others for word in self.move(cell)]
        xdotool(*self.move(first), "mousedown", button, *jumps, "mouseup", button)

    def paint(self, brush, *cells):
        self._editor.click(brush)
        self.drag(*cells)
