"""A game's tables on disk: its defaults, overridden file by file from a host's folder."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from crabcade.catalog.installed import package_folder
from crabcade.games.contract import Game
from crabcade.games.errors import InputError
from crabcade.games.tables import TableFiles
from crabcade.games.tables.convert import suggest
from crabcade.games.tables.text import MAX_BYTES

Tables = TypeVar("Tables")

FORMAT_FILE = "format.json"
FORMAT_VERSION = 1
SCHEMA_SUFFIX = ".schema.json"
_TABLE_SUFFIXES = (".json", ".tmj", ".tmx")


class TableFormat(msgspec.Struct):
    version: int = FORMAT_VERSION


def load_tables(game: Game[Tables], overrides: Path | None = None) -> Tables:
    files = table_files(game, overrides)
    tables = game.load_tables(files)
    for name in files.names(".json"):
        if name not in files.kinds:
            raise files.error(name, "", f"no table has this name{suggest(name, files.kinds)}")
    for board in game.boards(tables):
        # All games' boards share one list of addresses, and one table of scores.
        if not f"{board.id}-".startswith(f"{game.id}-"):
            raise InputError(f"The board {board.id!r} must be named {game.id} or {game.id}-….")
    return tables


def table_files(game: Game[Any], overrides: Path | None = None) -> TableFiles:
    contents = _read_folder(package_folder(game) / "tables")
    if overrides is not None:
        _check_format(overrides)
        _check_placement(overrides, game.id, contents)
        contents |= _read_folder(overrides / game.id)
    return TableFiles(game.id, contents, _unzstd)


def table_paths(folder: Path) -> list[Path]:
    """Schemas, images and the hidden files that editors leave behind are not tables."""
    paths = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths += [
            Path(parent, name)
            for name in names
            if name.endswith(_TABLE_SUFFIXES)
            and not name.endswith(SCHEMA_SUFFIX)
            and not name.startswith((".", "~"))
        ]
    return sorted(paths)


def _read_folder(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): _read(path) for path in table_paths(folder)}


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _check_format(folder: Path) -> None:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Make one with: crabcade tables export DIR")
    marker = folder / FORMAT_FILE
    if not marker.exists():
        return
    files = TableFiles(str(folder), {FORMAT_FILE: _read(marker)})
    if files.read(FORMAT_FILE, TableFormat).version > FORMAT_VERSION:
        raise files.error(FORMAT_FILE, "version", "these tables are from a newer release")


def _check_placement(folder: Path, game_id: str, names: Collection[str]) -> None:
    """An edited table in the wrong place would be passed over, and nobody would know why."""
    for path in folder.iterdir():
        if path.name in names:
            raise InputError(f"{path} is in the wrong place. Tables are read from DIR/<game>/.")
        if path.name.lower() == game_id and not (folder / game_id).exists():
            raise InputError(f"{path} must be named {game_id}, in small letters.")


def _unzstd(data: bytes, max_bytes: int) -> bytes:
    import zstandard

    try:
        return zstandard.ZstdDecompressor().stream_reader(data).read(max_bytes)
    except zstandard.ZstdError as error:
        raise ValueError(str(error)) from error
