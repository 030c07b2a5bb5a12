"""Intents that are settled at once: the bag, equipment, shops, quests and a change of class."""

from math import dist

from crabcade.games.errors import Refusal
from crabcade.games.isle.bag import exchanged
from crabcade.games.isle.character import can_wield
from crabcade.games.isle.entities import Hero
from crabcade.games.isle.formulas import sell_price
from crabcade.games.isle.heroes import gain_xp, heal, rebuild, save, send_sheet
from crabcade.games.isle.messages import (
    Accept,
    Buy,
    Complete,
    Dealing,
    Discard,
    Done,
    Equip,
    Healed,
    Sell,
    Unequip,
    Use,
)
from crabcade.games.isle.orders import stand_down
from crabcade.games.isle.quests import credit, quest_status
from crabcade.games.isle.schema import Item, Quest, Slot
from crabcade.games.isle.world import World

# The last step of an approach may carry a hero a little away from the NPC again.
_TALK_SLACK = 1.5


def deal(world: World, hero: Hero, dealing: Dealing) -> None:
    done = _settle(world, hero, dealing)
    if isinstance(dealing, Buy | Sell | Complete):
        save(world, hero)
    send_sheet(world, hero)
    if done:
        world.tell(hero, done)


def change_class(world: World, hero: Hero, key: str) -> None:
    """A weapon that the new class cannot wield goes into the bag."""
    if not hero.area.map.safe:
        raise Refusal("not_safe")
    weapon = world.content.items.get(hero.character.equipment.get("weapon", ""))
    if weapon and not can_wield(world.content.classes[key], weapon):
        _unequip(world, hero, "weapon")
    stand_down(world, hero)
    hero.character.hero_class = key
    hero.buffs_until_ms.clear()
    rebuild(world, hero)
    send_sheet(world, hero)


def _settle(world: World, hero: Hero, dealing: Dealing) -> Done | None:
    match dealing:
        case Use(item):
            return _use(world, hero, item)
        case Equip(item):
            return _equip(world, hero, item)
        case Unequip(slot):
            _unequip(world, hero, slot)
            return None
        case Discard(item, quantity):
            _carried(world, hero, item)
            _exchange(world, hero, taking={item: quantity})
            return Done("discard", item, quantity)
        case Buy(npc, item, quantity):
            return _buy(world, hero, npc, item, quantity)
        case Sell(npc, item, quantity):
            return _sell(world, hero, npc, item, quantity)
        case Accept(quest):
            _check_near(world, hero, _quest_in_state(world, hero, quest, "offered").giver)
            hero.character.quests[quest] = []
            return Done("accept", quest)
        case Complete(quest):
            return _complete(world, hero, quest)


def _use(world: World, hero: Hero, key: str) -> Done:
    item, character, stats = _carried(world, hero, key), hero.character, hero.build.stats
    if not (item.restores_hp or item.restores_mp):
        raise Refusal("not_usable")
    _check_level(hero, item)
    if world.now_ms < character.potion_ready_ms:
        raise Refusal("cooling_down")
    heals = item.restores_hp and character.hp < stats.max_hp
    if not (heals or (item.restores_mp and character.mp < stats.max_mp)):
        raise Refusal("no_need")
    _exchange(world, hero, taking={key: 1})
    character.potion_ready_ms = world.now_ms + world.rules.recovery.potion_cooldown_ms
    heal(hero, item.restores_hp, item.restores_mp)
    if heals:
        world.show(hero, Healed(hero.id, character.hp))
    return Done("use", key)


def _equip(world: World, hero: Hero, key: str) -> Done:
    item, equipment = _carried(world, hero, key), hero.character.equipment
    if item.slot is None:
        raise Refusal("not_equipment")
    if not can_wield(hero.build.hero_class, item):
        raise Refusal("wrong_class")
    _check_level(hero, item)
    replaced = {equipment[item.slot]: 1} if item.slot in equipment else {}
    _exchange(world, hero, taking={key: 1}, adding=replaced)
    equipment[item.slot] = key
    rebuild(world, hero)
    return Done("equip", key)


def _unequip(world: World, hero: Hero, slot: Slot) -> None:
    equipment = hero.character.equipment
    if slot not in equipment:
        raise Refusal("not_in_bag")
    _exchange(world, hero, adding={equipment[slot]: 1})
    del equipment[slot]
    rebuild(world, hero)


def _buy(world: World, hero: Hero, npc: str, key: str, quantity: int) -> Done:
    _check_near(world, hero, npc)
    if key not in world.content.npcs[npc].sells:
        raise Refusal("not_for_sale")
    cost = world.content.items[key].price * quantity
    if hero.character.gold < cost:
        raise Refusal("not_enough_gold")
    _exchange(world, hero, adding={key: quantity})
    hero.character.gold -= cost
    credit(hero.character, "buy", key, world.content, quantity)
    return Done("buy", key, quantity)


def _sell(world: World, hero: Hero, npc: str, key: str, quantity: int) -> Done:
    _check_near(world, hero, npc)
    price = sell_price(_carried(world, hero, key), world.rules.loot)
    if not (price and world.content.npcs[npc].sells):
        raise Refusal("not_wanted")
    _exchange(world, hero, taking={key: quantity})
    hero.character.gold += price * quantity
    return Done("sell", key, quantity)


def _complete(world: World, hero: Hero, key: str) -> Done:
    quest, character = _quest_in_state(world, hero, key, "ready"), hero.character
    _check_near(world, hero, quest.receiver)
    handed = {goal.key: goal.count for goal in quest.goals if goal.deed == "collect" and goal.key}
    prizes = {
        item: quantity
        for item, quantity in quest.reward.items.items()
        if can_wield(hero.build.hero_class, world.content.items[item])
    }
    _exchange(world, hero, taking=handed, adding=prizes)
    del character.quests[key]
    character.quests_done.append(key)
    character.gold += quest.reward.gold
    gain_xp(world, hero, quest.reward.xp)
    return Done("complete", key)


def _quest_in_state(world: World, hero: Hero, key: str, state: str) -> Quest:
    status = quest_status(hero.character, key, world.content)
    if status is None or status.state != state:
        raise Refusal("quest_unavailable")
    return world.content.quests[key]


def _exchange(world: World, hero: Hero, **changes: dict[str, int]) -> None:
    hero.character.bag = exchanged(hero.character.bag, world.content, **changes)


def _carried(world: World, hero: Hero, key: str) -> Item:
    if key not in hero.character.bag or key not in world.content.items:
        raise Refusal("not_in_bag")
    return world.content.items[key]


def _check_level(hero: Hero, item: Item) -> None:
    if hero.build.level < item.level:
        raise Refusal("level_too_low", level=item.level)


def _check_near(world: World, hero: Hero, npc: str) -> None:
    stands = hero.area.map.npcs.get(npc)
    reach = world.rules.talk_range * _TALK_SLACK
    if stands is None or dist(hero.walk.position(world.now_ms), stands.point) > reach:
        raise Refusal("too_far")
