"""Keeps what this release stores in tests/releases/, for every later release to open.

python -m scripts.keep_release
"""

import asyncio
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from crabcade.catalog.installed import BUILT_IN, find_game
from crabcade.offline.rules import python_sources, rules_archive
from tests.faults.players import Dropper, Rivals, Shopper, Smith, rich_heroes
from tests.offline.solo import Tab
from tests.support.command import crabcade
from tests.support.programs import ROOT
from tests.support.server import Server

CONFIRMATIONS = {Smith: 2, Dropper: 12, Shopper: 2, Rivals: 12}


async def play_online(url):
    """One player for each game. Returns their cookies, and the replay of a finished game."""
    players = [await kind().arrive(url) for kind in CONFIRMATIONS]

    async def play_a_little(player):
        playing = asyncio.create_task(player.play())
        while player.confirmations < CONFIRMATIONS[type(player)]:
            assert not playing.done(), playing.result()
            await asyncio.sleep(0.01)
        playing.cancel()

    await asyncio.gather(*map(play_a_little, players))
    dropper = players[1].guest
    (finished,) = (await dropper.api("games/merge/history"))["games"]
    replay = await dropper.api(f"games/merge/archives/{finished['id']}")
    return [player.guest for player in players], replay


async def play_offline(folder):
    games, rules = [find_game(game) for game in BUILT_IN], folder / "rules.zip"
    rules.write_bytes(rules_archive(games, None, python_sources(games)))
    tab = Tab(rules)
    forge, merge, gomoku, isle = [await tab.join(game) for game in BUILT_IN]
    await forge.act("Strike", count=15)
    await forge.act("Buy", workshop="apprentice")
    await merge.act("Drop", x=200)
    await gomoku.act("Start")
    await gomoku.act("Move", game=gomoku.last("GameChanged")["game"]["id"], number=1, x=7, y=7)
    await isle.act("Choose", heroClass="hunter")
    saves = {game: json.loads(save) for game, save in tab.shelf.saves.items()}
    return {"format": "crabcade-saves", "version": 1, "saves": saves}


def main():
    kept = ROOT / "tests" / "releases" / version("crabcade")
    kept.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Server(folder, tables=rich_heroes(folder / "tables")) as server:
            guests, replay = asyncio.run(play_online(server.url))
            server.restart()
            profiles = {guest.cookie: asyncio.run(guest.api("profile")) for guest in guests}
            server.stop()
        crabcade("backup", kept / "arcade.backup", data=server.data).check_returncode()
        with closing(sqlite3.connect(server.data / "crabcade.sqlite3")) as database:
            database.execute("VACUUM INTO ?", [str(kept / "crabcade.sqlite3")])
        crabcade("tables", "export", folder / "exported").check_returncode()
        shutil.make_archive(kept / "tables", "zip", folder / "exported")
        offline_saves = asyncio.run(play_offline(folder))
    documents = {"profiles": profiles, "replay": replay, "offline-saves": offline_saves}
    for name, document in documents.items():
        (kept / f"{name}.json").write_text(json.dumps(document) + "\n")


if __name__ == "__main__":
    main()
