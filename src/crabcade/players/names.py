"""Names as they are stored: one spelling, nothing invisible, and nothing like a member's badge."""

import re
import unicodedata

from crabcade.games.errors import Refusal

MAX_GUEST_NAME = 24
MAX_MEMBER_NAME = 40
_MAX_MARKS_IN_A_ROW = 3

_JOINERS = "\u200c\u200d"
_HIDDEN_CATEGORIES = ("Cc", "Cf", "Co", "Cs")
# Letters, marks, symbols and unassigned code points that are drawn as nothing at all.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\uffa0\ufff0-\uffff"
    "\U0001d159\U000e0000-\U000e0fff]"
)
# Emoji, Persian and Indic scripts need joiners, but only one at a time and inside a word.
_STRAY_JOINERS = re.compile(
    f"(?<![^\\x00-\\x7f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\\x00-\\x7f])|(?<=[{_JOINERS}])[{_JOINERS}]"
)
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
    """One line of visible characters, in Unicode's compatibility form."""
    spaced = " ".join(_BLANKS.sub("", text).split())
    shown = "".join(
        character
        for character in spaced
        if character in _JOINERS or unicodedata.category(character) not in _HIDDEN_CATEGORIES
    )
    normal = _without_stacked_marks(unicodedata.normalize("NFKC", shown))
    return unicodedata.normalize("NFKC", " ".join(_STRAY_JOINERS.sub("", normal).split()))


def _without_stacked_marks(text: str) -> str:
    """A tower of accents would be drawn over the neighbouring rows."""
    kept, marks = [], 0
    for character in text:
        if character not in _JOINERS:
            marks = marks + 1 if unicodedata.category(character)[0] == "M" else 0
        if marks <= _MAX_MARKS_IN_A_ROW:
            kept.append(character)
    return "".join(kept)
