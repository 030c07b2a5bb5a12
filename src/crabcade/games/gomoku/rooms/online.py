"""An online table: two seats, their spectators, and one game after another."""

from collections.abc import Collection

from crabcade.games.contract import Context, Player, Room, Stored
from crabcade.games.effects import Effect, Effects, PlayerId, SaveRoom, Settled, Tell, tell
from crabcade.games.errors import Refusal
from crabcade.games.gomoku import events, intents
from crabcade.games.gomoku.match import Result, Side
from crabcade.games.gomoku.payout import open_profiles
from crabcade.games.gomoku.profile import Profile, read_profile
from crabcade.games.gomoku.referee import Referee, earliest
from crabcade.games.gomoku.rooms.attendance import Attendance
from crabcade.games.gomoku.rooms.offers import Offers
from crabcade.games.gomoku.rooms.seating import SavedRoom
from crabcade.games.gomoku.rooms.usher import Usher
from crabcade.games.gomoku.schema import GomokuTables

# An absent player's seat must outlast the forfeit, or the room would unload with no verdict.
_GRACE_MARGIN_MS = 5000


class OnlineRoom(Room[GomokuTables, intents.Intent]):
    def __init__(
        self, code: str, saved: SavedRoom, context: Context[GomokuTables], now_ms: int
    ) -> None:
        self.context = context
        self.tables = context.tables
        self.seat_grace_ms = self.tables.play.forfeit_after_ms + _GRACE_MARGIN_MS
        self._code = code
        self._terms = saved.terms
        self._seating = saved.seating
        self._attendance = Attendance(saved.seating.people(), now_ms)
        self._usher = Usher(saved.terms, saved.seating, self._attendance, context.seeds)
        self._referee = Referee(saved.game, self) if saved.game else None
        self._awaits_mover = self._running is not None
        self._offers = Offers()
        self._profiles: dict[PlayerId, Profile] = {}
        self._next_emote_ms: dict[PlayerId, int] = {}

    @property
    def _running(self) -> Referee | None:
        return self._referee if self._referee and self._referee.is_running else None

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        profile = read_profile(stored.profile)
        takes_seat = not self._running and self._usher.has_seat_for(player.id)
        if not (takes_seat or self._usher.has_room_for(player.id, self.tables.play)):
            raise Refusal("room_full")
        self._profiles[player.id] = profile
        self._attendance.arrive(player)
        self._usher.introduce(self._side(player))
        saves = self._sit(player.id, now_ms) if takes_seat else ()
        return [*saves, *self._resume(now_ms), self._tell_room(now_ms)]

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        self._attendance.depart(player, now_ms)
        self._seating.ready.discard(player)
        return [self._tell_room(now_ms)]

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        self._profiles.pop(player, None)
        self._next_emote_ms.pop(player, None)
        if player not in self._seating.people():
            self._attendance.forget(player)
        is_spent = self._terms.mode == "quick" and not self._running
        return [SaveRoom(None)] if is_spent and not self._profiles else ()

    def view(self, player: PlayerId, now_ms: int) -> events.OnlineView:
        sheet = self._referee.match.sheet(now_ms) if self._referee else None
        return events.OnlineView(player, self._profiles[player], self._state(now_ms), sheet)

    def act(self, player: PlayerId, intent: intents.Intent, now_ms: int) -> Effects:
        match intent:
            case intents.Move():
                return self._move(player, intent, now_ms)
            case intents.Emote():
                return self._emote(player, intent, now_ms)
            case intents.Ready() | intents.Sit() | intents.KeepWaiting():
                effects = self._act_between_games(player, intent, now_ms)
            case intents.Resign():
                effects = self._current().resign(player, intent, now_ms)
            case intents.Undo() | intents.OfferDraw():
                effects = self._offers.ask(self._current(), player, intent, now_ms)
            case intents.Answer():
                effects = self._offers.answer(self._current(), player, intent, now_ms)
            case _:
                raise Refusal("wrong_room")
        return [*effects, self._tell_room(now_ms)]

    def due_ms(self) -> int | None:
        if referee := self._running:
            return earliest(referee.due_ms(), self._forfeit_ms(referee))
        return self._usher.due_ms(self.tables.play)

    def advance(self, now_ms: int) -> Effects:
        referee = self._running
        if referee is None:
            changed = self._usher.advance(self.tables.play, now_ms)
            return [self.save(now_ms), self._tell_room(now_ms)] if changed else ()
        effects = self._judge_absence(referee, now_ms) or referee.advance(now_ms)
        return effects if referee.is_running else [*effects, self._tell_room(now_ms)]

    def excuse(self, stalled_ms: int, now_ms: int) -> Effects:
        self._attendance.excuse(stalled_ms, now_ms)
        referee = self._running
        if referee is None or referee.match.clock is None:
            return ()
        referee.match.clock.excuse(stalled_ms, now_ms)
        return [Tell(self.audience(), events.GameChanged(referee.match.sheet(now_ms)))]

    def update_player(self, player: Player, now_ms: int) -> Effects:
        if player.id in self._attendance.present:
            self._attendance.arrive(player)
        self._usher.introduce(self._side(player))
        return [self._tell_room(now_ms)]

    def update_tables(self, tables: GomokuTables, now_ms: int) -> Effects:
        self.tables = tables
        self.seat_grace_ms = tables.play.forfeit_after_ms + _GRACE_MARGIN_MS
        return ()

    def audience(self) -> Collection[PlayerId]:
        return tuple(self._attendance.present)

    def save(self, now_ms: int) -> Effect:
        sheet = self._referee.match.sheet(now_ms) if self._referee else None
        return SaveRoom(SavedRoom(terms=self._terms, seating=self._seating, game=sheet).encode())

    def on_settled(self, settled: Settled, now_ms: int) -> Effects:
        effects: list[Effect] = []
        for player in settled.profiles.keys() & self._profiles.keys():
            self._profiles[player] = read_profile(settled.profiles[player])
            effects.append(tell(player, events.ProfileChanged(self._profiles[player])))
            if person := self._attendance.present.get(player):
                self._usher.introduce(self._side(person))
        return effects

    def _side(self, player: Player) -> Side:
        if self._terms.mode != "quick":
            return Side.of(player)
        rating = self._profiles[player.id].rating
        return Side.of(player, round(rating.mean if rating else self.tables.play.rating.start))

    def _current(self) -> Referee:
        if self._referee is None:
            raise Refusal("stale_game")
        return self._referee

    def _resume(self, now_ms: int) -> Effects:
        """After a restart the clock waits for the player to move, who may still be reconnecting."""
        referee = self._running
        if not self._awaits_mover or referee is None:
            return ()
        mover = referee.match.sides[referee.match.board.turn].player
        if mover is not None and mover not in self._attendance.present:
            return ()
        self._awaits_mover = False
        return referee.resume(now_ms)

    def _move(self, player: PlayerId, move: intents.Move, now_ms: int) -> Effects:
        referee = self._current()
        referee.match.admit(player, move.game, move.number)
        # The flag may have fallen since the last tick.
        effects = referee.call_time(now_ms) or referee.move(player, move, now_ms)
        self._offers.lapse()
        return effects if referee.is_running else [*effects, self._tell_room(now_ms)]

    def _act_between_games(
        self, player: PlayerId, intent: intents.Ready | intents.Sit | intents.KeepWaiting, now: int
    ) -> Effects:
        if self._running:
            raise Refusal("game_running")
        if isinstance(intent, intents.Sit):
            return self._sit(player, now)
        if isinstance(intent, intents.KeepWaiting):
            self._usher.keep_waiting(player, intent.waiting, self.tables.play)
            return [self.save(now)]
        sheet = self._usher.ready(player, intent.game)
        if sheet is None:
            return ()
        self._referee, self._awaits_mover = Referee(sheet, self), False
        return [open_profiles(self._referee.match.players), *self._referee.begin(now)]

    def _sit(self, player: PlayerId, now_ms: int) -> Effects:
        self._usher.seat(self._side(self._attendance.present[player]))
        return [self.save(now_ms)]

    def _emote(self, player: PlayerId, emote: intents.Emote, now_ms: int) -> Effects:
        if player not in self._seating.people():
            raise Refusal("spectating")
        if self._attendance.present[player].muted:
            raise Refusal("muted")
        if now_ms < self._next_emote_ms.get(player, 0):
            raise Refusal("too_soon")
        self._next_emote_ms[player] = now_ms + self.tables.play.emote_cooldown_ms
        return [Tell(self.audience(), events.Emoted(player, emote.emote))]

    def _forfeit_ms(self, referee: Referee) -> int | None:
        away = self._attendance.longest_away(referee.match.players)
        return away[0] + self.tables.play.forfeit_after_ms if away else None

    def _judge_absence(self, referee: Referee, now_ms: int) -> Effects:
        away = self._attendance.longest_away(referee.match.players)
        if away is None or now_ms < away[0] + self.tables.play.forfeit_after_ms:
            return ()
        absent = [referee.match.stone_of(player) for player in away[1]]
        if len(absent) == 1 and absent[0]:
            return referee.end(Result(absent[0].other, "absent"), now_ms)
        return referee.end(Result(None, "abandoned"), now_ms)

    def _tell_room(self, now_ms: int) -> Effect:
        return Tell(self.audience(), events.RoomChanged(self._state(now_ms)))

    def _state(self, now_ms: int) -> events.RoomState:
        referee, play, terms = self._running, self.tables.play, self._terms
        self._usher.watch(now_ms, is_playing=referee is not None)
        sides = self._seating.sides[::-1] if referee else self._seating.sides
        black, white = (self._seat(side, now_ms) if side else None for side in sides)
        stand_in_ms = self._usher.stand_in_ms(play)
        return events.RoomState(
            self._code,
            terms.mode,
            terms.host,
            terms.size,
            terms.exactly_five,
            terms.clock,
            black,
            white,
            self._seating.next_game,
            self._usher.spectator_count(),
            None if stand_in_ms is None else max(0, stand_in_ms - now_ms),
            self._offers.standing(referee.match) if referee else None,
            clock_running=referee is not None and not self._awaits_mover,
            rated=self._is_rated(now_ms),
        )

    def _is_rated(self, now_ms: int) -> bool:
        people = self._seating.people()
        if self._terms.mode != "quick" or len(people) < 2:
            return False
        return all(
            self._profiles[player].meetings.allow(opponent, now_ms, self.tables.play.rating)
            for player, opponent in (people, people[::-1])
            if player in self._profiles
        )

    def _seat(self, side: Side, now_ms: int) -> events.Seat:
        if side.player is None:
            return events.Seat(side, ready=True, present=True, forfeits_in_ms=None)
        since_ms = self._attendance.away_since_ms(side.player)
        forfeits_in_ms = None
        if since_ms is not None and self._running:
            forfeits_in_ms = max(0, since_ms + self.tables.play.forfeit_after_ms - now_ms)
        return events.Seat(
            side, side.player in self._seating.ready, since_ms is None, forfeits_in_ms
        )
