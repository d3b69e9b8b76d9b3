"""`solve`: its three verdicts, the replay that it stores, and stopping it."""
import json

import pytest

from bench.mazes import make_maze
from support.programs import MAZEKIT, mazekit, write_level
from support.rings import DOOMED, RING, UNDECIDED
from support.terminal import Terminal


def solve(*args):
    result = mazekit("solve", "--format=json", *args)
    return result.returncode, json.loads(result.stdout)


def test_a_win_is_stored_as_a_replay_that_verifies(level, tmp_path):
    replay, seed = tmp_path / "win.replay", 2**64 - 1
    status, answer = solve(level, "-o", replay, "--seed", seed, "--difficulty=hard")
    assert (status, answer["verdict"], answer["lives_lost"]) == (0, "winnable", 0)
    assert (answer["seed"], answer["difficulty"]) == (seed, "hard")
    assert f"seed {seed}\ndifficulty hard\n" in replay.read_text()
    verified = mazekit("verify", level, replay)
    assert verified.returncode == 0
    assert verified.stdout == f"end {answer['ticks']} won {answer['score']}\n"


def test_the_shortest_route_is_called_so(tmp_path):
    folder = write_level(tmp_path / "ring", RING.replace("5", "."))
    answer = solve(folder)[1]
    assert (answer["steps"], answer["shortest"]) == (11, True)
    text = mazekit("solve", folder).stdout
    assert "winnable (seed 1, normal, game mazekit)" in text
    assert "11, the fewest possible" in text


@pytest.mark.parametrize("config, status, verdict", [
    (DOOMED, 1, "unwinnable"), (UNDECIDED, 3, "unknown"),
])
def test_without_a_win_nothing_is_stored(tmp_path, config, status, verdict):
    folder = write_level(tmp_path / "ring", RING, config)
    found, answer = solve(folder, "--proof")
    assert (found, answer["verdict"]) == (status, verdict)
    assert ("reason" in answer) == (verdict == "unwinnable") and "steps" not in answer
    assert f": {verdict} (seed 1" in mazekit("solve", folder).stdout
    assert not (folder / "Proof.replay").exists()


def test_an_unknown_level_gives_its_best_attempt(tmp_path):
    folder, replay = write_level(tmp_path / "ring", RING, UNDECIDED), tmp_path / "best.replay"
    left = solve(folder)[1]["coins_left"]
    result = mazekit("solve", folder, "-o", replay)
    assert result.returncode == 3 and 0 < left < 10
    assert f"left {left} coin" in result.stdout and "not a win" in result.stdout
    verified = mazekit("verify", folder, replay)
    assert verified.stdout.split()[-1] == str(10 * (10 - left))


@pytest.mark.parametrize("budget, verdict", [(3_000_000, "unknown"), (12_000_000, "winnable")])
def test_dead_ends_and_fast_ghosts_get_one_answer_with_any_jobs(tmp_path, budget, verdict):
    maze = make_maze(21, 21, 4, clearance=10).replace("o", ".")
    folder = write_level(tmp_path / "maze", maze, "GHOST_SPEED 4\nGHOST_MODE Smart\n")
    answers = [solve(folder, "--budget", budget, "--jobs", jobs, "-o", tmp_path / str(jobs))
               for jobs in (1, 5)]
    assert answers[0] == answers[1] and answers[0][1]["verdict"] == verdict
    assert (tmp_path / "1").read_text() == (tmp_path / "5").read_text()


def test_the_budget_and_another_configuration_apply(tmp_path):
    folder = write_level(tmp_path / "ring", RING)
    (tmp_path / "doomed").write_text(DOOMED)
    assert solve(folder)[0] == 0
    assert solve(folder, "--budget=10")[0] == 3
    assert solve(folder, "--config", tmp_path / "doomed")[0] == 1


def test_a_file_is_replaced_only_by_force(level):
    proof = level / "Proof.replay"
    proof.write_text("mine")
    for option in (["--proof"], ["-o", proof]):
        result = mazekit("solve", level, *option)
        assert (result.returncode, proof.read_text()) == (2, "mine")
        assert "--force" in result.stderr
    assert mazekit("solve", level, "--proof", "--force").returncode == 0
    assert mazekit("verify", level, proof).returncode == 0


def test_a_level_with_errors_gets_its_diagnostics(tmp_path):
    result = mazekit("solve", write_level(tmp_path / "ring", RING.replace("@", " ")))
    assert (result.returncode, result.stdout) == (1, "")
    assert "player-missing" in result.stderr


@pytest.mark.parametrize("args, message", [
    (["nowhere"], "nowhere"),
    (["level", "--budget=0"], "--budget takes"),
    (["level", "--seed=-1"], "not a seed"),
    (["level", "--difficulty=insane"], "not a difficulty"),
    (["level", "--format=sarif"], "not a format"),
    (["level", "--proof", "--difficulty=easy"], "on normal"),
    (["level", "-o", "nowhere/win.replay"], "nowhere"),
    (["lone.txt", "--proof"], "no place for a proof"),
])
def test_a_job_that_cannot_be_done(level, args, message):
    (level.parent / "lone.txt").write_text(RING)
    result = mazekit("solve", *args, cwd=level.parent)
    assert result.returncode == 2
    assert message in result.stderr


def test_ctrl_c_stops_a_search_that_shows_its_progress_and_keeps_its_win(tmp_path):
    # A win that costs lives comes at once, and the search for a better one never ends.
    folder = write_level(tmp_path / "ring", RING, "GHOST_SPEED 1\nBONUS_CHANCE 5\n")
    with Terminal([MAZEKIT, "solve", folder, "--proof", "--budget", str(10**15)]) as terminal:
        terminal.wait_for_text("Searching: ")
        terminal.keys("C-c")
        assert terminal.wait_for_exit() == 0
        terminal.wait_for_text("The search was stopped")
        assert "Searching" not in terminal.screen()
    assert mazekit("verify", folder, folder / "Proof.replay").returncode == 0
