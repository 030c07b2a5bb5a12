"""Each Gomoku level against the one below, on node budgets, so the result is repeatable.

python -m benchmarks.gomoku_ladder [--games 200] [--nodes 2000]

Fails if a level scores less than 70%.
"""

import argparse
import sys
from itertools import pairwise

from crabcade.catalog.tables import load_tables
from crabcade.games.gomoku.ai.schema import LEVELS
from crabcade.games.gomoku.board import MIN_SIZE
from crabcade.games.gomoku.game import GAME
from crabcade.lab.gomoku.contestants import LevelContestant
from crabcade.lab.gomoku.match import Terms, play_match
from crabcade.lab.gomoku.openings import quiet_openings
from crabcade.lab.gomoku.summary import summarize
from crabcade.lab.gomoku.thinking import Budget

TARGET = 0.7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    ai = load_tables(GAME).ai
    openings = quiet_openings(max(options.games // 2, 1), MIN_SIZE, options.seed)
    budget, terms = Budget(nodes=options.nodes), Terms(MIN_SIZE, seed=options.seed)
    scores = []
    for weaker, stronger in pairwise(LEVELS):
        first, second = LevelContestant(ai, stronger, budget), LevelContestant(ai, weaker, budget)
        summary = summarize(list(play_match(first, second, openings, terms)))
        print(summary.describe(stronger, weaker), end="\n\n", flush=True)
        scores.append(summary.score)
    if min(scores) < TARGET:
        sys.exit(f"A level scored {min(scores):.1%}, below the target of {TARGET:.0%}.")


if __name__ == "__main__":
    main()
