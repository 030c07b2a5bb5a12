"""Which purchase pays for itself soonest. Automation and the simulated players both ask."""

from collections.abc import Collection
from decimal import Decimal
from typing import NamedTuple

from crabcade.games.forge.amounts import ZERO, add, amount, divide, multiply, subtract
from crabcade.games.forge.schema import Helper
from crabcade.games.forge.smithy import Purchase, Smithy


class _Option(NamedTuple):
    kind: Helper
    purchase: Purchase
    payback_seconds: Decimal


class Adviser:
    """Keeps each workshop's options until that workshop changes, as most purchases touch one."""

    def __init__(self, smithy: Smithy) -> None:
        self._smithy = smithy
        self._options: dict[str, tuple[object, list[_Option]]] = {}

    def best_purchase(self, kinds: Collection[Helper], rate: Decimal) -> Purchase | None:
        """The least time to save up, at `rate` a second, and then to earn the price back."""
        ingots = self._smithy.progress.ingots
        best, best_seconds = None, ZERO
        for workshop in self._smithy.revealed():
            for kind, purchase, seconds in self._options_for(workshop):
                if kind not in kinds or (best and seconds >= best_seconds):
                    continue
                if purchase.cost > ingots:
                    if not rate:
                        continue
                    seconds = add(seconds, divide(subtract(purchase.cost, ingots), rate))
                if best is None or seconds < best_seconds:
                    best, best_seconds = purchase, seconds
        return best

    def _options_for(self, workshop: str) -> list[_Option]:
        smithy = self._smithy
        state = (smithy.owned(workshop), smithy.level(workshop), smithy.multiplier, smithy.perks)
        known = self._options.get(workshop)
        if known is None or known[0] != state:
            known = self._options[workshop] = state, _weigh_options(smithy, workshop)
        return known[1]


def in_bulk(smithy: Smithy, purchase: Purchase) -> Purchase:
    """A workshop that has become small change is bought by the handful."""
    budget = multiply(smithy.progress.ingots, amount(smithy.tables.rules.automation.bulk_share))
    if purchase.upgrade or budget <= purchase.cost:
        return purchase
    return smithy.quote(purchase.workshop, smithy.most_affordable(purchase.workshop, budget))


def _weigh_options(smithy: Smithy, workshop: str) -> list[_Option]:
    rules = smithy.tables.rules
    count = rules.lot_size if smithy.owned(workshop) >= rules.automation.lots_from else 1
    more = smithy.quote(workshop, count)
    options = [_Option("workshops", more, divide(more.cost, smithy.rate_of(workshop, count)))]
    upgrade, purchase = smithy.next_upgrade(workshop), smithy.quote_upgrade(workshop)
    if upgrade and purchase and upgrade.output > 1:
        output = smithy.rate_of(workshop, smithy.owned(workshop))
        gain = multiply(output, amount(upgrade.output - 1))
        options.append(_Option("upgrades", purchase, divide(purchase.cost, gain)))
    return options
