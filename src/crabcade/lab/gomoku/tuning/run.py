"""One round of tuning: self-play with the present weights, then a fit of new ones."""

import re
from collections.abc import Callable

import msgspec

from crabcade.games.gomoku.ai.players import Players
from crabcade.games.gomoku.ai.schema import AiTables, DragonWeights
from crabcade.lab.gomoku.tuning.features import lessons_from
from crabcade.lab.gomoku.tuning.fitting import fit_weights
from crabcade.lab.gomoku.tuning.selfplay import Sample, self_play


def tune(
    tables: AiTables, games: int, nodes: int, seed: int, on_game: Callable[[], None]
) -> DragonWeights:
    players = Players(tables)
    samples: list[Sample] = []
    for game in range(games):
        samples += self_play(players, seed << 32 | game, nodes)
        on_game()
    return fit_weights(lessons_from(players.dragon, samples))


def weights_json(weights: DragonWeights) -> str:
    """Indented, with each row of numbers on one line."""
    text = msgspec.json.format(msgspec.json.encode(weights), indent=2).decode()
    return re.sub(r"\[([-\d,\s]+)\]", lambda row: f"[{' '.join(row[1].split())}]", text) + "\n"
