"""The language server's answers, held against those of the commands."""
import json
import re

import pytest

from support.lsp import Server, at
from support.programs import CASES, SOURCE, mazekit, wait_for, write_level
from support.repository import ARENA, paint

HOLED = paint(ARENA, (1, 5, " "))
PROJECT = """[Project]
Version=1

[Maps levels]
Files=levels.js
Literal=LEVELS
Cells=quoted
Wall=#
Coin=.
Floor=space
Player=P
Ghost=G
"""
CODE = """const LEVELS = [[
  "#######",
  /* 🍒ž */ "#P..#G#",
  "#.#...#",
  "#######",
], [
  "#######",
  "#P#..G#",
  "#.###.#",
  "#.....#",
  "#######",
]];
"""


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("G_DEBUG", "fatal-warnings")
    with Server({}) as started:
        yield started


@pytest.fixture
def excused_leak(monkeypatch, tmp_path):
    """json-glib 1.6 leaks its parser on each text that is not JSON. It comes before `server`."""
    (tmp_path / "leaks.supp").write_text("leak:json_gvariant_deserialize_data\n")
    monkeypatch.setenv("LSAN_OPTIONS",
                       f"suppressions={tmp_path / 'leaks.supp'}:fast_unwind_on_malloc=0")


@pytest.fixture
def maze(tmp_path):
    return write_level(tmp_path / "a level ž", ARENA) / "Map.txt"


@pytest.fixture
def code(tmp_path):
    (tmp_path / "mazekit.ini").write_text(PROJECT)
    (tmp_path / "levels.js").write_text(CODE)
    return tmp_path / "levels.js"


def apply_edits(text, edits):
    units = [line.encode("utf-16-le") for line in re.findall(r".*\n|.*$", text)]

    def offset(place):
        return sum(map(len, units[:place["line"]])) + 2 * place["character"]

    whole = b"".join(units)
    for edit in reversed(edits):
        whole = (whole[:offset(edit["range"]["start"])] + edit["newText"].encode("utf-16-le")
                 + whole[offset(edit["range"]["end"]):])
    return whole.decode("utf-16-le")


def fixes(server, path, line):
    return server.ask_about(path, "codeAction", range={"start": at(line, 0), "end": at(line, 0)})


def settled(server, path):
    return wait_for(lambda: "Solving…" not in (found := server.verdicts(path)).values() and found,
                    "the verdicts", 120)


def test_each_sample_has_the_findings_of_check(server, maze):
    server.open(maze)
    samples = sorted(CASES.glob("rules/*.txt"))
    assert len(samples) > 10
    for sample in samples:
        text = sample.read_bytes().decode(errors="replace")
        other = write_level(maze.parents[1] / "saved", text)
        (level,) = json.loads(mazekit("check", "--format=json", other).stdout)["levels"]
        server.change(maze, text)
        assert [(each["code"], each["range"]["start"]["line"] + 1, each["message"].split("\n")[0])
                for each in server.diagnostics(maze)] == [
            (each["rule"], each["line"], each["message"]) for each in level["diagnostics"]], sample
    assert maze.read_text() == ARENA


@pytest.mark.parametrize("name, text, rule", [
    ("Map.txt", HOLED, "border-open"),
    ("Config.txt", "PLAYER_LIVES 3\nCOLOUR red\n", "config-unknown-key"),
    ("Pack.ini", "[Pack]\nLevels=gone\n", "pack-level-missing"),
    ("mazekit.ini", "[Maps a]\nFiles=*.lay\nFormat=berkeley\n", "project-files-unmatched"),
    ("Quest.ini", "[Quest\n", "quest-syntax"),
])
def test_a_file_that_was_never_saved_is_checked(server, tmp_path, name, text, rule):
    server.open(tmp_path / name, text)
    assert rule in server.rules(tmp_path / name)


@pytest.mark.parametrize("name, text", [
    ("notes.txt", HOLED), ("config.txt", "colour=red\n"), ("main.js", CODE),
    ("old/Map.txt", HOLED)])
def test_any_other_file_gets_nothing(server, tmp_path, name, text):
    (tmp_path / "mazekit.ini").write_text("[Project]\nExclude=old\n")
    (tmp_path / "old").mkdir()
    path = tmp_path / name
    path.write_text(text)
    server.open(path)
    assert server.diagnostics(path) is None
    assert not server.verdicts(path) and not server.hover(path, 1, 3) and not fixes(server, path, 0)


def test_columns_count_utf_16_units(server, code):
    server.open(code, CODE.replace("#P..#G#", "#P.!#G#"))
    (found,) = [each for each in server.diagnostics(code) if each["severity"] == 1]
    assert found["range"] == {"start": at(2, 16), "end": at(2, 17)}
    assert server.hover(code, 2, 14) == "Player · column 2, row 2"
    assert server.hover(code, 7, 8) == "Ghost · column 6, row 2"
    assert server.hover(code, 2, 6) is None


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_fix_does_what_the_command_does(server, maze, ending):
    text = HOLED.replace("\n", ending)
    server.open(maze, text)
    assert fixes(server, maze, 3) == []
    (fix,) = fixes(server, maze, 0)
    mended = apply_edits(text, fix["edit"]["changes"][maze.as_uri()])
    assert mended == ARENA.replace("\n", ending)
    server.change(maze, mended)
    assert server.diagnostics(maze) == []


def test_a_guessed_section_gets_no_fix(server, code):
    server.open(code, CODE.replace('"#######"', '"## ####"', 1))
    assert len(fixes(server, code, 1)) == 1
    server.open(code.with_name("mazekit.ini"), PROJECT + "Unconfirmed=Wall\n")
    assert "border-open" in server.rules(code) and fixes(server, code, 1) == []


def test_a_mark_that_the_editor_hides_is_still_found(server, tmp_path):
    (tmp_path / "mazekit.ini").write_text("[Maps a]\nFiles=*.lay\nFormat=berkeley\n")
    path, text = tmp_path / "a.lay", "%%%%%\n%P.G%\n%%%%%\n"
    path.write_text(text, encoding="utf-16")
    server.open(path, text)
    assert server.rules(path) == ["unloadable"] and fixes(server, path, 0) == []


def test_findings_follow_mazekit_ini_typed_saved_and_removed(server, code):
    project = code.with_name("mazekit.ini")
    server.open(code)
    assert server.diagnostics(code) == []
    server.open(project, PROJECT.replace("Player=P\n", "Player=@\n"))
    assert "unknown-character" in server.rules(code)
    server.change(project, PROJECT + "Edges=round\n")
    assert "round" in server.diagnostics(code)[0]["message"] and server.rules(project)
    server.tell("textDocument/didClose", {"textDocument": {"uri": project.as_uri()}})
    assert server.diagnostics(code) == server.diagnostics(project) == []
    project.write_text(PROJECT + "[Policy small]\nHeight=-4\n")
    wait_for(lambda: server.rules(code) == ["policy-size"], "the policy")
    project.unlink()
    wait_for(lambda: server.rules(code) == [] and not server.verdicts(code), "the findings to go")
    project.write_text(PROJECT)
    wait_for(lambda: server.verdicts(code), "the mazes to come back")


def test_a_count_in_another_file_follows_the_unsaved_maze(server, code):
    project, rules = code.with_name("mazekit.ini"), code.with_name("rules.js")
    project.write_text(PROJECT + "Constants=<in rules.js> DOTS = <coins>\n")
    rules.write_text("const DOTS = 6;\n")
    first = CODE.partition(", [")[0] + "];\n"
    code.write_text(first)
    for path in (code, rules):
        server.open(path)
    assert server.diagnostics(rules) == []
    server.change(code, first.replace("#.#...#", "#.#.. #"))
    (fix,) = fixes(server, rules, 0)
    assert apply_edits(rules.read_text(), fix["edit"]["changes"][rules.as_uri()]) == \
        "const DOTS = 5;\n"


def test_each_maze_has_the_verdict_and_grade_of_the_commands_until_it_changes(server, code):
    server.open(code)
    ratings = [json.loads(mazekit("rate", "--format=json", f"{code}#{each}").stdout)
               for each in "12"]
    assert settled(server, code) == {
        line: f"Winnable · {rating['label']} ({rating['hardness']:.0f}) · arcade"
        for line, rating in zip((1, 6), ratings)}
    server.change(code, CODE.replace("#P#..G#", "#.#..G#"))
    assert not any("Winnable" in words for words in list(server.verdicts(code).values())[1:])
    assert settled(server, code)[6].startswith("Not playable")


def test_a_project_that_proves_gets_those_findings_too(server, tmp_path):
    (tmp_path / "mazekit.ini").write_text(
        "[Project]\nProve=true\n[Maps a]\nFiles=*.lay\nFormat=berkeley\n")
    path = tmp_path / "a.lay"
    server.open(path, "%%%%%\n%PG.%\n%%%%%\n")
    assert settled(server, path) == {0: "Unwinnable · berkeley"}
    assert "unwinnable" in server.rules(path)


@pytest.mark.parametrize("kind", ["codeLens", "inlayHint"])
def test_an_editor_gets_the_verdict_in_the_way_that_it_can_show(maze, kind):
    with Server({"textDocument": {kind: {}},
                 "workspace": {kind: {"refreshSupport": True}}}) as server:
        assert server.offers["inlayHintProvider"] == (kind == "inlayHint")
        server.open(maze)
        wait_for(lambda: "Winnable" in str(server.ask_about(maze, kind)), "the verdict", 120)
        assert server.heard.count(f"workspace/{kind}/refresh") == 2


def test_an_editor_that_asks_only_once_gets_its_hint_when_that_is_ready(server, maze):
    server.open(maze)
    (hint,) = server.ask_about(maze, "inlayHint")
    assert hint["label"].startswith("Winnable") and hint["position"] == at(0, 19)


def test_a_tiled_maps_cells_have_hovers(server, maze, tmp_path):
    tiled = tmp_path / "a.tmx"
    assert mazekit("export", maze, "-o", tiled).returncode == 0
    (tmp_path / "mazekit.ini").write_text("[Maps a]\nFiles=*.tmx\nFormat=tiled\n")
    server.open(tiled)
    (line,) = server.verdicts(tiled)
    assert server.hover(tiled, line + 1, 2) == "Coin · column 2, row 2"


def test_a_hover_explains_a_setting_and_a_quests_key(server, maze):
    config = maze.with_name("Config.txt")
    quest = SOURCE / "levels/14-night-shift/Quest.ini"
    server.open(config, "# lives\nPLAYER_LIVES 4\n")
    server.open(quest, "[Quest]\nName=A\n")
    assert server.hover(config, 1, 13).startswith("Lives\n") and server.hover(config, 0, 3) is None
    assert server.hover(quest, 1, 0) and server.hover(quest, 0, 2) is None


@pytest.mark.parametrize("page, name", [("project", "mazekit.ini"), ("pack", "Pack.ini")])
def test_every_key_of_a_man_page_has_a_meaning(server, tmp_path, page, name):
    lines = []
    for line in (SOURCE / f"docs/man/mazekit-{page}.5.scd").read_text().splitlines():
        if line.startswith("# ["):
            lines.append(line[2:])
        elif lines and re.match(r"\*[A-Z]", line):
            lines += [f"{key}=1" for key in re.findall(r"\*(\w+)\*", line)]
    server.open(tmp_path / name, "\n".join(lines))
    assert len(lines) > 5
    assert [line for number, line in enumerate(lines)
            if "=" in line and not server.hover(tmp_path / name, number, 0)] == []


@pytest.mark.parametrize("body, code", [
    (b"{", -32700), (b'{"method": "\xff"}', -32700), (b"[1, 2]", -32600), (b"7", -32600),
    (b'{"method": "\\ud83c"}', -32700), pytest.param(b"[" * 1000, -32700, id="deep"),
    (b"null", -32600), (b" ", -32700), (b'{"id": 1}', -32600), (b'{"id": 1, "method": 5}', -32600),
    (b'{"id": "a", "method": "fly"}', -32601),
    (b'{"id": 1, "method": "textDocument/hover"}', -32602),
    (b'{"id": 1, "method": "textDocument/hover", "params": {"textDocument": []}}', -32602),
])
def test_a_malformed_message_gets_an_error_and_the_server_goes_on(excused_leak, server, maze, body,
                                                                  code):
    server.send(body)
    assert server.answer()["error"]["code"] == code
    server.open(maze, HOLED)
    assert server.rules(maze) == ["border-open"]


def test_odd_texts_and_positions_do_no_harm(server, maze):
    for text in ("", "a\0b", "\r" * 5):
        server.open(maze, text)
        server.ask("$/nothing")
        for line, character in ((0, 0), (-1, -1), (2 ** 40, 2 ** 40)):
            assert server.hover(maze, line, character) in (None,
                                                           "Unknown character · column 1, row 1")
    server.tell("textDocument/didChange", {"textDocument": {"uri": maze.as_uri()}})
    server.tell("textDocument/didOpen", {"textDocument": {"uri": "untitled:1", "text": "a"}})
    assert server.rules(maze) and "window/logMessage" in server.heard


def test_a_text_that_is_too_large_is_refused_and_the_server_goes_on(server, maze):
    server.open(maze.with_name("huge.log"), "word " * 4_000_000)
    assert server.answer()["error"]["code"] == -32700
    server.open(maze, HOLED)
    assert server.rules(maze) == ["border-open"]


def test_a_broken_header_gets_an_error_and_the_end_of_the_input_ends_the_session():
    with Server() as server:
        assert server.ask("shutdown") == -32002
        server.write(b"Content-Length: -5\r\n\r\n")
        assert server.answer()["error"]["code"] == -32700
        server.process.stdin.close()
        assert server.process.wait(60) == 1
