"""The room in which one player plays."""

from dataclasses import replace

from crabcade.games.contract import Context, Player, Room, Stored
from crabcade.games.effects import Effect, Effects, PlayerId, tell
from crabcade.games.errors import Refusal
from crabcade.games.merge.attempt import Attempt
from crabcade.games.merge.career import Career
from crabcade.games.merge.messages import (
    Claw,
    Drop,
    Finished,
    Intent,
    Mode,
    Pause,
    PlayView,
    Restart,
)
from crabcade.games.merge.moves import ClawMove, DropMove, Move
from crabcade.games.merge.schema import MergeTables
from crabcade.games.merge.stream import Pace, Stream

EARLY_DROP_FRAMES = 12
"""The network can bring two drops closer together than they were made, by up to this much."""


class PlayRoom(Room[MergeTables, Intent]):
    """The game's clock stands still while it is paused, unattended or at rest."""

    _career: Career
    _attempt: Attempt
    _stream: Stream

    def __init__(self, mode: Mode, context: Context[MergeTables]) -> None:
        self._mode: Mode = mode
        self._context = context
        self._pace = Pace()
        self._is_loaded = False
        self._is_paused = True
        self._result: Finished | None = None

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        self._career = Career(player.id, self._mode, stored, self._context)
        if not self._is_loaded:
            resumed = Attempt.resume(player.id, self._mode, stored.saves)
            self._take_up(resumed or self._career.begin(now_ms))
            self._is_loaded = True
        elif not self._attempt.moves:
            # Seeds may have been issued, or the day may have turned, since this one was begun.
            self._take_up(self._career.begin(now_ms))
        self._is_paused = not self._attempt.match.is_at_rest
        if self._result is None and self._attempt.match.progress.is_over:
            return self._finish(now_ms)
        if self._career.has_expired(self._attempt, now_ms):
            return self._start_over(now_ms)
        return ()

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        self._is_paused = True
        return self.checkpoint(now_ms)

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        return ()

    def act(self, player: PlayerId, intent: Intent, now_ms: int) -> Effects:
        if self.due_ms() is None:
            self._pace.start(now_ms)
        match intent:
            case Pause(paused):
                self._is_paused = paused
                return ()
            case Restart():
                return [*self._start_over(now_ms), tell(player, self.view(player, now_ms))]
            case Drop() | Claw():
                return self._move(intent, now_ms)
        raise Refusal("wrong_room")

    def view(self, player: PlayerId, now_ms: int) -> PlayView:
        was_ranked = self._result is not None and self._result.board is not None
        return PlayView(
            scene=self._stream.scene(),
            mode=self._mode,
            ranked=was_ranked or self._career.is_ranked(self._attempt),
            paused=self._is_paused,
            best=self._career.best(self._attempt),
            collection=self._career.profile.collection,
            result=self._result,
        )

    def due_ms(self) -> int | None:
        if self._is_paused or self._result or self._attempt.match.is_at_rest:
            return None
        return self._pace.due_ms

    def advance(self, now_ms: int) -> Effects:
        return self._run(self._pace.take(now_ms), now_ms)

    def checkpoint(self, now_ms: int) -> Effects:
        return self._attempt.checkpoint() if self._is_loaded and self._result is None else ()

    def update_tables(self, tables: MergeTables, now_ms: int) -> Effects:
        self._context = replace(self._context, tables=tables)
        if not self._is_loaded:
            return ()
        self._career.rules = tables.rules
        if not self._attempt.moves:
            self._take_up(self._career.begin(now_ms))
        return ()

    def _move(self, intent: Drop | Claw, now_ms: int) -> Effects:
        progress = self._attempt.match.progress
        if self._result:
            raise Refusal("game_over")
        if self._career.has_expired(self._attempt, now_ms):
            return self._expire(now_ms)
        if isinstance(intent, Claw):
            return self._play(ClawMove(progress.frame, intent.crab), now_ms)
        early = max(progress.ready_frame - progress.frame, 0)
        if early > EARLY_DROP_FRAMES or self._pace.is_in_debt(now_ms, EARLY_DROP_FRAMES - early):
            raise Refusal("too_soon")
        self._pace.borrow(early)
        effects = self._run(early, now_ms)
        if self._result is None:
            effects += self._play(DropMove(progress.frame, intent.x, intent.head_start), now_ms)
        return effects

    def _play(self, move: Move, now_ms: int) -> list[Effect]:
        event, writes = self._attempt.play(move)
        self._is_paused = False
        effects = [*writes, *self._career.spend_seed(self._attempt), *self._stream.report([event])]
        return effects + self._career.discover([event]) + self._finish_if_over(now_ms)

    def _run(self, frames: int, now_ms: int) -> list[Effect]:
        merges = self._attempt.match.run(frames, recording=True)
        effects = self._stream.report(merges)
        if merges:
            effects += self._career.discover(merges)
        return effects + self._finish_if_over(now_ms)

    def _finish_if_over(self, now_ms: int) -> list[Effect]:
        return self._finish(now_ms) if self._attempt.match.progress.is_over else []

    def _finish(self, now_ms: int) -> list[Effect]:
        self._result, writes = self._career.finish(self._attempt, now_ms)
        return [*writes, tell(self._career.player, self._result)]

    def _expire(self, now_ms: int) -> list[Effect]:
        if self._attempt.moves:
            return self._finish(now_ms)
        player = self._career.player
        return [*self._start_over(now_ms), tell(player, self.view(player, now_ms))]

    def _start_over(self, now_ms: int) -> list[Effect]:
        writes: list[Effect] = []
        if self._attempt.moves and self._result is None:
            _, writes = self._career.finish(self._attempt, now_ms)
        self._take_up(self._career.begin(now_ms))
        return writes

    def _take_up(self, attempt: Attempt) -> None:
        self._attempt, self._stream = attempt, Stream(attempt.match, attempt.player)
        self._result, self._is_paused = None, False
