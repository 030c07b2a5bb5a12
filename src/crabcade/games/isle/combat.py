"""Blows, and what comes of them: anger, death and reward."""

from crabcade.games.isle.entities import Hero, Monster
from crabcade.games.isle.formulas import hit_damage, kill_xp
from crabcade.games.isle.heroes import gain_xp, send_sheet, start_resting
from crabcade.games.isle.loot import drop_loot
from crabcade.games.isle.messages import Earned, Fell, Hit
from crabcade.games.isle.movement import halt
from crabcade.games.isle.presence import destroy
from crabcade.games.isle.quests import credit
from crabcade.games.isle.world import World


def strike_monster(world: World, hero: Hero, monster: Monster, power: float = 1) -> None:
    build, player = hero.build, hero.player.id
    damage = hit_damage(build.stats.damage * power, build.hero_class.damage_type, monster.kind)
    monster.hp = max(0, monster.hp - damage)
    monster.damage_from[player] = monster.damage_from.get(player, 0) + damage
    hero.fought_ms = monster.fought_ms = world.now_ms
    world.show(monster, Hit(hero.id, monster.id, damage, monster.hp))
    if monster.may_call_help:
        _call_help(world, monster, hero)
    if not monster.hp:
        _slay(world, monster)
    elif monster.foe is None:
        engage(world, monster, hero)


def strike_hero(world: World, monster: Monster, hero: Hero, attack_damage: float) -> None:
    character = hero.character
    if world.solo and monster.kind.boss:
        attack_damage *= world.rules.solo_boss_damage_share
    damage = hit_damage(attack_damage, monster.kind.damage_type, hero.build.stats)
    character.hp = max(0, character.hp - damage)
    hero.fought_ms = monster.fought_ms = world.now_ms
    world.show(hero, Hit(monster.id, hero.id, damage, character.hp))
    if hero.is_fallen:
        _fell(world, hero, monster)
    else:
        start_resting(world, hero)


def engage(world: World, monster: Monster, foe: Hero) -> None:
    monster.foe = foe
    monster.fought_ms = world.now_ms
    if monster.kind.slam:
        monster.slam_ready_ms = world.now_ms + monster.kind.slam.every_ms
    world.timers.set("think", monster, world.now_ms)


def _call_help(world: World, monster: Monster, foe: Hero) -> None:
    """Once a fight. Those who answer call nobody in turn, or one blow would rouse a whole zone."""
    monster.may_call_help = False
    kind = monster.kind
    if not (kind.pack_key and kind.social_max_responders):
        return
    here = monster.walk.position(world.now_ms)
    pack = [
        other
        for other in monster.area.near(Monster, here, kind.social_radius, world.now_ms)
        if other is not monster
        and other.is_idle
        and other.kind.pack_key == kind.pack_key
        and other.kind.behavior != "passive"
    ]
    for responder in pack[: kind.social_max_responders]:
        responder.may_call_help = False
        engage(world, responder, foe)


def _slay(world: World, monster: Monster) -> None:
    """Everybody who hurt it and is still on the map earns a part."""
    present = monster.area.heroes
    earners = [present[player] for player in monster.damage_from if player in present]
    destroy(world, monster, quietly=True)
    world.timers.set("respawn", monster, world.now_ms + monster.kind.respawn_ms)
    drop_loot(world, monster, earners)
    for hero in earners:
        character = hero.character
        character.kills += 1
        advanced = credit(character, "kill", monster.key, world.content)
        xp = kill_xp(monster.kind, hero.build.level, len(earners), world.content.levels)
        world.tell(hero, Earned(xp, character.xp + xp))
        if gain_xp(world, hero, xp) or advanced:
            send_sheet(world, hero)


def _fell(world: World, hero: Hero, killer: Monster) -> None:
    revive_ms = world.rules.recovery.revive_ms
    hero.character.deaths += 1
    hero.task = None
    halt(world, hero)
    world.timers.cancel(hero, "pursue", "rest")
    world.timers.set("revive", hero, world.now_ms + revive_ms)
    world.tell(hero, Fell(killer.key, revive_ms))
