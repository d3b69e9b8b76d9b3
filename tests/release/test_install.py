"""The release tarball gives packages that work wherever they are unpacked, and a static program.

The tests share one file so that they share one build.
"""
import gettext
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.lsp import Server
from support.programs import SOURCE, wait_for, write_level
from support.repository import ARENA, paint, publish_mazekit

PROGRAMS = ["mazekit", "mazekit-play", "mazekit-edit", "mazekit-lsp"]
DESKTOP_FILE = "share/applications/org.mazekit.Editor.desktop"
METAINFO = "share/metainfo/org.mazekit.Editor.metainfo.xml"

each_program = pytest.mark.parametrize("program", PROGRAMS)


def run(*command, cwd="/", **variables):
    # meson test points this at the build under test, which would hide a broken installation.
    env = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    result = subprocess.run(command, capture_output=True, text=True, cwd=cwd,
                            env=env | variables, timeout=1000)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def make_tarball(folder):
    """meson dist packs a commit, so the working tree is committed to a scratch repository."""
    clone, build = publish_mazekit(folder / "clone").path, folder / "dist"
    run("meson", "setup", "-Dtests=disabled", build, clone)
    run("meson", "dist", "-C", build, "--no-tests")
    (tarball,) = build.glob("meson-dist/*.tar.xz")
    return tarball


@pytest.fixture(scope="module")
def products(tmp_path_factory):
    work, kept = tmp_path_factory.mktemp("work"), tmp_path_factory.mktemp("packages")
    run("tar", "-xf", make_tarball(work), cwd=work)
    (source,) = work.glob("mazekit-*")
    built = run(source / "build-aux" / "package", work / "build", DEB_BUILD_OPTIONS="noopt")
    paths = [Path(shutil.move(line, kept)) for line in built.splitlines()]
    shutil.rmtree(work)  # Nothing that is installed may depend on its sources.
    return {path.name: path for path in paths}


@pytest.fixture(scope="module")
def packages(products):
    return {name.partition("_")[0]: path for name, path in products.items() if ".deb" in name}


@pytest.fixture(scope="module")
def prefix(packages, tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    for path in packages.values():
        run("dpkg-deb", "--extract", path, root)
    moved = (root / "usr").rename(root / "moved elsewhere")
    # Only pkg-config has to be told of the move.
    (facts,) = moved.rglob("libmap.pc")
    facts.write_text(facts.read_text().replace("=/usr", "=" + str(moved).replace(" ", "\\ ")))
    return moved


@each_program
def test_a_program_runs_on_the_installed_library(prefix, program):
    path = prefix / "bin" / program
    assert program in run(path, "--version")
    (line,) = [row for row in run("ldd", path).splitlines() if "libmap" in row]
    assert f"=> {prefix}/" in line


def test_the_command_line_needs_neither_gtk_nor_curses(prefix):
    libraries = run("ldd", prefix / "bin" / "mazekit")
    assert "libgtk" not in libraries and "curses" not in libraries


def assert_serves_findings(program, folder, monkeypatch):
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)
    with Server({}, [program, "lsp"]) as server:
        server.open(folder / "Map.txt", paint(ARENA, (1, 5, " ")))
        assert server.rules(folder / "Map.txt") == ["border-open"]


def test_mazekit_starts_the_language_server(prefix, tmp_path, monkeypatch):
    assert_serves_findings(prefix / "bin" / "mazekit", tmp_path, monkeypatch)


def test_a_meson_install_from_a_clone_works_without_that_clone(tmp_path, monkeypatch):
    clone = publish_mazekit(tmp_path / "clone").path
    run("meson", "setup", "--prefix", tmp_path / "own", "--buildtype=plain", "-Dtests=disabled",
        "-Deditor=disabled", "build", cwd=clone)
    run("meson", "install", "-C", "build", cwd=clone)
    shutil.rmtree(clone)
    program = tmp_path / "own/bin/mazekit"
    assert "no problems" in run(program, "check", "--prove", tmp_path / "own/share/mazekit/levels")
    assert_serves_findings(program, tmp_path, monkeypatch)


@pytest.mark.parametrize("command, status, words", [
    ("check --prove a b wide", 0, "Checked 3 levels: no problems"), ("solve a", 0, "a: winnable"),
    ("rate a", 0, "hardness"), ("diff a b", 0, "1 changed"), ("export a -o a.html", 0, "Wrote"),
    ("play a", 2, "mazekit-play is not installed"), ("edit a", 2, "mazekit-edit is not installed"),
    ("lsp", 2, "mazekit-lsp is not installed"),
])
def test_the_static_program_works_in_an_empty_root(products, tmp_path, command, status, words):
    shutil.copy(products["mazekit"], tmp_path)
    write_level(tmp_path / "a", ARENA)
    write_level(tmp_path / "b", paint(ARENA, (2, 10, ".")))
    write_level(tmp_path / "wide", ARENA.encode("utf-16"), "IGNORE encoding\n")
    as_root = [] if os.geteuid() == 0 else [shutil.which("unshare"), "--map-root-user"]
    done = subprocess.run([*as_root, "/usr/sbin/chroot", tmp_path, "/mazekit", *command.split()],
                          env={}, capture_output=True, text=True, timeout=300)
    assert done.returncode == status and words in (done.stderr if status else done.stdout), done
    assert status or done.stderr == ""


def test_the_static_program_comes_with_the_notices_of_its_libraries(products):
    notices = products["mazekit-NOTICES.txt"].read_text()
    assert re.findall(r"^==== (\S+)", notices, re.MULTILINE) == [
        "glibc", "glib2.0", "pcre2", "jansson", "zlib", "LGPL-2.1"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notices and "Petri Lehtinen" in notices


def test_it_exports_a_web_page(prefix, tmp_path):
    run(prefix / "bin" / "mazekit", "export", prefix / "share" / "mazekit" / "levels", "-o",
        tmp_path / "game.html")
    assert "<title>The twelve mazes</title>" in (tmp_path / "game.html").read_text()


def test_every_level_is_installed_and_checks(prefix):
    levels = prefix / "share" / "mazekit" / "levels"
    report = json.loads(run(prefix / "bin" / "mazekit", "check", "--format", "json", levels))
    folders = list(SOURCE.glob("levels/**/Proof.replay"))
    assert report["summary"]["levels"] == len(folders) > 0


def test_mazekit_starts_the_game_which_lists_the_installed_levels(prefix, tmp_path):
    tmux = ["tmux", "-u", "-f", os.devnull, "-S", tmp_path / "tmux"]

    def wait_to_see(text):
        wait_for(lambda: text in run(*tmux, "capture-pane", "-p"), text)

    run(*tmux, "new-session", "-d", "-x", "80", "-y", "24",
        prefix / "bin" / "mazekit", "play", cwd=tmp_path)
    try:
        wait_to_see("Play")
        run(*tmux, "send-keys", "Enter", "Enter", "Enter")
        wait_to_see("Orchard")
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)


@each_program
def test_a_program_finds_its_czech(prefix, program):
    catalogue = gettext.translation("mazekit", prefix / "share" / "locale", ["cs"])
    czech = catalogue.gettext("Show the version")
    assert czech != "Show the version"
    assert czech in run(prefix / "bin" / program, "--help", LANGUAGE="cs")


def test_the_desktop_data_is_translated(prefix):
    assert "\nComment[cs]=" in (prefix / DESKTOP_FILE).read_text()
    assert '<summary xml:lang="cs">' in (prefix / METAINFO).read_text()


def test_the_desktop_data_is_valid(prefix):
    assert run("desktop-file-validate", prefix / DESKTOP_FILE) == ""
    run("appstreamcli", "validate", "--no-net", prefix / METAINFO)
    assert (prefix / "share/icons/hicolor/scalable/apps/org.mazekit.Editor.svg").is_file()


def test_man_pages_and_completions_are_installed(prefix):
    pages = {path.name.removesuffix(".gz") for path in prefix.glob("share/man/man?/*")}
    assert pages == {path.stem for path in SOURCE.glob("docs/man/*.scd")} != set()
    assert sorted(os.listdir(prefix / "share/bash-completion/completions")) == sorted(PROGRAMS)


def example(language):
    manual = (SOURCE / "docs/reference/api.md").read_text()
    return manual.split(f"```{language}\n")[1].split("```")[0]


def build_example(prefix, program):
    (library,) = prefix.rglob("libmap.so.0")
    flags = run("pkg-config", "--cflags", "--libs", "libmap",
                PKG_CONFIG_PATH=str(library.parent / "pkgconfig"))
    program.with_suffix(".c").write_text(example("c"))
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", program.with_suffix(".c"), "-o", program,
        f"-Wl,-rpath,{library.parent}", *shlex.split(flags))


def test_the_manuals_bot_wins_with_the_installed_library(prefix, tmp_path):
    (library,) = prefix.rglob("libmap.so.0")
    level = SOURCE / "levels" / "01-courtyard"
    (tmp_path / "game").write_text(run(sys.executable, "-c", example("python"), level,
                                       LD_LIBRARY_PATH=str(library.parent)))
    assert " won " in run(prefix / "bin" / "mazekit", "verify", level, tmp_path / "game")


def test_the_manuals_example_builds_against_the_installed_library(prefix, tmp_path):
    build_example(prefix, tmp_path / "example")
    assert run(tmp_path / "example", SOURCE / "levels" / "01-courtyard") == "winnable\n"
    warned = run(tmp_path / "example", SOURCE / "tests" / "cases" / "rules" / "corner-order.txt")
    assert "[corner-order]" in warned


def test_the_library_exports_the_header_and_otherwise_only_private_symbols(prefix):
    (library,) = prefix.rglob("libmap.so.0")
    (header,) = [path for path in (prefix / "include").rglob("*") if path.is_file()]
    declared = set(re.findall(r"^\w.*?\b(lmap_\w+)\(", header.read_text(), re.MULTILINE))
    listed = set(re.findall(r"lmap_\w+", (SOURCE / "libmap" / "libmap.map.in").read_text()))
    symbols = run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).split()
    public = {name for name in symbols if "LIBMAP_PRIVATE" not in name and "@@" in name}
    assert {name.split("@@")[0] for name in public} == declared == listed != set()
    assert all(name.startswith(("lm_", "lmap_", "LIBMAP_")) for name in symbols)
    assert {"lmap_level_load@@LIBMAP_0.1", "lmap_game_new@@LIBMAP_0.2"} <= public
    assert "soname: [libmap.so.0]" in run("readelf", "--dynamic", library)


def test_the_private_symbols_carry_the_release(prefix):
    def private(path, kind):
        names = run("nm", "--dynamic", kind, "--format=just-symbols", path).split()
        return {name.replace("@@", "@") for name in names if name.startswith("lm_")}

    (library,) = prefix.rglob("libmap.so.0")
    exported = private(library, "--defined-only")
    # A program defines the tables that it uses, by a copy.
    used = set().union(*(private(path, "--extern-only") for path in prefix.glob("bin/*")))
    release = run(prefix / "bin" / "mazekit", "--version").split()[1]
    assert used and used <= exported
    assert {name.partition("@")[2] for name in exported} == {f"LIBMAP_PRIVATE_{release}"}


def field(package, name):
    return run("dpkg-deb", "--field", package, name).strip()


def test_the_packages_have_the_programs_version(packages, prefix):
    assert packages.keys() == {"libmap0", "libmap-dev", *PROGRAMS}
    version = run(prefix / "bin" / "mazekit", "--version").split()[-1]
    assert {field(path, "Version") for path in packages.values()} == {version}


@pytest.mark.parametrize("name", ["libmap-dev", *PROGRAMS])
def test_a_package_needs_the_library_built_with_it(packages, name):
    version = field(packages["libmap0"], "Version")
    assert f"libmap0 (= {version})" in field(packages[name], "Depends")


@pytest.mark.parametrize("name", ["libmap0", "mazekit"])
def test_the_checker_pulls_in_no_screen_library(packages, name):
    needs = field(packages[name], "Depends") + field(packages[name], "Recommends")
    assert "libglib" in needs
    assert not re.search("gtk|adwaita|curses|tinfo|mazekit-", needs)


@each_program
def test_a_program_comes_with_its_manual_and_completion(packages, program):
    contents = run("dpkg-deb", "--contents", packages[program])
    assert f"/bin/{program}\n" in contents and f"/completions/{program}\n" in contents
    assert re.search(rf"/man\d/{program}\.\d\.gz\n", contents)
    assert ("/mazekit/levels/" in contents) == (program == "mazekit-play")
