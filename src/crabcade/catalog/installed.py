"""Where games are registered: the four built in, and any `crabcade.games` entry point."""

import sys
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from crabcade.games.contract import Game
from crabcade.games.errors import InputError

WEB_FOLDER = Path(__file__).parent.parent / "web"
BUILT_IN = ("forge", "merge", "gomoku", "isle")


def registrations() -> dict[str, str]:
    """Each game's id, and `module:name` of its `Game`, in lobby order."""
    built_in = {game_id: f"crabcade.games.{game_id}.game:GAME" for game_id in BUILT_IN}
    return built_in | {entry.name: entry.value for entry in entry_points(group="crabcade.games")}


def find_game(game_id: str) -> Game[Any]:
    known = registrations()
    if game_id not in known:
        raise InputError(f"There is no game {game_id!r}. The games are: {', '.join(known)}.")
    module, _, name = known[game_id].partition(":")
    try:
        game: Game[Any] = getattr(import_module(module), name)
    except ModuleNotFoundError as error:
        raise InputError(f"The game {game_id!r} cannot be loaded: {error}.") from None
    if game.id != game_id:
        raise InputError(f"The game registered as {game_id!r} has the id {game.id!r}.")
    return game


def package_folder(game: Game[Any]) -> Path:
    return Path(str(sys.modules[type(game).__module__].__file__)).parent


def web_folder(game: Game[Any]) -> Path:
    """A game from another distribution brings its page in its own `web/`."""
    own = package_folder(game) / "web"
    return own if own.is_dir() else WEB_FOLDER / game.id
