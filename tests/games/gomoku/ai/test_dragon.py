import json
import os
import subprocess
import sys

import pytest

from crabcade.games.gomoku.ai.dragon.state import PROVEN, WIN
from crabcade.games.gomoku.ai.players import Players
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.ai.ranking import candidates
from crabcade.games.gomoku.board import Point, Won
from crabcade.lab.gomoku.openings import quiet_openings
from tests.games.gomoku.ai.positions import board_of, diagram, marked
from tests.games.gomoku.ai.shallow import search
from tests.support.programs import ROOT
from tests.support.pyodide import run_in_pyodide

OPENING = Position(15, False, (Point(7, 7), Point(8, 8), Point(9, 6), Point(6, 9)))


def think(players, position, nodes=30_000):
    players.dragon.forget()
    for thought in players.analyse(position):
        if thought.nodes >= nodes:
            break
    return thought


def first_forced_win(players, seed, size, exactly_five):
    """From a game between two Foxes, the first position that Dragon can prove won."""
    position = Position(size, exactly_five, quiet_openings(1, size, seed)[0])
    while (thought := think(players, position, 4000)).score < PROVEN:
        position = position.after(next(players.choose("fox", position, seed)))
    return position, WIN - thought.score


def test_it_wins_by_continuous_fours_while_an_open_three_waits(players):
    text = """
        . . . . . . . . . . o o o
        . . . . . . . o . . . . .
        . . . . . x x . . . . . .
        o x x x * . . . . . . . .
        . . . . x . . . . . . . .
        . . . . x . . . . . . . .
        . . . . o . . . . . . . .
    """
    thought = think(players, diagram(text))
    assert ([thought.line[0]], thought.score) == (marked(text), WIN - 7)


def test_it_sees_that_a_four_three_fails_when_the_block_makes_a_four(players):
    text = """
        . . . . x .
        . . . . o .
        . . . . o .
        . . . . o .
        x x x * . .
        . . . x . .
        . . . x . .
    """
    blocked_with_a_four = think(players, diagram(text))
    assert blocked_with_a_four.score < WIN - 5
    assert think(players, diagram(text.replace("o", ".", 1))).score == WIN - 5


def test_it_stops_a_double_three_before_it_is_made(players):
    position = diagram("""
        x . . . . . . .
        . . . . . . . .
        . . . . . o . .
        . . . . . o . .
        . . . o o . . .
    """)
    reply = think(players, position).line[0]
    assert think(players, position.after(reply), 2000).score < WIN - 5
    assert think(players, position.after(Point(14, 14))).score == WIN - 5


@pytest.mark.parametrize(
    ("size", "exactly_five"), [(15, False), (15, True), (20, False), (18, True)]
)
def test_a_win_that_it_announces_comes_true_against_the_best_defence(players, size, exactly_five):
    for seed in range(3):
        position, plies = first_forced_win(players, seed, size, exactly_five)
        start = len(position.moves)
        while board_of(position).ending is None:
            position = position.after(think(players, position).line[0])
        assert isinstance(board_of(position).ending, Won)
        assert len(position.moves) - start in range(1, plies + 1, 2)


def test_no_reply_at_all_escapes_an_announced_win(players):
    position, _ = first_forced_win(players, 3, 15, False)
    position = position.after(think(players, position).line[0])
    for reply in candidates(position):
        assert think(players, position.after(reply.point)).score >= PROVEN


def test_the_line_of_a_win_is_played_out_to_the_five(players):
    position, _ = first_forced_win(players, 0, 15, False)
    assert isinstance(board_of(position.after(*think(players, position).line)).ending, Won)


def test_the_size_of_the_slices_does_not_change_the_search(ai):
    def at_depth_seven(slice_nodes):
        players = Players(ai)
        players.dragon.slice_nodes = slice_nodes
        return next(thought for thought in players.analyse(OPENING) if thought.depth == 7)

    assert at_depth_seven(7) == at_depth_seven(100_000)


def test_plain_python_searches_exactly_as_the_compiled_kernels_do():
    script = "import json, tests.games.gomoku.ai.shallow as s; print(json.dumps(s.search()))"
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    plain = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=ROOT)
    assert json.loads(plain) == search()


def test_pyodide_searches_exactly_as_the_compiled_kernels_do():
    assert run_in_pyodide("from tests.games.gomoku.ai.shallow import search; search()") == search()
