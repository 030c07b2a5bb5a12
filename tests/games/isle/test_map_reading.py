import json
from functools import reduce
from operator import getitem
from random import Random

import pytest

from crabcade.catalog.tables import table_files
from crabcade.games.isle.atlas import Place, Zone, from_runs
from crabcade.games.isle.game import GAME
from crabcade.games.isle.terrain import Terrain
from crabcade.games.isle.tiled.maps import read_maps
from crabcade.games.tables import TableError, TableFiles
from tests.games.isle.folders import ENCODINGS, map_object, small_map, tile_layer
from tests.games.isle.scenes import default_content

UNZSTD = table_files(GAME).unzstd
WOLVES = map_object("zone", "", 32, 32, 96, 64, monster="wolf", count=2)


def read(document, unzstd=UNZSTD):
    files = TableFiles("isle", {"maps/cave.tmj": json.dumps(document).encode()}, unzstd)
    return read_maps(files, tile_count=64, monsters=["wolf"], npcs=["elder"])["cave"]


def altered(document, *path_and_value):
    *path, last, value = path_and_value
    reduce(getitem, path, document)[last] = value
    return document


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_tiles_and_flips(encoding):
    ground = [tile | flips << 29 for flips in range(8) for tile in range(1, 9)]
    cave = read(small_map(ground=ground, encoding=encoding))
    assert [from_runs(layer.runs) for layer in cave.layers] == [ground]
    assert cave.blocked == [0, 63, 1, 1]


def test_groups_offsets_hidden_layers_notes_and_loose_typing_read_as_meant():
    wolves = map_object("", "", 0, 0, 96, 64, Monster="wolf", count=" 2") | {"class": "Zone"}
    elder = map_object("npc", "elder", 0, 32, 32, 32) | {"gid": 5}
    note = map_object("", "remember the milk", 0, 0)
    document = small_map(ground=[10] * 64)
    document["tilesets"] = [{"firstgid": 10, "source": "isle.tsx"}]
    inner = {"type": "objectgroup", "offsety": 32, "objects": [wolves, elder, note]}
    document["layers"] += [
        {"type": "group", "offsetx": 32, "layers": [inner]},
        {"type": "group", "visible": False, "layers": [tile_layer("sketch", [10] * 64, 8)]},
        {"type": "imagelayer", "image": "sketch.png"},
    ]
    cave = read(document)
    assert cave.zones == [Zone(32, 32, 96, 64, "wolf", 2)]
    assert cave.npcs == {"elder": Place(48, 48)}
    assert [layer.runs for layer in cave.layers] == [[1, 64]]


@pytest.mark.parametrize(
    ("document", "complaint"),
    [
        (small_map() | {"infinite": True}, "infinite: .*untick"),
        (small_map() | {"orientation": "isometric"}, "orientation"),
        (small_map() | {"tilewidth": 16}, "32 by 32"),
        (small_map() | {"width": 5000}, "width: out of range"),
        (small_map() | {"width": 9}, r"layers\[0\].data: .*64 tiles, but the map has 72"),
        (small_map() | {"tilesets": [{"firstgid": 1}] * 2}, "one tileset"),
        (small_map(ground=[1] * 10 + [65] * 54), "tile at 2, 1 is not in"),
        (small_map(ground=[1] * 10**5, encoding="zlib"), "does not hold the map's 64 tiles"),
        (small_map(ground=[1] * 10**5, encoding="zstd"), "does not hold the map's 64 tiles"),
        (altered(small_map(encoding="gzip"), "layers", 0, "data", "AAAA"), "cannot be unpacked"),
        (altered(small_map(), "layers", 1, "name", "walls"), "no tile layer named 'collision'"),
        (altered(small_map(), "layers", 0, "type", "tiles"), "'tiles' is not one of tilelayer"),
        (altered(small_map(), "layers", 2, "objects", []), "no object of type 'spawn'"),
        (small_map(WOLVES | {"type": "zoen"}), r"objects\[1\]: .*did you mean 'zone'"),
        (small_map(WOLVES | {"type": ""}), "has no type"),
        (small_map(WOLVES | {"rotation": 45}), "not rotated"),
        (small_map(WOLVES | {"x": 900}), "no open tile"),
        (small_map(WOLVES | {"properties": []}), "missing required field monster"),
        (small_map(map_object("zone", "", 0, 0, 32, 32, monster="wlof", count=1)), "mean 'wolf'"),
        (small_map(map_object("zone", "", 0, 0, 32, 32, monster="wolf", count=-1)), "count: out"),
        (small_map(map_object("npc", "eldar", 0, 0)), "did you mean 'elder'"),
        (small_map(map_object("spawn", "start", 0, 0)), "used twice"),
        (small_map(map_object("spawn", "stuck", 240, 240)), "'stuck': is on a blocked tile"),
        (small_map(map_object("portal", "", 0, 0, 32, 32, map="x", spawn="start")), "map: dangl"),
        (small_map(map_object("portal", "", 0, 0, 32, 32, map="cave", spawn="x")), "spawn: dangl"),
    ],
)
def test_a_flawed_map_is_refused_with_its_place_and_cause(document, complaint):
    with pytest.raises(TableError, match=f"^isle/maps/cave.tmj: .*{complaint}"):
        read(document)


def test_a_map_in_tileds_xml_format_is_not_passed_over():
    with pytest.raises(TableError, match=r"cave\.tmx: in Tiled, save it as a JSON map"):
        read_maps(TableFiles("isle", {"maps/cave.tmx": b"<map/>"}), 64, [], [])


def test_zstandard_asks_for_zlib_where_the_host_has_none():
    with pytest.raises(TableError, match="save the layer as zlib"):
        read(small_map(encoding="zstd"), unzstd=None)


def test_junk_anywhere_in_a_map_reads_or_is_refused():
    random, refusals = Random(6), 0
    junk = [None, True, -1, 0, 10**30, 0.5, "", "²", "9" * 5000, [], [[]], {}, {"type": "group"}]
    for _ in range(600):
        part = document = json.loads(json.dumps(small_map(WOLVES, encoding="zlib")))
        while True:
            key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (isinstance(part[key], dict | list) and part[key]) or random.random() < 0.1:
                break
            part = part[key]
        part[key] = random.choice(junk)
        try:
            read(document)
        except TableError:
            refusals += 1
    assert 200 < refusals < 600


def test_on_the_isles_own_maps_everything_can_be_walked_to():
    for isle_map in default_content().maps.values():
        terrain, start = Terrain(isle_map), next(iter(isle_map.spawns.values())).point
        places = [*isle_map.spawns.values(), *isle_map.npcs.values()]
        assert all(terrain.are_connected(start, place.point) for place in places)
        for region in [*isle_map.portals, *isle_map.zones]:
            assert any(terrain.are_connected(start, point) for point in terrain.open_points(region))
