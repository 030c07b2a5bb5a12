"""The exported maps and tileset, through the real Tiled."""

import json
import os
import subprocess
from itertools import product
from xml.etree import ElementTree

import pytest
from PIL import Image

from crabcade.catalog.export import export_tables
from crabcade.games.isle.atlas import from_runs
from crabcade.games.isle.game import GAME
from tests.games.isle.folders import ENCODINGS, small_map
from tests.games.isle.scenes import default_content
from tests.support.programs import require_program

DIAGONAL, VERTICAL, HORIZONTAL = 1 << 29, 1 << 30, 1 << 31


@pytest.fixture
def run(folder, tmp_path_factory):
    """Runs one of Tiled's programs on an exported folder."""
    export_tables([GAME], folder.root)
    home = str(tmp_path_factory.mktemp("home"))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": home}

    def run_program(name, *arguments):
        command = [require_program(name, "Tiled: apt install tiled"), *map(str, arguments)]
        subprocess.run(command, env=environment, check=True, capture_output=True, timeout=120)

    return run_program


def test_the_isles_maps_are_unchanged_by_opening_and_saving(folder, run):
    for path in folder.isle.glob("maps/*.tmj"):
        before = path.read_bytes()
        run("tiled", "--export-map", "json", path, path)
        assert path.read_bytes() != before
    assert folder.load().maps == default_content().maps


def test_a_zone_edited_on_the_way_through_tiled_takes_effect(folder, run):
    path, draft = folder.isle / "maps/meadow.tmj", folder.isle / "maps/meadow.tmx"
    run("tiled", "--export-map", "tmx", path, draft)
    tree = ElementTree.parse(draft)
    tree.find(".//object[@type='zone']//property[@name='count']").set("value", "9")
    tree.write(draft)
    run("tiled", "--export-map", "json", draft, path)
    assert folder.load().maps["meadow"].zones[0].count == 9


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_flipped_tiles_survive_each_encoding_that_tiled_writes(folder, run, encoding):
    ground = [tile | flips << 29 for flips in range(8) for tile in range(1, 9)]
    path = folder.write("maps/cave.tmj", small_map(ground=ground, encoding=encoding))
    run("tiled", "--export-map", "json", path, path)
    saved = json.loads(path.read_bytes())
    assert "tiledversion" in saved
    assert saved["layers"][0].get("compression", "csv") == encoding
    assert from_runs(folder.load().maps["cave"].layers[0].runs) == ground


def opaque_tiles():
    """Each as its gid, and as a picture made straight from its letters."""
    for sheet in default_content().art.sheets:
        inks = {key: bytes.fromhex(ink[1:]) for key, ink in sheet.palette.items() if len(ink) == 7}
        for piece in sheet.pieces.values():
            grid = piece.frames[0]
            corners = product(range(0, len(grid), 16), range(0, len(grid[0]), 16))
            for tile, (top, left) in zip(piece.tile_ids(), corners, strict=True):
                letters = "".join(row[left : left + 16] for row in grid[top : top + 16])
                if set(letters) <= set(inks):
                    picture = Image.frombytes("RGB", (16, 16), b"".join(map(inks.get, letters)))
                    yield tile + 1, picture.resize((32, 32), Image.Resampling.NEAREST)


def is_lopsided(picture):
    return all(picture.transpose(way).tobytes() != picture.tobytes() for way in Image.Transpose)


def test_tiled_draws_the_tileset_as_the_art_and_the_flip_flags_say(folder, run):
    gid, art = next(tile for tile in opaque_tiles() if is_lopsided(tile[1]))
    expected = {
        0: art,
        HORIZONTAL: art.transpose(Image.Transpose.FLIP_LEFT_RIGHT),
        VERTICAL: art.transpose(Image.Transpose.FLIP_TOP_BOTTOM),
        DIAGONAL: art.transpose(Image.Transpose.TRANSPOSE),
    }
    path = folder.write("maps/cave.tmj", small_map(ground=[gid | flag for flag in expected] * 16))
    run("tmxrasterizer", "--no-smoothing", path, folder.root / "cave.png")
    with Image.open(folder.root / "cave.png") as drawn:
        for column, tile in enumerate(expected.values()):
            square = drawn.crop((column * 32, 0, column * 32 + 32, 32))
            assert square.convert("RGB").tobytes() == tile.tobytes()
