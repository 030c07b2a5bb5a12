"""The load bot: a drop a second at a random spot, one game after another."""

import asyncio

from crabcade.games.merge.messages import Drop, Restart
from crabcade.lab.load.bot import Bot

DROP_EVERY_S = 1.0


async def play(bot: Bot) -> None:
    async with bot.join() as seat:
        seat.on_event = lambda event: None
        width = seat.view["scene"]["rules"]["play"]["box"]["width"]
        clock = asyncio.get_running_loop()
        due_s = clock.time() + bot.random.random() * DROP_EVERY_S
        while True:
            await asyncio.sleep(due_s - clock.time())
            due_s = max(due_s + DROP_EVERY_S, clock.time())
            drop = Drop(round(bot.random.random() * width, 1), head_start=6)
            if await bot.act(seat, drop) == "game_over":
                await bot.act(seat, Restart())
