"""The real Neovim as the client, set up with the manual's own lines."""
import re

from support.programs import SOURCE, write_level
from support.repository import ARENA, environment
from support.terminal import Terminal


def test_a_finding_is_typed_explained_and_fixed(tmp_path):
    manual = (SOURCE / "docs/guides/text-editors.md").read_text()
    settings = tmp_path / "init.lua"
    settings.write_text(re.search(r"```lua\n(.*?)```", manual, re.DOTALL)[1])
    maze = write_level(tmp_path / "level", ARENA) / "Map.txt"
    with Terminal(["nvim", "-n", "-i", "NONE", "-u", settings, maze], size=(260, 30),
                  env={"PATH": environment()["PATH"]}) as terminal:
        terminal.wait_for_text("Winnable · ")
        terminal.type("4lr ")
        terminal.wait_for_text("border")
        terminal.wait_for_text("Not playable")
        terminal.type(":lua vim.lsp.buf.hover()\r")
        terminal.wait_for_text("Floor · column 5, row 1")
        terminal.type(":lua vim.lsp.buf.code_action()\r")
        terminal.wait_for_text("1: close the hole with wall")
        terminal.type("1\r")
        terminal.wait_until(lambda screen: "Winnable · " in screen and "border" not in screen,
                            "the fix")
        terminal.type("Go\x1bdd:wq\r")
        assert terminal.wait_for_exit() == 0
    assert maze.read_text() == ARENA
