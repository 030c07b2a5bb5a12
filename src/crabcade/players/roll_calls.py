"""Lets the command line ask running servers who is online, with no address and no password."""

import secrets

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from crabcade.games.contract import Player
from crabcade.store.schema import roll_calls


class Playing(msgspec.Struct):
    player: Player
    game: str


def open_roll_call(connection: Connection) -> str:
    call = secrets.token_hex(8)
    connection.execute(insert(roll_calls), {"id": call})
    return call


def is_roll_called(connection: Connection) -> bool:
    return connection.scalar(select(roll_calls.c.id).filter_by(answer=None).limit(1)) is not None


def answer_roll_calls(connection: Connection, online: list[Playing]) -> None:
    answered = update(roll_calls).filter_by(answer=None)
    connection.execute(answered.values(answer=msgspec.json.encode(online)))


def read_roll_call(connection: Connection, call: str) -> list[Playing] | None:
    answer = connection.scalar(select(roll_calls.c.answer).filter_by(id=call))
    return None if answer is None else msgspec.json.decode(answer, type=list[Playing])


def close_roll_call(connection: Connection, call: str) -> None:
    connection.execute(delete(roll_calls).filter_by(id=call))
