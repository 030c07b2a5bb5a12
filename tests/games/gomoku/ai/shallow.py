"""A search small enough to repeat on every runtime. It imports nothing that Pyodide lacks."""

from crabcade.catalog.tables import load_tables
from crabcade.games.gomoku.ai.players import Players
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.board import Point
from crabcade.games.gomoku.game import GAME

MOVES = (Point(7, 7), Point(8, 8), Point(9, 6), Point(6, 9), Point(8, 6), Point(7, 6), Point(6, 8))


def search():
    players = Players(load_tables(GAME).ai)
    results = []
    for position in (Position(15, False, MOVES), Position(20, True, MOVES)):
        thought = next(each for each in players.analyse(position) if each.depth == 4)
        results += [[list(move) for move in thought.line], thought.score, thought.nodes]
    *_, owls_move = players.choose("owl", Position(15, False, MOVES[:2]), 0)
    return [*results, list(owls_move), players.nodes]
