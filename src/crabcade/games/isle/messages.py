"""What the Isle's page and room say to each other.

Intents, the view and rare events are JSON objects with a `type`. The hot stream is arrays whose
first element is a one-letter tag and whose fields follow in the order declared here.

Places are whole world pixels. The owner of a `path` is at its first point now, and walks through
the others at its speed. A single point means standing still. A new `View` replaces all that the
page knew.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from crabcade.games.contract import IntentMessage, Message
from crabcade.games.isle.paths import PackedPath
from crabcade.games.isle.schema import Count, Key, Slot

MAX_CHAT_LENGTH = 140

EntityId: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]
Coordinate: TypeAlias = Annotated[float, Meta(ge=-100_000, le=100_000)]


class Choose(IntentMessage):
    """Begin as this class, or change to it on a safe map, keeping everything."""

    hero_class: Key


class Move(IntentMessage):
    """Walk to the reachable place nearest this one. A walk that ends in a portal takes it."""

    x: Coordinate
    y: Coordinate


class Attack(IntentMessage):
    """Walk into range of a monster, and strike on cooldown until it dies."""

    target: EntityId


class Cast(IntentMessage):
    """An aimed skill walks into range of `target` (by default the present one), then attacks on."""

    skill: Key
    target: EntityId | None = None


class PickUp(IntentMessage):
    drop: EntityId


class Talk(IntentMessage):
    """Walk up to an NPC; `Met` follows. Trades and quests need the hero to be that near."""

    npc: Key


class Use(IntentMessage):
    item: Key


class Equip(IntentMessage):
    item: Key


class Unequip(IntentMessage):
    slot: Slot


class Discard(IntentMessage):
    """Destroy items to make room."""

    item: Key
    quantity: Count = 1


class Buy(IntentMessage):
    npc: Key
    item: Key
    quantity: Count = 1


class Sell(IntentMessage):
    npc: Key
    item: Key
    quantity: Count = 1


class Accept(IntentMessage):
    quest: Key


class Complete(IntentMessage):
    quest: Key


class Say(IntentMessage):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT_LENGTH)]


Order: TypeAlias = Move | Attack | Cast | PickUp | Talk
Dealing: TypeAlias = Use | Equip | Unequip | Discard | Buy | Sell | Accept | Complete
Intent: TypeAlias = Choose | Order | Dealing | Say


class Brief(Struct, array_like=True, gc=False):
    """Base of the hot stream."""


class HeroSeen(Brief, tag="p"):
    """A hero with no `hp` lies fallen. `weapon` may be empty, as is a member's `tag`."""

    id: int
    name: str
    hero_class: str
    level: int
    hp: int
    max_hp: int
    path: PackedPath
    weapon: str
    tag: str


class MonsterSeen(Brief, tag="m"):
    id: int
    kind: str
    hp: int
    path: PackedPath


class DropSeen(Brief, tag="d"):
    """Only the heroes in `earners` may take it for the next `reserved_ms`."""

    id: int
    item: str
    quantity: int
    x: int
    y: int
    reserved_ms: int
    earners: tuple[int, ...]


Seen: TypeAlias = HeroSeen | MonsterSeen | DropSeen


class Appeared(Brief, tag="a"):
    """These came into sight, or changed their looks: replace any that have the same id."""

    entities: list[Seen]


class Vanished(Brief, tag="g"):
    """These went out of sight, left the map, or (drops) were taken or rotted."""

    ids: list[int]


class Walked(Brief, tag="w"):
    id: int
    path: PackedPath


class Hit(Brief, tag="h"):
    """`hp` is what is left. At 0 a monster is gone with no `Vanished`, and a hero lies fallen."""

    attacker: int
    target: int
    damage: int
    hp: int


class Healed(Brief, tag="r"):
    """By a potion, a skill, going home, or resting to full health."""

    id: int
    hp: int


class Casted(Brief, tag="c"):
    """A skill went off, centred on `target` (perhaps the caster). Its hits follow."""

    id: int
    skill: str
    target: int


class Warned(Brief, tag="s"):
    """A monster's slam lands on this circle in `windup_ms`."""

    id: int
    x: int
    y: int
    radius: int
    windup_ms: int


class Levelled(Brief, tag="l"):
    """The hero is also restored to `max_hp`."""

    id: int
    level: int
    max_hp: int


class Vitals(Brief, tag="v"):
    """Private: the hero's own HP and MP changed other than by a `Hit`."""

    hp: int
    mp: int


class Earned(Brief, tag="e"):
    """Private: XP for a kill, and the new total."""

    gained: int
    xp: int


class Cooling(Brief, tag="k"):
    """Private: a skill (or with the key `potion`, every potion) is ready again in `ms`."""

    key: str
    ms: int


class Stats(Struct, frozen=True, rename="camel"):
    max_hp: int
    max_mp: int
    damage: int
    physical_defense: int
    magic_defense: int


class QuestStatus(Struct, rename="camel"):
    """`progress` has a count for each goal. Completed and locked quests are not listed."""

    key: str
    state: Literal["offered", "active", "ready"]
    progress: list[int]


class Sheet(Message):
    """Private: the whole character, sent when more than its vitals or XP changed.

    `bag` has an `[item, quantity]` for each slot in use. `cooldowns` and `buffs` are the
    milliseconds left, by skill.
    """

    hero_class: str
    level: int
    xp: int
    gold: int
    hp: int
    mp: int
    stats: Stats
    bag: list[tuple[str, int]]
    equipment: dict[Slot, str]
    quests: list[QuestStatus]
    quests_done: int
    cooldowns: dict[str, int]
    buffs: dict[str, int]


class Done(Message):
    """Private: confirms a deed with an item or a quest. A `Sheet` precedes it."""

    deed: Literal["pickUp", "use", "equip", "discard", "buy", "sell", "accept", "complete"]
    key: str
    quantity: int = 1


class Met(Message):
    """Private: the hero has reached the NPC that they went to talk to."""

    npc: str


class Failed(Message):
    """Private: an accepted order came to nothing. `code` is a refusal code."""

    code: str


class Fell(Message):
    """Private: the hero was killed by this kind of monster, and wakes in the village soon."""

    by: str
    revive_ms: int


class Said(Message):
    id: int
    name: str
    tag: str
    text: str


class Scene(Struct, rename="camel"):
    """`copy` counts from 1. `entities` includes the hero, whose id is `you`."""

    map: str
    copy: int
    you: int
    entities: list[Seen]
    sheet: Sheet


class View(Message):
    """Also sent as an event on entering any map. There is no scene until a class is chosen."""

    scene: Scene | None
    solo: bool
    muted: bool
