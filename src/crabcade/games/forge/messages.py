"""What a page and its room say to each other. Amounts travel as decimal strings."""

from decimal import Decimal
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from crabcade.games.contract import IntentMessage, Message
from crabcade.games.forge.progress import Lot, Statistics
from crabcade.games.forge.schema import Helper, Key, Measure


class Strike(IntentMessage):
    count: Annotated[int, Meta(ge=1, le=100)] = 1


class Buy(IntentMessage):
    workshop: Key
    lot: Lot = "one"


class BuyUpgrade(IntentMessage):
    """Naming the level makes it harmless to ask for an upgrade that a helper has just bought."""

    workshop: Key
    level: Annotated[int, Meta(ge=1, le=32)]


class ChooseLot(IntentMessage):
    lot: Lot


class Reforge(IntentMessage):
    pass


class Learn(IntentMessage):
    node: Key


class Automate(IntentMessage):
    helper: Helper
    working: bool


class Look(IntentMessage):
    """Asks for a fresh view."""


Intent: TypeAlias = Strike | Buy | BuyUpgrade | ChooseLot | Reforge | Learn | Automate | Look


class Part(Struct, rename="camel"):
    """Base of what views and events are made of."""


class Purse(Part):
    ingots: Decimal
    earned: Decimal
    lifetime: Decimal
    statistics: Statistics


class Quote(Part, array_like=True):
    count: int
    cost: Decimal


class UpgradeOffer(Part):
    needs: int
    cost: Decimal


class Stall(Part):
    """A workshop in the shop. For the lot `max`, `quotes` runs on past what is affordable now."""

    key: str
    owned: int
    level: int
    rate_each: Decimal
    rate: Decimal
    quotes: list[Quote]
    upgrade: UpgradeOffer | None


class Prospect(Part):
    """What reforging gives once the run has earned this much."""

    earned: Decimal
    embers: Decimal
    multiplier: Decimal


class View(Message):
    purse: Purse
    rate: Decimal
    strike_value: Decimal
    lot: Lot
    stalls: list[Stall]
    embers: Decimal
    embers_held: Decimal
    multiplier: Decimal
    prospects: list[Prospect]
    legacy: list[str]
    learnable: list[str]
    helpers: dict[Helper, bool]
    achievements: dict[str, int]
    measures: dict[Measure, Decimal]


class Struck(Message):
    """Answers `Strike`. Fewer are accepted than were sent when they come too fast."""

    sent: int
    accepted: int
    purse: Purse


class Answered(Message):
    """Answers every other intent."""

    view: View


class Changed(Message):
    """The helpers bought something, or an achievement was won."""

    view: View


class Reforged(Message):
    embers: Decimal


class Achieved(Message):
    ranks: dict[Measure, int]


class WelcomeBack(Message):
    away_ms: int
    paid_ms: int
    ingots: Decimal


class Summary(Part):
    lifetime: Decimal
    embers: Decimal
    rate: Decimal
    reforges: int
    achievements: int
    played_ms: int
