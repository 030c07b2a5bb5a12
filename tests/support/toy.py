"""A game with one intent for each thing that a host must do. Every room is a shared counter."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from crabcade.games.contract import Board, Game, IntentMessage, Message, Room
from crabcade.games.effects import (
    SavePlayer,
    SaveRoom,
    Settle,
    Settlement,
    StopThinking,
    Tell,
    Think,
    tell,
)
from crabcade.games.errors import Refusal
from crabcade.games.saves import Saved, decode_saved

# With these on PYTHONPATH, a server finds the game through its entry point.
INSTALLED = os.pathsep.join(
    map(str, [Path(__file__).parent / "installed", Path(__file__).parents[2]])
)


class Add(IntentMessage):
    amount: Annotated[float, msgspec.Meta(ge=0, le=100)] = 1


class Trickle(IntentMessage):
    pass


class Shout(IntentMessage):
    size: int = 0
    urgent: bool = True


class Earn(IntentMessage):
    id: str
    coins: int


class Ponder(IntentMessage):
    slices: int = 3


class Forget(IntentMessage):
    pass


class Remind(IntentMessage):
    after_ms: int


class Break(IntentMessage):
    pass


class Note(Message):
    text: str
    value: object = None


class Count(Saved):
    total: float = 0


@dataclass
class CountUp:
    slices: int

    def run(self):
        yield from range(1, self.slices + 1)


class ToyRoom(Room):
    seat_grace_ms = 10_000

    def __init__(self, count):
        self.count, self.players = count, set()
        self.unsaved, self.reminder_ms = False, None

    def join(self, player, stored, now_ms):
        if player.name == "Gatecrasher":
            raise Refusal("not_invited")
        self.players.add(player.id)
        return [tell(player.id, Note("joined", stored.saves.get("main", b"").decode()))]

    def leave(self, player, now_ms):
        self.players.remove(player)
        return [SavePlayer(player, b"left"), Tell(self.players, Note("left", player))]

    def act(self, player, intent, now_ms):
        match intent:
            case Add(amount):
                self.count.total += amount
                return [Tell(self.players, Note("total", self.count.total)), self._save()]
            case Trickle():
                self.count.total += 1
                self.unsaved = True
            case Shout(size, urgent):
                return [Tell(self.players, Note("shout", "a" * size), urgent)]
            case Earn():
                return [earn(player, intent)]
            case Ponder(slices):
                return [Think("idea", CountUp(slices), 200, self._thought)]
            case Forget():
                return [StopThinking("idea")]
            case Remind(after_ms):
                self.reminder_ms = now_ms + after_ms
            case Break():
                self.count.total, self.unsaved = -1, True
                raise ZeroDivisionError
        return []

    def view(self, player, now_ms):
        return self.count

    def due_ms(self):
        return self.reminder_ms

    def advance(self, now_ms):
        self.reminder_ms = None
        return [Tell(self.players, Note("reminder", now_ms))]

    def checkpoint(self, now_ms):
        return [self._save()] if self.unsaved else []

    def update_player(self, player, now_ms):
        return [Tell(self.players, Note("renamed", player.name))]

    def excuse(self, stalled_ms, now_ms):
        return [Tell(self.players, Note("excused", stalled_ms))]

    def _save(self):
        self.unsaved = False
        return SaveRoom(self.count.encode())

    def _thought(self, result, now_ms):
        return [Tell(self.players, Note("thought", result))]


def earn(player, intent):
    def apply(profiles):
        coins = int(profiles[player] or 0) + intent.coins
        if coins < 0:
            raise Refusal("too_poor")
        return Settlement({player: b"%d" % coins})

    def then(settled, now_ms):
        return [tell(player, Note("coins", int(settled.profiles[player] or 0)))]

    return Settle(intent.id, [player], apply, then)


class Toy(Game):
    id = "toy"
    intents = Add | Trickle | Shout | Earn | Ponder | Forget | Remind | Break
    errands = Earn

    def load_tables(self, files):
        return {}

    def room_name(self, player, wanted):
        return wanted or "commons"

    def open_room(self, name, saved, context, now_ms):
        return ToyRoom(Count() if saved is None else decode_saved(saved, Count))

    def run_errand(self, player, stored, errand, context, now_ms):
        return [earn(player.id, errand)]

    def boards(self, tables):
        return [Board("toy")]


GAME = Toy()


def notes(page, text):
    return [note["value"] for note in page.all("Note") if note["text"] == text]
