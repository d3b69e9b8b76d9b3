"""A release tarball installs programs that run without it, even after their prefix is moved."""
import re
import shutil
import sys

import pytest

from installation import Installation, run
from support.programs import SOURCE


def make_tarball(folder):
    """meson dist packs a commit, so the working tree is committed to a scratch repository."""
    clone, build = folder / "clone", folder / "dist"
    run("git", "init", clone)
    git = ["git", "-C", clone, "-c", "user.name=Mazekit", "-c", "user.email=nobody@mazekit.invalid",
           "-c", "commit.gpgsign=false"]
    run(*git, "--work-tree", SOURCE, "add", "--all")
    run(*git, "commit", "--no-verify", "--message", "Release")
    run(*git, "checkout", "--", ".")
    run("meson", "setup", "-Dtests=disabled", build, clone)
    run("meson", "dist", "-C", build, "--no-tests")
    (tarball,) = build.glob("meson-dist/*.tar.xz")
    return tarball


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    work = tmp_path_factory.mktemp("work")
    run("tar", "-xf", make_tarball(work), cwd=work)
    (source,) = work.glob("mazekit-*")
    prefix = tmp_path_factory.mktemp("install") / "prefix"
    run("meson", "setup", f"--prefix={prefix}", "-Dtests=disabled", "-Dbuildtype=plain",
        work / "build", source)
    run("meson", "install", "-C", work / "build")
    shutil.rmtree(work)
    return prefix


class TestMovedPrefix(Installation):
    @pytest.fixture(scope="class")
    def prefix(self, prefix):
        moved = prefix.rename(prefix.with_name("moved elsewhere"))
        yield moved
        moved.rename(prefix)


def example(language, number):
    manual = (SOURCE / "docs" / "api.md").read_text()
    return manual.split(f"```{language}\n")[number].split("```")[0]


def build_example(prefix, number, program):
    (library,) = prefix.rglob("libmap.so.0")
    flags = run("pkg-config", "--cflags", "--libs", "libmap",
                PKG_CONFIG_PATH=str(library.parent / "pkgconfig"))
    program.with_suffix(".c").write_text(example("c", number))
    run("cc", "-std=c11", "-Wall", "-Wextra", "-Werror", program.with_suffix(".c"), "-o", program,
        f"-Wl,-rpath,{library.parent}", *flags.split())


def test_the_manuals_bots_win_with_the_installed_library(prefix, tmp_path):
    (library,) = prefix.rglob("libmap.so.0")
    level = SOURCE / "levels" / "01-courtyard"
    build_example(prefix, 2, tmp_path / "bot")
    for bot in ([tmp_path / "bot"], [sys.executable, "-c", example("python", 1)]):
        (tmp_path / "game").write_text(run(*bot, level, LD_LIBRARY_PATH=str(library.parent)))
        assert " won " in run(prefix / "bin" / "mazekit", "verify", level, tmp_path / "game")


def test_the_manuals_example_builds_against_the_installed_library(prefix, tmp_path):
    build_example(prefix, 1, tmp_path / "example")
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
