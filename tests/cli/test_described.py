"""Other games' mazes in their own files, and the mazekit.ini that describes them."""
import json

import pytest

from checking import check_json, findings, found_paths
from foreign import COINS, FILES, ROWS, spelled
from support.programs import VALID_MAP, mazekit, write_level

SCRIPT = FILES["level.js"]
SECTION = ("[Maps web]\nFiles=*.js\nCells=words\nAfter=const layout = [\nEdges=wrap\n"
           "Wall=1\nCoin=0\nPowerUp=3\nFloor=4\nPlayer=5\nGhost=2\n")
LAYOUT = "%%%%%%%\n%    P%\n% %%%%%\n%.    %\n%%%%%%%\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files=None, ini=SECTION):
        for name, text in {"mazekit.ini": ini, "level.js": SCRIPT, **(files or {})}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text)
        return tmp_path
    return write


def only_level(*args):
    [level] = check_json(*args)[1]["levels"]
    return level


def test_a_problem_is_at_its_token_in_every_report(project):
    project({"level.js": SCRIPT.replace("[1,3,0,0", "[1,3,0,77", 1)})
    level = only_level()
    assert level["format"] == "web" and findings(level) == [("unknown-character", 4, 10)]
    assert "level.js:4:10" in mazekit("check", "--format=short").stdout
    assert "file=level.js,line=4,col=10" in mazekit("check", "--format=github").stdout
    assert "level.js:4:10" in mazekit("check", "--format=junit").stdout
    [result] = json.loads(mazekit("check", "--format=sarif").stdout)["runs"][0]["results"]
    region = result["locations"][0]["physicalLocation"]["region"]
    assert (region["startLine"], region["startColumn"], region["endColumn"]) == (4, 10, 12)


def test_a_repair_changes_one_token(project):
    folder = project(ini=SECTION.replace("Edges=wrap\n", ""))
    closed = SCRIPT.replace("[4,", "[1,").replace(",4]", ",1]")
    (folder / "level.js").write_text(closed.replace("[1,0,1,1", "[4,0,1,1", 1))
    assert mazekit("check", "--fix").returncode == 0
    assert (folder / "level.js").read_text() == closed


def test_a_layout_is_solved_as_it_is(project):
    folder = project({"a.lay": LAYOUT})
    result = json.loads(mazekit("solve", "--format=json", "a.lay").stdout)
    assert (result["verdict"], result["steps"]) == ("winnable", 6)
    assert only_level("a.lay")["coins"] == 1 and (folder / "a.lay").read_text() == LAYOUT


@pytest.mark.parametrize("old, new, rule", [
    ("%.    %", "%.     ", "border-open"), ("%.    %", "%.   %", "row-width"),
    ("%.    %", "%.   P%", "player-duplicate"),
])
def test_what_berkeleys_loader_would_trip_over_is_reported(project, old, new, rule):
    project({"a.lay": LAYOUT.replace(old, new)})
    level = only_level("a.lay")
    assert not level["valid"] and {found[0] for found in findings(level)} <= {rule, "row-width"}


def test_a_proof_lies_beside_the_map_and_goes_stale(project):
    folder = project()
    assert mazekit("solve", "level.js", "-o", "level.js.replay").returncode == 0
    assert mazekit("verify", "level.js", "level.js.replay").returncode == 0
    assert findings(only_level("--prove")) == []
    (folder / "level.js").write_text(SCRIPT.replace("[1,3,0,0", "[1,3,1,0", 1))
    assert "proof-stale" in mazekit("check", "--prove").stdout


def test_a_maze_without_coins_warns_and_is_not_rated(project):
    project({"a.lay": LAYOUT.replace(".", " ")})
    level = only_level("a.lay")
    assert level["valid"] and [found["severity"] for found in level["diagnostics"]] == ["warning"]
    result = mazekit("rate", "a.lay")
    assert result.returncode != 0 and "coin" in result.stdout + result.stderr


def test_any_two_formats_convert(project):
    folder = project(ini=SECTION + "[Maps text]\nFiles=*.maze\nEdges=wrap\nWall=W\nCoin=.\n"
                     "PowerUp=*\nFloor=_\nPlayer=P\nGhost=G\n")
    assert mazekit("export", "level.js", "-o", "a.maze").returncode == 0
    assert (folder / "a.maze").read_text() == spelled("W.*_PG")
    assert mazekit("export", "a.maze", "--to", "pacgo", "-o", "b.txt").returncode == 0
    assert (folder / "b.txt").read_text() == spelled("#.X PG")
    assert only_level("b.txt")["format"] == "pacgo"
    assert mazekit("import", "level.js", "-o", "ours").returncode == 0
    assert only_level("--strict", "ours")["coins"] == COINS


@pytest.mark.parametrize("name, section, text", [
    ("game.js", "After=maze = [\n",
     "go();\nmaze = [\n [1,1,1],\n [1,4,1],\n [1,1,1],\n];\nend();\n"),
    ("game.json", "", "[[1, 1, 1],\n [1, 4, 1],\n [1, 1, 1]]\n"),
    ("game.txt", "Height=3\n", "1 1 1\n1 4 1\n1 1 1\nspeed 5\n"),
])
def test_an_export_replaces_only_the_maze_in_a_file(project, name, section, text):
    folder = project({"a.lay": "%%%%\n%P.%\n%%%%\n", name: text},
                     f"[Maps a]\nFiles={name}\nCells=words\n{section}"
                     "Wall=1\nCoin=0\nFloor=4\nPlayer=5\n")
    assert mazekit("export", "a.lay", "-o", name, "--force").returncode == 0
    gap = text[text.index("1") + 1:].partition("1")[0]
    wider = text.replace(gap.join("111"), gap.join("1111")).replace("4", gap.join("50"))
    assert (folder / name).read_text() == wider


@pytest.mark.parametrize("code", [b"const renamed = [\n[1,1],\n];\nrun();\n", b"\0\1\2run();\n"])
def test_an_export_leaves_a_program_alone_if_it_finds_no_maze_there(project, code):
    folder = project()
    (folder / "other.js").write_bytes(code)
    result = mazekit("export", "level.js", "-o", "other.js", "--force")
    assert result.returncode == 2 and "no maze of the format web" in result.stderr
    assert (folder / "other.js").read_bytes() == code


def test_an_export_says_that_a_new_source_file_is_unfinished(project):
    project()
    assert "only the maze" in mazekit("export", "level.js", "-o", "new.js").stdout
    assert "only the maze" not in mazekit("export", "new.js", "-o", "level.js", "--force").stdout


def test_settings_and_actors_may_come_from_the_section(project):
    rows = [row.replace("P", " ").replace("G", " ") for row in ROWS]
    project({"a.txt": spelled("#.o PG", rows=rows), "fast.cfg": "PLAYER_SPEED 1\n"},
            "[Maps a]\nFiles=a.txt\nEdges=wrap\nWall=#\nCoin=.\nPowerUp=o\nFloor=space\n"
            "PlayerAt=9,8\nGhostsAt=9,6\nConfig=fast.cfg\n")
    assert only_level()["ghosts"] == 1 and found_paths("--only-levels", "fast.cfg") == ["a.txt"]
    result = json.loads(mazekit("solve", "--format=json", "a.txt").stdout)
    assert result["ticks"] < 2 * result["steps"]


@pytest.mark.parametrize("old, new, line", [
    ("Cells=words", "Cells=bits", 3), ("Coin=0", "Coin=1", 7), ("Edges=wrap", "Width=-3", 5),
    ("Edges=wrap", "Config=../x", 5), ("Edges=wrap", "Format=doom", 5),
])
def test_a_wrong_description_is_reported_at_its_line(project, old, new, line):
    project(ini=SECTION.replace(old, new))
    result = mazekit("check", "--format=short")
    assert result.returncode == 1 and f"mazekit.ini:{line}:" in result.stdout


def test_a_description_that_does_not_fit_names_its_key(project):
    project({"level.js": SCRIPT.replace("const layout", "let layout")})
    [found] = only_level()["diagnostics"]
    assert found["file"] == "level.js" and "web" in found["message"] and "After" in found["message"]


def test_a_wall_where_the_section_puts_a_ghost_is_an_error(project):
    project(ini=SECTION + "GhostsAt=3,3\n")
    [found] = only_level()["diagnostics"]
    assert found["severity"] == "error" and "GhostsAt is 3,3" in found["message"]


def test_a_later_version_is_refused(project):
    project(ini=SECTION + "[Project]\nVersion=2\n")
    result = mazekit("solve", "level.js")
    assert result.returncode == 2 and "mazekit.ini:13: Version" in result.stderr
    assert mazekit("check").returncode == 1


def test_a_search_follows_the_project_unless_isolated(project):
    folder = project({"build/level.js": SCRIPT, "a.lay": LAYOUT},
                     "[Project]\nExclude=build/*\nStrict=true\n" + SECTION)
    write_level(folder / "ours", VALID_MAP, "ZZZ 1\n")
    assert sorted(found_paths()) == ["level.js", "ours"] and mazekit("check").returncode == 1
    assert found_paths("--isolated") == ["ours"] and mazekit("check", "--isolated").returncode == 0
    assert findings(only_level("--isolated", "level.js")) == [("not-a-maze", 1, 1)]


def test_a_link_out_of_the_project_is_not_read(project, tmp_path_factory):
    secret = tmp_path_factory.mktemp("outside") / "secret"
    secret.write_text("PASSWORD hunter2\n")
    (project(ini=SECTION + "Config=my.cfg\n") / "my.cfg").symlink_to(secret)
    result = mazekit("check")
    assert result.returncode != 0 and "PASSWORD" not in result.stdout + result.stderr


def rules_of(*args):
    return [found["rule"] for level in check_json(*args)[1]["levels"]
            for found in level["diagnostics"]]


CLOSED = [row.replace(" ....#", "#....#").replace("#.... ", "#....#") for row in ROWS]
TALLER = CLOSED[:8] + ["#.#####.#.#####.#", "#...............#"] + CLOSED[8:]
WIDER = [row[:2] + row[1:] for row in CLOSED]
LEGEND = "[Maps m]\nFiles=m.txt\nWall=#\nCoin=.\nPowerUp=o\nPlayer=P\nGhost=G\n"


def lines(rows):
    return "".join(row + "\n" for row in rows)


def flat(rows):
    return "maze = [" + ",".join("".join(rows)) + "]\nstart(maze, lives, 3, speed)\n" * 9


FLAT_KEYS = "Cells=words\nAfter=maze = [\nWidth=17\n"


@pytest.mark.parametrize("keys, before, after, named", [
    ("Height=11", lines(CLOSED + ["lives: 3"]), lines(TALLER + ["lives: 3"]), "Height"),
    ("Height=11", lines(CLOSED * 2), lines(CLOSED[:2] + CLOSED[1:] + CLOSED), "Height"),
    ("Height=11", lines(CLOSED * 2), lines(CLOSED[:2] + CLOSED[3:] + CLOSED), "Height"),
    ("Height=13", lines(TALLER + ["a: 1", "b: 2"]), lines(CLOSED + ["a: 1", "b: 2"]), "Height"),
    ("Skip=1", lines(["title"] + CLOSED), lines(["title", "author"] + CLOSED), "Skip"),
    ("Skip=1", lines(["title"] + CLOSED), lines(CLOSED), "Skip"),
    ("Width=17", lines(CLOSED), lines(WIDER), "Width"),
    (FLAT_KEYS + "Height=11", flat(CLOSED), flat(TALLER), "Height"),
    (FLAT_KEYS + "Height=11", flat(CLOSED), flat(WIDER), "Width"),
    (FLAT_KEYS + "Height=13", flat(TALLER), flat(CLOSED), "Height"),
], ids=range(10))
def test_a_maze_that_left_its_place_is_a_mismatch_and_is_not_written(
        project, keys, before, after, named):
    folder = project({"m.txt": before, "a.lay": LAYOUT}, f"{LEGEND}{keys}\n")
    assert rules_of() == []
    (folder / "m.txt").write_text(after)
    [found] = only_level("--fix")["diagnostics"]
    assert found["rule"] == "description-mismatch" and named in found["message"]
    if keys != "Width=17":  # That file is all maze, so --force may replace it whole.
        assert mazekit("export", "a.lay", "-o", "m.txt", "--force").returncode == 2
    assert (folder / "m.txt").read_text() == after


@pytest.mark.parametrize("rest", [["lives: 3"], CLOSED, [""] + WIDER], ids=range(3))
def test_a_hole_in_the_last_row_is_still_only_a_hole(project, rest):
    folder = project({"m.txt": lines(CLOSED[:-1] + ["###.#############"] + rest)},
                     LEGEND + "Height=11\n")
    assert rules_of() == ["border-open"] and mazekit("check", "--fix").returncode == 0
    assert (folder / "m.txt").read_text() == lines(CLOSED + rest)


BOARD = "#######\n#P . G#\n#.### #\n#.....#\n#######\n"
SAVED = {
    "empty line": lambda text: ("\n" + text.replace("\n", "\n\n", 1) + " \n").encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "tab": lambda text: ("\t" + text.replace(" ", "\t", 1).replace("\n", "\t \n", 1)).encode(),
    "no-break space": lambda text: text.replace(" ", "\u00a0").encode(),
}


@pytest.mark.parametrize("cause", SAVED)
@pytest.mark.parametrize("name, clean", [
    ("a.lay", BOARD.replace("#", "%")), ("board.txt", BOARD), ("a.mpac", BOARD.replace("G", "E")),
], ids=["berkeley", "jpacman", "mpac"])
def test_what_the_games_loader_rejects_is_named_and_repaired(project, name, clean, cause):
    path = project() / name
    path.write_bytes(SAVED[cause](clean))
    level = only_level(name)
    assert (level["width"], level["height"], level["coins"]) == (7, 5, 7)
    if name == "a.lay" and cause in ("tab", "no-break space"):
        assert level["diagnostics"] == []
        return
    assert level["diagnostics"] and all(
        found["rule"] == "unloadable" and cause in found["message"] and found["fixable"]
        for found in level["diagnostics"])
    if cause != "UTF-16":
        assert "@@" in mazekit("check", "--diff", name).stdout
    assert mazekit("check", "--fix", "--strict", name).returncode == 0
    assert path.read_bytes() == clean.encode()


def test_a_layout_inside_another_file_is_not_held_to_the_loader(project):
    project({"a.md": "Title\n\n" + LAYOUT}, "[Maps a]\nFiles=a.md\nFormat=berkeley\nSkip=1\n")
    assert rules_of() == []


@pytest.mark.parametrize("row, rule", [
    ("%P.o%%G%", "ghost-walled-in"), ("%P.o% G%", "ghost-trapped"),
    ("%P.G%%o%", "item-unreachable"), ("%P.G....", "border-open"),
])
def test_advice_names_only_what_the_format_has(project, row, rule):
    project({"a.lay": lines(["%" * 8, row, "%" * 8])})
    assert rules_of("a.lay") == [rule]
    said = mazekit("check", "a.lay").stdout
    assert not any(word in said for word in ("gate", "cherr", "wrap"))


def test_missing_ghosts_are_reported_unless_that_is_meant(project):
    files = {"m.txt": lines(CLOSED).replace("G", "."), "search.lay": LAYOUT,
             "classic.lay": LAYOUT.replace("% %", "%o%")}
    project(files, LEGEND)
    [found] = only_level()["diagnostics"]
    assert found["rule"] == "ghosts-missing" and "'G'" in found["help"]
    assert (rules_of("search.lay"), rules_of("classic.lay")) == ([], ["ghosts-missing"])
    for more in ("GhostsAt=9,6\n", "[Policy calm]\nGhosts=0\n"):
        project(files, LEGEND + more)
        assert rules_of() == []


@pytest.mark.parametrize("keys, found", [
    ("GhostsAt=2,2 9,8", ("ghost-on-player", 8, 9)),
    ("GhostsAt=2,2 6,3", ("description-mismatch", 3, 6)),
])
def test_a_wrong_start_is_marked_on_its_cell(project, keys, found):
    project({"m.txt": lines(CLOSED)}, f"{LEGEND}{keys}\n")
    assert findings(only_level()) == [found]


def test_a_tunnel_needs_both_ends(project):
    project({"m.txt": lines(ROWS).replace("#.... ", "#....#")},
            LEGEND + "Floor=space\nEdges=wrap\n")
    assert findings(only_level()) == [("tunnel-one-sided", 6, 1)]


@pytest.mark.parametrize("more, rules", [
    ("[Maps b]\nFormat=berkeley\nFiles=*.lay;deep/*;deep/a.lay\n", []),
    ("[Maps b]\nFormat=berkeley\nFiles=*.lay;gone.lay;deep;*.LAY\n", ["unmatched"] * 3),
    ("[Maps b]\nFormat=berkeley\nFiles=level.js\n", ["taken"]),
    ("[Maps b]\nFormat=berkeley\nFiles=*.js\n", ["taken"]),
    ("[Maps b]\nFormat=berkeley\nFiles=*e*.???;*l*\n", []),
    ("[Policy p]\nFiles=deep;deep/;de*p;*.js\nWidth=1-\n", []),
    ("[Policy p]\nFiles=shallow;*.json\nWidth=1-\n", ["unmatched"] * 2),
    ("[Policy p]\nFiles=gone\n[Policy]\nIgnore=project-files-unmatched\n", []),
], ids=range(8))
@pytest.mark.parametrize("args", [[], ["--only-levels", "level.js"]], ids=["all", "hook"])
def test_a_pattern_without_effect_is_reported_whatever_is_named(project, args, more, rules):
    project({"deep/a.lay": LAYOUT}, SECTION + more)
    assert rules_of(*args) == [f"project-files-{rule}" for rule in rules]
