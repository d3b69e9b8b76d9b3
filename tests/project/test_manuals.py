"""The man pages and the bash completion keep up with --help and with the formats."""
import json
import re
import subprocess

import pytest

from support.programs import EDIT, LSP, MAZEKIT, PLAY, SOURCE, mazekit, write_level

COMMANDS = re.findall(r"^  ([a-z]+)", mazekit("--help").stdout.split("\n\n")[2], re.MULTILINE)
FLAG = r"--[a-z][a-z-]*"
# What readline does on Tab: it splits words at "=" too, and calls the registered function.
COMPLETE = """
source /usr/share/bash-completion/bash_completion
source "$1"
COMP_LINE=$2 COMP_POINT=${#2} COMP_WORDS=("${@:3}") COMP_CWORD=$(($# - 3))
read -r _ _ function _ < <(complete -p "${3##*/}")
"$function"
printf '%s\\n' "${COMPREPLY[@]}"
"""


def page(name):
    return (SOURCE / "docs" / "man" / f"{name}.scd").read_text()


def section(text, heading):
    return re.search(rf"^#+ {heading}\b.*?(?=^#|\Z)", text, re.MULTILINE | re.DOTALL)[0]


def help_text(*command):
    return subprocess.run([*command, "--help"], capture_output=True, text=True, check=True).stdout


def flags(*command):
    found = set(re.findall(rf"^  (?:-\w, )?({FLAG})", help_text(*command), re.MULTILINE))
    assert "--help" in found
    return found


def complete(program, typed, cwd=None):
    words = [program.name, *re.split(" |(?==)|(?<==)(?=.)", typed)]
    result = subprocess.run(
        ["bash", "-c", f'PATH="$0:$PATH"{COMPLETE}', program.parent,
         SOURCE / "build-aux" / "completion.bash", f"{program.name} {typed}", *words],
        capture_output=True, text=True, check=True, cwd=cwd)
    return set(result.stdout.split())


def test_every_command_has_a_section_and_completes():
    assert "check" in COMMANDS
    assert set(re.findall(r"^## (\w+)", page("mazekit.1"), re.MULTILINE)) == set(COMMANDS)
    assert complete(MAZEKIT, "") == complete(MAZEKIT, "help ") == set(COMMANDS)


@pytest.mark.parametrize("command",
                         sorted(set(COMMANDS) - {"play", "edit", "lsp", "help", "version"}))
def test_a_commands_flags_are_in_its_section_and_complete(command):
    known = flags(MAZEKIT, command)
    assert set(re.findall(FLAG, section(page("mazekit.1"), command))) == known - {"--help"}
    assert complete(MAZEKIT, f"{command} -") == known


@pytest.mark.parametrize("program, command, name",
                         [(PLAY, "play", "mazekit-play.6"), (EDIT, "edit", "mazekit-edit.1"),
                          (LSP, "lsp", "mazekit-lsp.1")])
def test_a_programs_flags_are_in_its_page_and_complete(program, command, name):
    known = flags(program)
    assert set(re.findall(FLAG, section(page(name), "OPTIONS"))) == known
    assert complete(program, "-") == complete(MAZEKIT, f"{command} -") == known


def test_the_choices_in_the_help_complete():
    listed = {(command, flag): set(re.split(", | or ", choices)) for command in COMMANDS
              for flag, choices in re.findall(
                  rf"({FLAG})=\w+ .*?((?:\w+, )*\w+ or \w+)$",
                  help_text(MAZEKIT, command).replace(" (the default)", ""), re.MULTILINE)}
    assert ("check", "--format") in listed
    assert {key: complete(MAZEKIT, " ".join(key) + " ") for key in listed} == listed


def test_rule_ids_complete():
    rules = json.loads(mazekit("explain", "--format", "json").stdout)["rules"]
    assert complete(MAZEKIT, "explain ") == {rule["rule"] for rule in rules}
    assert complete(MAZEKIT, "check --ignore ") == {
        rule["rule"] for rule in rules if rule["severity"] == "warning"}


@pytest.mark.parametrize("typed, offered", [
    ("check --format=j", {"json", "junit"}),
    ("check --ignore stray-text,corner-o", {"stray-text,corner-order"}),
    ("check --strict le", {"level"}),
    ("verify --config level/", {"level/Map.txt"}),
    ("solve --seed ", set()),
    ("check -- --", set()),
])
def test_values_and_paths_complete(level, typed, offered):
    assert complete(MAZEKIT, typed, cwd=level.parent) == offered


def test_the_maze_page_has_every_setting():
    manual = (SOURCE / "docs/reference/formats.md").read_text()
    keys = set(re.findall(r"^\| `([A-Z_]{2,})` \|", manual, re.MULTILINE))
    assert set(re.findall(r"\*([A-Z_]{2,})\*", page("mazekit-maze.5"))) == keys != set()


def test_the_format_pages_examples_are_valid(tmp_path):
    maze, quest, replay = (page(f"mazekit-{name}.5").split("```\n")[1]
                           for name in ("maze", "quest", "replay"))
    write_level(tmp_path / "maze", maze)
    (tmp_path / "quest").mkdir()
    (tmp_path / "quest" / "Quest.ini").write_text(quest)
    (tmp_path / "game.replay").write_text(replay)
    assert mazekit("check", "--strict", tmp_path / "maze", tmp_path / "quest").returncode == 0
    assert mazekit("verify", tmp_path / "maze", tmp_path / "game.replay").returncode == 0


def test_the_project_pages_example_is_valid(tmp_path):
    project, maze = page("mazekit-project.5").split("```\n")[1::2]
    (tmp_path / "mazekit.ini").write_text(project)
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "first.js").write_text(maze)
    assert mazekit("check", "--strict", "--prove", tmp_path).returncode == 0


def test_every_built_in_format_completes_and_is_in_the_manuals(level):
    refusal = mazekit("export", level, "-o", level / "out", "--to", "?").stderr
    names = set(re.search("one of: (.*)", refusal)[1].split(", "))
    assert complete(MAZEKIT, "export --to ") == names
    table = section((SOURCE / "docs/reference/project.md").read_text(), "Built-in formats")
    assert set(re.findall(r"^\| `([a-z0-9-]+)`", table, re.MULTILINE)) == names
    assert [name for name in names if f"*{name}*" not in page("mazekit-project.5")] == []
