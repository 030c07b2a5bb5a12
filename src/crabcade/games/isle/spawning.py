"""Keeps each zone stocked: with its count, or with more while a crowd hunts there."""

from math import ceil

from crabcade.games.isle.area import Area
from crabcade.games.isle.entities import Den, Hero, Monster
from crabcade.games.isle.presence import destroy, place
from crabcade.games.isle.walks import Walk
from crabcade.games.isle.world import World

CENSUS_MS = 2000


def stock(world: World, area: Area) -> None:
    """Fill the zones of a newly opened area."""
    terrain, spawns = area.terrain, area.map.spawns.values()
    for zone in area.map.zones:
        points = terrain.open_points(zone)
        reachable = [
            point
            for point in points
            if any(terrain.are_connected(spawn.point, point) for spawn in spawns)
        ]
        den = Den(zone=zone, homes=reachable or points, wanted=zone.count)
        area.dens.append(den)
        _top_up(world, area, den)


def clear(world: World, area: Area) -> None:
    """Leave no timer or id behind for an area that is closing."""
    world.timers.cancel(area, "census")
    for den in area.dens:
        for monster in den.monsters:
            world.timers.cancel(monster, "respawn")
    for entity in list(area.entities.values()):
        assert not isinstance(entity, Hero)
        destroy(world, entity)


def respawn(world: World, slain: Monster) -> None:
    slain.den.monsters.remove(slain)
    _top_up(world, slain.area, slain.den)


def take_census(world: World, area: Area) -> None:
    """Fit each zone to the heroes around it. Repeats while there are any on the map."""
    rules = world.rules.crowd
    places = [hero.walk.position(world.now_ms) for hero in area.heroes.values()]
    for den in area.dens:
        zone = den.zone
        if zone.count and not world.content.monsters[zone.monster].boss:
            hunters = sum(zone.contains(x, y, rules.zone_margin) for x, y in places)
            for_crowd = min(ceil(hunters * rules.monsters_per_hero), rules.max_monsters_per_zone)
            den.wanted = max(zone.count, for_crowd)
            _top_up(world, area, den)
            _thin_out(world, den, keep=den.wanted + hunters // 2)
    if area.heroes:
        world.timers.set("census", area, world.now_ms + CENSUS_MS)


def _top_up(world: World, area: Area, den: Den) -> None:
    kind = world.content.monsters[den.zone.monster]
    while len(den.monsters) < den.wanted:
        home = world.random.choice(den.homes)
        monster = Monster(
            id=world.new_id(),
            area=area,
            walk=Walk([home]),
            speed=kind.move_speed,
            den=den,
            kind=kind,
            home=home,
            hp=kind.max_hp,
            wander_ms=world.now_ms + world.random.random() * kind.wander_pause_ms,
        )
        den.monsters.append(monster)
        place(world, monster)
        world.timers.set("think", monster, monster.wander_ms)


def _thin_out(world: World, den: Den, keep: int) -> None:
    """What a crowd left behind would overwhelm the next lone hero."""
    surplus = len(den.monsters) - keep
    if surplus > 0:
        for monster in [monster for monster in den.monsters if monster.is_idle][:surplus]:
            den.monsters.remove(monster)
            destroy(world, monster)
