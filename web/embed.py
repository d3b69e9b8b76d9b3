#!/usr/bin/env python3
"""Usage: embed.py OUTPUT.c CORE.wasm PAGE.html STYLE.css SCRIPT.js...

Writes the page, with its style and scripts inside, and the core as C arrays.
"""
import sys
from pathlib import Path


def as_array(name: str, data: bytes) -> str:
    rows = (",".join(map(str, data[start:start + 32])) for start in range(0, len(data), 32))
    body = ",\n".join(rows)
    return f"const unsigned char {name}[] = {{\n{body}\n}};\n"


def shorten(script: Path) -> bytes:
    """Leave out indentation, and the comments that have lines to themselves."""
    lines = (line.lstrip() for line in script.read_bytes().splitlines(keepends=True))
    return b"".join(line for line in lines if not line.startswith((b"//", b"/*", b"*")))


def main() -> None:
    output, core, page, style, *scripts = map(Path, sys.argv[1:])
    text = page.read_bytes().replace(b"@STYLE@", style.read_bytes())
    text = text.replace(b"@SCRIPT@", b"".join(map(shorten, scripts)))
    output.write_text(as_array("lm_web_template", text + b"\0")
                      + as_array("lm_web_core", core.read_bytes())
                      + f"const unsigned lm_web_core_size = {core.stat().st_size};\n")


if __name__ == "__main__":
    main()
