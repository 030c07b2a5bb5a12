"""What monsters leave on the ground, and who may take it."""

from collections.abc import Sequence

from crabcade.games.errors import Refusal
from crabcade.games.isle.bag import exchanged
from crabcade.games.isle.entities import Drop, Hero, Monster
from crabcade.games.isle.heroes import save, send_sheet
from crabcade.games.isle.messages import Done
from crabcade.games.isle.presence import destroy, place
from crabcade.games.isle.walks import Walk
from crabcade.games.isle.world import World


def drop_loot(world: World, monster: Monster, earners: Sequence[Hero]) -> None:
    if monster.kind.boss:
        for hero in earners:
            _drop_one(world, monster, [hero], world.rules.loot.boss_scatter)
    else:
        _drop_one(world, monster, earners, world.rules.loot.scatter)


def lay(world: World, drop: Drop) -> None:
    place(world, drop)
    world.timers.set("rot", drop, drop.rots_ms)


def check_claim(world: World, hero: Hero, drop: Drop) -> None:
    """Raises `Refusal` unless the hero could take the drop now, were it within reach."""
    if drop.cell is None:
        raise Refusal("drop_gone")
    if world.now_ms < drop.reserved_until_ms and hero.player.id not in drop.earners:
        raise Refusal("drop_reserved")
    exchanged(hero.character.bag, world.content, adding={drop.item: drop.quantity})


def take(world: World, hero: Hero, drop: Drop) -> None:
    character = hero.character
    character.bag = exchanged(character.bag, world.content, adding={drop.item: drop.quantity})
    destroy(world, drop)
    if world.content.items[drop.item].slot:
        # Equipment is too rare a find to leave to the next checkpoint.
        save(world, hero)
    send_sheet(world, hero)
    world.tell(hero, Done("pickUp", drop.item, drop.quantity))


def _drop_one(world: World, monster: Monster, earners: Sequence[Hero], scatter_px: int) -> None:
    kind, random, rules = monster.kind, world.random, world.rules.loot
    if not kind.drops:
        return
    item = random.choices(kind.drops, [drop.weight for drop in kind.drops])[0].item_key
    quantity = 1
    if rows := kind.drop_quantity_weights:
        quantity = random.choices(rows, [row.weight for row in rows])[0].quantity
    if not quantity:
        return
    x, y = fell_at = monster.walk.position(world.now_ms)
    beside = (x + random.uniform(-1, 1) * scatter_px, y + random.uniform(-1, 1) * scatter_px)
    drop = Drop(
        id=world.new_id(),
        area=monster.area,
        walk=Walk([beside if monster.area.terrain.are_connected(fell_at, beside) else fell_at]),
        item=item,
        quantity=quantity,
        earners={hero.player.id: hero.id for hero in earners},
        reserved_until_ms=world.now_ms + rules.reserved_ms,
        rots_ms=world.now_ms + rules.lies_ms,
    )
    lay(world, drop)
