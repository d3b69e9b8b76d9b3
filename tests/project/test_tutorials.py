"""Each tutorial's commands are run in order, and print what the tutorial shows.

A block after <!-- file: PATH --> is written to that path, and one after <!-- written: PATH --> must
be there. In a console block, a line with […] stands for any lines.
"""
import re
import subprocess

import pytest

from support.programs import SOURCE
from support.repository import environment
from support.terminal import Terminal

TUTORIALS = sorted(SOURCE.glob("docs/tutorials/*.md"))
BLOCK = re.compile(r"^(?:<!-- (file|written): (\S+) -->\n)?```(\w+)\n(.*?)^```$", re.M | re.S)


def run(command, folder):
    return subprocess.run(["bash", "-c", command], cwd=folder, env=environment(), text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=600).stdout


def follow_console(block, folder):
    for step in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = step.partition("\n")
        output = run(command, folder)
        if not re.fullmatch("(?s:.*)".join(map(re.escape, shown.split("[…]\n"))), output):
            assert output == shown, command


def start_games(block, folder):
    for command in re.findall(r"^mazekit play [^#\n]*", block, re.MULTILINE):
        with Terminal(command.split(), cwd=folder, env={"PATH": environment()["PATH"]}) as terminal:
            terminal.wait_for_text("Score")


def test_there_are_four():
    assert len(TUTORIALS) == 4


@pytest.mark.parametrize("tutorial", TUTORIALS, ids=lambda path: path.stem)
def test_a_tutorial_is_true(tutorial, tmp_path):
    blocks = BLOCK.findall(tutorial.read_text())
    assert "console" in [language for _, _, language, _ in blocks]
    for role, path, language, text in blocks:
        if role == "file":
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_text(text)
        elif role == "written":
            assert (tmp_path / path).read_text() == text
        elif language == "console":
            follow_console(text, tmp_path)
        else:
            start_games(text, tmp_path)
