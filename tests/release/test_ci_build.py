"""The GitHub action, the GitLab job and the hooks build the validator once, cache it and run it."""
import json
import os
import re
import shutil
import subprocess

import pytest
import yaml

from support.programs import SOURCE
from support.repository import ARENA, Repository, paint, publish_mazekit

MANUAL = re.findall(r"```yaml\n(.*?)```", (SOURCE / "docs/guides/ci.md").read_text(), re.DOTALL)


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    """A runner unpacks an action without its .git, outside the workspace."""
    folder = tmp_path_factory.mktemp("runner")
    shutil.rmtree(publish_mazekit(folder / "action").path / ".git")
    return folder


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    return publish_mazekit(tmp_path_factory.mktemp("mazekit")).path.as_uri()


@pytest.fixture
def change(tmp_path):
    """A clone of a commit that changes one level and breaks another, and the commit before."""
    origin = Repository(tmp_path / "origin")
    base = origin.commit({"a/Map.txt": ARENA, "b/Map.txt": ARENA})
    origin.commit({"a/Map.txt": paint(ARENA, (2, 10, ".")), "b/Map.txt": ARENA.replace("@", ".")})
    return Repository(tmp_path / "clone", origin=origin), base


def run(script, clone, **variables):
    """As on a runner that has no mazekit yet. Optimising would only make the build slower."""
    return clone.run_script(script, PATH=os.environ["PATH"], LD_LIBRARY_PATH="", CFLAGS="-O0",
                            **variables)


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
        done = run(step["run"], clone, GITHUB_ACTION_PATH=cache / "action", GITHUB_OUTPUT=outputs,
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
    done = run('"$PROGRAM" export a -o a.html', change[0], PROGRAM=cache / "mazekit/bin/mazekit")
    assert done.returncode == 2 and "clang and lld" in done.stderr


@pytest.mark.parametrize("has_submodule", [False, True])
def test_the_job_uses_the_cached_build_and_leaves_its_artifacts(change, cache, address,
                                                                has_submodule):
    clone, base = change
    run_action(clone, cache, "push", "")
    subprocess.run(["cp", "-a", cache / "mazekit", clone.path / ".mazekit-built"], check=True)
    job = yaml.safe_load((SOURCE / "build-aux/ci/gitlab.yml").read_text())["mazekit"]
    own = next(text for text in MANUAL if text.startswith("include:"))
    own = yaml.safe_load(own.replace("GIT-URL", address).replace(": REF", ": release"))
    assert own["include"][0]["file"] == "build-aux/ci/gitlab.yml"
    if has_submodule:
        (clone.path / ".mazekit").symlink_to(cache / "action")
    else:
        assert "MAZEKIT_REPOSITORY" in run("\n".join(job["script"]), clone,
                                           **job["variables"]).stderr
        job["variables"] |= own["mazekit"]["variables"]
    done = run("\n".join(job["script"]), clone, CI_MERGE_REQUEST_DIFF_BASE_SHA=base,
               **job["variables"])
    assert done.returncode == 1 and "player-missing" in done.stdout, done.stderr
    assert "Meson" not in done.stdout
    report = json.loads((clone.path / job["artifacts"]["reports"]["codequality"]).read_text())
    assert [each["location"]["path"] for each in report] == ["b/Map.txt"]
    folder = clone.path / job["artifacts"]["paths"][0]
    assert "2 changed" in (folder / "diff.md").read_text() and (folder / "diff.svg").exists()


@pytest.mark.skipif(shutil.which("mazekit") is not None, reason="mazekit is installed")
def test_the_hooks_need_no_mazekit_on_the_path(change, address):
    clone = change[0]
    clone.write({
        ".pre-commit-config.yaml": f"repos:\n- repo: {address}\n  rev: release\n  hooks:\n"
                                   "  - id: mazekit-fix\n  - id: mazekit-check\n",
        "a/Map.txt": paint(ARENA, (1, 5, " "))})
    commit = "git add . && git -c user.name=test -c user.email=test@localhost commit -m a"
    failed = run(f"pre-commit install && {commit}", clone, CC="false")
    assert failed.returncode == 1 and "libglib2.0-dev" in failed.stderr
    fixed = run(commit, clone)
    assert fixed.returncode == 1 and "files were modified" in fixed.stderr, fixed.stderr
    assert (clone.path / "a/Map.txt").read_text() == ARENA
    assert run(commit, clone, CC="false").returncode == 0


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
@pytest.mark.parametrize("action, output, status", [
    ("OWNER/REPOSITORY@REF", "mazekit", 0), ("./.mazekit", "mazekit", 0),
    ("./.mazekit", "gone", 1)])
def test_the_manuals_workflow_passes_actionlint(tmp_path, action, output, status):
    """Only for a local action does actionlint read action.yml, and so know its outputs."""
    workflow = "".join(MANUAL[:2]).replace("OWNER/REPOSITORY@REF", action)
    project = Repository(tmp_path)
    project.write({".github/workflows/levels.yml": workflow.replace("outputs.mazekit",
                                                                    f"outputs.{output}"),
                   ".mazekit/action.yml": (SOURCE / "action.yml").read_text()})
    done = run("actionlint", project)
    assert done.returncode == status, done.stdout + done.stderr
