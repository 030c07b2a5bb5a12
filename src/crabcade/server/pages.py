"""The one page that starts every screen, and the static files that it loads."""

from fastapi import APIRouter, Request, Response

from crabcade.catalog.site import SHELL_PAGES, Site, build_id, render_page, web_files
from crabcade.games.errors import Refusal
from crabcade.offline.runtime import has_runtime
from crabcade.server.arcade import Arcade
from crabcade.server.assets import FOREVER, Asset


class Pages:
    """Files are read once, so a package that is upgraded under a running server changes nothing."""

    def __init__(self, arcade: Arcade) -> None:
        settings = arcade.settings
        paths = web_files(loaded.game for loaded in arcade.host.games.values())
        self.files = {name: path.read_bytes() for name, path in paths.items()}
        self.site = Site(
            name=settings.site_name,
            root=f"{settings.sub_path}/",
            build=build_id(self.files),
            games=settings.games,
            keepable=has_runtime(settings.runtime),
        )
        self.page = Asset("index.html", render_page(self.site))
        self._assets = {name: Asset(name, data) for name, data in self.files.items()}

    def router(self) -> APIRouter:
        router, methods = APIRouter(include_in_schema=False), ["GET", "HEAD"]
        # Only this build's address answers: an old page gets a 404, never a newer module.
        static = f"/static/{self.site.build}/{{name:path}}"
        router.add_api_route(static, self._serve_file, methods=methods)
        router.add_api_route("/", self._serve_page, methods=methods)
        for screen in (*SHELL_PAGES, *self.site.games):
            router.add_api_route(f"/{screen}", self._serve_page, methods=methods)
            router.add_api_route(f"/{screen}/", self._serve_page, methods=methods)
        return router

    async def _serve_page(self, request: Request) -> Response:
        return self.page.reply(request)

    async def _serve_file(self, request: Request, name: str) -> Response:
        if name not in self._assets:
            raise Refusal("not_found")
        return self._assets[name].reply(request, FOREVER)
