"""How the simulated player fights: one monster at a time, every drop taken, then a pause."""

from random import Random

from crabcade.games.isle.entities import Drop, Monster
from crabcade.games.isle.messages import Attack, Cast, Move, PickUp, Use
from crabcade.games.isle.schema import Skill
from crabcade.games.isle.sight import SIGHT_PX
from crabcade.lab.isle.puppet import REACTION_MS, Puppet, Script

PAUSE_MS = (2000, 4000)
_REST_BELOW = 0.6
_REST_UNTIL = 0.9
_DRINK_BELOW = 0.3


def hunt(puppet: Puppet, kind: str, random: Random) -> Script:
    """Kill one monster, an attacker or else one of this kind, or get nearer to one."""
    hero = puppet.hero
    yield from _recover(puppet)
    quarry = _attackers(puppet) or [m for m in _in_sight(puppet) if m.key == kind and m.is_idle]
    if not quarry:
        yield from _seek(puppet, kind, random)
        return
    kills_before = hero.character.kills
    yield from _fight(puppet, quarry[0])
    for drop in hero.area.near(Drop, puppet.position, SIGHT_PX, puppet.world.now_ms):
        yield from puppet.do(PickUp(drop.id))
    for _ in range(hero.character.kills - kills_before):
        yield random.randint(*PAUSE_MS)


def _in_sight(puppet: Puppet) -> list[Monster]:
    return puppet.hero.area.near(Monster, puppet.position, SIGHT_PX, puppet.world.now_ms)


def _attackers(puppet: Puppet) -> list[Monster]:
    return [monster for monster in _in_sight(puppet) if monster.foe is puppet.hero]


def _health(puppet: Puppet) -> float:
    return puppet.hero.character.hp / puppet.hero.build.stats.max_hp


def _recover(puppet: Puppet) -> Script:
    if _health(puppet) < _REST_BELOW and puppet.world.rules.recovery.hp_share:
        while 0 < _health(puppet) < _REST_UNTIL and not _attackers(puppet):
            yield REACTION_MS


def _seek(puppet: Puppet, kind: str, random: Random) -> Script:
    """Head for the nearest zone of this monster, or search it if already there."""
    hero = puppet.hero
    for map_id in puppet.reachable_maps():
        zones = [z for z in puppet.content.maps[map_id].zones if z.monster == kind and z.count]
        if zones and map_id != hero.area.map_id:
            yield from puppet.travel(map_id)
            return
        if zones:
            zone = min(zones, key=lambda zone: puppet.distance_to(zone.centre))
            puppet.send(Move(*random.choice(hero.area.terrain.open_points(zone))))
            while hero.task and not any(monster.key == kind for monster in _in_sight(puppet)):
                yield REACTION_MS
            return


def _fight(puppet: Puppet, monster: Monster) -> Script:
    hero = puppet.hero
    puppet.send(Attack(monster.id))
    yield REACTION_MS
    while hero.task:
        if _health(puppet) < _DRINK_BELOW:
            for key in [key for key in hero.character.bag if puppet.content.items[key].restores_hp]:
                puppet.send(Use(key))
        for key in hero.build.hero_class.skills:
            if _is_timely(puppet, puppet.content.skills[key], monster) and puppet.send(Cast(key)):
                break
        yield REACTION_MS


def _is_timely(puppet: Puppet, skill: Skill, monster: Monster) -> bool:
    if monster.foe is not puppet.hero:
        return False
    if skill.heal_share:
        return _health(puppet) < _REST_BELOW
    if skill.aim == "self" and skill.radius:
        return puppet.distance_to(monster.walk.position(puppet.world.now_ms)) <= skill.radius
    return True
