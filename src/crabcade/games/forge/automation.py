"""The helpers that buy for a player who is present."""

from collections.abc import Callable
from copy import deepcopy

from crabcade.games.errors import Refusal
from crabcade.games.forge.amounts import ms_to_earn, subtract
from crabcade.games.forge.payback import Adviser, in_bulk
from crabcade.games.forge.smithy import HOUR_MS, Purchase, Smithy

_HORIZON_MS = 24 * 365 * HOUR_MS


class Automation:
    """Plans one purchase ahead, and makes it at its own moment however late `advance` is called."""

    def __init__(self, smithy: Smithy) -> None:
        self._smithy = smithy
        self._adviser = Adviser(smithy)
        self._plan: tuple[int, Purchase] | None = None
        self._recent: list[tuple[int, Purchase]] = []
        self.restart()

    @property
    def due_ms(self) -> int | None:
        return self._plan[0] if self._plan else None

    def restart(self) -> None:
        """The player has changed something, and gets a pause before the helpers act on it."""
        self._recent.clear()
        self._pause()
        self.replan()

    def replan(self) -> None:
        smithy, progress = self._smithy, self._smithy.progress
        self._plan = None
        working = [helper for helper in smithy.perks.helpers if helper not in progress.resting]
        if working and (purchase := self._adviser.best_purchase(working, smithy.rate)):
            shortfall = subtract(purchase.cost, progress.ingots)
            wait_ms = ms_to_earn(shortfall, smithy.rate, _HORIZON_MS)
            if wait_ms is not None:
                self._plan = max(progress.at_ms + wait_ms, self._paused_until_ms), purchase

    def advance(self, now_ms: int) -> list[Purchase]:
        """Bring the smithy up to this time. Returns what was bought on the way."""
        bought = []
        while self._plan and self._plan[0] <= now_ms:
            at_ms, planned = self._plan
            self._smithy.work_until(at_ms)
            purchase = in_bulk(self._smithy, planned)
            self._smithy.buy(purchase)
            bought.append(purchase)
            self._recent = [*self._still_recent(), (at_ms, purchase)]
            self._pause()
            self.replan()
        self._smithy.work_until(now_ms)
        return bought

    def give_way(self, order: Callable[[Smithy], Purchase]) -> None:
        """The player's order comes first: undo as few recent purchases as make it affordable.

        A helper may spend the ingots while the press of a lit button is still on its way.
        """
        recent = [purchase for _, purchase in reversed(self._still_recent())]
        if not recent:
            return
        trial = Smithy(self._smithy.tables, deepcopy(self._smithy.progress))
        undone: list[Purchase] = []
        while order(trial).cost > trial.progress.ingots:
            if not recent:
                raise Refusal("too_few_ingots")
            undone.append(recent.pop(0))
            trial.take_back(undone[-1])
        for purchase in undone:
            self._smithy.take_back(purchase)

    def _pause(self) -> None:
        self._paused_until_ms = self._smithy.progress.at_ms + self._smithy.perks.pause_ms

    def _still_recent(self) -> list[tuple[int, Purchase]]:
        window_ms = self._smithy.tables.rules.automation.take_back_seconds * 1000
        since_ms = self._smithy.progress.at_ms - window_ms
        return [entry for entry in self._recent if entry[0] >= since_ms]
