"""The things on a map, as plain state. What they do is in the modules that take a `World`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId
from crabcade.games.isle.atlas import Point, Zone
from crabcade.games.isle.character import Character
from crabcade.games.isle.messages import DropSeen, HeroSeen, MonsterSeen, Stats
from crabcade.games.isle.schema import HeroClass, MonsterKind
from crabcade.games.isle.walks import Walk

if TYPE_CHECKING:
    from crabcade.games.isle.area import Area
    from crabcade.games.isle.sight import Cell


@dataclass(eq=False, slots=True, kw_only=True)
class Body:
    """`cell` is None while it is on no map. `heading_for` is what its walk was meant to reach."""

    id: int
    area: Area
    walk: Walk
    speed: int = 0
    cell: Cell | None = None
    heading_for: Point | None = None


@dataclass(frozen=True, slots=True)
class Going:
    goal: Point


@dataclass(frozen=True, slots=True)
class Fighting:
    """With a `skill` to cast first, on coming into range."""

    monster: Monster
    skill: str | None = None


@dataclass(frozen=True, slots=True)
class Fetching:
    drop: Drop


@dataclass(frozen=True, slots=True)
class Visiting:
    npc: str


Task: TypeAlias = Going | Fighting | Fetching | Visiting


@dataclass(frozen=True, slots=True)
class Build:
    """All that follows from a character's class, XP, equipment and buffs."""

    class_key: str
    hero_class: HeroClass
    level: int
    stats: Stats
    weapon: str


@dataclass(eq=False, slots=True, kw_only=True)
class Hero(Body):
    """`stored` and `scored_xp` are what was last written, so that nothing is written twice."""

    player: Player
    character: Character
    build: Build
    task: Task | None = None
    buffs_until_ms: dict[str, int] = field(default_factory=dict)
    fought_ms: int = 0
    quiet_ms: int = 0
    stored: bytes = b""
    scored_xp: int = 0

    @property
    def is_fallen(self) -> bool:
        return self.character.hp <= 0

    @property
    def tag(self) -> str:
        """Only guests show one, so that none can pass for a member."""
        return "" if self.player.member else self.player.tag

    def seen(self, now_ms: int) -> HeroSeen:
        build = self.build
        return HeroSeen(
            self.id,
            self.player.name,
            build.class_key,
            build.level,
            self.character.hp,
            build.stats.max_hp,
            self.walk.path(now_ms),
            build.weapon,
            self.tag,
        )


@dataclass(eq=False, slots=True, kw_only=True)
class Den:
    """A zone of one copy of a map. Its `monsters` include the dead that have yet to be replaced."""

    zone: Zone
    homes: list[Point]
    wanted: int
    monsters: list[Monster] = field(default_factory=list)


@dataclass(eq=False, slots=True, kw_only=True)
class Monster(Body):
    """`damage_from` is the damage that each hero has done in this fight."""

    den: Den
    kind: MonsterKind
    home: Point
    hp: int
    foe: Hero | None = None
    damage_from: dict[PlayerId, int] = field(default_factory=dict)
    is_returning: bool = False
    may_call_help: bool = True
    fought_ms: int = 0
    wander_ms: float = 0
    attack_ready_ms: int = 0
    slam_ready_ms: int = 0
    slam_at: Point = (0, 0)
    held_until_ms: int = 0

    @property
    def key(self) -> str:
        return self.den.zone.monster

    @property
    def is_idle(self) -> bool:
        return self.cell is not None and self.foe is None and not self.is_returning

    def seen(self, now_ms: int) -> MonsterSeen:
        return MonsterSeen(self.id, self.key, self.hp, self.walk.path(now_ms))


@dataclass(eq=False, slots=True, kw_only=True)
class Drop(Body):
    """`earners` maps each player who may take it early to their hero's id."""

    item: str
    quantity: int
    earners: dict[PlayerId, int]
    reserved_until_ms: int
    rots_ms: int

    def seen(self, now_ms: int) -> DropSeen:
        x, y = self.walk.end
        reserved_ms = max(0, self.reserved_until_ms - now_ms)
        earners = tuple(self.earners.values()) if reserved_ms else ()
        return DropSeen(self.id, self.item, self.quantity, int(x), int(y), reserved_ms, earners)


Entity: TypeAlias = Hero | Monster | Drop
