"""Players who note what was confirmed to them, and can read back what the arcade has stored.

`steps` yields each intent with the state that it leads to. After a crash, the stored state must be
the last one confirmed or the one in flight: anything less is a loss, anything more a doubling.
"""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import count

from websockets.exceptions import WebSocketException

from crabcade.client import Disconnected, Guest, Refusal
from tests.support.tables import edit_table


def rich_heroes(folder):
    return edit_table(folder, "isle/world.json", lambda world: world.update(startGold=9_999))


class Witness:
    confirmed = in_flight = None
    confirmations = 0

    async def arrive(self, url):
        self.guest = await Guest.create(url, "Witness")
        return self

    async def play(self):
        with suppress(Disconnected, OSError, WebSocketException):
            await self._play()

    async def confirm(self, seat, intent, state):
        """False if the rules refuse it."""
        self.in_flight = state
        try:
            await seat.act(intent)
        except Refusal:
            self.in_flight = self.confirmed
            return False
        self.confirmed = state
        self.confirmations += 1
        return True

    async def summary(self, game):
        return (await self.guest.api("profile"))["games"][game] or {}


class Smith(Witness):
    """State: apprentices owned."""

    async def _play(self):
        self.confirmed = 0
        async with self.guest.join("forge") as seat:
            while True:
                await seat.act({"type": "Strike", "count": 4})
                await self.confirm(
                    seat, {"type": "Buy", "workshop": "apprentice"}, self.confirmed + 1
                )
                await asyncio.sleep(0.1)

    async def stored(self):
        async with self.guest.join("forge") as seat:
            return seat.view["stalls"][0]["owned"]


class Dropper(Witness):
    """State: games finished, and drops in the running one."""

    async def _play(self):
        self.confirmed = (0, 0)
        async with self.guest.join("merge") as seat:
            while True:
                games, drops = self.confirmed
                if drops == 8:
                    await self.confirm(seat, {"type": "Restart"}, (games + 1, 0))
                else:
                    await self.confirm(seat, {"type": "Drop", "x": 200}, (games, drops + 1))
                await asyncio.sleep(0.1)

    async def stored(self):
        games = (await self.summary("merge")).get("games", 0)
        assert len((await self.guest.api("games/merge/history"))["games"]) <= games
        async with self.guest.join("merge") as seat:
            return games, seat.view["scene"]["drops"]


class Shopper(Witness):
    """State: potions bought. Each must have cost the same."""

    async def _play(self):
        async with self.guest.join("isle") as seat:
            await seat.act({"type": "Choose", "heroClass": "knight"})
            self._start = (await seat.next_event("View"))["scene"]["sheet"]
            self.confirmed = 0
            await seat.act({"type": "Talk", "npc": "trader"})
            await seat.next_event("Met")
            while True:
                order = {"type": "Buy", "npc": "trader", "item": "mana_tonic"}
                await self.confirm(seat, order, self.confirmed + 1)
                await asyncio.sleep(0.1)

    async def stored(self):
        price = (await self.guest.api("games/isle/tables"))["items"]["mana_tonic"]["price"]
        async with self.guest.join("isle") as seat:
            sheet = seat.view["scene"]["sheet"]
        bought = sum(quantity for item, quantity in sheet["bag"] if item == "mana_tonic")
        assert self._start["gold"] - sheet["gold"] == bought * price
        return bought


class Rivals(Witness):
    """Two people, game after game. State: games paid out, and moves in the running one."""

    MOVES = 9

    async def arrive(self, url):
        self.rival = await Guest.create(url, "Rival")
        return await super().arrive(url)

    @asynccontextmanager
    async def _table(self):
        async with self.guest.join("gomoku") as home:
            await home.act({"type": "Invite", "colour": "black"})
            self._code = (await home.next_event("Seated"))["code"]
        async with (
            self.guest.join("gomoku", self._code) as black,
            self.rival.join("gomoku", self._code) as white,
        ):
            game = white.view["room"]["nextGame"]
            for seat in (black, white):
                await seat.act({"type": "Ready", "game": game})
            yield game, (black, white)

    async def _play(self):
        self.confirmed = (0, 0)
        for games in count():
            async with self._table() as (game, seats):
                for number in range(1, self.MOVES + 1):
                    x, y = divmod(number - 1, 2)
                    move = {"type": "Move", "game": game, "number": number, "x": x, "y": y}
                    state = (games + number // self.MOVES, number % self.MOVES)
                    assert await self.confirm(seats[y], move, state)
                    # Slow enough for a game to outlast the cooldown between invitations.
                    await asyncio.sleep(0.35)

    async def stored(self):
        games = (await self.summary("gomoku")).get("games", 0)
        rival = (await self.rival.api("profile"))["games"]["gomoku"] or {}
        history = (await self.guest.api("games/gomoku/history"))["games"]
        assert rival.get("games", 0) == len(history) == games
        async with self.guest.join("gomoku", self._code) as seat:
            return games, len((seat.view["game"] or {}).get("moves", [])) % self.MOVES
