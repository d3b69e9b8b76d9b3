"""Print "PASSED FAILED": the single test cases in a meson testlog.json.

Meson counts a whole cmocka program or pytest run as one test, so the cases are read from
what each printed.
"""
import json
import re
import sys
from pathlib import Path

PYTEST_SUMMARY = re.compile(r"^=* ?(\d+ \w+(?:, \d+ \w+)*) in [\d.]+s", re.MULTILINE)
CMOCKA_START = re.compile(r"^\[ RUN +\]", re.MULTILINE)
CMOCKA_PASS = re.compile(r"^\[ +OK \]", re.MULTILINE)
CMOCKA_SKIP = re.compile(r"^\[ +SKIPPED \] (\d+) test", re.MULTILINE)
TAP_PASS = re.compile(r"^ok \d+(?!.*# SKIP)", re.MULTILINE)
TAP_FAIL = re.compile(r"^not ok \d+", re.MULTILINE)


def count_cases(output: str) -> tuple[int, int] | None:
    """Passed and failed cases, or None for a program that does not list its cases."""
    if summaries := PYTEST_SUMMARY.findall(output):
        totals = {word: int(n) for n, word in re.findall(r"(\d+) (\w+)", summaries[-1])}
        failed = sum(totals.get(word, 0) for word in ("failed", "error", "errors"))
        return totals.get("passed", 0), failed
    if started := len(CMOCKA_START.findall(output)):
        passed = len(CMOCKA_PASS.findall(output))
        return passed, started - passed - sum(map(int, CMOCKA_SKIP.findall(output)))
    passed, failed = len(TAP_PASS.findall(output)), len(TAP_FAIL.findall(output))
    return (passed, failed) if passed or failed else None


def count_program(result: str, output: str) -> tuple[int, int]:
    passed, failed = count_cases(output) or (int(result == "OK"), 0)
    if result not in ("OK", "SKIP", "EXPECTEDFAIL"):
        # A leak, a crash or a timeout fails the program without failing a case.
        failed = max(failed, 1)
    return passed, failed


def main(log: Path) -> None:
    records = [json.loads(line) for line in log.read_bytes().splitlines()]
    counts = [count_program(r["result"], r["stdout"] + r.get("stderr", "")) for r in records]
    print(sum(passed for passed, _ in counts), sum(failed for _, failed in counts))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
