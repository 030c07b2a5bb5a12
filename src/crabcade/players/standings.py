"""Reads leaderboards: highest first, and ties to the earlier.

Every query walks a short stretch of one index, so a board's size hardly matters.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, Select, func, select, tuple_

from crabcade.games.contract import Board, Period
from crabcade.games.effects import PlayerId
from crabcade.games.errors import Refusal
from crabcade.players.accounts import NAMEPLATE_COLUMNS, Nameplate
from crabcade.players.leaderboards import period_key
from crabcade.store.schema import players, scores
from crabcade.store.tallies import band_of, tallies_of

Columns = tuple[Any, ...]

NEIGHBOURS = 2
_BEST_FIRST = (scores.c.value.desc(), scores.c.at_ms, scores.c.player)
_WORST_FIRST = (scores.c.value, scores.c.at_ms.desc(), scores.c.player.desc())
_TIE_BREAK = tuple_(scores.c.at_ms, scores.c.player)


class Entry(msgspec.Struct, rename="camel"):
    rank: int
    player: Nameplate
    value: float
    label: str | None
    archive: str | None
    at_ms: int


class Standings(msgspec.Struct):
    period: Period
    periods: Sequence[Period]
    edition: str
    editions: list[str]
    total: int
    top: list[Entry]
    around: list[Entry]
    you: Entry | None


class Ladder(NamedTuple):
    """One ranking. `period` is a `period_key`."""

    board: str
    edition: str
    period: str


def current_ladder(board: Board, now_ms: int) -> Ladder:
    return Ladder(board.id, board.edition, period_key(board.periods[0], now_ms))


def read_standings(
    connection: Connection,
    board: Board,
    now_ms: int,
    *,
    period: Period | None = None,
    edition: str | None = None,
    player: PlayerId | None = None,
    limit: int = 10,
) -> Standings:
    period = period or board.periods[0]
    if period not in board.periods:
        raise Refusal("not_found")
    edition = board.edition if edition is None else edition
    ladder = Ladder(board.id, edition, period_key(period, now_ms))
    totals = count_entries(connection, ladder)
    earlier = _newest_first(connection, ladder, [each for each in totals if each != board.edition])
    you = None if player is None else read_entry(connection, ladder, player)
    return Standings(
        period=period,
        periods=board.periods,
        edition=edition,
        editions=[board.edition, *earlier],
        total=totals.get(edition, 0),
        top=read_top(connection, ladder, limit),
        around=_read_around(connection, ladder, you) if you else [],
        you=you,
    )


def read_top(connection: Connection, ladder: Ladder, limit: int) -> list[Entry]:
    return _ranked(connection.execute(_rows(ladder).order_by(*_BEST_FIRST).limit(limit)).all(), 1)


def read_entry(connection: Connection, ladder: Ladder, player: PlayerId) -> Entry | None:
    row = connection.execute(_rows(ladder).where(scores.c.player == player)).first()
    if row is None:
        return None
    band, tallies = band_of(row.value), tallies_of(ladder.board, ladder.period)
    counted = select(func.count()).select_from(scores).filter_by(**ladder._asdict())
    ahead = (
        select(func.sum(tallies.c.entries)).where(
            tallies.c.edition == ladder.edition, tallies.c.band > band
        ),
        counted.where(scores.c.value > row.value, scores.c.value <= band),
        counted.where(scores.c.value == row.value, (row.at_ms, player) > _TIE_BREAK),
    )
    return _ranked([row], 1 + sum(connection.scalar(query) or 0 for query in ahead))[0]


def count_entries(connection: Connection, ladder: Ladder) -> dict[str, int]:
    """For each edition of the ladder's board and period that has any."""
    tallies = tallies_of(ladder.board, ladder.period)
    query = select(tallies.c.edition, func.sum(tallies.c.entries)).group_by(tallies.c.edition)
    return {edition: total for edition, total in connection.execute(query) if total}


def _read_around(connection: Connection, ladder: Ladder, you: Entry) -> list[Entry]:
    def nearest(order: Sequence[Any], *groups: ColumnElement[bool]) -> list[Row[*Columns]]:
        query = _rows(ladder).order_by(*order).limit(NEIGHBOURS)
        rows = [row for group in groups for row in connection.execute(query.where(group))]
        return rows[:NEIGHBOURS]

    tied, place = scores.c.value == you.value, (you.at_ms, you.player.id)
    above = nearest(_WORST_FIRST, tied & (place > _TIE_BREAK), scores.c.value > you.value)
    below = nearest(_BEST_FIRST, tied & (place < _TIE_BREAK), scores.c.value < you.value)
    return [*_ranked(above[::-1], you.rank - len(above)), you, *_ranked(below, you.rank + 1)]


def _newest_first(connection: Connection, ladder: Ladder, editions: list[str]) -> list[str]:
    """Editions have no dates, so this goes by when each one's record was set."""

    def record_ms(edition: str) -> int:
        return read_top(connection, ladder._replace(edition=edition), 1)[0].at_ms

    return sorted(editions, key=record_ms, reverse=True)


def _rows(ladder: Ladder) -> Select[*Columns]:
    entry = select(*scores.c["value", "label", "archive", "at_ms"]).filter_by(**ladder._asdict())
    return entry.add_columns(*NAMEPLATE_COLUMNS).join_from(scores, players)


def _ranked(rows: Sequence[Row[*Columns]], first_rank: int) -> list[Entry]:
    ranked = enumerate(rows, first_rank)
    return [Entry(rank, Nameplate(*row[4:]), *row[:4]) for rank, row in ranked]
