"""Choosing a command, help, and handing over to the game and the editor."""
import os
import re
import shutil
import subprocess

import pytest

from support.programs import BUILD, EDIT, MAZEKIT, PLAY, SOURCE, mazekit


@pytest.mark.parametrize("word", ["version", "--version"])
def test_version(word):
    result = mazekit(word)
    assert result.returncode == 0
    assert re.fullmatch(r"mazekit \d+\.\d+\.\d+\n", result.stdout)


@pytest.mark.parametrize("word", ["help", "--help", "-h"])
def test_help_lists_the_commands_and_the_manual_has_each(word):
    result = mazekit(word)
    names = re.findall(r"^  (\w+)", result.stdout.split("Commands:")[1].split("\n\n")[0], re.M)
    assert result.returncode == 0
    assert {"check", "verify", "play", "edit"} <= set(names)
    manual = (SOURCE / "docs/reference/commands.md").read_text()
    assert [name for name in names if f"`mazekit {name}" not in manual] == []


@pytest.mark.parametrize("command", ["check", "verify", "solve", "import"])
def test_a_commands_help_has_examples(command):
    result = mazekit(command, "--help")
    assert (result.returncode, result.stdout) == (0, mazekit("help", command).stdout)
    assert f"mazekit {command} " in result.stdout.split("Example")[1]


@pytest.mark.parametrize("args, message", [
    ([], "name a command"),
    (["chekc"], "did you mean 'check'"),
    (["help", "verfy"], "did you mean 'verify'"),
    (["level"], "put 'check' before it"),
    (["--strict", "check"], "the command comes first"),
    (["version", "2"], "no arguments"),
])
def test_wrong_usage(level, args, message):
    result = mazekit(*args, cwd=level.parent)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("command, program", [("play", PLAY), ("edit", EDIT)])
def test_the_build_trees_own_programs_are_started(command, program):
    if not program.exists():
        pytest.skip(f"{program.name} is not built")
    result = mazekit("help", command)
    assert result.returncode == 0
    assert program.name in result.stdout


@pytest.fixture
def installed(tmp_path):
    """Runs a copy of the program in a prefix of its own, with nothing on the PATH."""
    (tmp_path / "bin").mkdir()
    program = shutil.copy(MAZEKIT, tmp_path / "bin")
    env = {**os.environ, "PATH": str(tmp_path / "none"), "LD_LIBRARY_PATH": str(BUILD / "libmap")}
    return lambda *args: subprocess.run(
        [program, *args], env=env, capture_output=True, text=True, timeout=300
    )


@pytest.mark.parametrize("command", ["play", "edit"])
def test_an_installed_sibling_gets_the_arguments_and_sets_the_status(installed, tmp_path, command):
    sibling = tmp_path / "bin" / f"mazekit-{command}"
    sibling.write_text('#!/bin/sh\nprintf "<%s>" "$@"\nexit 7\n')
    sibling.chmod(0o755)
    result = installed(command, "--ascii", "my level", "--", "")
    assert (result.returncode, result.stdout) == (7, "<--ascii><my level><--><>")


@pytest.mark.parametrize("command, option", [("play", "-Druntime"), ("edit", "-Deditor")])
def test_a_missing_sibling_is_explained(installed, command, option):
    result = installed(command)
    assert result.returncode == 2
    assert f"mazekit-{command} is not installed; install the package" in result.stderr
    assert option in result.stderr
