"""What a page may ask, and the views and answers that it gets. See also `events`."""

from typing import Annotated, Literal

import msgspec

from crabcade.games.contract import IntentMessage, Message
from crabcade.games.merge.moves import Aim, CrabId, HeadStart
from crabcade.games.merge.schema import Rules

Mode = Literal["classic", "daily"]
Speed = Literal[1, 2, 4]


class Drop(IntentMessage):
    """`head_start` is how many frames of the fall the page expects to have shown by itself."""

    x: Aim
    head_start: HeadStart = 0


class Claw(IntentMessage):
    crab: CrabId


class Pause(IntentMessage):
    paused: bool


class Restart(IntentMessage):
    """The game in progress ends, and counts, as it stands."""


class Watch(IntentMessage):
    archive: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{1,64}\Z")]


class SetSpeed(IntentMessage):
    speed: Speed


Intent = Drop | Claw | Pause | Restart | Watch | SetSpeed


class Pose(msgspec.Struct):
    crab: int
    level: int
    x: float
    y: float
    angle: float


class Scene(msgspec.Struct, rename="camel"):
    """The box at one frame, with the rules that this game began under."""

    rules: Rules
    frame: int
    crabs: list[Pose]
    held: int
    next: int
    drops: int
    score: int
    meter: int
    fever_frames: int
    claws: int
    countdown: int | None


class Finished(Message):
    """`board` is None for an unranked game, and `archive` for one that cannot be watched."""

    frame: int
    score: int
    best: int
    is_record: bool
    board: str | None
    edition: str
    archive: str | None
    queued: bool


class Discovered(Message):
    """A level joins the player's collection."""

    frame: int
    level: int


class PlayView(Message):
    """Also sent as an event when a new game starts."""

    scene: Scene
    mode: Mode
    ranked: bool
    paused: bool
    best: int
    collection: list[int]
    result: Finished | None


class WatchView(Message):
    """Also sent as an event when a replay starts. Until then it has no scene."""

    scene: Scene | None
    frames: int
    speed: Speed
    paused: bool


class ReplayEnded(Message):
    frame: int


class ReplayMissing(Message):
    """There is no such replay, or it is hidden until its day ends."""
