"""The rules archive: the Python that the Worker imports, unchanged, and the host's tables."""

import io
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from crabcade.catalog.installed import package_folder, registrations
from crabcade.catalog.tables import load_tables, table_files
from crabcade.games.contract import Game
from crabcade.offline.worker.library import REGISTRATIONS, TABLES_FOLDER

_PACKAGE = Path(__file__).parent.parent
_HOST_SOURCES = (
    "__init__.py",
    "games/*.py",
    "games/tables/*.py",
    "rooms/*.py",
    "offline/__init__.py",
    "offline/worker/*.py",
)
_UNIX = 3


def python_sources(games: Iterable[Game[Any]]) -> dict[str, bytes]:
    """The modules of the Worker's host and of these games, by their paths for `import`."""
    host_paths = (path for pattern in _HOST_SOURCES for path in _PACKAGE.glob(pattern))
    sources = dict(_sources(host_paths, _PACKAGE.parent))
    for game in games:
        sources |= _game_sources(game)
    return sources


def rules_archive(
    games: Sequence[Game[Any]], overrides: Path | None, sources: Mapping[str, bytes]
) -> bytes:
    """The same sources and tables give the same bytes. Raises `InputError` for a bad table."""
    known = registrations()
    registered = {game.id: known[game.id] for game in games}
    files = {**sources, REGISTRATIONS: msgspec.json.encode(registered)}
    for game in games:
        load_tables(game, overrides)
        tables = table_files(game, overrides).contents
        files |= {f"{TABLES_FOLDER}/{game.id}/{name}": data for name, data in tables.items()}
    return _zip(files)


def _game_sources(game: Game[Any]) -> dict[str, bytes]:
    """A game from another distribution may use all of its own top-level package."""
    top = type(game).__module__.partition(".")[0]
    if top == _PACKAGE.name:
        return dict(_sources(package_folder(game).rglob("*.py"), _PACKAGE.parent))
    top_file = Path(str(sys.modules[top].__file__))
    if top_file.stem != "__init__":
        return dict(_sources([top_file], top_file.parent))
    return dict(_sources(top_file.parent.rglob("*.py"), top_file.parent.parent))


def _sources(paths: Iterable[Path], import_root: Path) -> Iterator[tuple[str, bytes]]:
    return ((path.relative_to(import_root).as_posix(), path.read_bytes()) for path in paths)


def _zip(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = ZipInfo(name)  # Dated 1980, whenever it is made.
            entry.create_system = _UNIX
            archive.writestr(entry, data, ZIP_DEFLATED)
    return buffer.getvalue()
