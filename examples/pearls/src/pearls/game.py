"""The rules. The host supplies the seeds and the time, and carries out the effects."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from crabcade.games.contract import (
    Board,
    Context,
    Game,
    IntentMessage,
    Message,
    Player,
    Room,
    Stored,
)
from crabcade.games.effects import Effects, PlayerId, SavePlayer, Score, tell
from crabcade.games.errors import Refusal
from crabcade.games.saves import Saved, decode_saved
from crabcade.games.tables import Table, TableFiles


class Rules(Table, frozen=True):
    shells: Annotated[int, Meta(ge=1, le=9)]
    points_per_pearl: Annotated[int, Meta(ge=1, le=1000)]


class Hunt(Saved):
    points: int = 0


class Open(IntentMessage):
    shell: Annotated[int, Meta(ge=0)]


class Opened(Message):
    shell: int
    pearl: int
    points: int


class Beach(Room[Rules, Open]):
    def __init__(self, context: Context[Rules]) -> None:
        self._rules = context.tables
        self._seeds = context.seeds
        self._hunt = Hunt()

    def join(self, player: Player, stored: Stored, now_ms: int) -> Effects:
        if saved := stored.saves.get("main"):
            self._hunt = decode_saved(saved, Hunt)
        return []

    def leave(self, player: PlayerId, now_ms: int) -> Effects:
        return []

    def view(self, player: PlayerId, now_ms: int) -> Hunt:
        return self._hunt

    def update_tables(self, tables: Rules, now_ms: int) -> Effects:
        self._rules = tables
        return []

    def act(self, player: PlayerId, intent: Open, now_ms: int) -> Effects:
        if intent.shell >= self._rules.shells:
            raise Refusal("no_such_shell")
        pearl = self._seeds.fresh() % self._rules.shells
        found = pearl == intent.shell
        self._hunt.points = self._hunt.points + self._rules.points_per_pearl if found else 0
        return [
            SavePlayer(player, self._hunt.encode()),
            Score("pearls", player, self._hunt.points, now_ms),
            tell(player, Opened(intent.shell, pearl, self._hunt.points)),
        ]


class PearlHunt(Game[Rules]):
    id = "pearls"
    intents = Open

    def load_tables(self, files: TableFiles) -> Rules:
        return files.read("rules.json", Rules)

    def open_room(
        self, name: str, saved: bytes | None, context: Context[Rules], now_ms: int
    ) -> Beach:
        return Beach(context)

    def boards(self, tables: Rules) -> Sequence[Board]:
        return [Board("pearls", periods=("all", "day"))]


GAME = PearlHunt()
