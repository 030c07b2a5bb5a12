"""The database's tables. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _player(*, primary_key: bool = True) -> Column[int]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", Integer, owner, primary_key=primary_key, nullable=False)


secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("tag", Text, nullable=False),
    Column("member", Boolean, nullable=False),
    Column("muted", Boolean, nullable=False),
    Column("created_ms", BigInteger, nullable=False),
    # An id is never used twice, or a newcomer would inherit a deleted player's seat in a game.
    sqlite_autoincrement=True,
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _player(primary_key=False),
    Column("created_ms", BigInteger, nullable=False),
    Index("sessions_by_player", "player"),
)

rooms = Table(
    "rooms",
    metadata,
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("token", Text),
    Column("state", LargeBinary),
    Index("rooms_by_token", "token"),
)

saves = Table(
    "saves",
    metadata,
    _player(),
    Column("game", Text, primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

profiles = Table(
    "profiles",
    metadata,
    _player(),
    Column("game", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

ledger = Table(
    "ledger",
    metadata,
    _player(),
    Column("game", Text, primary_key=True),
    Column("id", Text, primary_key=True),
)

archives = Table(
    "archives",
    metadata,
    Column("game", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("public_from_ms", BigInteger, nullable=False),
)

histories = Table(
    "histories",
    metadata,
    _player(),
    Column("game", Text, primary_key=True),
    Column("archive", Text, primary_key=True),
    Column("at_ms", BigInteger, nullable=False),
)

scores = Table(
    "scores",
    metadata,
    _player(),
    Column("board", Text, primary_key=True),
    Column("edition", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("value", Double, nullable=False),
    Column("at_ms", BigInteger, nullable=False),
    Column("label", Text),
    Column("archive", Text),
    Index("scores_in_order", "board", "edition", "period", "value", "at_ms"),
)
