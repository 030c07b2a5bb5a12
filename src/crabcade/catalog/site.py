"""The browser's side of the arcade: its files, and the one page that starts them."""

import hashlib
import html
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from crabcade.catalog.installed import WEB_FOLDER, web_folder
from crabcade.games.contract import Game
from crabcade.games.errors import InputError

SHELL_PAGES = ("profile", "admin")
_ENGLISH = "text/en.json"
_PAGE_FILES = ("page.js", "card.js", "style.css", _ENGLISH)


class Site(msgspec.Struct, kw_only=True):
    """What the page is told about its arcade. `root` is the lobby's address, ending in a slash."""

    name: str
    root: str
    build: str
    games: list[str]
    solo: bool = False
    """The games run in the browser, from the archive at `rules` and the folder at `runtime`."""
    rules: str = ""
    runtime: str = ""
    server: str = ""
    """For a solo page: the address of an arcade that has what needs a server."""
    keepable: bool = False
    """The host has all that a browser needs in order to keep the arcade offline."""


def web_files(games: Iterable[Game[Any]]) -> dict[str, Path]:
    """Every static file, by its path under `static/<build>/`."""
    shell = _files_in(WEB_FOLDER / "shell")
    catalogues = [name for name in shell if name.startswith("text/")]
    folders = {"shell": shell} | {game.id: _page_files(game, catalogues) for game in games}
    return {f"{top}/{name}": path for top, files in folders.items() for name, path in files.items()}


def _page_files(game: Game[Any], catalogues: Iterable[str]) -> dict[str, Path]:
    """The lobby loads a part of every game, so one missing file would take it down for all."""
    folder = web_folder(game)
    files = _files_in(folder)
    if not files:
        return {}
    for name in _PAGE_FILES:
        if name not in files:
            raise InputError(f"The game {game.id!r} has no {folder / name}.")
    return dict.fromkeys(catalogues, files[_ENGLISH]) | files


def _files_in(folder: Path) -> dict[str, Path]:
    return {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.startswith(".")
    }


def build_id(contents: Mapping[str, bytes]) -> str:
    """Part of every static address, so that a page never mixes modules of two versions."""
    digest = hashlib.sha256()
    for name, data in sorted(contents.items()):
        digest.update(f"{name}:{len(data)}:".encode() + data)
    return digest.hexdigest()[:12]


def render_page(site: Site) -> bytes:
    template = Template((WEB_FOLDER / "index.html").read_text(encoding="utf-8"))
    return template.substitute(
        name=html.escape(site.name),
        root=html.escape(site.root),
        site=html.escape(msgspec.json.encode(site).decode()),
        static=html.escape(f"{site.root}static/{site.build}/"),
    ).encode()
