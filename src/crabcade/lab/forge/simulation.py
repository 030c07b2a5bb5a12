"""Plays the real rules on a simulated clock, leaping from one purchase to the next.

A player strikes steadily, buys by best payback, reforges when that would at least double their
embers, and then learns every legacy node they can, cheapest first.
"""

from collections.abc import Callable
from decimal import Decimal

from crabcade.games.forge.amounts import ONE, add, ms_to_earn, multiply, subtract
from crabcade.games.forge.automation import Automation
from crabcade.games.forge.embers import earnings_for
from crabcade.games.forge.payback import Adviser, in_bulk
from crabcade.games.forge.progress import new_progress
from crabcade.games.forge.schema import Tables
from crabcade.games.forge.smithy import HOUR_MS, Smithy
from crabcade.lab.forge.players import (
    HABITS,
    MS_PER_PURCHASE,
    SHORTEST_RUN_MS,
    STRIKES_PER_SECOND,
    PlayerKind,
)
from crabcade.lab.forge.report import Logbook, Report


def simulate(
    tables: Tables,
    kind: PlayerKind,
    hours: float,
    on_progress: Callable[[float], None] = lambda hours: None,
) -> tuple[Report, Logbook]:
    """`on_progress` is told the hours that each step took."""
    habit, end_ms = HABITS[kind], round(hours * HOUR_MS)
    session = _Session(tables)
    visit_start_ms = 0
    while visit_start_ms < end_ms:
        visit_end_ms = int(min(visit_start_ms + habit.visit_ms, end_ms))
        while (before_ms := session.now_ms) < visit_end_ms:
            session.step(visit_end_ms)
            on_progress((session.now_ms - before_ms) / HOUR_MS)
        visit_start_ms = int(min(visit_start_ms + habit.period_ms, end_ms))
        session.come_back(visit_start_ms)
        on_progress((visit_start_ms - visit_end_ms) / HOUR_MS)
    return session.logbook.report(kind, hours, session.smithy), session.logbook


class _Session:
    def __init__(self, tables: Tables) -> None:
        self.smithy = Smithy(tables, new_progress(0))
        self.logbook = Logbook()
        self._adviser = Adviser(self.smithy)
        self._automation = Automation(self.smithy)
        self._strikes_per_second = min(STRIKES_PER_SECOND, tables.rules.strike.per_second)
        self._run_start_ms = 0
        self._reforge_at = earnings_for(ONE, tables.rules.embers)

    @property
    def now_ms(self) -> int:
        return self.smithy.progress.at_ms

    def come_back(self, now_ms: int) -> None:
        self.smithy.come_back(now_ms)
        self._automation.restart()
        self.logbook.observe(self.smithy)

    def step(self, until_ms: int) -> None:
        smithy, progress = self.smithy, self.smithy.progress
        rate = add(smithy.rate, multiply(smithy.strike_value, self._strikes_per_second))
        left_ms = until_ms - self.now_ms
        reforge_in_ms = max(
            self._wait_ms(subtract(self._reforge_at, progress.earned), rate, left_ms),
            self._run_start_ms + SHORTEST_RUN_MS - self.now_ms,
        )
        if reforge_in_ms <= 0:
            self._reforge()
            return
        wanted = self._adviser.best_purchase(("workshops", "upgrades"), rate)
        assert wanted is not None, "the first workshop is always on sale"
        if wanted.cost <= progress.ingots:
            smithy.buy(in_bulk(smithy, wanted))
            self._automation.restart()
            self.logbook.note_purchase(self.now_ms)
            wait_ms = MS_PER_PURCHASE
        else:
            wait_ms = self._wait_ms(subtract(wanted.cost, progress.ingots), rate, left_ms)
        self._play(min(wait_ms, reforge_in_ms, left_ms))

    def _play(self, duration_ms: int) -> None:
        start_ms = self.now_ms
        end_ms = min(start_ms + duration_ms, self._automation.due_ms or start_ms + duration_ms)
        self._automation.advance(end_ms)
        self.smithy.strike(self._strikes_by(end_ms) - self._strikes_by(start_ms))
        self._automation.replan()
        self.logbook.observe(self.smithy)

    def _reforge(self) -> None:
        smithy = self.smithy
        smithy.reforge()
        for key in sorted(smithy.tables.legacy, key=lambda key: smithy.tables.legacy[key].embers):
            if smithy.can_learn(key):
                smithy.learn(key)
        self._automation.restart()
        self._run_start_ms = self.now_ms
        self._reforge_at = earnings_for(smithy.progress.embers, smithy.tables.rules.embers)
        self.logbook.note_reforge(self.now_ms)

    def _strikes_by(self, time_ms: int) -> int:
        return time_ms * self._strikes_per_second // 1000

    def _wait_ms(self, wanted: Decimal, rate: Decimal, limit_ms: int) -> int:
        wait_ms = ms_to_earn(wanted, rate, limit_ms)
        if wait_ms is None:
            return limit_ms
        # Strikes come in lumps, so a shorter wait might bring in nothing.
        return wait_ms and max(wait_ms, 1000 // self._strikes_per_second)
