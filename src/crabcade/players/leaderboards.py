"""Enters scores on leaderboards: one entry for each player, board, edition and period."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from sqlalchemy import Connection

from crabcade.games.contract import Board, Period
from crabcade.games.effects import Score
from crabcade.store.database import replace_rows
from crabcade.store.schema import scores
from crabcade.store.tallies import band_of

_PERIOD_FORMATS = {"all": "all", "week": "%G-W%V", "day": "%Y-%m-%d"}


def period_key(period: Period, at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms / 1000, UTC).strftime(_PERIOD_FORMATS[period])


def write_scores(
    connection: Connection, entries: Sequence[Score], boards: Mapping[str, Board]
) -> None:
    for keeps in ("best", "latest"):
        rows = [
            _row(score, period)
            for score in entries
            if boards[score.board].keeps == keeps
            for period in boards[score.board].periods
        ]
        replace_rows(connection, scores, rows, if_higher="value" if keeps == "best" else None)


def _row(score: Score, period: Period) -> dict[str, object]:
    return {
        "player": score.player,
        "board": score.board,
        "edition": score.edition,
        "period": period_key(period, score.at_ms),
        "value": score.value,
        "band": band_of(score.value),
        "at_ms": score.at_ms,
        "label": score.label,
        "archive": score.archive,
    }
