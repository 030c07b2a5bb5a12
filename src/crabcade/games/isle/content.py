"""All of the Isle's tables together, with every reference between them checked."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from msgspec import Struct

from crabcade.games.isle.art import Art, load_art
from crabcade.games.isle.atlas import IsleMap
from crabcade.games.isle.formulas import sell_price
from crabcade.games.isle.schema import (
    HeroClass,
    Item,
    Key,
    Levels,
    MonsterKind,
    Named,
    Npc,
    Quest,
    Skill,
    WorldRules,
)
from crabcade.games.isle.tiled.maps import read_maps
from crabcade.games.tables import TableFiles


class Content(Struct, frozen=True, rename="camel"):
    """The page is sent this as it is."""

    world: WorldRules
    levels: Levels
    classes: dict[str, HeroClass]
    skills: dict[str, Skill]
    items: dict[str, Item]
    monsters: dict[str, MonsterKind]
    npcs: dict[str, Npc]
    quests: dict[str, Quest]
    maps: dict[str, IsleMap]
    art: Art
    sell_prices: dict[str, int]


Reference = tuple[str, str, str | None, Collection[str]]
"""A file, a path in it, the key found there, and the keys that exist."""


def load_content(files: TableFiles) -> Content:
    art = load_art(files)
    monsters = files.read("monsters.json", dict[Key, MonsterKind])
    npcs = files.read("npcs.json", dict[Key, Npc])
    world = files.read("world.json", WorldRules)
    items = files.read("items.json", dict[Key, Item])
    content = Content(
        world=world,
        levels=files.read("levels.json", Levels),
        classes=files.read("classes.json", dict[Key, HeroClass]),
        skills=files.read("skills.json", dict[Key, Skill]),
        items=items,
        monsters=monsters,
        npcs=npcs,
        quests=files.read("quests.json", dict[Key, Quest]),
        maps=read_maps(files, art.tile_count, monsters, npcs),
        art=art,
        sell_prices={key: sell_price(item, world.loot) for key, item in items.items()},
    )
    for references in (_world_references, _row_references, _quest_references, _sprite_references):
        for name, path, key, known in references(content):
            if key is not None:
                files.check_reference(name, path, key, known)
    for name, path, cause in _contradictions(content):
        raise files.error(name, path, cause)
    return content


def _world_references(content: Content) -> Iterator[Reference]:
    world = content.world
    yield "world.json", "startMap", world.start_map, content.maps
    yield "world.json", "startSpawn", world.start_spawn, content.maps[world.start_map].spawns
    for item in world.start_items:
        yield "world.json", "startItems", item, content.items


def _row_references(content: Content) -> Iterator[Reference]:
    for key, hero_class in content.classes.items():
        for index, skill in enumerate(hero_class.skills):
            yield "classes.json", f"{key}.skills[{index}]", skill, content.skills
    for key, monster in content.monsters.items():
        for index, drop in enumerate(monster.drops):
            yield "monsters.json", f"{key}.drops[{index}].itemKey", drop.item_key, content.items
    for key, npc in content.npcs.items():
        for index, item in enumerate(npc.sells):
            yield "npcs.json", f"{key}.sells[{index}]", item, content.items


def _quest_references(content: Content) -> Iterator[Reference]:
    subjects: Mapping[str, Collection[str]] = {"kill": content.monsters, "cast": content.skills}
    for key, quest in content.quests.items():
        yield "quests.json", f"{key}.giver", quest.giver, content.npcs
        yield "quests.json", f"{key}.receiver", quest.receiver, content.npcs
        yield "quests.json", f"{key}.after", quest.after, content.quests
        for index, goal in enumerate(quest.goals):
            known = subjects.get(goal.deed, content.items)
            yield "quests.json", f"{key}.goals[{index}].key", goal.key, known
        for item in quest.reward.items:
            yield "quests.json", f"{key}.reward.items", item, content.items


def _sprite_references(content: Content) -> Iterator[Reference]:
    sprites, icons = content.art.sprites, content.art.icons
    pictures = {"classes": sprites, "monsters": sprites, "npcs": sprites}
    for table, known in (pictures | {"skills": icons, "items": icons}).items():
        rows: dict[str, Named] = getattr(content, table)
        for key, row in rows.items():
            yield f"{table}.json", f"{key}.sprite", row.sprite, known


def _contradictions(content: Content) -> Iterator[tuple[str, str, str]]:
    """Each as a file, a path and a cause."""
    thresholds = content.levels.xp_thresholds
    if thresholds[0] != 0 or any(low >= high for low, high in pairwise(thresholds)):
        yield "levels.json", "xpThresholds", "must start at 0 and keep rising"
    if not content.classes:
        yield "classes.json", "", "there must be at least one class"
    for key, item in content.items.items():
        if (item.slot == "weapon") != (item.weapon_type is not None):
            yield "items.json", f"{key}.weaponType", "weapons need one, and other items have none"
    for key, monster in content.monsters.items():
        columns = {
            "drops": [row.weight for row in monster.drops],
            "dropQuantityWeights": [row.weight for row in monster.drop_quantity_weights],
        }
        for column, weights in columns.items():
            if weights and not any(weights):
                yield "monsters.json", f"{key}.{column}", "at least one weight must be above 0"
    yield from _quest_contradictions(content.quests)


def _quest_contradictions(quests: Mapping[str, Quest]) -> Iterator[tuple[str, str, str]]:
    for key, quest in quests.items():
        collected = [goal.key for goal in quest.goals if goal.deed == "collect"]
        if None in collected or len(set(collected)) < len(collected):
            yield "quests.json", f"{key}.goals", "each collect goal needs an item key of its own"
        earlier = quest.after
        for _ in quests:
            earlier = earlier and quests[earlier].after
        if earlier:
            yield "quests.json", f"{key}.after", "these quests wait for each other in a circle"
