"""Stored documents: JSON objects that carry the version of their format."""

from functools import cache
from typing import TypeVar

import msgspec

from crabcade.games.errors import Refusal


class Saved(msgspec.Struct, kw_only=True, rename="camel"):
    """Base of everything a game stores. A new format redeclares `version` with a higher default."""

    version: int = 1

    def encode(self) -> bytes:
        return msgspec.json.encode(self)


class UnreadableSave(Refusal):
    """The player is turned away and the host logs why, so the stored bytes stay as they are."""

    def __init__(self, cause: str) -> None:
        super().__init__("unreadable_save", cause=cause)


Document = TypeVar("Document", bound=Saved)


def decode_saved(data: bytes, kind: type[Document]) -> Document:
    """An older document keeps its `version`, so that the game can bring it up to date."""
    try:
        version = msgspec.json.decode(data, type=Saved).version
        if version > _version_of(kind):
            raise UnreadableSave(f"format {version} is from a newer release")
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UnreadableSave(str(error)) from error


@cache
def _version_of(kind: type[Saved]) -> int:
    defaults = {each.name: each.default for each in msgspec.structs.fields(kind)}
    return int(defaults["version"])
