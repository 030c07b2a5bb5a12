import pytest

from crabcade.games.gomoku.ai.players import Players


@pytest.fixture(scope="session")
def ai(gomoku_tables):
    return gomoku_tables.ai


@pytest.fixture(scope="session")
def players(ai):
    return Players(ai)
