"""Crab Merge with a varied pile. Large crabs are dropped, to spare playing a whole game."""

import json
from contextlib import contextmanager
from pathlib import Path

from crabcade.catalog.tables import table_files
from crabcade.games.merge.game import GAME
from tests.support.browser import open_page, wait_until_live
from tests.support.server import Server

DROPS = [(9, 560), (8, 900), (8, 900), (7, 560), (8, 760), (6, 900), (4, 560), (5, 640), (5, 640)]
DROPS += [(2, 900), (2, 900), (1, 700), (4, 860), (2, 560), (5, 600), (3, 780)]


@contextmanager
def stage(browser, folder):
    play = json.loads(table_files(GAME).contents["play.json"])
    play["drops"]["stages"] = [
        {"fromDrop": drop, "weights": [0] * (level - 1) + [1]}
        for drop, (level, _) in enumerate(DROPS)
    ]
    tables = Path(folder, "tables")
    (tables / "merge").mkdir(parents=True)
    (tables / "merge" / "play.json").write_text(json.dumps(play))
    with Server(folder, games="merge", tables=tables) as server:
        page = open_page(browser, f"{server.url}/merge")
        wait_until_live(page)
        for _, x in DROPS[:-2]:
            page.mouse.click(x, 200)
            page.wait_for_timeout(900)
        page.mouse.move(DROPS[-2][1], 200)
        page.wait_for_timeout(1500)
        page.wait_for_selector(".unlock", state="detached")
        yield page
