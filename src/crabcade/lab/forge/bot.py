"""The load bot: a page that buys one workshop and is then left open."""

import asyncio
from decimal import Decimal

from crabcade.games.forge.messages import Buy, Strike
from crabcade.lab.load.bot import Bot


async def play(bot: Bot) -> None:
    per_second = (await bot.tables())["rules"]["strike"]["perSecond"]
    async with bot.join() as seat:
        stall = seat.view["stalls"][0]
        [[_, cost]] = stall["quotes"]
        while True:
            await bot.act(seat, Strike(per_second))
            if Decimal((await seat.next_event("Struck"))["purse"]["ingots"]) >= Decimal(cost):
                break
            await asyncio.sleep(1)
        await bot.act(seat, Buy(stall["key"]))
        while True:
            await seat.next_event()
