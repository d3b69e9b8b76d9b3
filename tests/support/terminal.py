"""A real terminal for tests: one tmux server on a socket of its own."""
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import programs


class Terminal:
    """Runs one command in a pane that outlives it.

    with Terminal([programs.PLAY, level]) as terminal:
        terminal.wait_for_text("Score")
        terminal.keys("d", "Up")
        terminal.wait_for_text("You win!")
        assert terminal.wait_for_exit() == 0
    """

    def __init__(self, command, size=(80, 24), env=None, cwd=None):
        # A socket's path is limited to about 100 bytes, which pytest's folders can exceed.
        self._folder = Path(tempfile.mkdtemp(prefix="mazekit-tmux-"))
        self._status = self._folder / "status"
        self._pid = self._folder / "pid"
        script = self._folder / "run"
        script.write_text(self._script(command, env or {}))
        settings = self._folder / "settings"
        settings.write_text(
            "set -g status off\nset -g default-terminal screen-256color\n"
            "set -g default-shell /bin/sh\nset -s escape-time 0\n"
        )
        self._tmux(
            "-f", settings, "new-session", "-d", "-x", size[0], "-y", size[1],
            "-c", cwd or os.getcwd(), "/bin/sh", script,
        )

    def _script(self, command, env):
        variables = [f"{name}={value}" for name, value in env.items()]
        note_pid = ["/bin/sh", "-c", 'echo $$ >"$0"; exec env "$@"', self._pid]
        line = shlex.join(map(str, [*note_pid, *variables, *command]))
        # The trap keeps this shell alive through Ctrl+C without the command inheriting anything.
        return (
            f"trap : INT QUIT\nstty -g >{shlex.quote(str(self._folder / 'modes'))}\n"
            f"{line}\necho $? >{shlex.quote(str(self._status))}\nexec sleep 3600\n"
        )

    def _tmux(self, *args):
        env = {name: value for name, value in os.environ.items() if name != "TMUX"}
        return subprocess.run(
            ["tmux", "-u", "-S", self._folder / "socket", *map(str, args)],
            env=env, check=True, stdout=subprocess.PIPE, encoding="utf-8", timeout=60,
        ).stdout

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        """Hang up, as closing the window does."""
        if self._folder.exists():
            self._tmux("kill-server")
            shutil.rmtree(self._folder, ignore_errors=True)

    def keys(self, *names):
        """Press keys by their tmux names, such as "d", "Up", "Escape" and "C-c"."""
        self._tmux("send-keys", "--", *names)

    def type(self, text):
        self._tmux("send-keys", "-l", "--", text)

    def resize(self, columns, rows):
        self._tmux("resize-window", "-x", columns, "-y", rows)

    def screen(self, colors=False):
        """The visible text; `colors` keeps the escape sequences of its attributes."""
        return self._tmux("capture-pane", "-p", *(["-e"] if colors else []))

    def state(self, name):
        """One of tmux's format variables, such as "cursor_flag"."""
        return self._tmux("display-message", "-p", f"#{{{name}}}").strip()

    def modes(self):
        """The terminal's settings now, as `stty -g` prints them."""
        return subprocess.check_output(["stty", "-g", "-F", self.state("pane_tty")], text=True)

    def modes_at_start(self):
        return self._read(self._folder / "modes", "the terminal to start")

    def pid(self):
        return int(self._read(self._pid, "the command to start"))

    def wait_until(self, condition, what):
        """Wait until `condition(screen)` holds, and return that screen."""
        shown = ""

        def look():
            nonlocal shown
            shown = self.screen()
            return condition(shown)

        try:
            programs.wait_for(look, what)
        except AssertionError as error:
            raise AssertionError(f"{error}; the screen shows:\n{shown}") from None
        return shown

    def wait_for_text(self, text):
        return self.wait_until(lambda screen: text in screen, repr(text))

    def wait_for_exit(self):
        """The command's status as a shell gives it: 128 more than the signal that ended it."""
        self.wait_until(lambda _: self._status.exists(), "the command to end")
        return int(self._read(self._status, "the command's status"))

    @staticmethod
    def _read(path, what):
        return programs.wait_for(lambda: path.exists() and path.read_text(), what)
