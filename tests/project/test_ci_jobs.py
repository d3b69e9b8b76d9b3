"""The scripts of the GitHub action and the GitLab job, run on a shallow clone as a runner would."""
import json
import os
import re
import subprocess

import pytest
import yaml

from support.programs import SOURCE
from support.repository import ARENA, Repository, environment, paint


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("runner")


@pytest.fixture
def change(tmp_path):
    """A clone of a commit that changes one level and breaks another, and the commit before."""
    origin = Repository(tmp_path / "origin")
    base = origin.commit({"a/Map.txt": ARENA, "b/Map.txt": ARENA})
    origin.commit({"a/Map.txt": paint(ARENA, (2, 10, ".")), "b/Map.txt": ARENA.replace("@", ".")})
    return Repository(tmp_path / "clone", origin=origin), base


def run(script, clone, **variables):
    env = {**environment(), "PATH": os.environ["PATH"], **{k: str(v) for k, v in variables.items()}}
    return subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=clone.path, env=env,
                          capture_output=True, text=True, timeout=900)


def run_action(clone, cache, event, before):
    """Returns the last step's result, and the job's summary."""
    action = yaml.safe_load((SOURCE / "action.yml").read_text())
    outputs, summary = clone.path.parent / "outputs", clone.path.parent / "summary"
    summary.write_text("")
    values = {f"inputs.{name}": each["default"] for name, each in action["inputs"].items()}
    values["github.event.pull_request.base.sha || github.event.before"] = before
    for step in (step for step in action["runs"]["steps"] if "run" in step):
        assert step["shell"] == "bash" and "${{" not in step["run"]
        outputs.write_text("")
        own = {name: re.sub(r"\$\{\{ (.*) \}\}", lambda found: values[found[1]], text)
               for name, text in step.get("env", {}).items()}
        done = run(step["run"], clone, GITHUB_ACTION_PATH=SOURCE, GITHUB_OUTPUT=outputs,
                   GITHUB_STEP_SUMMARY=summary, RUNNER_TEMP=cache, GITHUB_EVENT_NAME=event,
                   GITHUB_SHA=clone.git("rev-parse", "HEAD").stdout.strip(), **own)
        if done.returncode != 0:
            break
        values.update(f"steps.{step.get('id')}.outputs.{line}".split("=", 1)
                      for line in outputs.read_text().splitlines())
    return done, summary.read_text()


@pytest.mark.parametrize("event, before, compares", [
    ("push", None, True), ("pull_request", "f" * 40, True),
    ("push", "0" * 40, False), ("push", "f" * 40, False), ("schedule", "", False),
])
def test_the_action_checks_and_publishes(change, cache, event, before, compares):
    clone, base = change
    done, summary = run_action(clone, cache, event, base if before is None else before)
    assert done.returncode == 1 and "::error file=b/Map.txt" in done.stdout, done.stderr
    assert ("2 changed" in summary) == compares


def test_a_build_without_web_pages_says_what_is_missing(change, cache):
    run_action(change[0], cache, "push", "")
    done = run('"$PROGRAM" export a -o a.html', change[0], PROGRAM=cache / "mazekit/bin/mazekit",
               LD_LIBRARY_PATH="")
    assert done.returncode == 2 and "clang and lld" in done.stderr


def test_the_job_uses_the_cached_build_and_leaves_its_artifacts(change, cache):
    clone, base = change
    run_action(clone, cache, "push", "")
    (clone.path / ".mazekit").symlink_to(SOURCE)
    subprocess.run(["cp", "-a", cache / "mazekit", clone.path / ".mazekit-built"], check=True)
    job = yaml.safe_load((SOURCE / "build-aux/ci/gitlab.yml").read_text())["mazekit"]
    done = run("\n".join(job["script"]), clone, CI_MERGE_REQUEST_DIFF_BASE_SHA=base,
               **job["variables"])
    assert done.returncode == 1 and "player-missing" in done.stdout, done.stderr
    assert "Meson" not in done.stdout
    report = json.loads((clone.path / job["artifacts"]["reports"]["codequality"]).read_text())
    assert [each["location"]["path"] for each in report] == ["b/Map.txt"]
    folder = clone.path / job["artifacts"]["paths"][0]
    assert "2 changed" in (folder / "diff.md").read_text() and (folder / "diff.svg").exists()


@pytest.fixture
def origin(tmp_path):
    """The branch `topic` has two commits that each add a level, and `main` has since added one."""
    made = Repository(tmp_path / "origin")
    made.commit({"a/Map.txt": ARENA})
    made.git("tag", "--annotate", "--message=first", "v1")
    made.git("branch", "topic")
    made.commit({"m/Map.txt": ARENA})
    made.git("checkout", "--quiet", "topic")
    made.commit({"b/Map.txt": ARENA})
    made.commit({"c/Map.txt": ARENA})
    return made


def review(clone, base):
    """Runs the script with the program that is already built. Also returns the diff's heading."""
    done = run('"$SCRIPT" github . "$BASE" ../out', clone, BASE=base, PATH=environment()["PATH"],
               SCRIPT=SOURCE / "build-aux/ci/review")
    diff = clone.path.parent / "out/diff.md"
    return done, diff.read_text().splitlines()[0] if diff.exists() else None


@pytest.mark.parametrize("base, counts", [
    ("main", "2 added, 1 removed"), ("origin/main", "2 added, 1 removed"),
    ("HEAD~1", "1 added, 0 removed"), ("origin/main^", "2 added, 0 removed"),
    ("v1", "2 added, 0 removed"), ("main...", "2 added, 0 removed"), (None, "2 added, 0 removed"),
])
def test_a_shallow_clone_finds_any_base(origin, tmp_path, base, counts):
    short_id = origin.git("rev-parse", "--short=10", "HEAD~2").stdout.strip()
    done, heading = review(Repository(tmp_path / "clone", origin=origin), base or short_id)
    assert done.returncode == 0 and heading.endswith(counts), done.stderr


@pytest.mark.parametrize("more", ["--unshallow", "--deepen=2"])
def test_a_clone_keeps_its_history(origin, tmp_path, more):
    origin.git("branch", "earlier", "HEAD~")
    clone = Repository(tmp_path / "clone", origin=origin)
    clone.git("fetch", "--quiet", more)
    questions = [("rev-parse", "--is-shallow-repository"), ("rev-list", "HEAD")]
    answers = [clone.git(*each).stdout for each in questions]
    assert review(clone, "main")[1] and review(clone, "earlier")[1]
    assert [clone.git(*each).stdout for each in questions] == answers


@pytest.mark.parametrize("base, status, word", [
    ("mian", 2, "::error"), ("HEAD~9", 2, "::error"), ("--all", 2, "::error"),
    ("f" * 40, 0, "::warning"),
])
def test_a_missing_base_is_visible(origin, tmp_path, base, status, word):
    done, heading = review(Repository(tmp_path / "clone", origin=origin), base)
    assert (done.returncode, heading) == (status, None) and done.stdout.startswith(word)


def test_the_job_joins_a_branch_pipeline_and_shows_the_whole_branch(origin, tmp_path):
    job = yaml.safe_load((SOURCE / "build-aux/ci/gitlab.yml").read_text())["mazekit"]
    # GitLab runs no pipeline for this stage alone, and it needs no entry in `stages`.
    assert (job["stage"], job["needs"]) == (".post", [])
    clone = Repository(tmp_path / "clone", origin=origin)
    done = run("\n".join(line for line in job["script"] if "build-validator" not in line), clone,
               PATH=environment()["PATH"], MAZEKIT_SOURCE=SOURCE, MAZEKIT_LEVELS=".",
               CI_COMMIT_BRANCH="topic", CI_DEFAULT_BRANCH="main", CI_COMMIT_BEFORE_SHA="0" * 40)
    assert done.returncode == 0, done.stderr
    assert "2 added, 0 removed" in (clone.path / "mazekit-review/diff.md").read_text()
