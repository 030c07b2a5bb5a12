"""What goes wrong when somebody copies the example game."""

import pytest

from crabcade.catalog import installed
from crabcade.catalog.tables import load_tables
from crabcade.games.contract import Board
from crabcade.games.errors import InputError
from crabcade.games.forge.game import GAME


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("crabcade.games.forge.game:GAME", "registered as 'copy' has the id 'forge'"),
        ("deleted.game:GAME", "'copy' cannot be loaded: No module named 'deleted'"),
    ],
)
def test_a_faulty_registration_is_named(monkeypatch, target, cause):
    monkeypatch.setattr(installed, "registrations", lambda: {"copy": target})
    with pytest.raises(InputError, match=cause):
        installed.find_game("copy")


def test_a_game_cannot_take_another_games_board(monkeypatch):
    monkeypatch.setattr(GAME, "boards", lambda tables: [Board("forge-daily"), Board("merge")])
    with pytest.raises(InputError, match="board 'merge' must be named forge"):
        load_tables(GAME)
