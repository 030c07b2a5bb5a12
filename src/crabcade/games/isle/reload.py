"""Carries a running Isle over to edited tables."""

from dataclasses import replace

from crabcade.games.isle.content import Content
from crabcade.games.isle.entities import Drop
from crabcade.games.isle.heroes import save
from crabcade.games.isle.loot import lay
from crabcade.games.isle.travel import admit
from crabcade.games.isle.world import World


def reloaded(old: World, content: Content) -> World:
    """Heroes come as if they had logged in again, and drops stay. Monsters start afresh.

    Nobody is told anything, as the host sends every player a new view.
    """
    new = World(content, old.random.getrandbits(64), old.now_ms, solo=old.solo)
    for hero in old.heroes.values():
        save(old, hero)
        twin = admit(new, hero.player, hero.character)
        twin.stored, twin.scored_xp = hero.stored, hero.scored_xp
        twin.fought_ms, twin.quiet_ms = hero.fought_ms, hero.quiet_ms
    for area in old.areas.values():
        for entity in area.entities.values():
            if isinstance(entity, Drop):
                _carry_over(new, entity)
    new.effects = old.take_effects()
    return new


def _carry_over(new: World, drop: Drop) -> None:
    area = new.areas.get((drop.area.map_id, drop.area.copy))
    if area and area.terrain.is_open(drop.walk.end) and drop.item in new.content.items:
        earners = {player: new.heroes[player].id for player in drop.earners if player in new.heroes}
        lay(new, replace(drop, id=new.new_id(), area=area, earners=earners))
