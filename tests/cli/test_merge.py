"""mazekit merge, alone and as git's driver."""
import collections
import os
import random
import shutil
import subprocess

import pytest

from support.programs import SOURCE, mazekit
from support.repository import ARENA, Repository, environment, paint

QUEST = (SOURCE / "levels" / "13-far-marches" / "Quest.ini").read_text()
PROJECT = ("[Maps js]\nFiles=my maps/*.js\nCells=words\nAfter=M =\nWall=10\nCoin=2\nFloor=0\n"
           "[Maps many]\nFiles=levels.js\nCells=quoted\nAfter=add([\nUntil=]);\n"
           "Wall=#\nCoin=.\nFloor=space\nPowerUp=o\nPlayer=@\nGhost=5 6\nOther=floor\n")


def as_array(maze):
    rows = (", ".join({"#": "10", ".": "2"}.get(cell, "0") for cell in row)
            for row in maze.splitlines())
    return "// One\n\nM = [\n" + "".join(f"  [{row}],\n" for row in rows) + "];\n\nstart();\n"


@pytest.fixture
def merge(tmp_path):
    (tmp_path / "mazekit.ini").write_text(PROJECT)
    (tmp_path / "my maps").mkdir()
    (tmp_path / "Map.txt").write_text(ARENA)

    def run(*sides, path="Map.txt", options=()):
        for name, side in zip("bot", sides):
            (tmp_path / name).write_bytes(side if isinstance(side, bytes) else side.encode())
        done = mazekit("merge", *options, *"bot", *filter(None, [path]), cwd=tmp_path,
                       env=environment())
        result = (tmp_path / "o").read_bytes()
        return done.returncode, result if isinstance(sides[1], bytes) else result.decode(), \
            done.stderr

    return run


@pytest.fixture
def by_git(tmp_path):
    def run(*sides, options=()):
        for name, side in zip(("base", "ours", "theirs"), sides):
            (tmp_path / name).write_bytes(side.encode())
        done = subprocess.run(["git", "merge-file", "-p", *options, "ours", "base", "theirs"],
                              cwd=tmp_path, env=environment(), capture_output=True, timeout=60)
        return min(done.returncode, 1), done.stdout.decode()

    return run


class Levels:
    """A file of mazes whose levels, rows and columns keep their names wherever they are moved,
    so that making both sides' edits in turn gives the right merge."""

    def __init__(self, count, ending):
        self.order, self.ending = list(range(count)), ending
        self.rows = collections.defaultdict(lambda: list(range(11)))
        self.columns = collections.defaultdict(lambda: list(range(19)))
        self.cells, self.odd_ends = {}, set()

    def cell(self, level, row, column):
        if (level, row, column) in self.cells:
            return self.cells[level, row, column]
        # Levels are near copies of one another, as they are easiest to confuse then.
        dice = random.Random(f"{level} {row} {column}")
        is_inner = row not in (0, 10) and column not in (0, 18)
        if is_inner and (row > 10 or column > 18 or dice.random() < 0.05):
            return dice.choice("#.")
        return ARENA.splitlines()[row][column] if is_inner else "#"

    def edit(self, what, level, *how):
        if what == "paint":
            self.cells[(level, *how[:2])] = how[2]
        elif what == "line end":
            self.odd_ends.add((level, how[0]))
        elif what in ("add level", "move level"):
            self.order = [each for each in self.order if each != level]
            self.order.insert(how[0], level)
        else:
            names = (self.rows if what == "rows" else self.columns)[level]
            new, place, gone = how
            names[place:place] = [new] * (new is not None)
            names[:] = [name for name in names if name != gone]

    def text(self):
        lines = []
        for level in self.order:
            lines += ["add([", self.ending]
            for row in self.rows[level]:
                cells = "".join(self.cell(level, row, column) for column in self.columns[level])
                is_crlf = ((level, row) in self.odd_ends) != (self.ending == "\r\n")
                lines += [f'  "{cells}",', "\r\n" if is_crlf else "\n"]
            lines += ["]);", self.ending]
        return "".join(lines)


def random_edits(dice, count, new):
    """`new` names what this side adds."""
    level = dice.choice([0, 0, 0, count - 1])
    edits = [("paint", level, dice.randint(2, 6), dice.randint(1, 17), dice.choice(" o"))
             for _ in range(dice.randint(1, 3))]
    row, other = dice.sample(range(1, 10), 2)
    return edits + dice.choice([[]] * 7 + [
        [("rows", level, new, row, None)], [("rows", level, None, 0, row)],
        [("rows", level, new, row, other)], [("rows", level, new, row, other)],
        [("columns", level, new, row, other + 8)], [("line end", level, row)],
        [("add level", new, 0)], [("add level", new, count)], [("move level", count - 1, 0)]])


def test_the_driver_is_never_worse_than_git(merge, by_git):
    dice = random.Random(3)
    seen = collections.Counter()
    for _ in range(150):
        count, ending = dice.randint(1, 3), dice.choice(["\n", "\n", "\r\n"])
        ours, theirs = random_edits(dice, count, 100), random_edits(dice, count, 200)
        texts = []
        for edits in ([], ours, theirs, ours + theirs, theirs + ours):
            levels = Levels(count, ending)
            for edit in edits:
                levels.edit(*edit)
            texts.append(levels.text())
        git_status, git_text = by_git(*texts[:3])
        status, text, said = merge(*texts[:3], path="levels.js")
        if git_status == 0:
            assert (status, text) == ("neither side had" in said, git_text), (ours, theirs)
            seen["clean in git"] += 1
        elif "<<<<<<<" not in text:
            assert text == texts[3] == texts[4], (ours, theirs)
            seen["by cell"] += 1
        else:
            assert status == 1 and (text == git_text or "changed row" in said), (ours, theirs)
            seen["conflict"] += 1
    assert len(seen) == 3 and min(seen.values()) >= 15, seen


@pytest.mark.parametrize("path, spell", [
    ("Map.txt", str), (None, str), ("Map.txt", lambda maze: maze.replace("\n", "\r\n")[:-2]),
    ("Map.txt", lambda maze: maze.encode("utf-16")), ("my maps/a.js", as_array),
    ("a.lay", lambda maze: maze.translate(str.maketrans("#@123456", "%P....GG"))),
])
def test_edits_to_separate_cells_both_arrive(merge, path, spell):
    dice = random.Random(1)
    free = [(row, column) for row, line in enumerate(ARENA.splitlines()[1:-1], 2)
            for column, cell in enumerate(line[1:-1], 2) if cell in "#."]
    for _ in range(15):
        edits = [(*cell, dice.choice("#. ")) for cell in dice.sample(free, dice.randint(2, 10))]
        cut = dice.randrange(1, len(edits))
        sides = (spell(paint(ARENA, *part)) for part in ([], edits[:cut], edits[cut:]))
        status, text, said = merge(*sides, path=path)
        assert text == spell(paint(ARENA, *edits))
        assert status == ("neither side had" in said)


def test_a_conflict_marks_its_row_and_keeps_all_else(merge):
    ours, theirs = [(4, 3, " "), (4, 5, "o")], [(4, 3, "o"), (4, 9, " "), (5, 3, ".")]
    status, text, said = merge(ARENA, paint(ARENA, *ours), paint(ARENA, *theirs))
    won, lost = (paint(ARENA, *edits).splitlines(True) for edits in (theirs + ours, ours + theirs))
    assert status == 1 and "row 4, column 3" in said and said.count("\n") == 1
    assert text == "".join([*won[:3], "<<<<<<< ours\n", won[3], "=======\n", lost[3],
                            ">>>>>>> theirs\n", *won[4:]])


@pytest.mark.parametrize("style", ["merge", "diff3", "zdiff3"])
@pytest.mark.parametrize("path, sides", [
    ("Map.txt", [ARENA, paint(ARENA, (4, 3, " ")), paint(ARENA, (4, 3, "o"))]),
    ("Config.txt", ["NAME a\r\n", "NAME b\r\n", "NAME c\r\n"]),
])
def test_markers_are_written_as_git_writes_them(tmp_path, merge, by_git, style, path, sides):
    Repository(tmp_path).git("config", "merge.conflictStyle", style)
    status, text, said = merge(*sides, path=path, options=["--marker-size=12"])
    assert (status, text) == by_git(*sides, options=["--marker-size=12"])
    assert ("|" * 12 + " base" in text) == (style != "merge") and "same lines" not in said


@pytest.mark.parametrize("piece, row, column", [("@", 8, 10), ("5", 6, 9), ("1", 2, 2)])
def test_a_piece_that_both_sides_moved_is_a_conflict(merge, by_git, piece, row, column):
    gone = paint(ARENA, (row, column, "."))
    ours, theirs = (paint(gone, (4, to, piece)) for to in (3, 9))
    assert merge(ARENA, ours, theirs)[:2] == by_git(ARENA, ours, theirs)
    assert merge(ARENA, ours, paint(gone, (4, 9, " ")))[0] == 1
    assert merge(ARENA, ours, paint(ours, (4, 9, " ")))[:2] == (0, paint(ours, (4, 9, " ")))


@pytest.mark.parametrize("piece, row, column, complaint", [
    ("@", 8, 10, "neither side had"), ("5", 6, 9, "has it twice")])
def test_a_merge_that_git_calls_clean_is_checked(merge, piece, row, column, complaint):
    moved = (paint(ARENA, (row, column, "."), (to, 5, piece)) for to in (2, 4))
    status, text, said = merge(ARENA, *moved)
    assert (status, text.count(piece)) == (1, 2) and complaint in said


def test_a_shift_inside_one_row_is_left_to_git(merge, by_git):
    sides = ARENA, ARENA.replace("####.#.#####.#.####", "#####.#.#####.#.###"), \
        paint(ARENA, (7, 8, "."), (7, 10, "."))
    assert merge(*sides)[:2] == by_git(*sides)


def test_an_error_that_a_side_had_is_clean(merge):
    assert merge(ARENA, paint(ARENA, (4, 3, "?")), paint(ARENA, (4, 4, "é")))[:2] == (
        0, paint(ARENA, (4, 3, "?"), (4, 4, "é")))


def test_the_code_around_a_maze_merges_too(merge):
    ours = as_array(paint(ARENA, (4, 3, " "))).replace("One", "First")
    theirs = as_array(paint(ARENA, (4, 9, " "))).replace("start", "run")
    both = as_array(paint(ARENA, (4, 3, " "), (4, 9, " "))).replace("One", "First")
    assert merge(as_array(ARENA), ours, theirs, path="my maps/a.js")[:2] == (
        0, both.replace("start", "run"))
    status, text, _ = merge(as_array(ARENA), ours, theirs.replace("One", "1"), path="my maps/a.js")
    assert status == 1 and "// First" in text and "// 1" in text


def test_new_line_ends_on_one_side_stay(merge):
    theirs = "\ufeff" + paint(ARENA, (4, 9, " ")).replace("\n", "\r\n")
    assert merge(ARENA, paint(ARENA, (4, 3, " ")), theirs)[:2] == (0, paint(theirs, (4, 3, " ")))


def test_a_resize_is_merged_by_lines(merge):
    rows = ARENA.splitlines(True)
    taller = "".join(rows[:8] + rows[7:]).replace("@", ".", 1)
    status, text, said = merge(ARENA, taller, paint(ARENA, (2, 4, " ")))
    assert (status, text) == (0, paint(taller, (2, 4, " ")))
    wider = ARENA.replace("#\n", "##\n")
    status, text, said = merge(ARENA, wider, paint(ARENA, (2, 4, " ")))
    assert status == 1 and "#1. ." in text and rows[1][:-1] + "#" in text and "size" in said


@pytest.mark.parametrize("base, ours, theirs, merged", [
    ("GHOST_SPEED 9|PLAYER_SPEED 5", "GHOST_SPEED 8|PLAYER_SPEED 5", "GHOST_SPEED 9|PLAYER_SPEED 4",
     "GHOST_SPEED 8|PLAYER_SPEED 4"),
    ("NAME a|AUTHOR b", "AUTHOR b|# why|FRAME_MS 99", "NAME a|AUTHOR c|PLAYER_LIVES 2",
     "AUTHOR c|# why|FRAME_MS 99|PLAYER_LIVES 2"),
    ("NAME a|AUTHOR b", "NAME x|AUTHOR b", "AUTHOR b|NAME a", "AUTHOR b|NAME x"),
    ("NAME a", "NAME  a", "NAME b", "NAME b"),
    ("NAME a", "NAME a|HIGH_SCORE 90 normal a|HIGH_SCORE 5 easy a",
     "NAME a|HIGH_SCORE 100 normal a", "NAME a|HIGH_SCORE 100 normal a|HIGH_SCORE 5 easy a"),
    ("NAME a", "NAME a|IGNORE corner-order", "NAME a|IGNORE no-coins",
     "NAME a|IGNORE corner-order|IGNORE no-coins"),
    ("NAME a|AUTHOR b", "NAME x|AUTHOR b", "NAME y|AUTHOR c",
     "<<<<<<< ours|NAME x|=======|NAME y|>>>>>>> theirs|AUTHOR c"),
    ("NAME a|AUTHOR b", "AUTHOR b", "NAME y|AUTHOR b",
     "<<<<<<< ours|=======|NAME y|>>>>>>> theirs|AUTHOR b"),
])
def test_settings_merge_by_key(merge, base, ours, theirs, merged):
    sides = [text.replace("|", "\n") + "\n" for text in (base, ours, theirs, merged)]
    assert merge(*sides[:3], path="Config.txt")[:2] == ("<" in merged, sides[3])


@pytest.mark.parametrize("path, base, ours, theirs", [
    ("my maps/Config.txt", "a 1|b 2", "a 3|b 2", "a 1|b 4"),
    ("my maps/Config.txt", "do a|do b|do c|x", "do b|do c|x", "do a|do b|x"),
    ("Config.txt", "do a|do b|do c", "do b|do c", "do a|do c"),
    ("Config.txt", "# a|NAME a", "# b|NAME a", "# c|NAME a"),
    ("Quest.ini", "[Quest]|[Tip a]|Text=a", "[Quest]|[Tip b]|Text=a", "[Quest]|[Tip c]|Text=a"),
    ("Pack.ini", "[Other]|a=1|b=2", "[Other]|a=3|b=2", "[Other]|a=1|b=4"),
    ("Pack.ini", "[Pack]|Levels=a;b;c", "[Pack]|Levels=b;a;c", "[Pack]|Levels=a;c;b"),
    ("Pack.ini", "[Pack]|Levels=a;b", "[Pack]|Levels=c;a;b", "[Pack]|Levels=a;b;c"),
    ("Pack.ini", "[Pack]|Levels=a;b", "[Pack]|Levels=a;c", "[Pack]|Levels=a;d"),
    ("mazekit.ini", "[Project]|a=1|b=2", "[Project]|a=3|b=2", "[Project]|a=1|b=4"),
    ("Proof.replay", "another program's", "ours", "theirs"),
])
def test_what_is_foreign_or_in_doubt_is_left_to_git(merge, by_git, path, base, ours, theirs):
    sides = [text.replace("|", "\n") + "\n" for text in (base, ours, theirs)]
    assert merge(*sides, path=path)[:2] == by_git(*sides)


@pytest.mark.parametrize("base, ours, theirs, merged", [
    ("a;b", "a;b;c", "a;b;d", "a;b;c;d"), ("a;b", "c;a;b", "b", "c;b"), ("", "a", "b", "a;b"),
    ("a; b # all", "a; b; c # all", "a; d; b # all", "a; d; b; c # all"),
    ("a;b;c", "c;b;a", "a;b;c;d", "c;b;a;d"), ("a;b", "a", "b", ""),
])
def test_a_packs_levels_merge_as_a_list(merge, base, ours, theirs, merged):
    pack = "[Pack]\r\nText=x;y\r\nLevels={}\r\nLives=3\r\n".format
    assert merge(pack(base), pack(ours), pack(theirs), path="Pack.ini")[1] == pack(merged)


def test_settings_keep_mixed_line_ends(merge):
    settings = "NAME {}\r\nAUTHOR {}\nFRAME_MS 99\r\n".format
    assert merge(settings(1, 1), settings(2, 1), settings(1, 2), path="Config.txt")[:2] == (
        0, settings(2, 2))


def test_random_edits_to_a_quests_keys_both_arrive(merge):
    dice = random.Random(2)
    lines = QUEST.splitlines(True)
    texts = [at for at, line in enumerate(lines) if line.startswith(("Text", "Name"))]

    def edit(places):
        return "".join(line[:-1] + " x" * (at in places) + "\n" for at, line in enumerate(lines))

    for _ in range(10):
        places = dice.sample(texts, 40)
        assert merge(QUEST, edit(places[:20]), edit(places[20:]), path="Quest.ini")[:2] == (
            0, edit(places))


def test_a_quests_sections_come_and_go(merge):
    base, tip = "[Quest]\nName=a\n\n[Tip a]\nText=a\n", "\n# New\n[Tip {0}]\nText={0}\n".format
    assert merge(base, base + tip("b"), base + tip("c"), path=None)[1] == base + tip("b") + tip("c")
    status, text, said = merge(base, "[Quest]\nName=a\n", base + "Room=x\n", path="Quest.ini")
    assert status == 1 and "removed [Tip a]" in said and "Text=a\nRoom=x\n>>>>>>>" in text


def test_other_files_are_merged_by_lines_or_left(merge):
    assert merge("a = 1\n\nb = 2\n", "a = 3\n\nb = 2\n", "a = 1\n\nb = 4\n", path="x.py")[:2] == (
        0, "a = 3\n\nb = 4\n")
    assert merge("a = 12\n", "a = 32\n", "a = 14\n", path="x.py")[0] == 1
    assert merge(b"\0a", b"\0b", b"\0c")[:2] == (1, b"\0b")
    huge = "{}\n\n{}\n{}\n".format
    assert merge(*(huge(a, b, "#" * 2**23) for a, b in ("aa", "ba", "ab")))[:2] == (
        0, huge("b", "b", "#" * 2**23))
    assert mazekit("merge", "no", "such", "files").returncode == 2


def test_git_runs_the_driver(tmp_path):
    repository = Repository(tmp_path)

    def files(*cells, proof):
        maze = paint(ARENA, *cells)
        return {"it's $a/Map.txt": maze, "it's $a/Proof.replay": f"mazekit-replay {proof}",
                "game/my maps/deep/a.js": as_array(maze)}

    repository.write({"game/mazekit.ini": PROJECT, ".gitattributes": "*.png binary"})
    for folder in (".", "game", "."):
        assert repository.mazekit("init", "--git", cwd=folder).returncode == 0
    attributes = (tmp_path / ".gitattributes").read_text().splitlines()
    assert attributes[:2] == ["*.png binary", "[Mm][Aa][Pp].[Tt][Xx][Tt] merge=mazekit"]
    assert len(attributes) == len(set(attributes))
    repository.commit(files(proof="base"))
    repository.git("switch", "--create", "theirs")
    repository.commit(files((4, 17, " "), proof="theirs"))
    repository.git("switch", "main")
    repository.commit(files((4, 3, " "), proof="ours"))
    repository.git("merge", "theirs")
    for name, text in files((4, 3, " "), (4, 17, " "), proof="ours").items():
        assert (tmp_path / name).read_text() == text


def diverge(repository, base, ours, theirs):
    repository.commit({"a/Map.txt": base})
    repository.git("switch", "--create", "theirs")
    repository.commit({"a/Map.txt": theirs})
    repository.git("switch", "main")
    repository.commit({"a/Map.txt": ours})


def test_an_earlier_set_up_works_and_is_upgraded(tmp_path):
    repository = Repository(tmp_path)
    repository.write({".gitattributes": "Map.txt merge=mazekit conflict-marker-size=9\n"})
    repository.git("config", "merge.mazekit.driver", "mazekit merge -- %O %A %B %P")
    diverge(repository, ARENA, paint(ARENA, (4, 3, " ")), paint(ARENA, (4, 3, "o")))
    for size in (7, 9):
        assert "row 4, column 3" in repository.git("merge", "theirs", check=False).stderr
        assert f"\n{'<' * size} ours\n" in (tmp_path / "a/Map.txt").read_text()
        repository.git("merge", "--abort")
        assert repository.mazekit("init", "--git").returncode == 0


@pytest.mark.parametrize("row", [4, 8])
def test_git_merges_alone_where_mazekit_is_missing(tmp_path, by_git, row):
    repository = Repository(tmp_path / "work")
    sides = ARENA, paint(ARENA, (4, 3, " ")), paint(ARENA, (row, 5, " "))
    diverge(repository, *sides)
    assert repository.mazekit("init", "--git").returncode == 0
    os.symlink(shutil.which("git"), tmp_path / "git")
    done = subprocess.run(
        ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", "merge", "theirs"],
        cwd=repository.path, env={**environment(), "PATH": str(tmp_path)}, capture_output=True,
        timeout=60)
    assert (done.returncode, (repository.path / "a/Map.txt").read_text()) == by_git(*sides)


def test_every_level_gets_the_driver(tmp_path):
    repository = Repository(tmp_path)
    patterns = "maps/lv*.lay;w*/m/*-*.lay;?.lay;[x]*"
    repository.write({"mazekit.ini": f"[Maps a]\nFiles={patterns}\nFormat=berkeley\n"})
    assert repository.mazekit("init", "--git").returncode == 0
    levels = ["a/map.txt", "b/QUEST.INI", "Pack.ini", "maps/lv1.lay", "maps/lv1/a/b.lay",
              "maps/lv1/a.lay.replay", "w/m/a-b.lay", "w1/2/m/a/b-c/d.lay", "é.lay", "[x]/a"]
    others = ["maps/a.lay", "w/a-b.lay", "x", "mazekit.ini"]
    told = repository.git("check-attr", "merge", *levels, *others).stdout.splitlines()
    assert [line.split()[-1] for line in told] == (
        ["mazekit"] * len(levels) + ["unspecified"] * len(others))


def test_init_needs_a_repository(tmp_path):
    done = mazekit("init", "--git", cwd=tmp_path)
    assert done.returncode == 2 and "not in a git repository" in done.stderr
    assert not list(tmp_path.iterdir())
