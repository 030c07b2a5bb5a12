"""One player's run of games in one mode: how each begins, and what its end is worth."""

from collections.abc import Sequence

from crabcade.games.contract import Context, Stored
from crabcade.games.effects import Effect, PlayerId, Settle, tell
from crabcade.games.merge.attempt import Attempt, Terms
from crabcade.games.merge.events import BoxEvent, Dropped, Merged
from crabcade.games.merge.messages import Discovered, Finished, Mode
from crabcade.games.merge.profile import Profile
from crabcade.games.merge.replay import edition, record
from crabcade.games.merge.results import DAILY_BOARD, MAIN_BOARD, Result, collect
from crabcade.games.merge.satchel import Satchel
from crabcade.games.merge.schema import RAINBOW, MergeTables
from crabcade.games.tables.ranges import DAY_MS


class Career:
    """`profile` is a copy for display. The stored one changes only through settlements."""

    def __init__(
        self, player: PlayerId, mode: Mode, stored: Stored, context: Context[MergeTables]
    ) -> None:
        self.player = player
        self.mode: Mode = mode
        self.profile = Profile.decode(stored.profile)
        self.rules = context.tables.rules
        self._seeds = context.seeds
        self._satchel = Satchel(player, stored.saves) if context.solo else None

    def begin(self, now_ms: int) -> Attempt:
        issued = self._satchel.unused_seed(edition(self.rules)) if self._satchel else None
        if self.mode == "daily":
            seed = self._seeds.named(f"merge-daily-{now_ms // DAY_MS}")
        else:
            seed = self._seeds.fresh() if issued is None else issued
        terms = Terms(
            id=self._seeds.fresh_id(),
            mode=self.mode,
            seed=seed,
            rules=self.rules,
            started_ms=now_ms,
            ticketed=issued is not None,
        )
        return Attempt(self.player, terms)

    def spend_seed(self, attempt: Attempt) -> list[Effect]:
        """At the first move: until then, a look at the page costs no issued seed."""
        is_due = attempt.terms.ticketed and len(attempt.moves) == 1
        return [self._satchel.use(attempt.terms.seed)] if self._satchel and is_due else []

    def is_ranked(self, attempt: Attempt) -> bool:
        if self._satchel:
            return attempt.terms.ticketed
        return self.mode == "classic" or self.profile.last_daily < _day(attempt)

    def has_expired(self, attempt: Attempt, now_ms: int) -> bool:
        """A daily challenge cannot go on past its day, when its seed becomes public."""
        return self.mode == "daily" and now_ms // DAY_MS > _day(attempt)

    def best(self, attempt: Attempt) -> int:
        return self.profile.best.get(attempt.edition, 0)

    def discover(self, events: Sequence[BoxEvent]) -> list[Effect]:
        effects: list[Effect] = []
        for event in events:
            match event:
                case Merged(level=level):
                    pass
                case Dropped(level=level) if level == RAINBOW:
                    pass
                case _:
                    continue
            if level not in self.profile.collection:
                self.profile.collect([level])
                news = tell(self.player, Discovered(event.frame, level))
                effects += [collect(self.player, level), news]
        return effects

    def finish(self, attempt: Attempt, now_ms: int) -> tuple[Finished, list[Effect]]:
        """End a game as it stands. Returns its result, and the writes that make it so."""
        replay, best = record(attempt.match, attempt.moves), self.best(attempt)
        is_ranked, is_daily = self.is_ranked(attempt), self.mode == "daily"
        is_shared = self._satchel is None and replay.score > 0
        result = Result(
            player=self.player,
            replay=replay,
            at_ms=min(now_ms, (_day(attempt) + 1) * DAY_MS - 1) if is_daily else now_ms,
            board=(DAILY_BOARD if is_daily else MAIN_BOARD) if is_shared and is_ranked else None,
            archive=attempt.terms.id if is_shared else None,
            day=_day(attempt) if is_daily else None,
        )
        writes: list[Effect] = [Settle(attempt.terms.id, [self.player], result.apply)]
        writes += attempt.erase()
        if self._satchel and is_ranked:
            writes += self._satchel.queue(replay)
        self.profile.note_score(attempt.edition, replay.score)
        self.profile.last_daily = max(self.profile.last_daily, result.day or 0)
        finished = Finished(
            frame=replay.frames,
            score=replay.score,
            best=max(best, replay.score),
            is_record=replay.score > best,
            board=result.board,
            edition=attempt.edition,
            archive=None if is_daily else result.archive,
            queued=self._satchel is not None and is_ranked,
        )
        return finished, writes


def _day(attempt: Attempt) -> int:
    return attempt.terms.started_ms // DAY_MS
