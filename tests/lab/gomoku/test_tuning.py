import msgspec
import numpy

from crabcade.games.gomoku.ai.dragon.moves import list_moves
from crabcade.games.gomoku.ai.grid import CELLS
from crabcade.games.gomoku.ai.players import Players
from crabcade.games.gomoku.ai.schema import DragonWeights
from crabcade.games.gomoku.ai.shapes import OPEN_THREE, OPEN_TWO, TWO
from crabcade.lab.gomoku.tuning.features import lessons_from
from crabcade.lab.gomoku.tuning.run import tune, weights_json
from crabcade.lab.gomoku.tuning.selfplay import self_play


def flat(*tables):
    return [weight for table in tables for triangle in table for row in triangle for weight in row]


def test_the_features_are_what_the_kernels_add_up(ai):
    samples = self_play(Players(ai), seed=1, nodes=200)
    dragon, weights = Players(ai).dragon, ai.weights
    lessons = lessons_from(dragon, samples[-1:])

    side = len(samples[-1].position.moves) % 2
    sides = dragon.grid.turns[dragon.grid.turn].sides
    values = flat(weights.to_move, weights.waiting)
    shapes = lessons.counts[0][: len(values)] @ numpy.array(values)
    assert shapes == sides[side].value_to_move - sides[1 - side].value_waiting

    frame, calm = dragon.engine.frames[0], weights.calm
    list_moves(dragon.engine, frame)
    promises = [*flat(calm.attack, calm.defence), *calm.near_their_last, 0, *calm.near_own_last, 0]
    expected = numpy.array(promises)[lessons.calm[0]].sum(axis=1)
    assert sorted(expected) == sorted(frame.moves[: frame.waiting] // CELLS)


def test_a_few_games_teach_that_stronger_shapes_are_better(ai):
    weights = tune(ai, games=12, nodes=200, seed=0, on_game=lambda: None)
    for table in (weights.to_move, weights.calm.attack):
        assert table[0][OPEN_THREE][OPEN_TWO] > table[0][TWO][TWO]
    assert msgspec.json.decode(weights_json(weights), type=DragonWeights) == weights
