"""Names as they are stored: one spelling, nothing invisible, and nothing like a member's badge."""

import re
import unicodedata

from crabcade.games.errors import Refusal
from crabcade.games.legible import legible_line

MAX_GUEST_NAME = 24
MAX_MEMBER_NAME = 40
# Ticks and shields.
_BADGES = re.compile(
    "[\u237b\u2611\u26c9\u26ca\u26e8\u2705\u2713\u2714\U0001f5f8\U0001f5f9\U0001f6e1]"
)


def guest_name(typed: str) -> str:
    """Raises `Refusal` for a name that cannot be used."""
    name = tidy(typed)
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise Refusal("name_empty")
    if len(name) > MAX_GUEST_NAME:
        raise Refusal("name_too_long", limit=MAX_GUEST_NAME)
    if _BADGES.search(name):
        raise Refusal("name_badge")
    return name


def member_name(given: str) -> str:
    """Never refused: the player could do nothing about it here."""
    return tidy(tidy(given)[:MAX_MEMBER_NAME]) or "Member"


def tidy(text: str) -> str:
    """In the compatibility form, so that lookalikes such as full-width letters are one spelling."""
    return legible_line(text, "NFKC")
