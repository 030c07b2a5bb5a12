"""Routes that let a browser install the served arcade, and keep it for playing offline."""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from msgspec.structs import replace

from crabcade.catalog.site import Site
from crabcade.games.errors import InputError, Refusal
from crabcade.offline.pack import LISTING, app_files, build_pack
from crabcade.offline.rules import python_sources, rules_archive
from crabcade.offline.runtime import cache_folder, read_runtime
from crabcade.server.arcade import Arcade
from crabcade.server.assets import FOREVER, Asset

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _ServedPack:
    tables: list[object]
    """What the server was running on when this was packed."""
    listing: Asset
    files: dict[str, Asset]


def installable_routes(arcade: Arcade, site: Site, static: Mapping[str, bytes]) -> APIRouter:
    return _Installable(arcade, site, static).router()


class _Installable:
    """The pack is made when it is first asked for, and again after the tables are edited."""

    def __init__(self, arcade: Arcade, site: Site, static: Mapping[str, bytes]) -> None:
        self._arcade = arcade
        self._site = site
        self._static = static
        self._games = [loaded.game for loaded in arcade.host.games.values()]
        # Read now, so that a package upgraded under a running server cannot get into the pack.
        self._sources = python_sources(self._games) if site.keepable else {}
        self._pack: _ServedPack | None = None
        self._packing = asyncio.Lock()

    def router(self) -> APIRouter:
        router, methods = APIRouter(include_in_schema=False), ["GET", "HEAD"]
        router.add_api_route("/service-worker.js", self._serve_service_worker, methods=methods)
        router.add_api_route("/app.webmanifest", self._serve_manifest, methods=methods)
        router.add_api_route("/icons/{name}", self._serve_icon, methods=methods)
        if self._site.keepable:
            router.add_api_route(f"/{LISTING}", self._serve_listing, methods=methods)
            router.add_api_route("/offline/{name:path}", self._serve_packed, methods=methods)
        return router

    @cached_property
    def _app_files(self) -> dict[str, Asset]:
        return {name: Asset(name, data) for name, data in app_files(self._site.name).items()}

    # These three are not `async`, so that the icons are drawn off the event loop.
    def _serve_service_worker(self, request: Request) -> Response:
        return self._app_files["service-worker.js"].reply(request)

    def _serve_manifest(self, request: Request) -> Response:
        return self._app_files["app.webmanifest"].reply(request)

    def _serve_icon(self, request: Request, name: str) -> Response:
        return _find(self._app_files, f"icons/{name}").reply(request)

    async def _serve_listing(self, request: Request) -> Response:
        return (await self._current_pack()).listing.reply(request)

    async def _serve_packed(self, request: Request, name: str) -> Response:
        asset = _find((await self._current_pack()).files, f"offline/{name}")
        # The first reply compresses megabytes, which would hold up every game.
        return await run_in_threadpool(asset.reply, request, FOREVER)

    async def _current_pack(self) -> _ServedPack:
        async with self._packing:
            tables = [loaded.tables for loaded in self._arcade.host.games.values()]
            if self._pack is None or self._pack.tables != tables:
                try:
                    self._pack = await run_in_threadpool(self._make_pack, tables)
                except (InputError, OSError) as error:
                    log.error("The arcade cannot be packed for playing offline. %s", error)
        if self._pack is None:
            raise Refusal("not_found")
        return self._pack

    def _make_pack(self, tables: list[object]) -> _ServedPack:
        settings, site = self._arcade.settings, replace(self._site, server="./")
        rules = rules_archive(self._games, settings.tables, self._sources)
        runtime = read_runtime(settings.runtime or cache_folder())
        pack = build_pack(site, self._static, rules, runtime)
        files = {name: Asset(name, data) for name, data in pack.files.items()}
        return _ServedPack(tables, Asset(LISTING, pack.listing), files)


def _find(assets: dict[str, Asset], name: str) -> Asset:
    if name not in assets:
        raise Refusal("not_found")
    return assets[name]
