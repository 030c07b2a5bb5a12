"""The trip to a provider and back. However it fails, the caller stays who they were."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Annotated, TypeVar

import msgspec
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from crabcade.games.errors import Refusal
from crabcade.players.accounts import Account
from crabcade.players.attempts import hold_merge, store_attempt, take_attempt
from crabcade.players.logins import Login, sign_in
from crabcade.players.sessions import Session, SignedIn
from crabcade.server.addresses import address_of, site_url
from crabcade.server.api.replies import answers, json_reply
from crabcade.server.arcade import Arcade
from crabcade.server.callers import CallerSession, TheArcade, find_caller
from crabcade.server.cookies import set_session_cookie
from crabcade.server.login.merge import plan_merge, run_merge
from crabcade.server.login.providers import Provider
from crabcade.store.database import DatabaseUnavailable

log = logging.getLogger(__name__)
router = APIRouter(tags=["Identity"])

Result = TypeVar("Result")
_PROVIDER_TIMEOUT_S = 15


class NewLogin(BaseModel):
    provider: str
    # A screen and its query, which can lead nowhere but into the arcade.
    return_to: Annotated[
        str, Field(alias="returnTo", max_length=500, pattern=r"^[\w-]*(\?[!-~]*)?$")
    ] = ""


class Departure(msgspec.Struct):
    url: str


@router.post("/api/logins", responses=answers(Departure))
async def begin_login(
    arcade: TheArcade, session: CallerSession, login: NewLogin, request: Request
) -> Response:
    """Begin signing in. The browser then goes to `url`."""
    await arcade.throttle.count_address("logins", address_of(request))
    provider = _provider(arcade, login.provider)
    callback = site_url(arcade.settings, request, f"login/{provider.id}/callback")
    url, state, attempt = await _ask(provider, provider.authorize(callback, login.return_to))
    await arcade.database.write(store_attempt, session.id, state, attempt, arcade.clock())
    return json_reply(Departure(url))


@router.get("/login/{provider}/callback", include_in_schema=False)
async def finish_login(arcade: TheArcade, provider: str, request: Request) -> Response:
    try:
        session = await find_caller(arcade, request)
        if session is None:
            raise Refusal("login_expired")
        login, return_to = await _identify(arcade, _provider(arcade, provider), session, request)
        signed_in = await _sign_in(arcade, session, login)
    except (Refusal, DatabaseUnavailable) as error:
        code = error.code if isinstance(error, Refusal) else "storage_paused"
        arcade.host.services.meters.refusals[code] += 1
        return _redirect(arcade, f"profile?failed={code}")
    if signed_in is None:
        return _redirect(arcade, "profile")
    reply = _redirect(arcade, return_to)
    set_session_cookie(reply, signed_in.token, arcade, request)
    return reply


async def _identify(
    arcade: Arcade, provider: Provider, session: Session, request: Request
) -> tuple[Login, str]:
    query = request.query_params
    state, now_ms = query.get("state", ""), arcade.clock()
    attempt = await arcade.database.write(take_attempt, session.id, state, now_ms)
    if attempt is None or attempt.provider != provider.id:
        raise Refusal("login_expired")
    if query.get("error") == "access_denied":
        raise Refusal("login_denied")
    if not query.get("code"):
        log.warning("%s sent no code, but the error %.60r.", provider.label, query.get("error"))
        raise Refusal("provider_failed")
    return await _ask(provider, provider.identify(attempt, query["code"])), attempt.return_to


async def _sign_in(arcade: Arcade, session: Session, login: Login) -> SignedIn | None:
    """None if the profile page must first ask which saves to keep."""
    outcome = await arcade.database.write(sign_in, session, login, arcade.clock())
    if not isinstance(outcome, Account):
        await arcade.node.update_player(outcome.account.player)
        return outcome
    merged = await run_merge(arcade, await plan_merge(arcade, session.account.id, outcome.id), {})
    if merged is None:
        await arcade.database.write(hold_merge, session.id, outcome.id, arcade.clock())
    return merged


async def _ask(provider: Provider, question: Awaitable[Result]) -> Result:
    try:
        return await asyncio.wait_for(question, _PROVIDER_TIMEOUT_S)
    except Refusal:
        raise
    except Exception as error:
        # A provider can go wrong in any way. Only the kind is logged: the text may quote a token.
        status = getattr(getattr(error, "response", None), "status_code", "")
        kind = getattr(error, "error", status)
        log.warning("%s sign-in failed: %s %.60r", provider.label, type(error).__name__, kind)
        is_stale = kind in ("invalid_grant", "bad_verification_code")
        raise Refusal("login_expired" if is_stale else "provider_failed") from None


def _provider(arcade: Arcade, provider: str) -> Provider:
    if provider not in arcade.providers:
        raise Refusal("not_found")
    return arcade.providers[provider]


def _redirect(arcade: Arcade, screen: str) -> Response:
    return RedirectResponse(f"{arcade.settings.sub_path}/{screen}", 303)
