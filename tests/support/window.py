"""The real editor on a private X server, with a window manager and animations.

Input goes through xdotool, and widgets are found through AT-SPI.
"""
import contextlib
import functools
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from gi.repository import GLib

from support import bus, programs

# How the canvas fits a maze: see editor/model/viewport.c.
MARGIN = 24
LARGEST_FIT = 48

# GTK 4.8 leaks in its file dialog, and whenever it reads a clipboard or a drop. No suppression
# can name those places without GTK's symbols.
GTK_LEAKS = {"LSAN_OPTIONS": "detect_leaks=0"}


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
    """Point this process at a new display and session bus."""
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24"]
    manager = ["openbox", "--sm-disable", "--config-file", Path(__file__).with_name("openbox.xml"),
               "--startup", "echo ready"]
    with tempfile.TemporaryDirectory(prefix="mazekit-x-") as folder, _server(screen) as number:
        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "GDK_SCALE"):
            os.environ.pop(name, None)
        os.environ.update(
            DISPLAY=f":{number}", XDG_RUNTIME_DIR=folder, GDK_BACKEND="x11", GSK_RENDERER="cairo",
            GDK_DEBUG="gl-disable", GSETTINGS_BACKEND="memory", GIO_USE_VFS="local",
            ADW_DISABLE_PORTAL="1",
        )
        hub = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}"]
        homeless = {**os.environ, "HOME": folder, "XDG_CACHE_HOME": folder, "LC_ALL": "C.UTF-8"}
        with _server(manager, env=homeless), _server(hub) as address:
            os.environ["DBUS_SESSION_BUS_ADDRESS"] = address
            yield


def xdotool(*args):
    result = _run_xdotool(args)
    assert result.returncode == 0, f"xdotool {args} failed: {result.stderr}"
    return result.stdout.strip()


def ask_x(*args):
    """An xdotool query. Its answer is empty if the window is not there, or not there any more."""
    return _run_xdotool(args).stdout.strip()


def _run_xdotool(args, timeout=60):
    command = ["xdotool", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=timeout)


@contextlib.contextmanager
def keyboard_layout(layouts):
    subprocess.run(["setxkbmap", layouts], check=True, timeout=60)
    try:
        yield
    finally:
        subprocess.run(["setxkbmap", "us"], check=True, timeout=60)


def _middle(box):
    return box.x + box.width // 2, box.y + box.height // 2


class Editor:
    """One mazekit-edit, inside desktop(). Any warning from GTK ends it, and fails the test.

    At the end of a `with` block it quits as a user would, so that LeakSanitizer gets its turn.
    """

    def __init__(self, *args, cwd=None, env=None, prefix=(), stderr=None):
        suppressions = Path(__file__).parents[1] / "editor" / "leaks.supp"
        env = {
            **os.environ, "G_DEBUG": "fatal-warnings",
            "LSAN_OPTIONS": f"suppressions={suppressions}", **(env or {}),
        }
        command = [*prefix, programs.EDIT, *map(str, args)]
        self.process = subprocess.Popen(command, cwd=cwd, env=env, stderr=stderr)
        self._is_killed = False
        self._tree = bus.Tree(self.process.pid)
        try:
            self.window = self.find_window("– Mazekit")
            self.wait_for(self.active_window, "the keyboard")
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure and not self._is_killed:
                status = self.quit()
                assert status == 0, f"the editor ended with status {status}"
        finally:
            self.kill()

    def kill(self):
        """End as in a crash."""
        self._is_killed = True
        self.process.kill()
        self.process.wait()

    @contextlib.contextmanager
    def paused(self):
        """The editor gets the block's input all at once, at its end."""
        try:
            self.wait_for(self._stop, "the editor to stop")
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def _stop(self):
        """GTK sometimes holds the X server for itself, and must not be stopped at that moment."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        try:
            return _run_xdotool(["getmouselocation"], timeout=1)
        except subprocess.TimeoutExpired:
            self.process.send_signal(signal.SIGCONT)
            return None

    def pointer(self, *commands):
        """Press and release a button with xdotool, so that the editor reads both together.

        After a layout, GTK 4.8 asks the X server which buttons are down. If it has read a press
        and the release is still unread, it takes the answer as a reason to cancel the click.
        """
        with self.paused():
            xdotool(*commands)

    def quit(self):
        """Close any dialog, quit, and discard any changes. Returns the exit status."""
        def step():
            if self.process.poll() is not None:
                return True
            window, title = self.active_window() or (None, "")
            if title == "Save Changes?":
                # The editor may end before the dialog is seen to close.
                self.keys("alt+d")
                programs.wait_for(lambda: self.process.poll() is not None
                                  or window not in self.windows(), "the question to close")
            elif title.endswith("– Mazekit"):
                # It may be on its way out, or a late Escape may close its question.
                with contextlib.suppress(GLib.Error, AssertionError):
                    self.activate("app.quit")
                    programs.wait_for(lambda: self.active_window() != (window, title), "it", 3)
            elif window:
                self.escape(window)
            return False

        programs.wait_for(step, "the editor to quit", timeout=120)
        return self.process.returncode

    def leave(self, dialog, key, timeout=30):
        """Close a dialog with a key."""
        self.keys(key)
        self.wait_for(lambda: dialog not in self.windows(), "the dialog to close", timeout)

    def escape(self, dialog):
        """Close a dialog in an unknown state, or only the popup that it has open."""
        before = {dialog, *self.windows()}
        self.keys("Escape")
        self.wait_for(lambda: before - set(self.windows()), "a dialog or popup to close")

    def wait_for(self, condition, what, timeout=30):
        def look():
            assert self.process.poll() is None, f"the editor ended while waiting for {what}"
            return condition()

        return programs.wait_for(look, what, timeout)

    def wait_for_exit(self):
        return self.process.wait(timeout=60)

    def windows(self):
        """The titles of the editor's visible X windows, by id."""
        ids = ask_x("search", "--onlyvisible", "--pid", self.process.pid).split()
        return {each: ask_x("getwindowname", each) for each in ids}

    def active_window(self):
        """The id and title of the window that has the keyboard, if that is one of the editor's."""
        window = ask_x("getactivewindow")
        owner, _, title = ask_x("getwindowpid", window, "getwindowname", window).partition("\n")
        return (window, title) if window and owner == str(self.process.pid) else None

    def find_window(self, title):
        return self.wait_for(
            lambda: next((key for key, name in self.windows().items() if title in name), None),
            f"a window called {title!r}",
        )

    def wait_for_window(self, title):
        """Wait until the keyboard is in a window with `title` in its title."""
        def look():
            window, name = self.active_window() or (None, "")
            return title in name and window

        return self.wait_for(look, f"the keyboard to reach {title!r}")

    def switch_to(self, title):
        xdotool("windowactivate", self.find_window(title))
        return self.wait_for_window(title)

    def size(self, window=None):
        """The width and height of the main window, or of another."""
        lines = xdotool("getwindowgeometry", "--shell", window or self.window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def title(self):
        return ask_x("getwindowname", self.window)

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
        dialog = self.wait_for_window(title)
        self.keys("ctrl+l" if "Open" in title else "ctrl+a")
        xdotool("type", "--delay", 2, path)
        # GTK's dialog drops a Return while it looks the path up, and gives no sign when it is done.
        with contextlib.suppress(AssertionError):
            return self.leave(dialog, "Return", timeout=5)
        if dialog == (self.active_window() or [None])[0]:
            self.leave(dialog, "Return")

    def _widgets(self):
        return self.wait_for(self._tree.widgets, "the widgets")

    def find(self, name, role):
        """The last widget of this name, which is the one in the newest window."""
        def matches(widget):
            # GTK 4.8 calls a button with a mnemonic "_Save Save".
            is_named = widget.name == name or widget.name.replace("_", "") == f"{name} {name}"
            # A dialog has a second set of buttons, for narrow screens, which has no size.
            with contextlib.suppress(GLib.Error):
                return is_named and role in widget.role() and widget.box().width > 0

        return self.wait_for(lambda: next(filter(matches, reversed(self._widgets())), None),
                             f"the {role} {name!r}")

    def texts(self, part=""):
        """The labels that hold `part`."""
        def matches(widget):
            with contextlib.suppress(GLib.Error):
                return widget.name and part in widget.name and widget.role() == "label"

        return [widget.name for widget in self._widgets() if matches(widget)]

    def wait_for_text(self, text):
        self.wait_for(lambda: self.texts(text), repr(text))

    def wait_for_focus(self, field):
        """A new field gets the keyboard only once it has been laid out."""
        self.wait_for(lambda: self.find(field, "text").has_state("focused"), f"the field {field!r}")

    def toast(self):
        return " ".join(w.name for w in self._widgets() if w.is_inside("AdwToastWidget"))

    def wait_for_toast(self, text):
        self.wait_for(lambda: text in self.toast(), f"the toast {text!r}")

    def press(self, name):
        """Press a button in the newest window that has it, wherever that is."""
        self.find(name, "button").press()

    def park_pointer(self):
        """Move the pointer off the windows, since a tooltip would count as one."""
        xdotool("mousemove", 1390, 890)

    def answer(self, button):
        """Press a button of the one dialog, and wait for the keyboard to return."""
        self.park_pointer()
        self.press(button)
        self.wait_for(lambda: len(self.windows()) == 1, "the dialog to go")
        self.wait_for_window("– Mazekit")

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
        self.pointer("click", 1)

    def take_brush(self, name):
        button = self.find(name, "button")
        self.pointer(*self.move(_middle(button.box())), "click", 1)
        self.wait_for(lambda: button.has_state("pressed"), f"the brush {name!r}")

    def point_at(self, name, role="button"):
        xdotool(*self.move(_middle(self.box(name, role))))

    def box(self, name, role):
        """A widget's x, y, width and height in the main window."""
        return self.find(name, role).box()

    def move(self, pixel):
        """The xdotool command that puts the pointer on a pixel of the main window."""
        return ["mousemove", "--window", self.window, *pixel]

    def drag(self, start, end):
        """Drag between two pixels of the screen."""
        xdotool("mousemove", *start, "sleep", 0.1, "mousedown", 1)
        for step in range(1, 11):
            pixel = (a + (b - a) * step // 10 for a, b in zip(start, end))
            xdotool("sleep", 0.05, "mousemove", *pixel)
        xdotool("sleep", 0.2, "mouseup", 1)

    def activate(self, action, *strings):
        """Run an "app." action, or a "win." action of the first window, as its menu item would."""
        parameters = [GLib.Variant("s", each) for each in strings]
        self._ask_about("Activate", action, "(sava{sv})", parameters, {})

    def is_enabled(self, action):
        return self._ask_about("Describe", action, "(s)")[0]

    def _ask_about(self, request, action, signature, *details):
        group, _, short_name = action.partition(".")
        path = "/org/mazekit/Editor" + ("/window/1" if group == "win" else "")
        return self._peer.call(path, f"org.gtk.Actions.{request}", signature, short_name, *details)

    @functools.cached_property
    def _peer(self):
        return self.wait_for(lambda: bus.find_peer(self.process.pid, bus.session_address()), "it")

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
        self._editor.pointer(*self.move(first), "mousedown", button, *jumps, "mouseup", button)

    def paint(self, brush, *cells):
        self._editor.take_brush(brush)
        self.drag(*cells)
