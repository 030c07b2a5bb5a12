"""The load bot: it takes a quick match, answers each move after 3 s, and always plays again."""

import asyncio
from random import Random
from typing import Any

from crabcade.client import Seat
from crabcade.games.gomoku.board import Point
from crabcade.games.gomoku.game import QUEUE
from crabcade.games.gomoku.intents import Move, Ready
from crabcade.lab.load.bot import Bot

MOVE_S = 3


async def play(bot: Bot) -> None:
    while True:
        async with bot.join(QUEUE) as queue:
            code = (await queue.next_event("Seated"))["code"]
        async with bot.join(code) as seat:
            await _play_at_table(bot, seat)


async def _play_at_table(bot: Bot, seat: Seat) -> None:
    """Returns if the seat is lost to the stand-in."""
    room, you = seat.view["room"], seat.view["you"]
    while you in (room[colour]["side"].get("player") for colour in ("black", "white")):
        await bot.act(seat, Ready(room["nextGame"]))
        offered = room["nextGame"]
        while room["nextGame"] == offered:
            event = await seat.next_event("GameChanged", "RoomChanged")
            if event["type"] == "GameChanged":
                await _play_game(bot, seat, event["game"], you)
            else:
                room = event["room"]


async def _play_game(bot: Bot, seat: Seat, game: dict[str, Any], you: int) -> None:
    moves: list[Point] = []
    own_parity = int(game["black"].get("player") != you)
    while True:
        if len(moves) % 2 == own_parity:
            # The first move comes at any moment, so that the games do not all move together.
            await asyncio.sleep(MOVE_S if moves else bot.random.uniform(0, MOVE_S))
            point = _choose(moves, game["size"], bot.random)
            await bot.act(seat, Move(game["id"], len(moves) + 1, *point))
        event = await seat.next_event("Moved", "GameChanged")
        while event["type"] == "GameChanged" and not event["game"]["result"]:
            event = await seat.next_event("Moved", "GameChanged")
        if event["type"] == "GameChanged" or "result" in event:
            return
        moves.append(Point(*event["point"]))


def _choose(moves: list[Point], size: int, random: Random) -> Point:
    """Mostly along the row of its last stone, so that games end and are paid at a lifelike rate."""
    taken = set(moves)
    if len(moves) >= 2 and random.random() < 0.55:
        onward = Point(moves[-2].x + 1, moves[-2].y)
        if onward.x < size and onward not in taken:
            return onward
    while (point := Point(random.randrange(size), random.randrange(size))) in taken:
        pass
    return point
