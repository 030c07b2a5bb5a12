"""`crabcade admin`: the admin page's actions. Running servers follow within a second or so."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import asdict

from crabcade.cli.output import JsonOption, print_json
from crabcade.cli.settings import DatabaseOption, DataOption, open_database
from crabcade.games.contract import Player
from crabcade.games.errors import InputError, Refusal
from crabcade.players import moderation, roll_calls
from crabcade.players.accounts import Account
from crabcade.players.search import players_called, search_players
from crabcade.store.database import Database
from crabcade.store.revisions import newest_revision, read_revision

app = typer.Typer(help="Name admins, see who is online, and moderate.")

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A name, Name#1234 or an id.")]
Reason = Annotated[str, typer.Option(help="A note for the log.")]

_ROLL_CALL_POLL_S = 0.1
_REFUSALS = {
    "name_badge": "A name cannot hold a tick or a shield.",
    "name_empty": "That name has nothing visible in it.",
    "name_too_long": "A name can have at most {limit} characters.",
    "no_such_player": "That player has just been deleted.",
    "no_such_score": "That player has no score on that board.",
    "too_large": "That text is over {limit} characters.",
}
_SWITCHES: dict[moderation.Kind, str] = {
    "grant": "Make a player an admin.",
    "revoke": "Take a player's admin rights away.",
    "mute": "Keep a player from chatting and from changing their name.",
    "unmute": "Lift a mute.",
    "ban": "Disconnect a player and keep them out.",
    "unban": "Lift a ban.",
}


@app.command()
def online(
    wait: Annotated[float, typer.Option(metavar="SECONDS", help="For a server's answer.")] = 5,
    data: DataOption = None,
    database: DatabaseOption = None,
    json: JsonOption = False,
) -> None:
    """List who is playing now."""
    with _open(data, database) as opened:
        playing = _call_roll(opened, wait)
    if json:
        print_json({"online": playing})
    else:
        lines = [f"{_line(each.player)}  {each.game}" for each in playing]
        print("\n".join(lines) or "Nobody is playing.")


@app.command()
def players(
    search: Annotated[str, typer.Argument(help="Part of a name.")] = "",
    data: DataOption = None,
    database: DatabaseOption = None,
    json: JsonOption = False,
) -> None:
    """List the newest players whose names match."""
    with _open(data, database) as opened:
        found = opened.read_now(search_players, search)
    if json:
        print_json({"players": found})
    else:
        print("\n".join(map(_line, found)) or "No player matches.")


@app.command()
def log(
    limit: Annotated[int, typer.Option(min=1, max=10_000)] = moderation.PAGE_LENGTH,
    data: DataOption = None,
    database: DatabaseOption = None,
    json: JsonOption = False,
) -> None:
    """List the latest actions of all admins."""
    with _open(data, database) as opened:
        logged = opened.read_now(moderation.read_log, limit)
    if json:
        # By field name: every command's keys are in snake case, where the API's are in camel case.
        print_json({"actions": list(map(asdict, logged.actions)), "players": logged.players})
        return
    names = {each.id: f"{each.name}#{each.tag}" for each in logged.players}
    for action in reversed(logged.actions):
        when = datetime.fromtimestamp(action.at_ms / 1000, UTC).strftime("%Y-%m-%d %H:%M:%SZ")
        admin, player = (
            names.get(each, f"deleted player {each}") if each else ""
            for each in (action.admin, action.player)
        )
        parts = (when, admin or "command line", action.kind, player, action.text)
        print("  ".join(filter(None, parts)))


@app.command()
def rename(
    player: Who, name: str, data: DataOption = None, database: DatabaseOption = None
) -> None:
    """Give a player another name."""
    _act("rename", player, name, data, database)


@app.command()
def remove_score(
    player: Who, board: str, data: DataOption = None, database: DatabaseOption = None
) -> None:
    """Take a player off a leaderboard, in all of its periods."""
    _act("remove_score", player, board, data, database)


@app.command()
def announce(text: str, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Tell everyone something, such as of a restart. An empty text takes the notice down."""
    _act("announce", None, text, data, database)


def _add_switch(kind: moderation.Kind, summary: str) -> None:
    @app.command(kind, help=summary)
    def switch(
        player: Who, reason: Reason = "", data: DataOption = None, database: DatabaseOption = None
    ) -> None:
        _act(kind, player, reason, data, database)


for _kind, _summary in _SWITCHES.items():
    _add_switch(_kind, _summary)


@contextmanager
def _open(data: Path | None, url: str | None) -> Iterator[Database]:
    with open_database(data, url) as database:
        # Migrating here could pull the tables from under an older server that is still running.
        if database.read_now(read_revision) != newest_revision():
            raise InputError("Run `crabcade serve` on this database first, to set up its tables.")
        try:
            yield database
        except Refusal as refusal:
            raise InputError(_REFUSALS[refusal.code].format_map(refusal.details)) from None


def _act(
    kind: moderation.Kind, who: str | None, text: str, data: Path | None, url: str | None
) -> None:
    with _open(data, url) as database:
        player = None if who is None else _find(database, who).id
        now_ms = time.time_ns() // 1_000_000
        database.write_now(moderation.carry_out, None, kind, player, text, now_ms)
        print("Announced." if player is None else _line(_find(database, str(player))))


def _find(database: Database, who: str) -> Account:
    match database.read_now(players_called, who):
        case [account]:
            return account
        case []:
            raise InputError(f"There is no player {who!r}. Try: crabcade admin players")
        case several:
            names = ", ".join(f"{each.name}#{each.tag}" for each in several[:5])
            raise InputError(f"Several players are called {who!r}. Add the tag: {names}")


def _call_roll(database: Database, wait_s: float) -> list[roll_calls.Playing]:
    call, deadline = database.write_now(roll_calls.open_roll_call), time.monotonic() + wait_s
    try:
        while (playing := database.read_now(roll_calls.read_roll_call, call)) is None:
            if time.monotonic() > deadline:
                raise InputError("No server answered. Is one running on this database?")
            time.sleep(_ROLL_CALL_POLL_S)
        return playing
    finally:
        database.write_now(roll_calls.close_roll_call, call)


def _line(player: Player | Account) -> str:
    standing = [flag for flag in ("member", "admin", "muted", "banned") if getattr(player, flag, 0)]
    return f"{player.id:>7}  {player.name}#{player.tag}  ({', '.join(standing) or 'guest'})"
