"""The parts of Tiled's JSON map format that the Isle reads. Other keys are ignored."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

MAX_TILES_ACROSS = 200

Pixels: TypeAlias = Annotated[float, Meta(ge=-1e6, le=1e6)]
Tiles: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_TILES_ACROSS)]
Gid: TypeAlias = Annotated[int, Meta(ge=0, le=0xFFFF_FFFF)]


class Property(Struct):
    name: str
    value: object = None


class Element(Struct, kw_only=True):
    properties: list[Property] = field(default_factory=list)

    def settings(self) -> dict[str, object]:
        """By name in lower case, as names are typed by hand."""
        return {setting.name.strip().lower(): setting.value for setting in self.properties}


class MapObject(Element, kw_only=True):
    """Tiled 1.9 saves an object's type as `class`; earlier and later versions as `type`."""

    name: str = ""
    type: str = ""
    class_: str = field(default="", name="class")
    x: Pixels
    y: Pixels
    width: Pixels = 0
    height: Pixels = 0
    rotation: float = 0
    gid: Gid = 0
    template: str = ""
    polygon: object = None
    polyline: object = None
    ellipse: bool = False


class MapLayer(Element, kw_only=True):
    type: Literal["tilelayer", "objectgroup", "imagelayer", "group"]
    name: str = ""
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    data: list[Gid] | str = ""
    compression: str = ""
    objects: list[MapObject] = field(default_factory=list)
    layers: "list[MapLayer]" = field(default_factory=list)


class TilesetUse(Struct):
    firstgid: Annotated[int, Meta(ge=1)]


class MapDocument(Element, kw_only=True):
    width: Tiles
    height: Tiles
    tilewidth: int
    tileheight: int
    orientation: str = "orthogonal"
    infinite: bool = False
    layers: list[MapLayer]
    tilesets: list[TilesetUse] = field(default_factory=list)
