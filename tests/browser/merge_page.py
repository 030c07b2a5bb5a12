"""Ways to reach a state of Crab Merge without playing a whole game."""

import json

from crabcade.catalog.tables import table_files
from crabcade.games.merge.game import GAME


def write_play_table(folder, edit):
    """Returns a `--tables` folder that holds an edited copy of the default play.json."""
    play = json.loads(table_files(GAME).contents["play.json"])
    edit(play)
    path = folder / "tables" / "merge" / "play.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(play))
    return folder / "tables"


def deal(play, levels):
    """The crabs come in this order, and then the last again and again."""
    play["drops"]["stages"] = [
        {"fromDrop": drop, "weights": [0] * (level - 1) + [1]} for drop, level in enumerate(levels)
    ]
