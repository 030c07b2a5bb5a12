"""Ratings for quick matches between people, by the Weng-Lin method of the openskill library."""

import msgspec

from crabcade.games.gomoku.schema import RatingRules


class Rating(msgspec.Struct, frozen=True):
    """`spread` is the uncertainty of `mean`: wide for a newcomer, whose rating moves fast."""

    mean: float
    spread: float
    games: int = 0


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
