"""Turns each `maps/<id>.tmj` into an `IsleMap`, and checks that the maps fit together."""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal

from msgspec import Struct, field

from crabcade.games.isle.atlas import TILE, IsleMap, Layer, to_runs
from crabcade.games.isle.schema import Name, Translations
from crabcade.games.isle.terrain import Terrain
from crabcade.games.isle.tiled.document import MapDocument, MapLayer
from crabcade.games.isle.tiled.objects import Furnishings, read_settings
from crabcade.games.isle.tiled.tiles import TILE_BITS, read_gids, renumber
from crabcade.games.tables import TableFiles

_FOLDER = "maps/"
_SUFFIX = ".tmj"
_XML_SUFFIX = ".tmx"  # What Tiled offers first for a new map.
_COLLISION = "collision"


class _MapSettings(Struct):
    name: Name | None = None
    simplified: Name | None = field(default=None, name="name.zh-hans")
    traditional: Name | None = field(default=None, name="name.zh-hant")
    safe: bool = False
    ambience: Literal["day", "dusk", "storm"] = "day"

    def translations(self) -> Translations:
        found: Translations = {}
        if self.simplified:
            found["zh-Hans"] = {"name": self.simplified}
        if self.traditional:
            found["zh-Hant"] = {"name": self.traditional}
        return found


def read_maps(
    files: TableFiles, tile_count: int, monsters: Collection[str], npcs: Collection[str]
) -> dict[str, IsleMap]:
    for name in files.names(_XML_SUFFIX):
        if name.removesuffix(_XML_SUFFIX) + _SUFFIX not in files.contents:
            raise files.error(name, "", f"in Tiled, save it as a JSON map, ending in {_SUFFIX}")
    furnishings = {}
    for name in files.names(_SUFFIX):
        if not name.startswith(_FOLDER):
            raise files.error(name, "", f"maps belong in the folder {_FOLDER}")
        map_id = name.removeprefix(_FOLDER).removesuffix(_SUFFIX)
        furnishings[map_id] = Furnishings(files, name, monsters, npcs)
    maps = {key: _read_map(key, objects, tile_count) for key, objects in furnishings.items()}
    for key, objects in furnishings.items():
        _check_portals(objects, maps)
        for path, cause in _misplaced(objects, Terrain(maps[key])):
            raise files.error(objects.name, path, cause)
    return maps


def _read_map(map_id: str, objects: Furnishings, tile_count: int) -> IsleMap:
    files, name = objects.files, objects.name
    document = files.read(name, MapDocument)
    for path, cause in _unsupported(document):
        raise files.error(name, path, cause)
    layers, blocked = [], None
    for path, layer in _flatten(document.layers, "", MapLayer(type="group")):
        for index, thing in enumerate(layer.objects):
            objects.add(f"{path}.objects[{index}]", thing, layer.offsetx, layer.offsety)
        if layer.type != "tilelayer":
            continue
        try:
            gids = read_gids(layer, document.width * document.height, files.unzstd)
            if layer.name.strip().lower() == _COLLISION:
                earlier = blocked or bytes(len(gids))
                blocked = bytes(
                    bool(was or gid & TILE_BITS) for was, gid in zip(earlier, gids, strict=True)
                )
            elif layer.visible:
                layers.append(_drawn(layer, gids, document, tile_count))
        except ValueError as error:
            raise files.error(name, f"{path}.data", f"the layer {layer.name!r}: {error}") from None
    if blocked is None:
        raise files.error(name, "layers", f"there is no tile layer named {_COLLISION!r}")
    settings = read_settings(files, name, "", document, _MapSettings)
    return IsleMap(
        name=settings.name or map_id,
        translations=settings.translations(),
        safe=settings.safe,
        ambience=settings.ambience,
        width=document.width,
        height=document.height,
        layers=layers,
        blocked=to_runs(blocked),
        spawns=objects.spawns,
        npcs=objects.npcs,
        portals=list(objects.portals.values()),
        zones=list(objects.zones.values()),
    )


def _unsupported(document: MapDocument) -> Iterator[tuple[str, str]]:
    if document.infinite:
        yield "infinite", "infinite maps are not read; untick Infinite in Map Properties"
    if document.orientation != "orthogonal":
        yield "orientation", f"must be 'orthogonal', not {document.orientation!r}"
    if (document.tilewidth, document.tileheight) != (TILE, TILE):
        yield "tilewidth", f"tiles must be {TILE} by {TILE} pixels"
    if len(document.tilesets) > 1:
        yield "tilesets", "a map uses one tileset, the Isle's; new tiles go in art/"


def _flatten(layers: list[MapLayer], path: str, group: MapLayer) -> Iterator[tuple[str, MapLayer]]:
    """The layers in drawing order, each with the offset and visibility of its groups applied."""
    for index, layer in enumerate(layers):
        layer.offsetx += group.offsetx
        layer.offsety += group.offsety
        layer.visible &= group.visible
        yield f"{path}layers[{index}]", layer
        yield from _flatten(layer.layers, f"{path}layers[{index}].", layer)


def _drawn(layer: MapLayer, gids: list[int], document: MapDocument, tile_count: int) -> Layer:
    if layer.offsetx or layer.offsety:
        raise ValueError("a tile layer cannot have an offset")
    first_gid = document.tilesets[0].firstgid if document.tilesets else 1
    runs = to_runs(renumber(gids, first_gid, tile_count, document.width))
    return Layer(layer.name, layer.name.lower().startswith("above"), runs)


def _check_portals(objects: Furnishings, maps: Mapping[str, IsleMap]) -> None:
    check = objects.files.check_reference
    for path, portal in objects.portals.items():
        check(objects.name, f"{path}.properties.map", portal.map, maps)
        check(objects.name, f"{path}.properties.spawn", portal.spawn, maps[portal.map].spawns)


def _misplaced(objects: Furnishings, terrain: Terrain) -> Iterator[tuple[str, str]]:
    if not objects.spawns:
        yield "layers", "there is no object of type 'spawn' to arrive at"
    for key, spawn in objects.spawns.items():
        if not terrain.is_open(spawn.point):
            yield f"spawn {key!r}", "is on a blocked tile or off the map"
    for path, region in (objects.zones | objects.portals).items():
        if not terrain.open_points(region):
            yield path, "covers the middle of no open tile"
