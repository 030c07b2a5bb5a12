"""Smithies and saves in a given state."""

from copy import deepcopy
from decimal import Decimal

from crabcade.catalog.tables import load_tables
from crabcade.games.forge.game import GAME
from crabcade.games.forge.progress import Progress
from crabcade.games.forge.smithy import Smithy

TABLES = load_tables(GAME)


def progress(ingots=0, *, at_ms=0, earned=None, embers=0, **fields):
    fields = deepcopy(fields)
    earned = Decimal(ingots if earned is None else earned)
    fields.setdefault("discovered", list(fields.get("owned", ())))
    fields.setdefault("lifetime", max(earned, Decimal(1)))
    return Progress(
        at_ms=at_ms, ingots=Decimal(ingots), earned=earned, embers=Decimal(embers), **fields
    )


def smithy(*arguments, **fields):
    return Smithy(TABLES, progress(*arguments, **fields))


def seat(arcade, *arguments, **fields):
    """The page of a new player who has this save."""
    player = arcade.new_player()
    save = progress(*arguments, at_ms=arcade.now_ms, **fields)
    arcade.data.saves[player.id] = {"main": save.encode()}
    return arcade.join(player)
