"""Ratings for quick matches between people, by the Weng-Lin method of the openskill library."""

import msgspec

from crabcade.games.effects import PlayerId
from crabcade.games.gomoku.schema import RatingRules
from crabcade.games.tables.ranges import DAY_MS


class Rating(msgspec.Struct, frozen=True):
    """`spread` is the uncertainty of `mean`: wide for a newcomer, whose rating moves fast."""

    mean: float
    spread: float
    games: int = 0


class Meetings(msgspec.Struct, frozen=True):
    """A player's rated games on one UTC day, counted by opponent."""

    day: int = 0
    games: dict[PlayerId, int] = msgspec.field(default_factory=dict)

    def allow(self, opponent: PlayerId, now_ms: int, rules: RatingRules) -> bool:
        """The limit bounds what two people gain by throwing games to each other."""
        return self._today(now_ms).get(opponent, 0) < rules.games_per_pair_per_day

    def after(self, opponent: PlayerId, now_ms: int) -> "Meetings":
        games = self._today(now_ms)
        return Meetings(now_ms // DAY_MS, games | {opponent: games.get(opponent, 0) + 1})

    def _today(self, now_ms: int) -> dict[PlayerId, int]:
        return self.games if self.day == now_ms // DAY_MS else {}


def starting_rating(rules: RatingRules) -> Rating:
    return Rating(rules.start, rules.spread)


def rate(first: Rating, second: Rating, first_score: float, rules: RatingRules) -> list[Rating]:
    """Both ratings after a game in which the first player scored 1, 0.5 or 0."""
    # Imported late, because solo play under Pyodide rates nothing and does not ship the library.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(
        mu=rules.start, sigma=rules.spread, beta=rules.spread / 2, tau=rules.drift_per_game
    )
    teams = [[model.rating(mu=old.mean, sigma=old.spread)] for old in (first, second)]
    rated = model.rate(teams, scores=[first_score, 1 - first_score])
    return [
        Rating(new.mu, new.sigma, old.games + 1)
        for old, (new,) in zip((first, second), rated, strict=True)
    ]
