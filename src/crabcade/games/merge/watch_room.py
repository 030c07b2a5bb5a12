"""The room in which one player watches replays. They are played here, as the page has no rules."""

from functools import partial

from crabcade.games.contract import Player, Room, Stored
from crabcade.games.effects import Effects, Fetch, PlayerId, tell
from crabcade.games.errors import Refusal
from crabcade.games.merge.messages import (
    Intent,
    Pause,
    ReplayEnded,
    ReplayMissing,
    Restart,
    SetSpeed,
    Speed,
    Watch,
    WatchView,
)
from crabcade.games.merge.replay import Playback, Replay, unplayable
from crabcade.games.merge.schema import MergeTables
from crabcade.games.merge.stream import Pace, Stream
from crabcade.games.saves import UnreadableSave, decode_saved


class _Screening:
    def __init__(self, replay: Replay, player: PlayerId) -> None:
        self.replay = replay
        self.playback = Playback.of(replay)
        self.stream = Stream(self.playback.match, player)


class WatchRoom(Room[MergeTables, Intent]):
    seat_grace_ms = 5_000

    def __init__(self) -> None:
        self._player = 0
        self._wanted = ""
        self._screening: _Screening | None = None
        self._pace = Pace()
        self._speed: Speed = 1
        self._is_paused = False

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        self._player = player.id
        return ()

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        self._is_paused = True
        return ()

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        return ()

    def act(self, player: PlayerId, intent: Intent, now_ms: int) -> Effects:
        if self.due_ms() is None:
            self._pace.start(now_ms)
        match intent:
            case Watch(archive):
                self._wanted = archive
                return [Fetch(archive, partial(self._open, archive))]
            case Restart() if self._screening:
                return self._screen(self._screening.replay, now_ms)
            case Pause(paused):
                self._is_paused = paused
            case SetSpeed(speed):
                self._speed = speed
            case _:
                raise Refusal("wrong_room")
        return ()

    def view(self, player: PlayerId, now_ms: int) -> WatchView:
        if self._screening is None:
            return WatchView(None, 0, self._speed, self._is_paused)
        scene, frames = self._screening.stream.scene(), self._screening.replay.frames
        return WatchView(scene, frames, self._speed, self._is_paused)

    def due_ms(self) -> int | None:
        if self._is_paused or self._screening is None or self._screening.playback.is_finished:
            return None
        return self._pace.due_ms

    def advance(self, now_ms: int) -> Effects:
        if self._screening is None:
            return ()
        playback = self._screening.playback
        events = playback.run(self._pace.take(now_ms) * self._speed, recording=True)
        effects = self._screening.stream.report(events)
        if playback.is_finished:
            effects.append(tell(self._player, ReplayEnded(playback.match.progress.frame)))
        return effects

    def _open(self, archive: str, data: bytes | None, now_ms: int) -> Effects:
        if archive != self._wanted:
            return ()
        try:
            replay = data and decode_saved(data, Replay)
        except UnreadableSave:
            replay = None
        if not replay or unplayable(replay):
            return [tell(self._player, ReplayMissing())]
        return self._screen(replay, now_ms)

    def _screen(self, replay: Replay, now_ms: int) -> Effects:
        self._screening, self._is_paused = _Screening(replay, self._player), False
        self._pace.start(now_ms)
        return [tell(self._player, self.view(self._player, now_ms))]
