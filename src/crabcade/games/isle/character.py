"""What is stored of a hero."""

from msgspec import Struct, field

from crabcade.games.isle.content import Content
from crabcade.games.isle.formulas import level_at
from crabcade.games.isle.schema import HeroClass, Item, Slot
from crabcade.games.saves import Saved
from crabcade.games.tables.ranges import Amount


class Character(Saved, kw_only=True):
    """Keys that the tables no longer know stay here unseen, and work again if they return.

    `quests` has a count for each goal of each quest under way. The times are when an attack, a
    potion and each skill are next ready, so that logging out resets none of them.
    """

    hero_class: str
    map: str
    x: int
    y: int
    hp: int
    mp: int
    xp: int = 0
    gold: int = 0
    bag: dict[str, int] = field(default_factory=dict)
    equipment: dict[Slot, str] = field(default_factory=dict)
    quests: dict[str, list[int]] = field(default_factory=dict)
    quests_done: list[str] = field(default_factory=list)
    kills: Amount = 0
    deaths: Amount = 0
    attack_ready_ms: int = 0
    potion_ready_ms: int = 0
    skills_ready_ms: dict[str, int] = field(default_factory=dict)


class Summary(Struct, rename="camel"):
    hero_class: str
    level: int
    xp: int
    gold: int
    kills: int
    quests_done: int


def new_character(hero_class: str, content: Content) -> Character:
    """With no HP, so that it wakes in the village as a fallen hero would."""
    rules = content.world
    return Character(
        hero_class=hero_class,
        map=rules.start_map,
        x=0,
        y=0,
        hp=0,
        mp=0,
        gold=rules.start_gold,
        bag=dict(rules.start_items),
    )


def class_key(character: Character, content: Content) -> str:
    """The first class stands in for one that was removed from the tables."""
    known = character.hero_class in content.classes
    return character.hero_class if known else next(iter(content.classes))


def can_wield(hero_class: HeroClass, item: Item) -> bool:
    return item.weapon_type is None or item.weapon_type in hero_class.weapon_types


def worn(character: Character, content: Content) -> dict[Slot, str]:
    """The equipment that counts under the present tables."""
    hero_class = content.classes[class_key(character, content)]
    return {
        slot: key
        for slot, key in character.equipment.items()
        if (item := content.items.get(key)) and item.slot == slot and can_wield(hero_class, item)
    }


def summarize(character: Character, content: Content) -> Summary:
    return Summary(
        hero_class=class_key(character, content),
        level=level_at(character.xp, content.levels),
        xp=character.xp,
        gold=character.gold,
        kills=character.kills,
        quests_done=len(character.quests_done),
    )
