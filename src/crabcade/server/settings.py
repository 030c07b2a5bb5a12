"""What a host can set. Each field is also the environment variable `CRABCADE_<FIELD>`."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

import limits
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from crabcade.catalog.installed import registrations
from crabcade.catalog.site import SHELL_PAGES
from crabcade.server.login.settings import OpenIdSettings, PresetSettings
from crabcade.store.database import sqlite_url

_PLAIN_PATH = re.compile(r"(/[\w.~-]+)*", re.ASCII)
_OWN_PATHS = ("api", "static", "login", "offline", "icons", "ws", "healthz", "metrics", "docs")


def _split(value: object) -> object:
    if isinstance(value, str):
        return list(dict.fromkeys(value.replace(",", " ").split()))
    return value


def _check_public_url(url: str) -> str:
    parts = urlsplit(url.strip())
    path = parts.path.rstrip("/")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("must be a whole address, such as https://example.org/arcade")
    if parts.query or parts.fragment or parts.username or not _PLAIN_PATH.fullmatch(path):
        raise ValueError("must be only a scheme, a host and a path of letters, digits and . _ - ~")
    if path[1:] in (*_OWN_PATHS, *SHELL_PAGES, *registrations()):
        raise ValueError(f"cannot end in {path}, which is one of the arcade's own paths")
    # Spelled as a browser spells an Origin.
    default_port = ":443" if parts.scheme == "https" else ":80"
    host = parts.netloc.lower().removesuffix(default_port).encode("idna").decode()
    return f"{parts.scheme}://{host}{path}"


def _check_networks(networks: list[str]) -> list[str]:
    return [str(ip_network(each, strict=False)) for each in networks]


def _check_rate(rate: str) -> str:
    try:
        limits.parse(rate)
    except ValueError:
        raise ValueError("must be a rate, such as 60/minute or 200/10minutes") from None
    return rate


Words = Annotated[list[str], NoDecode, BeforeValidator(_split)]
Rate = Annotated[str, AfterValidator(_check_rate)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CRABCADE_",
        env_ignore_empty=True,
        env_nested_delimiter="_",
        env_nested_max_split=1,
    )

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65_535)
    lan: bool = False
    data: Path = Field(default_factory=lambda: user_data_path("crabcade", appauthor=False))
    tables: Path | None = None
    public_url: Annotated[str, AfterValidator(_check_public_url)] | None = None
    database: str | None = Field(None, repr=False)
    redis: str | None = Field(None, repr=False)

    site_name: str = Field("Crabcade", min_length=1, max_length=60)
    games: Words = Field(default_factory=lambda: list(registrations()))
    runtime: Path | None = None
    workers: int | None = Field(None, ge=1)
    trusted_proxies: Annotated[Words, AfterValidator(_check_networks)] = []
    metrics_token: SecretStr | None = None

    # For each address. The defaults let a class of 40 start together, several times over.
    rate_limits: bool = True
    limit_guests: Rate = "200/10minutes"
    limit_logins: Rate = "200/10minutes"
    limit_address_requests: Rate = "6000/minute"
    max_address_connections: int = Field(250, ge=1)

    # For each player.
    limit_player_requests: Rate = "600/minute"
    limit_errands: Rate = "60/minute"
    limit_renames: Rate = "10/10minutes"
    limit_downloads: Rate = "5/10minutes"

    max_connections: int = Field(5_000, ge=1)
    max_rooms: int = Field(10_000, ge=1)

    linuxdo: PresetSettings | None = None
    github: PresetSettings | None = None
    discord: PresetSettings | None = None
    oidc: OpenIdSettings | None = None

    @model_validator(mode="after")
    def _trust_a_local_proxy(self) -> Self:
        """Only with a public URL: without one there is no proxy, and its headers are forged."""
        if self.public_url and not self.trusted_proxies:
            self.trusted_proxies = ["127.0.0.0/8", "::1/128"]
        return self

    @property
    def database_url(self) -> str:
        return self.database or sqlite_url(self.data / "crabcade.sqlite3")

    @property
    def sub_path(self) -> str:
        """Such as `/arcade`, or empty at the root."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str | None:
        return self.public_url and self.public_url.removesuffix(self.sub_path)
