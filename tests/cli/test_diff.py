"""mazekit diff, on folders and in real repositories."""
import json
import os
import random
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from support.programs import SOURCE, mazekit, write_level
from support.repository import ARENA, Repository, environment, paint

OPENED = paint(ARENA, (2, 10, "."))
QUEST = (SOURCE / "levels" / "13-far-marches" / "Quest.ini").read_text()
ARRAYS = "[Maps js]\nFiles=*.js\nCells=words\nAfter=M =\nWall=10\nCoin=2\nFloor=0\nPlayer=9\n"
ARRAY = "M = [\n[10, 10, 10, 10, 10],\n[10, 9, 0, 2, 10],\n[10, 10, 10, 10, 10]];\n"


def changes_of(done):
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)["changes"]


def compare(folder, old, new):
    write_level(folder / "old", *old)
    write_level(folder / "new", *new)
    return changes_of(mazekit("diff", "old", "new", "--format=json", cwd=folder))


@pytest.fixture
def repository(tmp_path):
    made = Repository(tmp_path / "repo")
    made.commit({"levels/a/Map.txt": ARENA, "levels/a/Config.txt": "GHOST_SPEED 15\n",
                 "levels/b/Map.txt": OPENED, "README": "levels"})
    return made


def since(repository, *args, revision="HEAD", cwd="."):
    done = repository.mazekit("diff", "--git", revision, "--format=json", *args, cwd=cwd)
    return {change["path"]: change for change in changes_of(done)}


def statuses(*args, **options):
    return {path: change["status"] for path, change in since(*args, **options).items()}


def test_cells_settings_and_figures(tmp_path):
    [change] = compare(tmp_path, [ARENA], [OPENED, "GHOST_SPEED 4\nPLAYER_LIVES 3\n"])
    assert change["cells"] == [{"row": 2, "column": 10, "old": "#", "new": "."}]
    assert change["settings"] == [{"key": "GHOST_SPEED", "old": 20, "new": 4}]
    for side, name in (("before", "old"), ("after", "new")):
        rating = json.loads(mazekit("rate", tmp_path / name, "--format=json").stdout)
        assert change[side] == {"valid": True, "game": "mazekit", "verdict": "winnable",
                                "hardness": rating["hardness"], "win_rate": rating["win_rate"]}
    assert change["significant"]
    text = mazekit("diff", "old", "new", cwd=tmp_path).stdout
    assert "   2 > #1.......#.......2#   #1...............2#\n" in text
    assert "GHOST_SPEED: 20 -> 4" in text and ", harder" in text


def test_a_small_effect_is_called_noise(tmp_path):
    [change] = compare(tmp_path, [ARENA], [paint(ARENA, (4, 4, " "))])
    assert not change["significant"]
    assert "within the noise" in mazekit("diff", "old", "new", cwd=tmp_path).stdout


def test_problems_are_gained_and_lost(tmp_path):
    [change] = compare(tmp_path, [ARENA, "COLOUR red\n"], [ARENA.replace("@", ".")])
    assert [each["rule"] for each in change["gained"] + change["lost"]] == [
        "player-missing", "config-unknown-key"]
    assert change["after"] == {"valid": False, "game": "mazekit", "verdict": None,
                               "hardness": None, "win_rate": None}
    assert change["significant"]


def test_how_a_file_is_saved_is_no_change(tmp_path):
    saved = ARENA.replace("\n", "\r\n").encode("utf-16"), "# mine\nHIGH_SCORE 5 normal new\n"
    assert compare(tmp_path, [ARENA], saved) == []


def test_a_resize_has_cells_outside(tmp_path):
    [change] = compare(tmp_path, [ARENA], [ARENA + "#" * 19 + "\n"])
    assert change["cells"][0] == {"row": 12, "column": 1, "old": None, "new": "#"}


def test_a_quest_is_compared_by_key(repository):
    repository.commit({"q/Quest.ini": QUEST})
    repository.write({"q/Quest.ini": QUEST.replace("[Quest]\n", "[Quest]\nAuthor[de]=Wir\n")})
    assert since(repository)["q"]["settings"] == [
        {"key": "[Quest] Author[de]", "old": None, "new": "Wir"}]


def test_added_removed_and_renamed_levels(repository):
    assert statuses(repository) == {}
    repository.git("mv", "levels/b", "levels/c")
    repository.write({"levels/a/Config.txt": None, "new/Map.txt": ARENA, "README": "more",
                      ".gitignore": "build\n", "build/Map.txt": ARENA})
    wanted = {"levels/a": "changed", "levels/b": "removed", "levels/c": "added", "new": "added"}
    assert statuses(repository) == wanted
    assert since(repository)["new"]["before"] is None
    assert statuses(repository, "levels/b") == {"levels/b": "removed"}
    assert statuses(repository, "levels/a/Map.txt") == {"levels/a": "changed"}
    repository.commit({})
    assert statuses(repository, revision="HEAD~") == wanted


def test_paths_are_relative_to_the_current_folder(repository):
    repository.write({"levels/a/Map.txt": OPENED, "Map.txt": ARENA})
    assert statuses(repository, cwd="levels") == {"a": "changed"}
    assert statuses(repository, cwd="levels/a") == {".": "changed"}
    assert statuses(repository, "../a", cwd="levels/b") == {"../a": "changed"}
    assert statuses(repository, "levels/b/Map.txt") == {}
    assert statuses(repository, "repo/levels", cwd="..") == {"repo/levels/a": "changed"}


def test_a_checkout_with_crlf_has_no_changes(repository):
    repository.write({"levels/a/Map.txt": ARENA.replace("\n", "\r\n"),
                      "levels/b/Map.txt": ARENA.replace("\n", "\r\n")})
    assert [len(change["cells"]) for change in since(repository).values()] == [1]


def test_each_side_is_read_by_its_own_project(repository):
    repository.commit({"game/mazekit.ini": ARRAYS + "Config=pace.txt\n", "game/m.js": ARRAY,
                       "game/pace.txt": "PLAYER_SPEED 4\n"})
    repository.write({"game/m.js": "// Level one.\n" + ARRAY})
    assert statuses(repository) == {}
    repository.write({"game/m.js": ARRAY, "game/pace.txt": "PLAYER_SPEED 6\n"})
    assert since(repository)["game/m.js"]["settings"][0]["old"] == 4
    repository.write({"game/mazekit.ini": ARRAYS.replace("Coin=2", "Coin=7"),
                      "game/m.js": ARRAY.replace("0, 2", "7, 7")})
    assert since(repository)["game/m.js"]["cells"] == [
        {"row": 2, "column": 3, "old": "0", "new": "7"},
        {"row": 2, "column": 4, "old": "2", "new": "7"}]


def test_a_new_policy_shows_the_levels_that_break_it(repository):
    repository.write({"mazekit.ini": "[Policy a]\nFiles=levels/b\nGhosts=4\n"})
    assert {path: change["gained"][0]["rule"] for path, change in since(repository).items()} == {
        "levels/b": "policy-ghosts"}


def test_a_change_behind_a_link_is_seen(repository):
    (repository.path / "levels/c").mkdir()
    (repository.path / "levels/c/Map.txt").symlink_to("../a/Map.txt")
    repository.commit({})
    assert statuses(repository) == {}
    repository.write({"levels/a/Map.txt": OPENED})
    assert statuses(repository) == {"levels/a": "changed", "levels/c": "changed"}


@pytest.mark.parametrize("args, words", [
    (["--git", "nowhere"], "no revision 'nowhere'"),
    (["--git=$(touch hit);touch hit"], "no revision"),
    (["--git=--output=hit"], "no revision"),
    (["--git=HEAD:README"], "no revision"),
    (["--git=HEAD", "levels/z"], "cannot read levels/z"),
    (["--git=HEAD", ".", ".."], "outside the repository"),
    (["--git=HEAD", "README"], "README: "),
    (["--git=HEAD", "-o", "README"], ".svg"),
    (["levels/a", "README"], "README: "),
    (["levels/a", "nothing"], "cannot read nothing"),
    ([".git", ".git"], "found no level"),
    (["levels/a"], "two levels"),
])
def test_a_failure_names_its_cause(repository, args, words):
    done = repository.mazekit("diff", *args)
    assert (done.returncode, done.stdout) == (2, "") and words in done.stderr
    assert repository.git("status", "--porcelain").stdout == ""


def test_without_a_repository_a_history_or_git(repository, tmp_path):
    repository.commit({"levels/a/Map.txt": OPENED})
    shallow = Repository(tmp_path / "shallow", origin=repository)
    for done, words in [
        (shallow.mazekit("diff", "--git", "HEAD~"), "shallow clone"),
        (repository.mazekit("diff", "--git", "HEAD", cwd=".."), "not in a git repository"),
        (mazekit("diff", "--git=HEAD", cwd=repository.path, env={**os.environ, "PATH": "/none"}),
         "needs the git command"),
    ]:
        assert done.returncode == 2 and words in done.stderr


def test_no_copy_is_left_behind(repository, tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "scratch"))
    repository.write({"levels/a/Map.txt": OPENED})
    assert statuses(repository) and not list((tmp_path / "scratch").iterdir())


@pytest.mark.parametrize("name", ["<img src=x>|*a*[b](c) @all", "`a``b", "$(touch hit)\033[2J"])
def test_names_stay_text(repository, name):
    repository.commit({f"{name}/Map.txt": ARENA})
    repository.write({f"{name}/Config.txt": f"NAME ```{name}\n", f"{name}/Map.txt": OPENED})
    done = repository.mazekit("diff", "--git=HEAD", "--format=markdown", "-o", "../a.svg")
    page = ElementTree.fromstring(
        f"<body>{MarkdownIt('commonmark').enable('table').render(done.stdout)}</body>")
    assert {each.tag for each in page.iter()} == {
        "body", "h2", "h3", "table", "thead", "tbody", "tr", "th", "td", "pre", "code"}
    shown = name.partition("\033")[0]
    assert all(page.find(f".//{tag}/code").text.startswith(shown) for tag in ("td", "h3"))
    assert page.findall(".//td")[1].text == "changed"
    picture = ElementTree.parse(repository.path.parent / "a.svg").getroot()
    assert shown in "".join(picture.itertext())
    ids = [each.get("id") for each in picture.iter() if each.get("id")]
    assert len(ids) == len(set(ids))
    assert "\033" not in repository.mazekit("diff", "--git=HEAD").stdout


def test_markdown_fits_a_comment(repository):
    broken = ARENA.replace("@", ".")
    repository.write({f"{'many-' * 20}{number}/Map.txt": broken for number in range(500)})
    text = repository.mazekit("diff", "--git=HEAD", "--format=markdown").stdout
    assert 50_000 < len(text) < 65_536 and text.count("```") % 2 == 0
    assert "500 added" in text and "leaves out" in text


def shown_everywhere(folder):
    """The text, the Markdown and the picture's words, for `old` against `new`."""
    text = mazekit("diff", "old", "new", "-o", "a.svg", cwd=folder).stdout
    markdown = mazekit("diff", "old", "new", "--format=markdown", cwd=folder).stdout
    return text, markdown, "".join(ElementTree.parse(folder / "a.svg").getroot().itertext())


def write_sides(folder, name, old, new):
    for side, text in (("old", old), ("new", new)):
        (folder / side).mkdir(exist_ok=True)
        (folder / side / name).write_text(text)


def test_every_token_shows_though_its_role_stays(tmp_path):
    ini = ("[Maps m]\nFiles=m.txt\nCells=words\n"
           "Wall=100-199\nCoin=2\nFloor=0\nPlayer=4\nGhost=10-13\n")
    old = "111 " * 15 + "\n101 4 " + "2 " * 11 + "12 101\n" + "100 " * 15 + "\n"
    write_sides(tmp_path, "mazekit.ini", ini, ini)
    write_sides(tmp_path, "m.txt", old, old.replace("111", "100").replace("12 ", "10 "))
    [change] = changes_of(mazekit("diff", "old", "new", "--format=json", cwd=tmp_path))
    assert [(each["old"], each["new"]) for each in change["cells"]] == [
        *[("111", "100")] * 15, ("12", "10")]
    for shown in shown_everywhere(tmp_path):
        assert shown.count("'111' -> ") == 15 and "'12' -> " in shown


def test_a_maze_in_another_format_has_no_changed_cells(tmp_path):
    write_level(tmp_path / "a", "#####\n#@..#\n#####\n")
    (tmp_path / "a.lay").write_text("%%%%%\n%P..%\n%%%%%\n")
    changes = changes_of(mazekit("diff", "a", "a.lay", "--format=json", cwd=tmp_path))
    assert [cell for change in changes for cell in change["cells"]] == []


def reshape(maze, row=None, column=None, without_row=None, without_column=None):
    """Deletes lines, and then inserts lines of floor, by numbers from 1."""
    rows = [list(each) for each in maze.splitlines()]
    if without_row:
        del rows[without_row - 1]
    for each in rows:
        if without_column:
            del each[without_column - 1]
        if column:
            each.insert(column - 1, " ")
    if row:
        rows.insert(row - 1, ["#", *" " * (len(rows[0]) - 2), "#"])
    return "".join("".join(each) + "\n" for each in rows)


def test_an_inserted_row_shifts_the_rest_without_changing_it(tmp_path):
    [change] = compare(tmp_path, [ARENA], [paint(reshape(ARENA, row=4), (9, 3, "o"))])
    assert change["rows"] == {"inserted": [4], "deleted": []}
    assert change["edits"] == [
        {"row": 9, "column": 3, "old": ".", "new": "o", "old_row": 8, "old_column": 3}]
    assert {"row": 4, "column": 2, "old": ".", "new": " "} in change["cells"]
    text, markdown, picture = shown_everywhere(tmp_path)
    assert all("Row inserted: 4" in each for each in (text, markdown, picture))
    assert [line[:6] for line in text.splitlines() if line[4:7] in (" + ", " - ", " > ")] == [
        "   4 +", "   9 >"]
    assert (tmp_path / "a.svg").read_text().count("h20v20h-20z") == 19 + 2


def test_rows_and_columns_are_found_together(tmp_path):
    chance = random.Random(1)
    wanted = {}
    for side in ("old", "new"):
        (tmp_path / side).mkdir()
    for number in range(60):
        maze = "".join("".join(chance.choices("#.", k=24)) + "\n" for _ in range(24))
        lines = [chance.choice([None, chance.randrange(*span)])
                 for span in ((3, 9), (15, 21), (15, 21), (3, 9))]
        write_level(tmp_path / "old" / str(number), maze)
        write_level(tmp_path / "new" / str(number), reshape(maze, *lines))
        if any(lines):
            wanted[f"new/{number}"] = [[line] if line else [] for line in lines]
    changes = changes_of(mazekit("diff", "old", "new", "--format=json", cwd=tmp_path))
    assert {each["path"]: [each[axis][what] for what in ("inserted", "deleted")
                           for axis in ("rows", "columns")] for each in changes} == wanted
    assert not any(each["edits"] for each in changes)


def test_a_repainted_row_is_not_a_new_one(tmp_path):
    [change] = compare(tmp_path, [ARENA], [reshape(ARENA, row=4, without_row=4)])
    assert change["rows"] == {"inserted": [], "deleted": []} and len(change["edits"]) == 17


def test_a_pack_shows_its_order_and_keys(tmp_path):
    write_sides(tmp_path, "Pack.ini", "[Pack]\nLevels=a;b;c\nLives=3\n",
                "[Pack]\nLevels=c;a;b\nLives=5\n")
    for level in ("old/a", "old/b", "old/c", "new/a", "new/b", "new/c"):
        write_level(tmp_path / level, ARENA)
    for shown in shown_everywhere(tmp_path):
        assert "Level moved from place 3 to 1: c" in shown and "[Pack] Lives: 3 -> 5" in shown
        assert "Packs: 1 changed" in shown and "No level" not in shown
    found = json.loads(
        mazekit("diff", "old/Pack.ini", "new/Pack.ini", "--format=json", cwd=tmp_path).stdout)
    [pack] = found["packs"]
    assert (found["changes"], pack["path"], pack["significant"]) == ([], "new/Pack.ini", True)
    assert pack["order"] == [{"level": "c", "old": 3, "new": 1}]


def test_an_earlier_pack_is_checked_with_its_levels(repository):
    def packs(*args):
        done = repository.mazekit("diff", "--git=HEAD", "--format=json", *args)
        return json.loads(done.stdout)["packs"]

    board = "%%%%%%\n%P..G%\n%%%%%%\n"
    repository.write({"levels/Pack.ini": "[Pack]\nLevels=a;b\n"})
    assert [each["status"] for each in packs("levels/Pack.ini")] == ["added"]
    assert statuses(repository, "levels/Pack.ini") == {}
    repository.commit({"levels/Pack.ini": "[Pack]\nLevels=a;b;c.lay\n", "levels/c.lay": board})
    repository.write({"levels/c.lay": board.replace("..", ".o")})
    assert (packs(), statuses(repository)) == ([], {"levels/c.lay": "changed"})
    repository.write({"levels/Pack.ini": "[Pack]\nLevels=a;b;c.lay;gone\n"})
    [pack] = packs()
    assert (pack["before"]["valid"], pack["after"]["valid"], pack["lost"]) == (True, False, [])
    assert pack["order"] == [{"level": "gone", "old": None, "new": 4}]


@pytest.mark.parametrize("attribute, encoding", [
    ("filter=packed", "utf-8"), ("text eol=crlf", "utf-8"),
    ("working-tree-encoding=UTF-16", "utf-16"), ("working-tree-encoding=ISO-8859-1", "latin-1"),
])
def test_earlier_files_are_read_as_they_are_checked_out(repository, attribute, encoding):
    repository.git("config", "filter.packed.clean", "base64")
    repository.git("config", "filter.packed.smudge", "base64 -d")
    (repository.path / "d").mkdir()
    (repository.path / "d/Map.txt").symlink_to("../c/Map.txt")
    (repository.path / "d/Config.txt").symlink_to("nowhere")
    repository.commit({".gitattributes": f"c/* {attribute}\n", "c/Map.txt": ARENA.encode(encoding),
                       "c/Config.txt": "NAME Caf\u00e9\n".encode(encoding)})
    (repository.path / "d/Config.txt").unlink()
    repository.write({"c/Map.txt": OPENED.encode(encoding)})
    assert {path: (len(each["cells"]), each["settings"], each["gained"], each["lost"])
            for path, each in since(repository).items()} == dict.fromkeys("cd", (1, [], [], []))


@pytest.mark.parametrize("is_linked", [False, True])
@pytest.mark.parametrize("folder, path", [(".", "levels"), ("levels", ".")])
def test_in_a_hook(repository, tmp_path, is_linked, folder, path):
    hook = repository.path / ".git/hooks/pre-commit"
    hook.write_text(f"#!/bin/sh\ncd {folder}\n"
                    f"mazekit diff --git HEAD --format json {path} >'{tmp_path}/out'\n")
    hook.chmod(0o755)
    if is_linked:
        repository.git("worktree", "add", "--quiet", "../linked")
        repository.path = tmp_path / "linked"
    repository.write({"levels/a/Map.txt": OPENED})
    repository.git("commit", "--all", "--message=open")
    [change] = json.loads((tmp_path / "out").read_text())["changes"]
    assert len(change["cells"]) == 1
    assert repository.git("status", "--porcelain").stdout == ""


@pytest.mark.parametrize("variables", [{}, {"GIT_WORK_TREE": "."}])
def test_a_repository_that_is_kept_elsewhere(repository, tmp_path, variables):
    (repository.path / ".git").rename(tmp_path / "store")
    repository.write({"levels/a/Map.txt": OPENED})
    done = mazekit("diff", "--git=HEAD", "--format=json", "levels", cwd=repository.path,
                   env={**environment(), "GIT_DIR": "../store", **variables})
    assert [(each["path"], each["status"]) for each in changes_of(done)] == [
        ("levels/a", "changed")]
