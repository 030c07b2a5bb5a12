"""Runs the real room with one simulated player, on the host's 20 Hz clock but without waiting."""

from collections.abc import Callable
from random import Random

from msgspec import Struct

from crabcade.games.contract import Context, Player, Stored
from crabcade.games.errors import InputError, Refusal
from crabcade.games.isle.content import Content
from crabcade.games.isle.messages import Choose, Intent
from crabcade.games.isle.room import IsleRoom
from crabcade.games.seeds import Seeds
from crabcade.lab.isle.adventurer import Adventurer
from crabcade.lab.isle.puppet import Puppet

_TICK_MS = 50
_MINUTE_MS = 60_000
_PLAYER = Player(1, "Simulated", "0001")


class Report(Struct):
    """`seconds_to_level` has each level that was reached after the first."""

    level: int
    xp: int
    kills: int
    deaths: int
    gold: int
    quests_done: int
    seconds_to_level: dict[int, float]


def simulate(
    content: Content,
    hero_class: str,
    minutes: float,
    seed: int,
    *,
    follows_quests: bool = False,
    on_minute: Callable[[], None] = lambda: None,
) -> Report:
    if hero_class not in content.classes:
        known = ", ".join(content.classes)
        raise InputError(f"There is no class {hero_class!r}. The classes are: {known}.")
    room = IsleRoom(Context(content, Seeds(str(seed).encode(), b"")), 0)
    now_ms = wake_ms = 0

    def send(intent: Intent) -> bool:
        try:
            room.act(_PLAYER.id, intent, now_ms)
        except Refusal:
            return False
        return True

    room.join(_PLAYER, Stored(), now_ms)
    send(Choose(hero_class))
    hero = room.world.heroes[_PLAYER.id]
    puppet = Puppet(room.world, hero, send)
    script = Adventurer(puppet, Random(seed), follows_quests=follows_quests).live()
    seconds_to_level: dict[int, float] = {}
    for now_ms in range(_TICK_MS, int(minutes * _MINUTE_MS) + 1, _TICK_MS):
        room.advance(now_ms)
        if now_ms >= wake_ms:
            wake_ms = now_ms + next(script)
        while (level := len(seconds_to_level) + 2) <= hero.build.level:
            seconds_to_level[level] = now_ms / 1000
        if now_ms % _MINUTE_MS == 0:
            on_minute()
    character = hero.character
    return Report(
        level=hero.build.level,
        xp=character.xp,
        kills=character.kills,
        deaths=character.deaths,
        gold=character.gold,
        quests_done=len(character.quests_done),
        seconds_to_level=seconds_to_level,
    )
