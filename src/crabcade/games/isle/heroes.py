"""A hero's upkeep: stats, levels, health, the sheet that shows them, and saving."""

from collections.abc import Iterable
from math import ceil

from crabcade.games.effects import SavePlayer, Score
from crabcade.games.isle.bag import stacks
from crabcade.games.isle.character import Character, class_key, worn
from crabcade.games.isle.content import Content
from crabcade.games.isle.entities import Build, Hero
from crabcade.games.isle.formulas import hero_stats, level_at
from crabcade.games.isle.messages import Healed, Levelled, Sheet, Vitals
from crabcade.games.isle.presence import show_afresh
from crabcade.games.isle.quests import quest_log
from crabcade.games.isle.world import World

BOARD = "isle"
POTION_COOLDOWN = "potion"


def build_of(character: Character, buffs: Iterable[str], content: Content) -> Build:
    key = class_key(character, content)
    level = level_at(character.xp, content.levels)
    equipment = worn(character, content)
    bonuses = [content.items[item].bonus for item in equipment.values()]
    bonuses += [buff for skill in buffs if (buff := content.skills[skill].buff)]
    stats = hero_stats(content.classes[key], level, bonuses)
    return Build(key, content.classes[key], level, stats, equipment.get("weapon", ""))


def rebuild(world: World, hero: Hero) -> None:
    """Call after any change of class, equipment or buffs."""
    old = hero.build
    new = hero.build = build_of(hero.character, hero.buffs_until_ms, world.content)
    hero.speed = new.hero_class.move_speed
    clamp_vitals(hero)
    if _looks(new) != _looks(old):
        show_afresh(world, hero)
    start_resting(world, hero)


def gain_xp(world: World, hero: Hero, xp: int) -> bool:
    """Returns whether the hero rose a level, which is stored at once and restores the living."""
    character = hero.character
    character.xp += xp
    if level_at(character.xp, world.content.levels) == hero.build.level:
        return False
    hero.build = build_of(character, hero.buffs_until_ms, world.content)
    if hero.is_fallen:
        show_afresh(world, hero)
    else:
        restore(hero)
        world.show(hero, Levelled(hero.id, hero.build.level, character.hp))
    save(world, hero)
    return True


def restore(hero: Hero) -> None:
    hero.character.hp, hero.character.mp = hero.build.stats.max_hp, hero.build.stats.max_mp


def heal(hero: Hero, hp: int, mp: int) -> None:
    hero.character.hp += hp
    hero.character.mp += mp
    clamp_vitals(hero)


def clamp_vitals(hero: Hero) -> None:
    character, stats = hero.character, hero.build.stats
    character.hp, character.mp = min(character.hp, stats.max_hp), min(character.mp, stats.max_mp)


def start_resting(world: World, hero: Hero) -> None:
    """Call whenever HP or MP may have fallen short of full."""
    character, stats = hero.character, hero.build.stats
    is_short = character.hp < stats.max_hp or character.mp < stats.max_mp
    if is_short and not hero.is_fallen and not world.timers.is_set("rest", hero):
        rules = world.rules.recovery
        due_ms = max(world.now_ms + rules.every_ms, hero.fought_ms + rules.calm_ms)
        world.timers.set("rest", hero, due_ms)


def rest(world: World, hero: Hero) -> None:
    rules, character, stats = world.rules.recovery, hero.character, hero.build.stats
    if world.now_ms >= hero.fought_ms + rules.calm_ms:
        was_hurt = character.hp < stats.max_hp
        heal(hero, ceil(stats.max_hp * rules.hp_share), ceil(stats.max_mp * rules.mp_share))
        world.tell(hero, Vitals(character.hp, character.mp), urgent=False)
        if was_hurt and character.hp == stats.max_hp:
            world.show(hero, Healed(hero.id, character.hp))
    start_resting(world, hero)


def sheet_of(world: World, hero: Hero) -> Sheet:
    character, content = hero.character, world.content
    ready_ms = character.skills_ready_ms | {POTION_COOLDOWN: character.potion_ready_ms}
    return Sheet(
        hero_class=hero.build.class_key,
        level=hero.build.level,
        xp=character.xp,
        gold=character.gold,
        hp=character.hp,
        mp=character.mp,
        stats=hero.build.stats,
        bag=stacks(character.bag, content),
        equipment=worn(character, content),
        quests=quest_log(character, content),
        quests_done=len(content.quests.keys() & character.quests_done),
        cooldowns=_time_left(ready_ms, world.now_ms),
        buffs=_time_left(hero.buffs_until_ms, world.now_ms),
    )


def send_sheet(world: World, hero: Hero) -> None:
    world.tell(hero, sheet_of(world, hero))


def save(world: World, hero: Hero) -> None:
    """A character is one document, so a crash keeps all of a trade or none of it."""
    character = hero.character
    x, y = hero.walk.position(world.now_ms)
    character.map, character.x, character.y = hero.area.map_id, int(x), int(y)
    if (data := character.encode()) != hero.stored:
        hero.stored = data
        world.effects.append(SavePlayer(hero.player.id, data))
    if character.xp != hero.scored_xp and not world.solo:
        hero.scored_xp = character.xp
        world.effects.append(Score(BOARD, hero.player.id, character.xp, world.now_ms))


def _looks(build: Build) -> tuple[object, ...]:
    return build.class_key, build.stats.max_hp, build.weapon


def _time_left(until_ms: dict[str, int], now_ms: int) -> dict[str, int]:
    return {key: due_ms - now_ms for key, due_ms in until_ms.items() if due_ms > now_ms}
