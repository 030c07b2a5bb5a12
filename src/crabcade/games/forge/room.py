"""One player's room: carries their intents to the smithy, and decides when to save."""

from functools import partial

from crabcade.games.contract import Context, Player, Room, Stored
from crabcade.games.effects import Effect, Effects, PlayerId, SavePlayer, Score, tell
from crabcade.games.errors import Refusal
from crabcade.games.forge import messages
from crabcade.games.forge.achievements import award_achievements, next_goal
from crabcade.games.forge.amounts import ZERO, log10, rounded_down
from crabcade.games.forge.automation import Automation
from crabcade.games.forge.messages import Intent, View
from crabcade.games.forge.notation import short_notation
from crabcade.games.forge.orders import price_order
from crabcade.games.forge.progress import decode_progress, new_progress
from crabcade.games.forge.schema import Tables
from crabcade.games.forge.smithy import Smithy
from crabcade.games.forge.strikes import StrikeLimit
from crabcade.games.forge.views import purse_of, view_of

BOARD = "forge"
SLOT = "main"

# Plain income follows from the last save's time, so an idle room seldom needs to write. After a
# crash the time since then earns as time away, which costs under 5 s of income.
_IDLE_SAVE_MS = 15_000
_IDLE_SCORE_MS = 60_000


class ForgeRoom(Room[Tables, Intent]):
    _player: PlayerId
    _smithy: Smithy
    _automation: Automation

    def __init__(self, context: Context[Tables]) -> None:
        self._tables = context.tables
        self._solo = context.solo
        self._strike_limit = StrikeLimit()
        self._seated = self._present = False
        self._unsaved = False
        self._news_since_ms: int | None = None
        self._scored = ZERO
        self._scored_ms = self._saved_ms = 0

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        if not self._seated:
            saved = stored.saves.get(SLOT)
            progress = new_progress(now_ms) if saved is None else decode_progress(saved)
            self._player, self._smithy = player.id, Smithy(self._tables, progress)
            self._seated = True
        elif self._present:
            self._automation.advance(now_ms)
        absence = self._smithy.come_back(now_ms)
        self._automation, self._present = Automation(self._smithy), True
        if not self._smithy.progress.lifetime:
            return ()
        notes = self._award()
        if absence and absence.ingots:
            ingots = rounded_down(absence.ingots)
            note = messages.WelcomeBack(absence.away_ms, absence.paid_ms, ingots)
            notes.insert(0, tell(self._player, note))
        return [*self._save(), *notes]

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        if not self._present:
            return ()
        self._automation.advance(now_ms)
        self._present = False
        return [*self._save(), *self._score(now_ms)]

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        effects = self.drop(player, now_ms)
        self._seated = False
        return effects

    def view(self, player: PlayerId, now_ms: int) -> View:
        return view_of(self._smithy)

    def act(self, player: PlayerId, intent: Intent, now_ms: int) -> Effects:
        self._catch_up(now_ms)
        match intent:
            case messages.Strike(count):
                return self._strike(count, now_ms)
            case messages.Look():
                return [*self._report_news(), self._answer()]
            case messages.ChooseLot(lot):
                self._smithy.progress.lot, self._unsaved = lot, True
                return [*self._report_news(), self._answer()]
            case messages.Reforge():
                reforged = messages.Reforged(rounded_down(self._smithy.reforge()))
                return [*self._score(now_ms), tell(player, reforged), *self._confirm()]
            case messages.Buy() | messages.BuyUpgrade():
                self._buy(intent)
            case messages.Learn(node):
                self._smithy.learn(node)
            case messages.Automate():
                self._automate(intent)
        return self._confirm()

    def due_ms(self) -> int | None:
        if not self._present:
            return None
        return self._automation.due_ms if self._news_since_ms is None else self._news_since_ms

    def advance(self, now_ms: int) -> Effects:
        if not self._present:
            return ()
        self._catch_up(now_ms)
        return self._report_news()

    def checkpoint(self, now_ms: int) -> Effects:
        if not self._present:
            return ()
        self._catch_up(now_ms)
        stale = self._smithy.rate and (self._solo or now_ms - self._saved_ms >= _IDLE_SAVE_MS)
        if not (stale or self._unsaved):
            return ()
        score_due = now_ms - self._scored_ms >= _IDLE_SCORE_MS
        return [*self._save(), *(self._score(now_ms) if score_due else ())]

    def update_tables(self, tables: Tables, now_ms: int) -> Effects:
        self._tables = tables
        if self._present:
            self._catch_up(now_ms)
        if self._seated:
            self._smithy = Smithy(tables, self._smithy.progress)
            self._automation = Automation(self._smithy)
        return ()

    def _catch_up(self, now_ms: int) -> None:
        """What this finds is only noted: the caller may yet refuse, or be unable to tell."""
        if self._automation.advance(now_ms):
            self._news_since_ms, self._unsaved = now_ms, True
        goal = next_goal(self._smithy, "lifetime")
        if goal is not None and self._smithy.progress.lifetime >= goal:
            self._news_since_ms = now_ms

    def _report_news(self) -> list[Effect]:
        awards = self._award()
        if self._news_since_ms is None and not awards:
            return []
        self._news_since_ms = None
        return [*self._save(), tell(self._player, messages.Changed(view_of(self._smithy))), *awards]

    def _strike(self, count: int, now_ms: int) -> Effects:
        news = self._report_news()
        accepted = self._strike_limit.admit(count, self._tables.rules.strike.per_second, now_ms)
        if accepted:
            self._smithy.strike(accepted)
            self._automation.replan()
            self._unsaved = True
        struck = messages.Struck(count, accepted, purse_of(self._smithy))
        return [*news, tell(self._player, struck), *self._report_news()]

    def _buy(self, order: messages.Buy | messages.BuyUpgrade) -> None:
        smithy = self._smithy
        if isinstance(order, messages.BuyUpgrade) and order.level <= smithy.level(order.workshop):
            return
        self._automation.give_way(partial(price_order, order))
        smithy.buy(price_order(order, smithy))

    def _automate(self, intent: messages.Automate) -> None:
        progress = self._smithy.progress
        if intent.helper not in self._smithy.perks.helpers:
            raise Refusal("no_such_helper")
        others = [helper for helper in progress.resting if helper != intent.helper]
        progress.resting = others if intent.working else [*others, intent.helper]

    def _confirm(self) -> list[Effect]:
        self._automation.restart()
        self._news_since_ms = None
        awards = self._award()
        return [*self._save(), self._answer(), *awards]

    def _answer(self) -> Effect:
        return tell(self._player, messages.Answered(view_of(self._smithy)))

    def _award(self) -> list[Effect]:
        ranks = award_achievements(self._smithy)
        return [tell(self._player, messages.Achieved(ranks))] if ranks else []

    def _save(self) -> list[Effect]:
        """A player who has only looked in has no save, so signing in asks them no question."""
        progress = self._smithy.progress
        self._unsaved, self._saved_ms = False, progress.at_ms
        return [SavePlayer(self._player, progress.encode(), SLOT)] if progress.lifetime else []

    def _score(self, now_ms: int) -> list[Effect]:
        lifetime = self._smithy.progress.lifetime
        if lifetime <= self._scored:
            return []
        self._scored, self._scored_ms = lifetime, now_ms
        return [Score(BOARD, self._player, log10(lifetime), now_ms, label=short_notation(lifetime))]
