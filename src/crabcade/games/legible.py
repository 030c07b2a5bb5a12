"""What players type, without the control, direction and piled-up marks that could deface a page."""

import re
import unicodedata
from typing import Literal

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


def legible_line(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """One line of visible characters, in this normal form."""
    spaced = " ".join(_BLANKS.sub("", text).split())
    shown = "".join(
        character
        for character in spaced
        if character in _JOINERS or unicodedata.category(character) not in _HIDDEN_CATEGORIES
    )
    normal = _without_stacked_marks(unicodedata.normalize(form, shown))
    return unicodedata.normalize(form, " ".join(_STRAY_JOINERS.sub("", normal).split()))


def _without_stacked_marks(text: str) -> str:
    """A tower of accents would be drawn over the neighbouring rows."""
    kept, marks = [], 0
    for character in text:
        if character not in _JOINERS:
            marks = marks + 1 if unicodedata.category(character)[0] == "M" else 0
        if marks <= _MAX_MARKS_IN_A_ROW:
            kept.append(character)
    return "".join(kept)
