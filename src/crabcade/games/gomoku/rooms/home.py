"""A player's own room: games with the computer or on one device, the shop, and reviews."""

from collections.abc import Callable, Collection

from crabcade.games.contract import Context, Player, Room, Stored
from crabcade.games.effects import (
    Effect,
    Effects,
    PlayerId,
    Profiles,
    SavePlayer,
    Settle,
    Settled,
    Settlement,
    tell,
)
from crabcade.games.errors import Refusal
from crabcade.games.gomoku import intents
from crabcade.games.gomoku.analyst import (
    STOP_HINT,
    STOP_REVIEW,
    think_hint,
    think_review,
    would_advise,
)
from crabcade.games.gomoku.clock import ClockReading
from crabcade.games.gomoku.events import HomeView, ProfileChanged, Seated
from crabcade.games.gomoku.match import Scoresheet, Side
from crabcade.games.gomoku.profile import Profile, buy, read_profile, wear
from crabcade.games.gomoku.referee import Referee
from crabcade.games.gomoku.rooms.seating import Terms, create_room
from crabcade.games.gomoku.schema import GomokuTables
from crabcade.games.saves import Saved, decode_saved


class SavedGame(Saved, kw_only=True):
    game: Scoresheet | None


class HomeRoom(Room[GomokuTables, intents.Intent]):
    _player: Player
    _profile: Profile

    def __init__(self, context: Context[GomokuTables]) -> None:
        self.context = context
        self.tables = context.tables
        self._referee: Referee | None = None
        self._next_invite_ms = 0

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        self._profile = read_profile(stored.profile)
        self._player = player
        if self._referee is None and "main" in stored.saves:
            sheet = decode_saved(stored.saves["main"], SavedGame).game
            self._referee = Referee(self._reseat(sheet), self) if sheet else None
        return self._referee.resume(now_ms) if self._referee else ()

    def drop(self, player: PlayerId, now_ms: int) -> Effects:
        """Nothing thinks or moves for a page that has gone."""
        return [STOP_HINT, STOP_REVIEW, *(self._referee.suspend() if self._referee else ())]

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        return ()

    def view(self, player: PlayerId, now_ms: int) -> HomeView:
        return HomeView(player, self._profile, self._sheet(now_ms))

    def act(self, player: PlayerId, intent: intents.Intent, now_ms: int) -> Effects:
        skins = self.tables.skins
        match intent:
            case intents.Move() | intents.Undo() | intents.Resign():
                return [STOP_HINT, *self._act_on_board(player, intent, now_ms)]
            case intents.Start():
                return [STOP_HINT, *self._resign_running(now_ms), *self._start(intent, now_ms)]
            case intents.Hint():
                return self._hint(intent, now_ms)
            case intents.Analyse():
                return self._review(intent)
            case intents.StopAnalysis():
                return [STOP_REVIEW]
            case intents.Buy(kind, key):
                return self._change_profile(lambda profile: buy(profile, kind, key, skins))
            case intents.Wear(kind, key):
                return self._change_profile(lambda profile: wear(profile, kind, key, skins))
            case intents.Invite():
                return self._invite(intent, now_ms)
        raise Refusal("wrong_room")

    def due_ms(self) -> int | None:
        return self._referee.due_ms() if self._referee else None

    def advance(self, now_ms: int) -> Effects:
        return self._referee.advance(now_ms) if self._referee else ()

    def update_player(self, player: Player, now_ms: int) -> Effects:
        self._player = player
        return ()

    def update_tables(self, tables: GomokuTables, now_ms: int) -> Effects:
        self.tables = tables
        return ()

    def audience(self) -> Collection[PlayerId]:
        return (self._player.id,)

    def save(self, now_ms: int) -> Effect:
        return SavePlayer(self._player.id, SavedGame(game=self._sheet(now_ms)).encode())

    def on_settled(self, settled: Settled, now_ms: int) -> Effects:
        self._profile = read_profile(settled.profiles[self._player.id])
        return [tell(self._player.id, ProfileChanged(self._profile))]

    def _sheet(self, now_ms: int) -> Scoresheet | None:
        return self._referee.match.sheet(now_ms) if self._referee else None

    def _reseat(self, sheet: Scoresheet) -> Scoresheet:
        """A save may have been made under another id, by the guest that this player once was."""
        you = Side.of(self._player)
        sheet.black, sheet.white = (s if s.level else you for s in (sheet.black, sheet.white))
        return sheet

    def _current(self) -> Referee:
        if self._referee is None:
            raise Refusal("stale_game")
        return self._referee

    def _act_on_board(
        self, player: PlayerId, intent: intents.Move | intents.Undo | intents.Resign, now_ms: int
    ) -> Effects:
        match intent:
            case intents.Move():
                return self._current().move(player, intent, now_ms)
            case intents.Undo():
                return self._current().undo(player, intent, now_ms)
            case intents.Resign():
                return self._current().resign(player, intent, now_ms)

    def _resign_running(self, now_ms: int) -> Effects:
        """Walking away from a lost position must not save a streak."""
        if self._referee is None or not self._referee.is_running:
            return ()
        match, player = self._referee.match, self._player.id
        if match.mode == "shared" or not (
            match.assisted or match.move_count(match.admit(player, match.id))
        ):
            return self._referee.suspend()
        return self._referee.resign(player, intents.Resign(match.id), now_ms)

    def _start(self, start: intents.Start, now_ms: int) -> Effects:
        you = Side.of(self._player)
        other = Side(level=start.level) if start.level else you
        black, white = (you, other) if self._takes_black(start.colour) else (other, you)
        sheet = Scoresheet(
            self.context.seeds.fresh_id(),
            "computer" if start.level else "shared",
            black,
            white,
            start.size,
            start.exactly_five,
        )
        self._referee = Referee(sheet, self)
        return self._referee.begin(now_ms)

    def _takes_black(self, choice: intents.ColourChoice) -> bool:
        return choice == "black" or (choice == "random" and self.context.seeds.fresh() % 2 == 0)

    def _hint(self, hint: intents.Hint, now_ms: int) -> Effects:
        referee = self._current()
        match = referee.match
        match.admit(self._player.id, hint.game, hint.number)
        if match.level is None:
            raise Refusal("no_hints")
        if match.is_computers_turn:
            raise Refusal("thinking")
        match.assisted = True
        return [*referee.announce(now_ms), *think_hint(self._player.id, match, self.tables.ai)]

    def _review(self, analyse: intents.Analyse) -> Effects:
        if self._referee and would_advise(analyse, self._referee.match, self.tables.play):
            raise Refusal("still_playing")
        return think_review(self._player.id, analyse, self.tables.ai)

    def _change_profile(self, change: Callable[[Profile], Profile]) -> Effects:
        """No ledger entry is needed: a repeated purchase finds the skin already owned."""
        player = self._player.id

        def apply(profiles: Profiles) -> Settlement:
            return Settlement({player: change(read_profile(profiles[player])).encode()})

        return [Settle(None, (player,), apply, self.on_settled)]

    def _invite(self, invite: intents.Invite, now_ms: int) -> Effects:
        play = self.tables.play
        if self.context.solo:
            raise Refusal("needs_server")
        if invite.clock is not None and invite.clock not in play.clocks:
            raise Refusal("no_such_clock")
        if now_ms < self._next_invite_ms:
            raise Refusal("too_soon")
        self._next_invite_ms = now_ms + play.new_room_cooldown_ms
        clock = None if invite.clock is None else ClockReading.full(play.clocks[invite.clock])
        terms = Terms("friend", clock, invite.size, invite.exactly_five, self._player.id)
        you = Side.of(self._player)
        black, white = (you, None) if self._takes_black(invite.colour) else (None, you)
        room = create_room(terms, black, white, self.context.seeds)
        return [room, tell(self._player.id, Seated(room.name))]
