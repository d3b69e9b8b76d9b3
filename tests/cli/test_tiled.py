"""Maps of the editor Tiled, read and written in place."""
import base64
import gzip
import json
import struct
import zlib

import pytest

from checking import check_json
from foreign import DRAFTS, FOOD, HOUSE, changed, put
from support.programs import mazekit

FLIPPED = 0x80000000
TILESET = ('<tileset name="a" tilewidth="8" tileheight="8" tilecount="4" columns="4">' + "".join(
    f'<tile id="{tile}" type="{name}"/>' for tile,
    name in enumerate(["wall", "dot", "energizer", "door"]))
    + "</tileset>")
PACKINGS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress}


def tiles(cells, rows=HOUSE):
    return [("#.o-".index(cell) + 1) | FLIPPED * (cell == "#") if cell in cells else 0
            for cell in "".join(rows)]


def packed(numbers, packing):
    return base64.b64encode(PACKINGS[packing](struct.pack(f"<{len(numbers)}I", *numbers))).decode()


def tmx(packing, layers=("#.o-",), extra=""):
    def data(numbers):
        if packing == "csv":
            return f'<data encoding="csv">{",".join(map(str, numbers))}</data>'
        compression = f' compression="{packing}"' if packing else ""
        return f'<data encoding="base64"{compression}>{packed(numbers, packing)}</data>'
    return ('<?xml version="1.0"?>\n'
            '<map orientation="orthogonal" width="19" height="11" tilewidth="8" '
            f'tileheight="8"{extra}>\n <!-- ours -->\n <tileset firstgid="1" source="a.tsx"/>\n'
            + "".join(f' <layer name="l{number}" width="19" height="11">'
                      f'{data(tiles(cells))}</layer>\n'
                      for number, cells in enumerate(layers))
            + ' <objectgroup><object id="1" name="pacman" x="72" y="72" width="8" height="8"/>'
              '<object id="2" type="ghost" x="72" y="40" width="8" height="8"/>'
              '</objectgroup>\n</map>\n')


def facts(folder, name):
    [level] = check_json(name, cwd=folder)[1]["levels"]
    return (level["coins"], level["power_ups"], level["ghosts"], level["player"]["row"],
            level["valid"])


@pytest.mark.parametrize("layers", [("#.o-",), ("#-", ".o")])
@pytest.mark.parametrize("packing", ["csv", *PACKINGS])
def test_a_map_is_read_and_an_edit_keeps_the_rest(tmp_path, packing, layers):
    put(tmp_path, {"a.tmx": tmx(packing, layers), "a.tsx": TILESET, "mazekit.ini": DRAFTS,
                   "b.draft": "\n".join(changed(HOUSE, (10, 4, "#"), (10, 8, "P"), (10, 6, "G")))})
    assert facts(tmp_path, "a.tmx") == (FOOD - 4, 4, 1, 10, True)
    assert mazekit("export", "b.draft", "-o", "a.tmx", "--force", cwd=tmp_path).returncode == 0
    assert facts(tmp_path, "a.tmx")[1:] == (4, 1, 8, True)
    after = (tmp_path / "a.tmx").read_text()
    assert "<!-- ours -->" in after and 'x="72" y="56"' in after and packing in after
    walls = after.split("<data")[1].split(">")[1].split("<")[0]
    if packing == "csv":
        numbers = [int(number) for number in walls.split(",")]
    else:
        raw = base64.b64decode(walls)
        numbers = struct.unpack("<209I", zlib.decompress(raw, 47) if packing else raw)
    assert numbers[0] == FLIPPED | 1 and numbers[3 * 19 + 9] & ~FLIPPED == 1


@pytest.mark.parametrize("name", ["new.tmx", "new.tmj"])
def test_a_new_map_has_its_tileset_and_reads_back(tmp_path, name):
    put(tmp_path,
        {"mazekit.ini": DRAFTS, "b.draft": "\n".join(changed(HOUSE, (10, 10, "P"), (10, 6, "G")))})
    assert mazekit("export", "b.draft", "-o", name, cwd=tmp_path).returncode == 0
    assert facts(tmp_path, name) == (FOOD - 4, 4, 1, 10, True)
    assert (tmp_path / "mazekit-tiles.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("layer", ["Layer 1", "Walls"])
def test_init_gives_roles_to_tiles_that_nothing_names(tmp_path, layer):
    put(tmp_path, {"a.json": json.dumps({
        "orientation": "orthogonal", "width": 19, "height": 11, "tilewidth": 8, "tileheight": 8,
        "tilesets": [],
        "layers": [{"type": "tilelayer", "name": layer, "width": 19, "height": 11,
                    "data": tiles("#.o-")}]})})
    assert mazekit("init", "--yes", cwd=tmp_path).returncode == 0
    assert facts(tmp_path, "a.json")[:2] == (FOOD - 4, 4)


@pytest.mark.parametrize("text, cause", [
    (tmx("csv", extra=' infinite="1"'), "infinite"),
    (tmx("csv").replace("orthogonal", "isometric"), "isometric"),
    (tmx("zlib").replace('"zlib"', '"zstd"'), "zstd"),
    (tmx("zlib").replace(packed(tiles("#.o-"), "zlib"), packed([0] * 4_000_000, "zlib")),
     "damaged"),
    (tmx("csv")[:400], "error"),
], ids=["infinite", "isometric", "zstd", "bomb", "cut"])
def test_what_cannot_be_read_is_named_and_left_alone(tmp_path, text, cause):
    put(tmp_path, {"a.tmx": text, "a.tsx": TILESET, "mazekit.ini": DRAFTS,
                   "b.draft": "\n".join(changed(HOUSE, (10, 10, "P"), (10, 6, "G")))})
    result = mazekit("check", "--fix", "a.tmx", cwd=tmp_path)
    assert result.returncode == 1 and cause in result.stdout
    assert mazekit("export", "b.draft", "-o", "a.tmx", "--force", cwd=tmp_path).returncode == 2
    assert (tmp_path / "a.tmx").read_text() == text
