"""What a host can set. Each field is also the environment variable `CRABCADE_<FIELD>`."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from crabcade.catalog.installed import registrations


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="CRABCADE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65_535)
    lan: bool = False
    data: Path = Field(default_factory=lambda: user_data_path("crabcade", appauthor=False))
    tables: Path | None = None
    public_url: str | None = None
    database: str | None = None
    redis: str | None = None

    site_name: str = Field("Crabcade", min_length=1, max_length=60)
    games: Annotated[list[str], NoDecode] = Field(default_factory=lambda: list(registrations()))
    rate_limits: bool = True
    max_connections: int = Field(5_000, ge=1)
    max_rooms: int = Field(10_000, ge=1)
    workers: int | None = Field(None, ge=1)

    @field_validator("games", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @property
    def database_url(self) -> str:
        return self.database or f"sqlite:///{self.data / 'crabcade.sqlite3'}"

    @property
    def sub_path(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")
