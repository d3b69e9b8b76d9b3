"""`verify`: does a replay end as it claims?"""
import pytest

from checking import case
from support.programs import CASES, mazekit, write_level

GAMES = sorted((CASES / "replays").iterdir())
GAME = CASES / "replays" / "normal-normal"
REPLAY = GAME / "game.replay"
HEADER = "mazekit-replay 1\nkind maze\nseed 1\ndifficulty normal\n"


def end_line(replay):
    return replay.read_text().splitlines()[-1]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_true_replay_passes(game):
    result = mazekit("verify", game, game / "game.replay")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == end_line(game / "game.replay") + "\n"


def test_a_false_score_fails_and_the_true_one_is_printed(tmp_path):
    forged = tmp_path / "forged.replay"
    forged.write_text(REPLAY.read_text().rstrip() + "9\n")
    result = mazekit("verify", GAME, forged)
    assert (result.returncode, result.stdout) == (1, end_line(REPLAY) + "\n")
    assert end_line(forged) in result.stderr


def test_config_replaces_the_levels_own(tmp_path):
    write_level(tmp_path, (GAME / "Map.txt").read_text(), "PLAYER_SPEED 900\n")
    assert mazekit("verify", tmp_path, REPLAY).returncode == 1
    assert mazekit("verify", tmp_path, REPLAY, "--config", GAME / "Config.txt").returncode == 0


def test_an_invalid_level_gets_its_diagnostics(tmp_path):
    result = mazekit("verify", write_level(tmp_path, case("player-missing")), REPLAY)
    assert (result.returncode, result.stdout) == (1, "")
    assert "error[player-missing]" in result.stderr


@pytest.mark.parametrize("text, message", [
    ("", "bad.replay:1:"),
    ("hello\n", "not a replay"),
    (HEADER + "1 left\n", "before its 'end' line"),
    (HEADER + "9 left\n3 up\nend 9 quit 0\n", "bad.replay:6:"),
    (HEADER + "1 jump\nend 9 quit 0\n", "'jump'"),
])
def test_a_damaged_replay_cannot_be_judged(tmp_path, text, message):
    (tmp_path / "bad.replay").write_text(text)
    result = mazekit("verify", GAME, tmp_path / "bad.replay")
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("args, message", [
    ([GAME], "a level and a replay"),
    ([GAME, REPLAY, REPLAY], "a level and a replay"),
    (["gone", REPLAY], "cannot read gone"),
    ([GAME, "gone"], "cannot read gone"),
    ([GAME, REPLAY, "--config", "gone"], "cannot read gone"),
    ([".", REPLAY], "not a level"),
])
def test_wrong_arguments(tmp_path, args, message):
    result = mazekit("verify", *args, cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
