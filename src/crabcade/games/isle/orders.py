"""Intents that take time. Each gives the hero a task, which replaces the last."""

from typing import TypeVar

from crabcade.games.errors import Refusal
from crabcade.games.isle.atlas import Point
from crabcade.games.isle.combat import strike_monster
from crabcade.games.isle.entities import (
    Body,
    Drop,
    Fetching,
    Fighting,
    Going,
    Hero,
    Monster,
    Task,
    Visiting,
)
from crabcade.games.isle.loot import check_claim, take
from crabcade.games.isle.messages import (
    Attack,
    Cast,
    Failed,
    Met,
    Move,
    Order,
    PickUp,
    Talk,
    Walked,
)
from crabcade.games.isle.movement import (
    Approach,
    approach,
    halt,
    is_walking,
    next_stride_ms,
    walk_to,
)
from crabcade.games.isle.presence import track
from crabcade.games.isle.skills import cast, ready_skill
from crabcade.games.isle.travel import send_to
from crabcade.games.isle.world import World

Kind = TypeVar("Kind", bound=Body)


def obey(world: World, hero: Hero, order: Order) -> None:
    course = hero.walk
    match order:
        case Move(x, y):
            _go(world, hero, (round(x), round(y)))
        case Attack(target):
            _begin(world, hero, Fighting(_target(hero, target)))
        case Cast(skill, target):
            _order_cast(world, hero, skill, target)
        case PickUp(drop_id):
            drop = _in_sight(hero, drop_id, Drop, "drop_gone")
            check_claim(world, hero, drop)
            _begin(world, hero, Fetching(drop))
        case Talk(npc):
            if npc not in hero.area.map.npcs:
                raise Refusal("too_far")
            _begin(world, hero, Visiting(npc))
    if hero.walk is course:
        # The page has set off on a guess, so it needs the true course even if that is unchanged.
        world.tell(hero, Walked(hero.id, course.path(world.now_ms)))


def stand_down(world: World, hero: Hero) -> None:
    hero.task = None
    halt(world, hero)
    world.timers.cancel(hero, "pursue")


def pursue(world: World, hero: Hero) -> None:
    """Take the next step of the hero's task."""
    track(world, hero)
    try:
        match hero.task:
            case Going() if not is_walking(world, hero):
                _arrive(world, hero)
            case Fighting(monster, skill):
                _fight(world, hero, monster, skill)
            case Fetching(drop):
                _fetch(world, hero, drop)
            case Visiting(npc):
                _visit(world, hero, npc)
    except Refusal as refusal:
        stand_down(world, hero)
        world.tell(hero, Failed(refusal.code))
    if is_walking(world, hero):
        world.timers.set("pursue", hero, next_stride_ms(world, hero))
    elif hero.task:
        world.timers.set("pursue", hero, hero.character.attack_ready_ms)


def _go(world: World, hero: Hero, goal: Point) -> None:
    if hero.task != Going(goal):
        walk_to(world, hero, goal)
        _begin(world, hero, Going(goal))


def _begin(world: World, hero: Hero, task: Task) -> None:
    hero.task = task
    pursue(world, hero)


def _order_cast(world: World, hero: Hero, key: str, target: int | None) -> None:
    if ready_skill(world, hero, key).aim == "self":
        cast(world, hero, key, hero)
    elif target is not None:
        _begin(world, hero, Fighting(_target(hero, target), key))
    elif isinstance(hero.task, Fighting) and hero.task.monster.hp:
        _begin(world, hero, Fighting(hero.task.monster, key))
    else:
        raise Refusal("no_target")


def _target(hero: Hero, monster_id: int) -> Monster:
    monster = _in_sight(hero, monster_id, Monster, "target_gone")
    if monster.is_returning:
        raise Refusal("target_fled")
    return monster


def _in_sight(hero: Hero, entity_id: int, kind: type[Kind], refusal: str) -> Kind:
    entity = hero.area.entities.get(entity_id)
    if not (isinstance(entity, kind) and entity.cell and hero.player.id in entity.cell.watchers):
        raise Refusal(refusal)
    return entity


def _arrive(world: World, hero: Hero) -> None:
    hero.task = None
    for portal in hero.area.map.portals:
        if portal.contains(*hero.walk.end):
            send_to(world, hero, portal.map, portal.spawn)
            return


def _reaches(world: World, hero: Hero, goal: Point, reach: int) -> bool:
    progress = approach(world, hero, goal, reach)
    if progress is Approach.BLOCKED:
        raise Refusal("unreachable")
    return progress is Approach.ARRIVED


def _fight(world: World, hero: Hero, monster: Monster, skill: str | None) -> None:
    if monster.cell is None:
        stand_down(world, hero)
        return
    if monster.is_returning:
        raise Refusal("target_fled")
    hero_class, character = hero.build.hero_class, hero.character
    if not _reaches(world, hero, monster.walk.position(world.now_ms), hero_class.attack_range):
        return
    if skill:
        hero.task = Fighting(monster)
        cast(world, hero, skill, monster)
    elif world.now_ms >= character.attack_ready_ms:
        character.attack_ready_ms = world.now_ms + hero_class.attack_cooldown_ms
        strike_monster(world, hero, monster)
    if not monster.hp:
        hero.task = None


def _fetch(world: World, hero: Hero, drop: Drop) -> None:
    if drop.cell is None:
        raise Refusal("drop_gone")
    if _reaches(world, hero, drop.walk.end, world.rules.loot.pickup_range):
        take(world, hero, drop)
        hero.task = None


def _visit(world: World, hero: Hero, npc: str) -> None:
    if _reaches(world, hero, hero.area.map.npcs[npc].point, world.rules.talk_range):
        world.tell(hero, Met(npc))
        hero.task = None
