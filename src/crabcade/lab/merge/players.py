"""Four ways to aim, from careless to careful. None knows more than the page would show."""

from collections.abc import Callable
from math import hypot
from random import Random
from typing import Literal, Protocol

from crabcade.games.merge.match import Match
from crabcade.games.merge.moves import DropMove
from crabcade.games.merge.physics.world import Body
from crabcade.games.merge.schema import RAINBOW, Rules

PlayerName = Literal["fixed", "random", "match", "lookahead"]

LOOKAHEAD_POSITIONS = 12
LOOKAHEAD_FRAMES = 60
_CRAB_COST = 20.0
_DANGER_COST = 5.0
_HEIGHT_COST = 0.001
_DISTANCE_COST = 0.15


class Player(Protocol):
    uses_claws: bool
    """Whether it takes out the highest crab when the box is about to overflow."""

    def aim(self, match: Match) -> float: ...


class FixedSpot:
    """Always drops in the middle."""

    uses_claws = False

    def __init__(self, rules: Rules, seed: int) -> None:
        self._middle = rules.play.box.width / 2

    def aim(self, match: Match) -> float:
        return self._middle


class RandomSpot:
    uses_claws = False

    def __init__(self, rules: Rules, seed: int) -> None:
        self._width = rules.play.box.width
        self._random = Random(seed)

    def aim(self, match: Match) -> float:
        return round(self._random.random() * self._width, 1)


class MatchTheLevel:
    """Aims at the highest crab that the held one would merge with, or else at the deepest spot."""

    uses_claws = False

    def __init__(self, rules: Rules, seed: int) -> None:
        self._spots = _spots(rules)

    def aim(self, match: Match) -> float:
        held, drop_y = match.progress.held, match.rules.play.box.drop_y
        bodies = match.world.bodies()
        mates = [body for body in bodies if held in (body.level, RAINBOW)]
        if mates:
            return round(min(mates, key=lambda body: body.y).x, 1)
        return max(self._spots, key=lambda x: match.world.free_fall(held, x, drop_y))


class Lookahead:
    """Tries each of twelve spots on a copy of the game, and keeps the best pile."""

    uses_claws = True

    def __init__(self, rules: Rules, seed: int) -> None:
        self._spots = _spots(rules)
        self._trial = Match(rules, seed=0)

    def aim(self, match: Match) -> float:
        snapshot, trial = match.snapshot(), self._trial

        def outcome(x: float) -> float:
            trial.restore(snapshot)
            trial.play(DropMove(trial.progress.frame, x))
            trial.run(LOOKAHEAD_FRAMES)
            return trial.tally.score - _untidiness(trial)

        return max(self._spots, key=outcome)


def _spots(rules: Rules) -> list[float]:
    step = rules.play.box.width / LOOKAHEAD_POSITIONS
    return [round((index + 0.5) * step, 1) for index in range(LOOKAHEAD_POSITIONS)]


def _untidiness(match: Match) -> float:
    """In points. A tidy pile has few crabs, its big ones low, and like beside like."""
    box, crabs = match.rules.play.box, match.rules.crabs
    bodies = match.world.bodies()
    cost = _CRAB_COST * len(bodies) + _DANGER_COST * match.world.danger_frames
    for body in bodies:
        width = crabs.shape(body.level).width
        cost += _HEIGHT_COST * width * (box.height - body.y)
        cost += _DISTANCE_COST * _distance_to_kin(body, bodies)
    return cost


def _distance_to_kin(body: Body, bodies: list[Body]) -> float:
    """To the nearest crab that this one could merge with, now or after one merge."""
    kin = (other for other in bodies if 0 <= other.level - body.level <= 1 and other is not body)
    return min((hypot(other.x - body.x, other.y - body.y) for other in kin), default=0.0)


PLAYERS: dict[PlayerName, Callable[[Rules, int], Player]] = {
    "fixed": FixedSpot,
    "random": RandomSpot,
    "match": MatchTheLevel,
    "lookahead": Lookahead,
}
