"""The rules of one player's smithy. Each method either refuses or makes its whole change."""

from dataclasses import dataclass
from decimal import Decimal

from crabcade.games.errors import Refusal
from crabcade.games.forge.amounts import (
    ZERO,
    add,
    amount,
    income,
    multiply,
    multiply_exactly,
    subtract,
)
from crabcade.games.forge.embers import ember_multiplier, embers_for
from crabcade.games.forge.legacy import perks_of
from crabcade.games.forge.prices import most_affordable, upgrade_cost, workshop_cost
from crabcade.games.forge.progress import Progress
from crabcade.games.forge.schema import Tables, Upgrade

HOUR_MS = 3_600_000


@dataclass(frozen=True, slots=True)
class Purchase:
    """So many of a workshop, or its next upgrade."""

    workshop: str
    count: int
    cost: Decimal
    upgrade: bool = False


@dataclass(frozen=True, slots=True)
class Absence:
    away_ms: int
    paid_ms: int
    ingots: Decimal


class Smithy:
    def __init__(self, tables: Tables, progress: Progress) -> None:
        self.tables = tables
        self.progress = progress
        self._count_everything()

    def owned(self, workshop: str) -> int:
        return self.progress.owned.get(workshop, 0)

    def level(self, workshop: str) -> int:
        return self.progress.upgrades.get(workshop, 0)

    def rate_of(self, workshop: str, count: int = 1) -> Decimal:
        return multiply(multiply(self._base_rates[workshop], count), self.multiplier)

    def revealed(self) -> list[str]:
        """Buying a workshop for the first time reveals the next. A legacy node reveals its own."""
        keys, open_to_view = [], True
        for key in self.perks.rates:
            known = key in self.progress.discovered
            if open_to_view or known or key in self.perks.granted:
                keys.append(key)
            open_to_view = known
        return keys

    def most_affordable(self, workshop: str, ingots: Decimal) -> int:
        row, growth = self.tables.workshops[workshop], self.tables.rules.price_growth
        return most_affordable(row, self.owned(workshop), ingots, growth)

    def quote(self, workshop: str, count: int) -> Purchase:
        row, growth = self.tables.workshops[workshop], self.tables.rules.price_growth
        return Purchase(workshop, count, workshop_cost(row, self.owned(workshop), count, growth))

    def next_upgrade(self, workshop: str) -> Upgrade | None:
        level = self.level(workshop)
        return self.tables.upgrades[level] if level < len(self.tables.upgrades) else None

    def quote_upgrade(self, workshop: str) -> Purchase | None:
        """None until enough of the workshop are owned, and after its last upgrade."""
        upgrade = self.next_upgrade(workshop)
        if upgrade is None or self.owned(workshop) < upgrade.owned:
            return None
        cost = upgrade_cost(self.tables.workshops[workshop], upgrade)
        return Purchase(workshop, 1, cost, upgrade=True)

    def embers_due(self) -> Decimal:
        return embers_for(self.progress.earned, self.tables.rules.embers)

    def embers_held(self) -> Decimal:
        return subtract(self.progress.embers, self.progress.embers_spent)

    def can_learn(self, key: str) -> bool:
        node, owned = self.tables.legacy.get(key), self.progress.legacy
        if node is None or key in owned or (node.after is not None and node.after not in owned):
            return False
        return amount(node.embers) <= self.embers_held()

    def work_until(self, now_ms: int) -> None:
        """Earn in full. If the clock was set back, nothing is lost and work goes on from there."""
        elapsed_ms = max(0, now_ms - self.progress.at_ms)
        self._earn(income(self.rate, elapsed_ms))
        self.progress.at_ms = now_ms
        self.progress.statistics.played_ms += elapsed_ms
        self.progress.statistics.run_ms += elapsed_ms

    def come_back(self, now_ms: int) -> Absence | None:
        """Earn for the time since the player left. A moment's gap is no absence."""
        rules, statistics = self.tables.rules.away, self.progress.statistics
        away_ms = now_ms - self.progress.at_ms
        if away_ms < rules.min_seconds * 1000:
            self.work_until(now_ms)
            return None
        paid_ms = min(away_ms, round(rules.max_hours * HOUR_MS))
        ingots = income(multiply(self.rate, amount(rules.share)), paid_ms)
        self._earn(ingots)
        self.progress.at_ms = now_ms
        statistics.while_away = add(statistics.while_away, ingots)
        return Absence(away_ms, paid_ms, ingots)

    def strike(self, count: int) -> None:
        ingots, statistics = multiply_exactly(self.strike_value, count), self.progress.statistics
        self._earn(ingots)
        statistics.strikes += count
        statistics.by_hand = add(statistics.by_hand, ingots)

    def buy(self, purchase: Purchase) -> None:
        """`purchase` must have been quoted since the last change."""
        if purchase.cost > self.progress.ingots:
            raise Refusal("too_few_ingots")
        self.progress.ingots = subtract(self.progress.ingots, purchase.cost)
        if purchase.workshop not in self.progress.discovered:
            self.progress.discovered.append(purchase.workshop)
        self._stock(purchase, purchase.count)

    def take_back(self, purchase: Purchase) -> None:
        """Undo the latest purchase, at its full price."""
        self.progress.ingots = add(self.progress.ingots, purchase.cost)
        self._stock(purchase, -purchase.count)

    def reforge(self) -> Decimal:
        """Returns the embers gained."""
        progress, gained = self.progress, self.embers_due()
        if not gained:
            raise Refusal("no_embers_yet")
        progress.embers = add(progress.embers, gained)
        progress.ingots = progress.earned = ZERO
        progress.owned.clear()
        if not self.perks.keeps_upgrades:
            progress.upgrades.clear()
        progress.statistics.reforges += 1
        progress.statistics.run_ms = 0
        self._count_everything()
        return gained

    def learn(self, key: str) -> None:
        if not self.can_learn(key):
            raise Refusal("cannot_learn")
        price = amount(self.tables.legacy[key].embers)
        self.progress.embers_spent = add(self.progress.embers_spent, price)
        self.progress.legacy.append(key)
        self._count_everything()

    def _earn(self, ingots: Decimal) -> None:
        progress = self.progress
        progress.ingots = add(progress.ingots, ingots)
        progress.earned = add(progress.earned, ingots)
        progress.lifetime = add(progress.lifetime, ingots)

    def _stock(self, purchase: Purchase, change: int) -> None:
        key = purchase.workshop
        if purchase.upgrade:
            self.progress.upgrades[key] = self.level(key) + change
            self._base_rates[key] = self._base_rate(key)
        else:
            self.progress.owned[key] = self.owned(key) + change
        self._count_output()

    def _base_rate(self, workshop: str) -> Decimal:
        rate = self.perks.rates[workshop]
        for upgrade in self.tables.upgrades[: self.level(workshop)]:
            rate = multiply(rate, amount(upgrade.output))
        return rate

    def _count_everything(self) -> None:
        self.perks = perks_of(self.progress.legacy, self.tables)
        self.multiplier = ember_multiplier(self.progress.embers, self.tables.rules.embers)
        self._base_rates = {key: self._base_rate(key) for key in self.perks.rates}
        self._count_output()

    def _count_output(self) -> None:
        base_output = ZERO
        for key, rate in self._base_rates.items():
            base_output = add(base_output, multiply(rate, self.owned(key)))
        rules, statistics = self.tables.rules.strike, self.progress.statistics
        base_strike = max(amount(rules.minimum), multiply(base_output, amount(rules.output_share)))
        self.rate = multiply(base_output, self.multiplier)
        self.strike_value = multiply(base_strike, self.multiplier)
        statistics.best_rate = max(statistics.best_rate, self.rate)
