"""Casting a skill."""

from math import ceil

from crabcade.games.errors import Refusal
from crabcade.games.isle.combat import strike_monster
from crabcade.games.isle.entities import Hero, Monster
from crabcade.games.isle.heroes import heal, rebuild, send_sheet, start_resting
from crabcade.games.isle.messages import Casted, Cooling, Healed, Vitals
from crabcade.games.isle.monsters import stun
from crabcade.games.isle.quests import credit
from crabcade.games.isle.schema import Skill
from crabcade.games.isle.world import World


def ready_skill(world: World, hero: Hero, key: str) -> Skill:
    """Raises `Refusal` unless the hero can cast it now."""
    if key not in hero.build.hero_class.skills:
        raise Refusal("unknown_skill")
    skill = world.content.skills[key]
    if hero.build.level < skill.level:
        raise Refusal("level_too_low", level=skill.level)
    if world.now_ms < hero.character.skills_ready_ms.get(key, 0):
        raise Refusal("cooling_down")
    if hero.character.mp < skill.mp_cost:
        raise Refusal("not_enough_mp")
    return skill


def cast(world: World, hero: Hero, key: str, aim: Hero | Monster) -> None:
    skill, character = ready_skill(world, hero, key), hero.character
    character.mp -= skill.mp_cost
    character.skills_ready_ms[key] = world.now_ms + skill.cooldown_ms
    advanced = credit(character, "cast", key, world.content)
    world.show(hero, Casted(hero.id, key, aim.id))
    if skill.buff:
        hero.buffs_until_ms[key] = world.now_ms + skill.buff_ms
        _apply_buffs(world, hero)
    if skill.heal_share:
        heal(hero, ceil(hero.build.stats.max_hp * skill.heal_share), 0)
        world.show(hero, Healed(hero.id, character.hp))
    for monster in _caught(world, skill, aim):
        strike_monster(world, hero, monster, skill.power)
        if monster.hp and skill.stun_ms:
            stun(world, monster, skill.stun_ms)
    start_resting(world, hero)
    world.tell(hero, Cooling(key, skill.cooldown_ms))
    world.tell(hero, Vitals(character.hp, character.mp))
    if skill.buff or advanced:
        send_sheet(world, hero)


def end_buffs(world: World, hero: Hero) -> None:
    buffs = hero.buffs_until_ms.items()
    hero.buffs_until_ms = {key: until_ms for key, until_ms in buffs if until_ms > world.now_ms}
    _apply_buffs(world, hero)
    send_sheet(world, hero)


def _apply_buffs(world: World, hero: Hero) -> None:
    rebuild(world, hero)
    if hero.buffs_until_ms:
        world.timers.set("end_buffs", hero, min(hero.buffs_until_ms.values()))


def _caught(world: World, skill: Skill, aim: Hero | Monster) -> list[Monster]:
    if not (skill.power or skill.stun_ms):
        return []
    if not skill.radius:
        return [aim] if isinstance(aim, Monster) else []
    around = aim.area.near(Monster, aim.walk.position(world.now_ms), skill.radius, world.now_ms)
    return [monster for monster in around if not monster.is_returning]
