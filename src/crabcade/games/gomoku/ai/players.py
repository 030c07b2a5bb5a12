"""The four levels behind one call. A search is costly to build, so each is kept for reuse."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from random import Random

from crabcade.games.gomoku.ai.dragon.deepening import DragonSearch, Thought
from crabcade.games.gomoku.ai.dragon.state import WIN
from crabcade.games.gomoku.ai.owl import OwlSearch
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.ai.ranking import best_point, candidates, forced_move, pick
from crabcade.games.gomoku.ai.schema import AiTables, Level
from crabcade.games.gomoku.ai.shapes import FIVE
from crabcade.games.gomoku.board import Point


class Players:
    """Thinks about one position at a time. `nodes` counts the work done on the last."""

    def __init__(self, tables: AiTables) -> None:
        self.tables = tables
        self.nodes = 0

    @cached_property
    def owl(self) -> OwlSearch:
        return OwlSearch(self.tables.opponents)

    @cached_property
    def dragon(self) -> DragonSearch:
        return DragonSearch(self.tables.dragon.search, self.tables.weights)

    def get_ready(self, level: Level, size: int, exactly_five: bool) -> None:
        """Compile and build all that this level needs, so that no move has to."""
        position = Position(size, exactly_five, (Point(7, 7), Point(8, 8)))
        list(islice(self.choose(level, position, 0), 3))

    def choose(self, level: Level, position: Position, seed: int) -> Iterator[Point]:
        """The best move so far, after each slice. The first comes before any search."""
        self.nodes = 0
        opponents = self.tables.opponents
        random = Random(f"{seed} {len(position.moves)}")
        options = candidates(position)
        forced = forced_move(options)
        if forced is not None or len(options) == 1:
            yield forced or options[0].point
        elif level == "sprout" or level == "fox":
            yield pick(options, opponents.scores, getattr(opponents, level), random)
        elif level == "owl":
            for move in self.owl.think(position, random):
                self.nodes = self.owl.nodes
                yield move
        else:
            guess = best_point(options, opponents)
            yield guess
            for thought in self.dragon.think(position, guess, seed):
                self.nodes = thought.nodes
                yield thought.line[0]

    def analyse(self, position: Position, seed: int = 0) -> Iterator[Thought]:
        """Dragon's view after each slice. Unlike `choose`, it also weighs a forced move."""
        options = candidates(position)
        guess = best_point(options, self.tables.opponents)
        if any(option.attack[0] == FIVE for option in options):
            yield Thought((guess,), WIN - 1, depth=1, nodes=0)
        else:
            yield from self.dragon.think(position, guess, seed, with_line=True)
