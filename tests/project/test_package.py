"""./dev package gives five packages that work together, and a checker that needs no screen."""
import re
from pathlib import Path

import pytest

from installation import PROGRAMS, Installation, each_program, run
from support.programs import SOURCE


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    output = run(SOURCE / "build-aux" / "package", folder, DEB_BUILD_OPTIONS="noopt")
    return {Path(line).name.partition("_")[0]: line for line in output.splitlines()}


@pytest.fixture(scope="module")
def prefix(packages, tmp_path_factory):
    root = tmp_path_factory.mktemp("root")
    for path in packages.values():
        run("dpkg-deb", "--extract", path, root)
    return root / "usr"


def field(package, name):
    return run("dpkg-deb", "--field", package, name).strip()


class TestUnpacked(Installation):
    pass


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
