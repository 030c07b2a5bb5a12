"""Heroes coming to the Isle, passing between its maps, and leaving."""

from crabcade.games.contract import Player
from crabcade.games.isle.area import Area
from crabcade.games.isle.atlas import Point
from crabcade.games.isle.character import Character
from crabcade.games.isle.entities import Hero
from crabcade.games.isle.heroes import (
    build_of,
    clamp_vitals,
    restore,
    save,
    sheet_of,
    start_resting,
)
from crabcade.games.isle.messages import Scene, View
from crabcade.games.isle.presence import lift, place, seen_in
from crabcade.games.isle.spawning import CENSUS_MS, clear, stock
from crabcade.games.isle.walks import Walk
from crabcade.games.isle.world import World

# Heroes arrive a little apart, so that each can be seen.
_ARRIVAL_SCATTER_PX = 28


def admit(world: World, player: Player, character: Character) -> Hero:
    """Put a character where it was saved, or as near as the present maps allow."""
    build = build_of(character, (), world.content)
    wakes_in_village = character.hp <= 0 or character.map not in world.content.maps
    if wakes_in_village:
        area = _area_with_room(world, world.rules.start_map)
        point = _beside_spawn(world, area, world.rules.start_spawn)
    else:
        area = _area_with_room(world, character.map)
        point = _nearest_footing(area, (character.x, character.y))
    hero = world.heroes[player.id] = Hero(
        id=world.new_id(),
        area=area,
        walk=Walk([point]),
        speed=build.hero_class.move_speed,
        player=player,
        character=character,
        build=build,
    )
    if wakes_in_village:
        restore(hero)
    clamp_vitals(hero)
    _cap_cooldowns(world, hero)
    _enter(world, hero)
    start_resting(world, hero)
    return hero


def dismiss(world: World, hero: Hero) -> None:
    save(world, hero)
    _exit(world, hero)
    world.timers.cancel(hero, "rest", "end_buffs", "revive")
    world.release_id(hero)
    del world.heroes[hero.player.id]


def send_to(world: World, hero: Hero, map_id: str, spawn: str) -> None:
    _exit(world, hero)
    hero.area = _area_with_room(world, map_id)
    hero.walk = Walk([_beside_spawn(world, hero.area, spawn)])
    _enter(world, hero)
    world.tell(hero, view_of(world, hero))


def revive(world: World, hero: Hero) -> None:
    restore(hero)
    send_to(world, hero, world.rules.start_map, world.rules.start_spawn)


def view_of(world: World, hero: Hero) -> View:
    assert hero.cell
    entities = seen_in(hero.cell.in_sight, world.now_ms)
    scene = Scene(hero.area.map_id, hero.area.copy, hero.id, entities, sheet_of(world, hero))
    return View(scene, world.solo, hero.player.muted)


def _area_with_room(world: World, map_id: str) -> Area:
    """The first copy of the map that is not full, opened if need be."""
    copy = 1
    while area := world.areas.get((map_id, copy)):
        if len(area.heroes) < world.rules.crowd.players_per_map:
            return area
        copy += 1
    area = Area(map_id, copy, world.content.maps[map_id], world.terrains[map_id])
    world.areas[map_id, copy] = area
    stock(world, area)
    return area


def _enter(world: World, hero: Hero) -> None:
    place(world, hero)
    if hero.area.dens and not world.timers.is_set("census", hero.area):
        world.timers.set("census", hero.area, world.now_ms + CENSUS_MS)


def _exit(world: World, hero: Hero) -> None:
    hero.task = None
    world.timers.cancel(hero, "pursue")
    lift(world, hero)
    area = hero.area
    if area.copy > 1 and not area.heroes:
        clear(world, area)
        del world.areas[area.map_id, area.copy]


def _beside_spawn(world: World, area: Area, spawn: str) -> Point:
    x, y = point = area.map.spawns[spawn].point
    scatter = _ARRIVAL_SCATTER_PX
    beside = (
        x + world.random.randint(-scatter, scatter),
        y + world.random.randint(-scatter, scatter),
    )
    is_fit = area.terrain.is_open(beside) and area.terrain.is_clear(point, beside)
    return beside if is_fit else point


def _nearest_footing(area: Area, point: Point) -> Point:
    """An edit may have walled the place in, so it must be one that a spawn leads to."""
    spawns = [spawn.point for spawn in area.map.spawns.values()]
    if any(area.terrain.are_connected(spawn, point) for spawn in spawns):
        return point
    return area.terrain.nearest_reachable(spawns[0], point)


def _cap_cooldowns(world: World, hero: Hero) -> None:
    """The clock may have gone back, or a cooldown been shortened, since the character was saved."""
    character, now_ms, skills = hero.character, world.now_ms, world.content.skills
    attack_ms = hero.build.hero_class.attack_cooldown_ms
    potion_ms = world.rules.recovery.potion_cooldown_ms
    character.attack_ready_ms = min(character.attack_ready_ms, now_ms + attack_ms)
    character.potion_ready_ms = min(character.potion_ready_ms, now_ms + potion_ms)
    character.skills_ready_ms = {
        key: min(ready_ms, now_ms + skills[key].cooldown_ms)
        for key, ready_ms in character.skills_ready_ms.items()
        if key in skills
    }
