"""Which purchase pays for itself soonest. Automation and the simulated players both ask."""

from collections.abc import Collection, Iterator
from decimal import Decimal

from crabcade.games.forge.amounts import ZERO, add, amount, divide, multiply, subtract
from crabcade.games.forge.schema import Helper
from crabcade.games.forge.smithy import Purchase, Smithy


def best_purchase(smithy: Smithy, kinds: Collection[Helper], rate: Decimal) -> Purchase | None:
    """The least time to save up, at `rate` a second, and then to earn the price back."""
    ingots = smithy.progress.ingots
    best, best_seconds = None, ZERO
    for purchase, gain in _candidates(smithy, kinds):
        seconds = divide(purchase.cost, gain)
        if purchase.cost > ingots:
            if not rate:
                continue
            seconds = add(seconds, divide(subtract(purchase.cost, ingots), rate))
        if best is None or seconds < best_seconds:
            best, best_seconds = purchase, seconds
    return best


def in_bulk(smithy: Smithy, purchase: Purchase) -> Purchase:
    """A workshop that has become small change is bought by the handful."""
    budget = multiply(smithy.progress.ingots, amount(smithy.tables.rules.automation.bulk_share))
    if purchase.upgrade or budget <= purchase.cost:
        return purchase
    return smithy.quote(purchase.workshop, smithy.most_affordable(purchase.workshop, budget))


def _candidates(smithy: Smithy, kinds: Collection[Helper]) -> Iterator[tuple[Purchase, Decimal]]:
    """Each purchase on offer, and what it would add to the output."""
    for key in smithy.revealed():
        if "workshops" in kinds:
            yield smithy.quote(key, 1), smithy.rate_of(key)
        if "upgrades" in kinds and (purchase := smithy.quote_upgrade(key)):
            extra = smithy.tables.upgrades[smithy.level(key)].output - 1
            if extra:
                yield purchase, multiply(smithy.rate_of(key, smithy.owned(key)), amount(extra))
