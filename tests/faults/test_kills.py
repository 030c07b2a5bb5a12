"""kill -9 while all four games are being played. `make soak` raises KILLS."""

import asyncio
import os
from random import Random

from tests.faults.players import Dropper, Rivals, Shopper, Smith, rich_heroes

KILLS = int(os.environ.get("KILLS", "2"))
CONFIRMATIONS = {Smith: 2, Dropper: 9, Shopper: 3, Rivals: 12}


async def play_until_killed(server, delay_s):
    players = [await kind().arrive(server.url) for kind in CONFIRMATIONS]
    playing = [asyncio.create_task(player.play()) for player in players]
    while any(player.confirmations < CONFIRMATIONS[type(player)] for player in players):
        assert not [task.result() for task in playing if task.done()], "a player was sent away"
        await asyncio.sleep(0.05)
    await asyncio.sleep(delay_s)
    server.kill()
    await asyncio.gather(*playing)
    return players


def test_a_kill_loses_nothing_confirmed_and_doubles_nothing(serve, tmp_path):
    server, random = serve(tables=rich_heroes(tmp_path / "tables")), Random(9)
    for _ in range(KILLS):
        players = asyncio.run(play_until_killed(server, random.random()))
        server.start()
        for player in players:
            assert asyncio.run(player.stored()) in (player.confirmed, player.in_flight), player
