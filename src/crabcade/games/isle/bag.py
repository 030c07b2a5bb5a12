"""A bag is a quantity for each item. It fills a slot for each stack, or part of one."""

from collections.abc import Mapping

from crabcade.games.errors import Refusal
from crabcade.games.isle.content import Content

Bag = Mapping[str, int]


def stacks(bag: Bag, content: Content) -> list[tuple[str, int]]:
    return [
        (key, min(left, item.stack))
        for key, quantity in bag.items()
        if (item := content.items.get(key))
        for left in range(quantity, 0, -item.stack)
    ]


def exchanged(
    bag: Bag, content: Content, *, taking: Bag | None = None, adding: Bag | None = None
) -> dict[str, int]:
    """The bag after an exchange, or a `Refusal`. A bag that edited tables overfilled can empty."""
    after = dict(bag)
    for key, quantity in (taking or {}).items():
        if after.get(key, 0) < quantity:
            raise Refusal("not_in_bag")
        after[key] -= quantity
    for key, quantity in (adding or {}).items():
        after[key] = after.get(key, 0) + quantity
    slots = _slots_used(after, content)
    if slots > content.world.loot.bag_slots and slots > _slots_used(bag, content):
        raise Refusal("bag_full")
    return {key: quantity for key, quantity in after.items() if quantity}


def _slots_used(bag: Bag, content: Content) -> int:
    items = content.items
    return sum(-(-quantity // items[key].stack) for key, quantity in bag.items() if key in items)
