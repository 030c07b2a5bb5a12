"""The ASGI application."""

from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from crabcade.games.errors import Refusal
from crabcade.server.api import games, identity, lobby
from crabcade.server.api.replies import json_reply
from crabcade.server.arcade import Arcade
from crabcade.server.callers import admit_to_socket
from crabcade.server.headers import with_safe_headers
from crabcade.server.pages import Pages
from crabcade.server.socket import GameSocket

_STATUS = {"not_signed_in": 401, "not_found": 404, "no_such_game": 404, "storage_paused": 503}


def create_app(arcade: Arcade) -> ASGIApp:
    app = FastAPI(title="Crabcade", docs_url=None, redoc_url=None)
    app.state.arcade = arcade
    app.include_router(identity.router, prefix="/api")
    app.include_router(games.router, prefix="/api")
    app.include_router(lobby.router, prefix="/api")
    pages = Pages(arcade)
    app.include_router(pages.router())

    @app.get("/healthz")
    async def health() -> Response:
        return json_reply({"status": "ok"})

    @app.exception_handler(Refusal)
    async def refuse(_: Request, refusal: Refusal) -> Response:
        reply = {"code": refusal.code, "details": refusal.details}
        return json_reply(reply, _STATUS.get(refusal.code, 400))

    socket = GameSocket(arcade.node, pages.site.build, partial(admit_to_socket, arcade))

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        is_socket = scope["type"] == "websocket" and scope["path"] == "/ws"
        await (
            socket(scope, receive, send)
            if is_socket
            else app(scope, receive, with_safe_headers(send))
        )

    return route
