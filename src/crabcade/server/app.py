"""The ASGI application."""

from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.types import ASGIApp

from crabcade.server.api import account, admin, games, identity, leaderboards, lobby, profile
from crabcade.server.api.reference import reference_routes
from crabcade.server.arcade import Arcade
from crabcade.server.callers import admit_to_socket
from crabcade.server.failures import EXPECTED_FAILURES, as_refusal, failure_reply
from crabcade.server.gate import Gate
from crabcade.server.installable import installable_routes
from crabcade.server.login import flow
from crabcade.server.monitoring import monitoring_routes
from crabcade.server.pages import Pages
from crabcade.server.socket import GameSocket


def create_app(arcade: Arcade) -> ASGIApp:
    # FastAPI's own documentation page loads scripts from another host, and its redirects for a
    # trailing slash know nothing of the sub-path.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.arcade = arcade
    pages = Pages(arcade)
    for subject in (identity, profile, account, lobby, leaderboards, games, admin):
        app.include_router(subject.router, prefix="/api")
    app.include_router(flow.router)
    app.include_router(reference_routes(app, pages.site))
    app.include_router(monitoring_routes(arcade))
    app.include_router(installable_routes(arcade, pages.site, pages.files))
    app.include_router(pages.router())

    async def answer_failure(request: Request, error: Exception) -> Response:
        refusal = as_refusal(error)
        arcade.host.services.meters.refusals[refusal.code] += 1
        if refusal.code == "not_found" and "text/html" in request.headers.get("accept", ""):
            # The page says so in the player's language.
            return Response(pages.page.data, 404, media_type="text/html")
        reply = failure_reply(refusal)
        reply.headers.update(getattr(error, "headers", None) or {})
        return reply

    for kind in EXPECTED_FAILURES:
        app.add_exception_handler(kind, answer_failure)
    socket = GameSocket(arcade.node, pages.site.build, partial(admit_to_socket, arcade))
    return Gate(arcade, app, socket)
