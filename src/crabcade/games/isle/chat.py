"""Talk between players, heard by all who can see the speaker."""

import unicodedata

from crabcade.games.errors import Refusal
from crabcade.games.isle.entities import Hero
from crabcade.games.isle.messages import Said
from crabcade.games.isle.world import World

_ZERO_WIDTH_JOINER = "\u200d"
_MAX_STACKED_MARKS = 3


def say(world: World, hero: Hero, text: str) -> None:
    if hero.player.muted:
        raise Refusal("muted")
    line = _legible(text)
    if not line:
        raise Refusal("nothing_said")
    # Each line adds to a debt of silence, which may run a burst's length into the future.
    rules = world.rules.chat
    quiet_ms = max(hero.quiet_ms, world.now_ms) + rules.every_ms
    if quiet_ms - world.now_ms > rules.burst * rules.every_ms:
        raise Refusal("chat_too_fast")
    hero.quiet_ms = quiet_ms
    world.show(hero, Said(hero.id, hero.player.name, hero.tag, line))


def _legible(text: str) -> str:
    """One line, without the control, direction and piled-up marks that could deface a page."""
    kept, marks = [], 0
    for letter in unicodedata.normalize("NFC", " ".join(text.split())):
        category = unicodedata.category(letter)
        if category in ("Cc", "Cf", "Cs") and letter != _ZERO_WIDTH_JOINER:
            continue
        marks = marks + 1 if category in ("Mn", "Me", "Cf") else 0
        if marks <= _MAX_STACKED_MARKS:
            kept.append(letter)
    return "".join(kept).strip(" " + _ZERO_WIDTH_JOINER)
