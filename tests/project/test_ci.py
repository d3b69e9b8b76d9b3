""".ci/run counts single test cases, and no kind of failure leaves its last line clean."""
import json
import shutil
import subprocess

import pytest

from machine import write_script
from support.programs import SOURCE

DEV = """
[[ $1 == lint ]] && exit "$([[ $2 == "$BAD_CHECK" ]] && echo 1 || echo 0)"
[[ -f testlog.json ]] || exit 1
[[ $1 == sanitize ]] && MAZEKIT_BUILD_DIR+=-sanitize
mkdir -p "$MAZEKIT_BUILD_DIR/meson-logs"
cp testlog.json "$MAZEKIT_BUILD_DIR/meson-logs"
"""
LINT_CHECKS = 5
ONE_CASE = "[ RUN      ] a\n[       OK ] a\n"


def run_ci(folder, log, bad_check=""):
    for name in (".ci", "build-aux"):
        shutil.copytree(SOURCE / name, folder / name)
    write_script(folder / "dev", f"BAD_CHECK={bad_check}" + DEV)
    if log is not None:
        (folder / "testlog.json").write_text("".join(json.dumps(entry) + "\n" for entry in log))
    result = subprocess.run(["bash", folder / ".ci" / "run"], capture_output=True, text=True)
    return result.stdout.splitlines()[-1], result.returncode


@pytest.mark.parametrize("result, output, passed, failed", [
    ("OK", "...\n3 passed, 1 skipped in 0.12s\n", 3, 0),
    ("FAIL", "2 failed, 40 passed, 1 error in 75.01s (0:01:15)\n", 40, 3),
    ("OK", ONE_CASE * 2, 2, 0),
    ("FAIL", ONE_CASE + "[ RUN      ] b\n[  FAILED  ] b\n" * 2, 1, 2),
    ("FAIL", ONE_CASE + "ERROR: LeakSanitizer\n", 1, 1),
    ("FAIL", "1..3\nok 1 - a\nnot ok 2 - b\nok 3 # SKIP c\n", 1, 1),
    ("TIMEOUT", "..", 0, 1),
    ("OK", "", 1, 0),
])
def test_cases_are_counted_in_both_runs(tmp_path, result, output, passed, failed):
    line, status = run_ci(tmp_path, [{"result": result, "stdout": output}])
    assert line == f"{2 * passed + LINT_CHECKS} passed, {2 * failed} failed"
    assert status == (1 if failed else 0)


@pytest.mark.parametrize("log", [None, []], ids=["build fails", "no tests"])
def test_a_run_without_results_fails(tmp_path, log):
    assert run_ci(tmp_path, log) == (f"{LINT_CHECKS} passed, 2 failed", 1)


def test_a_lint_check_fails_the_run(tmp_path):
    log = [{"result": "OK", "stdout": ONE_CASE}]
    assert run_ci(tmp_path, log, bad_check="tidy") == (f"{LINT_CHECKS + 1} passed, 1 failed", 1)
