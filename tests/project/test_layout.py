"""Dependencies point one way, and no test file is left out of the build."""
import collections
import graphlib
import json
import re
import subprocess

import pytest

from support.programs import BUILD, SOURCE

RANKS = {"base": 0, "doc": 1, "play": 2, "solve": 3, "maze": 4, "quest": 4, "store": 5, "api": 6,
         "review": 6}


def includes(folder):
    found = {(path.name, name) for path in (SOURCE / folder).rglob("*.[ch]")
             for name in re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.MULTILINE)}
    assert found
    return found


@pytest.mark.parametrize("layer", RANKS)
def test_a_layer_of_libmap_uses_only_lower_ones(layer):
    allowed = {layer} | {other for other, rank in RANKS.items() if rank < RANKS[layer]}
    forbidden = tuple(f"{other}/" for other in RANKS.keys() - allowed)
    assert [pair for pair in includes(f"libmap/{layer}") if pair[1].startswith(forbidden)] == []


@pytest.mark.parametrize("folder, forbidden", [
    ("libmap", "gtk|adwaita|curses|gio/"),
    ("editor/model", "gtk|adwaita|cairo|^draw/|^ui/"),
    ("editor/draw", "gtk|adwaita|^ui/"),
    ("runtime/model", "curses|^view|^term/"),
    ("runtime/viewmodel", "curses|^view/|^term/"),
    ("runtime/view", "curses|^term/"),
])
def test_models_know_nothing_of_screens(folder, forbidden):
    assert [pair for pair in includes(folder) if re.search(forbidden, pair[1])] == []


def test_the_games_core_builds_alone(tmp_path):
    """With the compiler's own headers, it needs only what any freestanding host provides."""
    headers = subprocess.check_output(["cc", "-print-file-name=include"], text=True).strip()
    subprocess.run(["cc", "-std=c11", "-O2", "-Werror", "-ffreestanding", "-fno-stack-protector",
                    "-nostdinc", "-isystem", headers, "-I", SOURCE / "libmap", "-nostdlib", "-r",
                    *SOURCE.glob("libmap/maze/game/*.c"), "-o", tmp_path / "core.o"], check=True)
    defined = {name for _, name in symbols([tmp_path / "core.o"], "--defined-only")}
    assert "lm_mazekit_game" in defined
    needs = {name for _, name in symbols([tmp_path / "core.o"], "--undefined-only")}
    assert needs <= {"memset", "memcpy"}


@pytest.mark.parametrize("part", ["libmap", "validator", "runtime", "editor", "lsp"])
def test_no_folder_is_crowded(part):
    files = collections.Counter(path.parent for path in (SOURCE / part).rglob("*.[ch]"))
    assert {folder for folder, count in files.items() if count > 32} == set()


def symbols(objects, kind):
    """Pairs of an object file and a global name in it."""
    listing = subprocess.check_output(["nm", "-AgP", kind, *objects], cwd=BUILD, text=True)
    return re.findall(r"^(.*): (\S+) ", listing, re.MULTILINE)


@pytest.mark.parametrize("part", ["libmap", "validator", "runtime", "editor", "lsp"])
def test_no_files_call_each_other_in_a_circle(part):
    units = json.loads((BUILD / "compile_commands.json").read_text())
    objects = [unit["output"] for unit in units if unit["output"].startswith(f"{part}/")]
    if not objects:
        pytest.skip(f"{part} is not in this build")
    homes = {name: home for home, name in symbols(objects, "--defined-only")}
    uses = {user: set() for user in objects}
    for user, name in symbols(objects, "--undefined-only"):
        if name in homes:
            uses[user].add(homes[name])
    assert any(uses.values())
    graphlib.TopologicalSorter(uses).prepare()  # Its CycleError names the files.


def test_no_test_file_is_left_out_of_the_build():
    tests = json.loads((BUILD / "meson-info" / "intro-tests.json").read_text())
    units = json.loads((BUILD / "compile_commands.json").read_text())
    names = [test["cmd"][-1] for test in tests] + [unit["file"] for unit in units]
    known = {(BUILD / name).resolve() for name in names}
    options = json.loads((BUILD / "meson-info" / "intro-buildoptions.json").read_text())
    disabled = {option["name"] for option in options if option["value"] == "disabled"}
    files = {path for path in SOURCE.glob("tests/**/test[-_]*.*") if path.suffix in (".c", ".py")}
    assert files and {path for path in files - known if path.parent.name not in disabled} == set()
