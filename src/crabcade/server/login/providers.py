"""The providers that are switched on, and how each says who somebody is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from crabcade.games.errors import Refusal
from crabcade.players.attempts import Attempt
from crabcade.players.logins import Login
from crabcade.players.names import member_name
from crabcade.server.login.settings import OpenIdSettings, PresetSettings
from crabcade.server.settings import Settings

_OPENID_NAME_CLAIMS = ("preferred_username", "nickname", "name")


@dataclass(frozen=True)
class Preset:
    label: str
    authorize_url: str
    token_url: str
    user_url: str
    name_field: str
    scope: str | None = None


PRESETS = {
    "linuxdo": Preset(
        "LINUX DO",
        "https://connect.linux.do/oauth2/authorize",
        "https://connect.linux.do/oauth2/token",
        "https://connect.linux.do/api/user",
        name_field="username",
    ),
    "github": Preset(
        "GitHub",
        "https://github.com/login/oauth/authorize",
        "https://github.com/login/oauth/access_token",
        "https://api.github.com/user",
        name_field="login",
    ),
    "discord": Preset(
        "Discord",
        "https://discord.com/api/oauth2/authorize",
        "https://discord.com/api/oauth2/token",
        "https://discord.com/api/users/@me",
        name_field="username",
        scope="identify",
    ),
}


class Provider(ABC):
    """`id` is in our addresses, and `realm` is stored with each login."""

    id: str
    label: str
    realm: str

    async def authorize(self, redirect_uri: str, return_to: str) -> tuple[str, str, Attempt]:
        """Where to send the player, the state that they come back with, and what to keep."""
        made = await self._client.create_authorization_url(redirect_uri)
        kept = Attempt(self.id, made["code_verifier"], made.get("nonce"), redirect_uri, return_to)
        return made["url"], made["state"], kept

    async def identify(self, attempt: Attempt, code: str) -> Login:
        """Keeps only an id and a name: a profile may hold secrets, as LINUX DO's holds a key."""
        token = await self._client.fetch_access_token(
            attempt.redirect_uri, code=code, code_verifier=attempt.verifier
        )
        subject, name = await self._read_profile(token, attempt)
        if type(subject) not in (int, str) or subject == "":
            raise ValueError("the profile has no id")
        return Login(self.realm, str(subject), member_name(name if isinstance(name, str) else ""))

    @cached_property
    def _client(self) -> Any:
        # Imported on first use, as it would take a good part of the server's start.
        from authlib.integrations.starlette_client import OAuth

        options = self._options()
        options["client_kwargs"]["code_challenge_method"] = "S256"
        return OAuth().register(self.id, **options)

    @abstractmethod
    def _options(self) -> dict[str, Any]: ...

    @abstractmethod
    async def _read_profile(self, token: Any, attempt: Attempt) -> tuple[object, object]:
        """The person's id and name."""


class PresetProvider(Provider):
    def __init__(self, preset_id: str, settings: PresetSettings) -> None:
        self._preset, self._settings = PRESETS[preset_id], settings
        self.id = self.realm = preset_id
        self.label = self._preset.label

    def _options(self) -> dict[str, Any]:
        preset, settings = self._preset, self._settings
        return {
            "client_id": settings.client_id,
            "client_secret": settings.client_secret.get_secret_value(),
            "authorize_url": settings.authorize_url or preset.authorize_url,
            "access_token_url": settings.token_url or preset.token_url,
            "client_kwargs": {
                "scope": preset.scope,
                "token_endpoint_auth_method": "client_secret_post",
            },
        }

    async def _read_profile(self, token: Any, attempt: Attempt) -> tuple[object, object]:
        address = self._settings.user_url or self._preset.user_url
        profile = (await self._client.get(address, token=token)).raise_for_status().json()
        if profile.get("active") is False:
            raise Refusal("login_inactive")
        return profile.get("id"), profile.get(self._preset.name_field)


class OpenIdProvider(Provider):
    def __init__(self, settings: OpenIdSettings) -> None:
        self._settings = settings
        self.id, self.label = "oidc", settings.label
        # Two issuers may give the same id to different people.
        self.realm = settings.issuer.rstrip("/")

    def _options(self) -> dict[str, Any]:
        settings, secret = self._settings, self._settings.client_secret
        scopes = dict.fromkeys(["openid", *settings.scope.split()])
        return {
            "client_id": settings.client_id,
            "client_secret": secret.get_secret_value() if secret else None,
            "server_metadata_url": f"{self.realm}/.well-known/openid-configuration",
            "client_kwargs": {"scope": " ".join(scopes)},
        }

    async def _read_profile(self, token: Any, attempt: Attempt) -> tuple[object, object]:
        claims = await self._client.parse_id_token(token, attempt.nonce)
        if claims is None:
            raise ValueError("the reply has no ID token")
        knows_more = "userinfo_endpoint" in self._client.server_metadata
        if knows_more and "preferred_username" not in claims:
            # Authlib checks that this reply is about the subject of the ID token.
            token["userinfo"] = claims
            claims = {**await self._client.userinfo(token=token), **claims}
        return claims["sub"], next(filter(None, map(claims.get, _OPENID_NAME_CLAIMS)), None)


def configured_providers(settings: Settings) -> dict[str, Provider]:
    chosen = {preset: getattr(settings, preset) for preset in PRESETS}
    providers: list[Provider] = [PresetProvider(*each) for each in chosen.items() if each[1]]
    if settings.oidc is not None:
        providers.append(OpenIdProvider(settings.oidc))
    return {provider.id: provider for provider in providers}
