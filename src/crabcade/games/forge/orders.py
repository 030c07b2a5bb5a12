"""Turns what a player asks for into a priced purchase."""

from crabcade.games.errors import Refusal
from crabcade.games.forge.messages import Buy, BuyUpgrade
from crabcade.games.forge.progress import Lot
from crabcade.games.forge.smithy import Purchase, Smithy


def lot_count(smithy: Smithy, workshop: str, lot: Lot) -> int:
    size = smithy.tables.rules.lot_size
    match lot:
        case "one":
            return 1
        case "ten":
            return size
        case "nextTen":
            return size - smithy.owned(workshop) % size
        case "max":
            return max(1, smithy.most_affordable(workshop, smithy.progress.ingots))


def price_order(order: Buy | BuyUpgrade, smithy: Smithy) -> Purchase:
    if order.workshop not in smithy.revealed():
        raise Refusal("not_on_sale")
    if isinstance(order, Buy):
        return smithy.quote(order.workshop, lot_count(smithy, order.workshop, order.lot))
    purchase = smithy.quote_upgrade(order.workshop)
    if purchase is None or order.level != smithy.level(order.workshop) + 1:
        raise Refusal("not_on_sale")
    return purchase
