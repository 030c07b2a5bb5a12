"""Load scripts for the Isle. Each bot sends an intent every 2 s."""

import asyncio

import msgspec

from crabcade.games.isle.messages import Choose
from crabcade.lab.isle.haunts import HAUNTS, Atlas
from crabcade.lab.isle.mind import INTENT_EVERY_MS, Mind
from crabcade.lab.isle.surroundings import Surroundings
from crabcade.lab.load.bot import Bot


async def play(bot: Bot) -> None:
    """Walk, fight and loot, spread evenly over the maps and then over their zones."""
    await _live(bot, "spread")


async def play_crowd(bot: Bot) -> None:
    """Walk, fight and loot, all within one view in the first zone."""
    await _live(bot, "crowd")


async def play_walk(bot: Bot) -> None:
    """Only walk, spread evenly over the maps."""
    await _live(bot, "walk")


async def _live(bot: Bot, script: str) -> None:
    if Atlas not in bot.shared:
        bot.shared[Atlas] = msgspec.convert(await bot.tables(), Atlas)
    atlas: Atlas = bot.shared[Atlas]
    mind = Mind(atlas.maps, HAUNTS[script](atlas, bot.index, bot.random), bot.random)
    async with bot.join() as seat:
        around = Surroundings(seat.view)
        seat.on_event = around.hear
        if around.map is None:
            await bot.act(seat, Choose(bot.random.choice(list(atlas.classes))))
        clock, every_s = asyncio.get_running_loop().time, INTENT_EVERY_MS / 1000
        due_s = clock() + bot.random.random() * every_s
        while True:
            await asyncio.sleep(due_s - clock())
            due_s = max(due_s + every_s, clock())
            await bot.act(seat, mind.decide(around))
