"""The scripts of the GitHub action and the GitLab job, run on a shallow clone as a runner would."""
import pytest
import yaml

from support.programs import SOURCE
from support.repository import ARENA, Repository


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
    done = clone.run_script('"$SCRIPT" github . "$BASE" ../out', BASE=base,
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
    done = clone.run_script(
        "\n".join(line for line in job["script"] if "build-validator" not in line),
        MAZEKIT_SOURCE=SOURCE, MAZEKIT_LEVELS=".",
        CI_COMMIT_BRANCH="topic", CI_DEFAULT_BRANCH="main", CI_COMMIT_BEFORE_SHA="0" * 40)
    assert done.returncode == 0, done.stderr
    assert "2 added, 0 removed" in (clone.path / "mazekit-review/diff.md").read_text()
