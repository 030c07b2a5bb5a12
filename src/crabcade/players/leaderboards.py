"""Leaderboards: one entry for each player, highest first, and ties to the earlier."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import msgspec
from sqlalchemy import Connection, func, select

from crabcade.games.contract import Board, Period, Player
from crabcade.games.effects import PlayerId, Score
from crabcade.players.accounts import PLAYER_COLUMNS
from crabcade.store.database import upsert_into
from crabcade.store.schema import scores


class Entry(msgspec.Struct, rename="camel"):
    rank: int
    player: Player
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


def period_key(period: Period, at_ms: int) -> str:
    moment = datetime.fromtimestamp(at_ms / 1000, UTC)
    return moment.strftime({"all": "all", "week": "%G-W%V", "day": "%Y-%m-%d"}[period])


def write_scores(
    connection: Connection, entries: Sequence[Score], boards: Mapping[str, Board]
) -> None:
    for keeps in ("best", "latest"):
        rows = [
            {
                "player": score.player,
                "board": score.board,
                "edition": score.edition,
                "period": period_key(period, score.at_ms),
                "value": score.value,
                "at_ms": score.at_ms,
                "label": score.label,
                "archive": score.archive,
            }
            for score in entries
            if boards[score.board].keeps == keeps
            for period in boards[score.board].periods
        ]
        if rows:
            statement = upsert_into(connection, scores)
            new = statement.excluded
            replace = statement.on_conflict_do_update(
                index_elements=list(scores.primary_key),
                set_={name: new[name] for name in ("value", "at_ms", "label", "archive")},
                where=new.value > scores.c.value if keeps == "best" else None,
            )
            connection.execute(replace, rows)


def read_standings(
    connection: Connection,
    board: Board,
    period: Period,
    player: PlayerId | None,
    limit: int,
    now_ms: int,
) -> Standings:
    rank = func.row_number().over(order_by=(scores.c.value.desc(), scores.c.at_ms))
    query = (
        select(rank, scores.c.value, scores.c.label, scores.c.archive, scores.c.at_ms)
        .filter_by(board=board.id, edition=board.edition, period=period_key(period, now_ms))
        .add_columns(*PLAYER_COLUMNS)
        .join(PLAYER_COLUMNS[0].table)
        .order_by(rank)
    )
    entries = [Entry(row[0], Player(*row[5:]), *row[1:5]) for row in connection.execute(query)]
    you = next((entry for entry in entries if entry.player.id == player), None)
    around = entries[max(0, you.rank - 3) : you.rank + 2] if you else []
    editions, top = [board.edition], entries[:limit]
    return Standings(period, board.periods, board.edition, editions, len(entries), top, around, you)
