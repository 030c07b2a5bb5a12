"""The ASGI application."""

import mimetypes
from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from crabcade.catalog.site import SHELL_PAGES, Site, build_id, render_page, web_files
from crabcade.games.errors import Refusal
from crabcade.server.api import games, identity
from crabcade.server.api.replies import json_reply
from crabcade.server.arcade import Arcade
from crabcade.server.callers import admit_to_socket
from crabcade.server.socket import GameSocket

_POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; frame-ancestors 'none'"
_STATUS = {"not_signed_in": 401, "not_found": 404, "no_such_game": 404, "storage_paused": 503}


def create_app(arcade: Arcade) -> ASGIApp:
    app = FastAPI(title="Crabcade", docs_url=None, redoc_url=None)
    app.state.arcade = arcade
    app.include_router(identity.router, prefix="/api")
    app.include_router(games.router, prefix="/api")
    paths = web_files(loaded.game for loaded in arcade.host.games.values())
    files = {name: path.read_bytes() for name, path in paths.items()}
    build, settings = build_id(files), arcade.settings
    page = render_page(Site(name=settings.site_name, root="/", build=build, games=settings.games))

    async def serve_page() -> Response:
        return Response(page, media_type="text/html", headers={"Content-Security-Policy": _POLICY})

    for name in ("", *SHELL_PAGES, *settings.games):
        app.add_api_route(f"/{name}", serve_page, include_in_schema=False)

    @app.get(f"/static/{build}/{{name:path}}", include_in_schema=False)
    async def serve_file(name: str) -> Response:
        if name not in files:
            raise Refusal("not_found")
        return Response(files[name], media_type=mimetypes.guess_type(name)[0])

    @app.get("/healthz")
    async def health() -> Response:
        return json_reply({"status": "ok"})

    @app.exception_handler(Refusal)
    async def refuse(_: Request, refusal: Refusal) -> Response:
        reply = {"code": refusal.code, "details": refusal.details}
        return json_reply(reply, _STATUS.get(refusal.code, 400))

    socket = GameSocket(arcade.node, build, partial(admit_to_socket, arcade))

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        is_socket = scope["type"] == "websocket" and scope["path"] == "/ws"
        await (socket if is_socket else app)(scope, receive, send)

    return route
