"""The simulated player's hands: walking and talking, through the same intents as a page.

A `Script` is a generator that yields how many milliseconds to wait before it goes on.
"""

from collections.abc import Callable, Iterator
from math import dist
from typing import TypeAlias

from crabcade.games.isle.atlas import Point
from crabcade.games.isle.entities import Hero
from crabcade.games.isle.messages import Intent, Move, Talk
from crabcade.games.isle.world import World
from crabcade.lab.isle.roads import roads_from

Script: TypeAlias = Iterator[int]
REACTION_MS = 250


class Puppet:
    """It reads the world directly. `send` returns whether the intent was accepted."""

    def __init__(self, world: World, hero: Hero, send: Callable[[Intent], bool]) -> None:
        self.world = world
        self.content = world.content
        self.hero = hero
        self.send = send

    @property
    def position(self) -> Point:
        return self.hero.walk.position(self.world.now_ms)

    def distance_to(self, point: Point) -> float:
        return dist(self.position, point)

    def do(self, intent: Intent) -> Script:
        """Send an intent, and wait until the hero has finished with it."""
        self.send(intent)
        yield REACTION_MS
        while self.hero.task:
            yield REACTION_MS

    def reachable_maps(self) -> list[str]:
        return list(roads_from(self.content.maps, self.hero.area.map_id))

    def travel(self, map_id: str) -> Script:
        for portal in roads_from(self.content.maps, self.hero.area.map_id).get(map_id, []):
            gates = self.hero.area.terrain.open_points(portal)
            yield from self.do(Move(*min(gates, key=self.distance_to)))
            if self.hero.area.map_id != portal.map:
                return

    def map_of(self, npc: str) -> str | None:
        maps = self.content.maps
        return next((key for key in self.reachable_maps() if npc in maps[key].npcs), None)

    def visit(self, npc: str) -> Script:
        yield from self.travel(self.map_of(npc) or "")
        yield from self.do(Talk(npc))
