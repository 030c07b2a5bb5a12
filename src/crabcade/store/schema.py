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
    false,
)

metadata = MetaData()


def _player(*, primary_key: bool = True) -> Column[int]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", Integer, owner, primary_key=primary_key, nullable=False)


def _session(*, primary_key: bool) -> Column[str]:
    owner = ForeignKey("sessions.token_hash", ondelete="CASCADE")
    return Column("session", Text, owner, primary_key=primary_key, nullable=False)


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
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("admin", Boolean, nullable=False, server_default=false()),
    Column("created_ms", BigInteger, nullable=False),
    Index("players_by_name", "name", "tag"),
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

logins = Table(
    "logins",
    metadata,
    Column("provider", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    _player(primary_key=False),
    Column("name", Text, nullable=False),
    Index("logins_by_player", "player"),
)

# A visit to a provider that has not come back yet.
login_attempts = Table(
    "login_attempts",
    metadata,
    Column("state_hash", Text, primary_key=True),
    _session(primary_key=False),
    Column("provider", Text, nullable=False),
    Column("verifier", Text, nullable=False),
    Column("nonce", Text),
    Column("redirect_uri", Text, nullable=False),
    Column("return_to", Text, nullable=False),
    Column("expires_ms", BigInteger, nullable=False),
    Index("login_attempts_by_session", "session"),
)

# A guest who has proved that an account is theirs, and has yet to choose between saves.
pending_merges = Table(
    "pending_merges",
    metadata,
    _session(primary_key=True),
    _player(primary_key=False),
    Column("expires_ms", BigInteger, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("token", Text),
    Column("state", LargeBinary),
    Column("closed_ms", BigInteger),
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
    Index("histories_by_archive", "game", "archive"),
)

scores = Table(
    "scores",
    metadata,
    _player(),
    Column("board", Text, primary_key=True),
    Column("edition", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("value", Double, nullable=False),
    Column("band", Double, nullable=False),
    Column("at_ms", BigInteger, nullable=False),
    Column("label", Text),
    Column("archive", Text),
)
Index(
    "scores_in_order",
    *scores.c["board", "edition", "period"],
    scores.c.value.desc(),
    *scores.c["at_ms", "player"],
)

# How many scores each band holds, but for the changes below. See `crabcade.store.tallies`.
score_tallies = Table(
    "score_tallies",
    metadata,
    Column("board", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("edition", Text, primary_key=True),
    Column("band", Double, primary_key=True),
    Column("entries", Integer, nullable=False),
    sqlite_with_rowid=False,
)

score_changes = Table(
    "score_changes",
    metadata,
    Column("board", Text, nullable=False),
    Column("period", Text, nullable=False),
    Column("edition", Text, nullable=False),
    Column("band", Double, nullable=False),
    Column("entries", Integer, nullable=False),
)

# What admins did. `player` is no foreign key, as the log outlives a deleted account.
admin_actions = Table(
    "admin_actions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at_ms", BigInteger, nullable=False),
    Column("admin", Integer),
    Column("kind", Text, nullable=False),
    Column("player", Integer),
    Column("text", Text, nullable=False),
    sqlite_autoincrement=True,
)

# The command line's question of who is online, and a running server's answer.
roll_calls = Table(
    "roll_calls",
    metadata,
    Column("id", Text, primary_key=True),
    Column("answer", LargeBinary),
)
