"""The session cookie."""

from fastapi import Request, Response

from crabcade.server.addresses import is_secure
from crabcade.server.settings import Settings

COOKIE = "crabcade"
_LIFETIME_S = 400 * 86_400  # The longest that browsers allow. Every visit starts it again.


def set_session_cookie(reply: Response, token: str, settings: Settings, request: Request) -> None:
    """An empty token removes the cookie."""
    reply.set_cookie(
        COOKIE,
        token,
        max_age=_LIFETIME_S if token else 0,
        path=settings.sub_path or "/",
        secure=is_secure(settings, request),
        httponly=True,
        samesite="lax",  # Not strict: it must come along on the way back from a provider.
    )
