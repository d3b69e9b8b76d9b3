"""The commands take quests as they take mazes."""
import json

import pytest

from support.programs import CASES, SOURCE, mazekit

QUEST = SOURCE / "levels" / "13-far-marches"
BROKEN = "[Room a]\nAt=1,1\nStart=true\nMonster=<b>&\x1b[2J\n"


@pytest.mark.parametrize("form", ["text", "short", "json", "github", "sarif", "junit"])
def test_every_format_reports_a_quest_and_keeps_its_text_text(tmp_path, form):
    (tmp_path / "QUEST.INI").write_text(BROKEN)
    done = mazekit("check", "--format", form, tmp_path)
    assert done.returncode == 1
    assert "quest-unknown-name" in done.stdout and "QUEST.INI" in done.stdout
    assert "\x1b" not in done.stdout
    assert form != "junit" or "<b>" not in done.stdout


def test_a_misspelt_key_is_fixed(tmp_path):
    text = (QUEST / "Quest.ini").read_text()
    (tmp_path / "Quest.ini").write_text(text.replace("Strikes=", "Strkes="))
    assert mazekit("check", "--fix", "--strict", tmp_path).returncode == 0
    assert (tmp_path / "Quest.ini").read_text() == text


@pytest.mark.parametrize("version, hint", [("3", "needs a newer Mazekit"), ("0", "from 1 to 2")])
def test_another_format_is_refused_with_the_reason(tmp_path, version, hint):
    (tmp_path / "Quest.ini").write_text(f"[Quest]\nFormat={version}\n")
    done = mazekit("check", tmp_path)
    assert done.returncode == 1 and hint in done.stdout


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_a_solution_verifies(tmp_path, difficulty):
    replay = tmp_path / "win.replay"
    assert mazekit("solve", QUEST, "--difficulty", difficulty, "-o", replay).returncode == 0
    assert "kind quest" in replay.read_text()
    assert " won " in mazekit("verify", QUEST, replay).stdout


def test_a_hopeless_quest_fails_the_proof(tmp_path):
    (tmp_path / "Quest.ini").write_text(
        "[Room a]\nAt=1,1\nStart=true\nMonster=m\n[Monster m]\nHealth=99\nDamage=9\nFinal=true\n")
    done = mazekit("check", "--prove", "--format", "short", tmp_path)
    assert (done.returncode, "[unwinnable]" in done.stdout) == (1, True)


def test_the_manual_has_the_measured_balance():
    rating = json.loads(mazekit("rate", QUEST, "--games", "1000", "--format", "json").stdout)
    manual = (SOURCE / "docs/reference/quests.md").read_text()
    assert len(rating["bots"]) == 5
    for bot in rating["bots"]:
        assert f"| {100 * bot['win_rate']:.3g}% |" in manual


def test_the_manuals_example_is_a_valid_quest(tmp_path):
    manual = (SOURCE / "docs/reference/quests.md").read_text()
    (tmp_path / "Quest.ini").write_text(manual.split("```ini\n")[1].split("```")[0])
    assert mazekit("check", "--strict", "--prove", tmp_path).returncode == 0


@pytest.mark.parametrize("args", [("export", "-o", "a.svg"), ("export", "-o", "a.lay"),
                                  ("solve", "--config", SOURCE / "README.md")])
def test_what_only_mazes_have_is_refused(tmp_path, args):
    done = mazekit(*args, QUEST, cwd=tmp_path)
    assert done.returncode == 2 and done.stderr
    assert not list(tmp_path.iterdir())


def test_a_long_fight_is_rated_by_its_end_and_by_what_the_quest_has():
    rating = json.loads(mazekit("rate", CASES / "quests/long-fight", "--format=json").stdout)
    assert [(bot["bot"], bot["win_rate"]) for bot in rating["bots"]] == [("everything", 1)]


def test_a_comment_may_follow_any_value_but_a_text(tmp_path):
    text = (CASES / "quests/long-fight/Quest.ini").read_text().replace("\n", "  # note\n")
    (tmp_path / "Quest.ini").write_text(text + "[Quest]\nName=Door #2\n")
    assert mazekit("check", "--strict", tmp_path).returncode == 0
    assert mazekit("rate", "--games=1", tmp_path).stdout.startswith("Door #2: easy")


def test_a_replay_of_700000_turns_is_read(tmp_path):
    (tmp_path / "Quest.ini").write_text(
        (CASES / "quests/long-fight/Quest.ini").read_text() + "[Room c]\nAt=1,2\n")
    turns = "".join(f"{n} go {'south' if n % 2 else 'north'}\n" for n in range(1, 700_001))
    (tmp_path / "long.replay").write_text(
        f"mazekit-replay 1\nkind quest\nseed 1\ndifficulty normal\n{turns}end 700000 quit 0\n")
    assert mazekit("verify", tmp_path, tmp_path / "long.replay").returncode == 0


@pytest.mark.parametrize("replay", sorted(CASES.glob("quests/knight-replays/*.replay")),
                         ids=lambda path: path.stem)
def test_a_game_of_the_knights_quest_in_format_1_ends_as_it_did(replay):
    """Each has random commands, possible or not, as release 0.1 played them."""
    done = mazekit("verify", QUEST, replay)
    assert (done.returncode, done.stdout) == (0, replay.read_text().splitlines()[-1] + "\n")
