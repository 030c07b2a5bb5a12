"""What nodes say to each other. A line is one page's connection, passed on by its node."""

import msgspec

from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId
from crabcade.rooms.protocol import Hello


class _Letter(msgspec.Struct, tag=True, array_like=True):
    pass


class Open(_Letter):
    line: str
    player: Player
    hello: Hello


class Frame(_Letter):
    """Frames are numbered along their line, as pub/sub may lose one without a word."""

    line: str
    number: int
    binary: bool
    data: bytes


class Close(_Letter):
    line: str


class Evict(_Letter):
    request: str
    player: PlayerId
    code: str
    bar_ms: int


class Readmit(_Letter):
    player: PlayerId


class Evicted(_Letter):
    request: str


class PlayerChanged(_Letter):
    player: Player


Letter = Open | Frame | Close | Evict | Evicted | Readmit | PlayerChanged


class Envelope(msgspec.Struct, array_like=True):
    sender: str
    letters: list[Letter]
