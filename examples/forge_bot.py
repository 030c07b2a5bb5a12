"""Strikes the forge until it can hire an apprentice: python examples/forge_bot.py URL"""

import asyncio
import sys

from crabcade.client import Guest


async def main(url: str) -> None:
    guest = await Guest.create(url, "Tin Smith")
    async with guest.join("forge") as seat:
        await seat.act({"type": "Strike", "count": 15})
        await seat.act({"type": "Buy", "workshop": "apprentice"})
        answer = await seat.next_event("Answered")
        print("Apprentices:", answer["view"]["stalls"][0]["owned"])


asyncio.run(main(sys.argv[1]))
