"""Talk between players, heard by all who can see the speaker."""

from crabcade.games.errors import Refusal
from crabcade.games.isle.entities import Hero
from crabcade.games.isle.messages import Said
from crabcade.games.isle.world import World
from crabcade.games.legible import legible_line


def say(world: World, hero: Hero, text: str) -> None:
    if hero.player.muted:
        raise Refusal("muted")
    line = legible_line(text)
    if not line:
        raise Refusal("nothing_said")
    # Each line adds to a debt of silence, which may run a burst's length into the future.
    rules = world.rules.chat
    quiet_ms = max(hero.quiet_ms, world.now_ms) + rules.every_ms
    if quiet_ms - world.now_ms > rules.burst * rules.every_ms:
        raise Refusal("chat_too_fast")
    hero.quiet_ms = quiet_ms
    world.show(hero, Said(hero.id, hero.player.name, hero.tag, line))
