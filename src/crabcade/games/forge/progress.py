"""A player's progress, which is also their save.

It refers to table rows by key. Keys that the tables no longer have are kept, and count for nothing.
"""

from decimal import Decimal
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field, structs

from crabcade.games.forge.amounts import ZERO
from crabcade.games.forge.schema import Helper
from crabcade.games.saves import Saved, UnreadableSave, decode_saved

Count: TypeAlias = Annotated[int, Meta(ge=0, le=10**8)]
Tally: TypeAlias = Annotated[int, Meta(ge=0, le=2**53)]
Lot: TypeAlias = Literal["one", "ten", "nextTen", "max"]

# Far beyond what the default tables reach. Exact sums of a damaged amount would exhaust memory.
_MAX_EXPONENT = 100_000


class Statistics(Struct, rename="camel"):
    strikes: Tally = 0
    reforges: Tally = 0
    played_ms: Tally = 0
    run_ms: Tally = 0
    by_hand: Decimal = ZERO
    while_away: Decimal = ZERO
    best_rate: Decimal = ZERO


class Progress(Saved, kw_only=True):
    at_ms: Tally
    """Income has been counted up to this time."""
    ingots: Decimal
    earned: Decimal
    """In this run."""
    lifetime: Decimal
    embers: Decimal = ZERO
    """All that were ever gained. The multiplier follows these, so spending never lowers it."""
    embers_spent: Decimal = ZERO
    owned: dict[str, Count] = field(default_factory=dict)
    upgrades: dict[str, Count] = field(default_factory=dict)
    discovered: list[str] = field(default_factory=list)
    legacy: list[str] = field(default_factory=list)
    resting: list[Helper] = field(default_factory=list)
    achievements: dict[str, Count] = field(default_factory=dict)
    lot: Lot = "one"
    statistics: Statistics = field(default_factory=Statistics)


def new_progress(now_ms: int) -> Progress:
    return Progress(at_ms=now_ms, ingots=ZERO, earned=ZERO, lifetime=ZERO)


def decode_progress(data: bytes) -> Progress:
    progress = decode_saved(data, Progress)
    for name, value in (structs.asdict(progress) | structs.asdict(progress.statistics)).items():
        if isinstance(value, Decimal) and not _is_amount(value):
            raise UnreadableSave(f"{name} is not an amount")
    if progress.embers_spent > progress.embers:
        raise UnreadableSave("more embers are spent than were gained")
    return progress


def _is_amount(value: Decimal) -> bool:
    return value.is_finite() and value >= 0 and abs(value.adjusted()) <= _MAX_EXPONENT
