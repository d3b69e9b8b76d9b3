"""./dev installs only what is missing, builds, and starts the right program."""
import os

import pytest

from machine import Machine, write_script


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def installed(machine):
    return machine.calls("apt-get")[-1].partition("--no-install-recommends ")[2].split()


def test_a_complete_machine_needs_no_apt_or_sudo(machine):
    assert machine.dev("run").returncode == 0
    assert machine.calls("apt-get") == machine.calls("sudo") == []


def test_run_names_and_installs_only_what_running_needs(machine):
    machine.lack_packages("meson", "libgtk-4-dev", "tmux", "clang-tidy")
    result = machine.dev("run")
    assert result.returncode == 0
    assert "installing with sudo: meson libgtk-4-dev\n" in result.stderr
    assert machine.calls("apt-get")[0].endswith(" update")
    assert installed(machine) == ["meson", "libgtk-4-dev"]
    assert len(machine.calls("sudo")) == 2


def test_test_adds_the_test_tools(machine):
    machine.lack_packages("meson", "tmux", "clang-tidy")
    assert machine.dev("test").returncode == 0
    assert installed(machine) == ["meson", "tmux"]


def test_root_does_without_sudo(machine):
    machine.lack_packages("meson")
    assert machine.dev("run", MOCK_UID="0").returncode == 0
    assert installed(machine) == ["meson"]
    assert machine.calls("sudo") == []


def test_without_sudo_the_command_for_root_is_given(machine):
    machine.lack_packages("meson")
    machine.lack_programs("sudo")
    result = machine.dev("run")
    assert result.returncode == 2
    assert "apt-get install meson" in result.stderr
    assert machine.calls("apt-get") == machine.calls("meson") == []


def test_a_failed_installation_stops_before_the_build(machine):
    machine.lack_packages("gettext")
    result = machine.dev("run", MOCK_APT_FAILS="install")
    assert result.returncode == 2
    assert "could not install gettext" in result.stderr
    assert machine.calls("meson") == []


def test_a_failed_update_still_tries_to_install(machine):
    machine.lack_packages("gettext")
    assert machine.dev("run", MOCK_APT_FAILS="update").returncode == 0
    assert installed(machine) == ["gettext"]


def test_other_systems_get_the_list_and_a_build(machine):
    machine.lack_programs("apt-get", "dpkg-query")
    result = machine.dev("run")
    assert result.returncode == 0
    assert "libadwaita-1-dev" in result.stderr
    assert "tmux" not in result.stderr
    assert machine.calls("sudo") == []
    assert len(machine.calls("mazekit")) == 1


def test_arguments_folder_output_and_status_are_mazekits_own(machine):
    machine.lack_packages("meson")
    result = machine.dev("run", "check", "my level", "*", MOCK_STATUS="1")
    assert result.stdout == f"{machine.folder}\n[check][my level][*]"
    assert result.returncode == 1


@pytest.mark.parametrize("variable", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_a_display_opens_the_editor_after_the_check(machine, variable):
    machine.dev("run", **{variable: "mock"})
    levels = machine.checkout / "levels"
    assert machine.calls("mazekit") == [f"check {levels}", f"edit {levels}/01-first"]


def test_a_terminal_opens_the_game(machine):
    ours, theirs = os.openpty()
    with open(ours), open(theirs):
        machine.dev("run", terminal=theirs)
    assert machine.calls("mazekit")[1:] == ["play"]


def test_with_neither_the_check_gives_the_status(machine):
    assert machine.dev("run", MOCK_STATUS="1").returncode == 1
    assert machine.calls("mazekit") == [f"check {machine.checkout}/levels"]


def test_a_failed_build_runs_no_old_program(machine):
    assert machine.dev("run", "check", MOCK_BUILD_STATUS="1").returncode != 0
    assert machine.calls("mazekit") == []


def test_only_new_packages_configure_again(machine):
    machine.dev("run")
    machine.dev("run")
    assert len(machine.calls("meson")) == 1
    machine.lack_packages("libgtk-4-dev")
    machine.dev("run")
    assert machine.calls("meson")[1].startswith("setup --reconfigure")


def test_test_after_run_turns_the_tests_on_and_reports_their_failure(machine):
    machine.dev("run")
    assert machine.dev("test", "--suite", "cli", MOCK_TEST_STATUS="1").returncode == 1
    first, setup, test = machine.calls("meson")
    assert "-Dtests=disabled" in first
    assert "--reconfigure -Dtests=enabled" in setup
    assert test.startswith("test ") and test.endswith(" --suite cli")


def test_sanitizers_have_a_build_of_their_own(machine):
    assert machine.dev("sanitize").returncode == 0
    setup, test = machine.calls("meson")
    assert "-Db_sanitize=address,undefined" in setup
    assert f"-C {machine.checkout}/build-sanitize " in test


def test_package_adds_debhelper_and_has_a_folder_of_its_own(machine):
    machine.lack_packages("debhelper", "tmux")
    write_script(machine.checkout / "build-aux" / "package", 'echo "$@"')
    assert machine.dev("package").stdout == f"{machine.checkout}/build-package\n"
    assert installed(machine) == ["debhelper"]


@pytest.mark.parametrize("args", [[], ["rnu"]])
def test_wrong_usage_shows_the_commands(machine, args):
    result = machine.dev(*args)
    assert result.returncode == 2
    assert "Usage: ./dev" in result.stderr
