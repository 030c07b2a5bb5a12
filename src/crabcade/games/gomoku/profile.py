"""What a player has won: wallet, streak, skins and rating. It changes only through `Settle`."""

from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from crabcade.games.errors import Refusal
from crabcade.games.gomoku.rating import Meetings, Rating
from crabcade.games.gomoku.rewards import Reward
from crabcade.games.gomoku.schema import Price, SkinTable
from crabcade.games.saves import Saved, decode_saved

SkinKind: TypeAlias = Literal["board", "stones"]


class Payout(msgspec.Struct, frozen=True, rename="camel"):
    """What one game paid, kept so that its result screen can be shown again after a reload."""

    game: str
    reward: Reward
    rating_change: int | None = None


class Profile(Saved):
    """`skins` holds those bought, as `board/birch`. `wins_against` is keyed by computer level."""

    coins: int = 0
    gems: int = 0
    crowns: int = 0
    streak: int = 0
    best_streak: int = 0
    games: int = 0
    wins: int = 0
    wins_against: dict[str, int] = msgspec.field(default_factory=dict)
    skins: tuple[str, ...] = ()
    wearing: dict[SkinKind, str] = msgspec.field(default_factory=dict)
    rating: Rating | None = None
    meetings: Meetings = msgspec.field(default_factory=Meetings)
    last_payout: Payout | None = None


def read_profile(data: bytes | None) -> Profile:
    return Profile() if data is None else decode_saved(data, Profile)


def credit(profile: Profile, payout: Payout) -> Profile:
    reward = payout.reward
    return replace(
        profile,
        coins=profile.coins + reward.coins,
        gems=profile.gems + reward.gems,
        crowns=profile.crowns + reward.crowns,
        streak=reward.streak,
        best_streak=max(profile.best_streak, reward.streak),
        last_payout=payout,
    )


def buy(profile: Profile, kind: SkinKind, key: str, table: SkinTable) -> Profile:
    """Coins and gems are spent. Crowns only have to have been won."""
    price = _price(kind, key, table)
    if _owns(profile, kind, key, table):
        raise Refusal("already_owned")
    if profile.crowns < price.crowns:
        raise Refusal("needs_crowns", crowns=price.crowns)
    if profile.coins < price.coins or profile.gems < price.gems:
        raise Refusal("cannot_afford")
    return replace(
        profile,
        coins=profile.coins - price.coins,
        gems=profile.gems - price.gems,
        skins=(*profile.skins, f"{kind}/{key}"),
        wearing=profile.wearing | {kind: key},
    )


def wear(profile: Profile, kind: SkinKind, key: str, table: SkinTable) -> Profile:
    if not _owns(profile, kind, key, table):
        raise Refusal("not_owned")
    return replace(profile, wearing=profile.wearing | {kind: key})


def join(account: Profile, guest: Profile) -> Profile:
    """Wallets add up and collections join. The account's rating stays, as its rank does."""
    return Profile(
        coins=account.coins + guest.coins,
        gems=account.gems + guest.gems,
        crowns=account.crowns + guest.crowns,
        streak=max(account.streak, guest.streak),
        best_streak=max(account.best_streak, guest.best_streak),
        games=account.games + guest.games,
        wins=account.wins + guest.wins,
        wins_against={
            level: account.wins_against.get(level, 0) + guest.wins_against.get(level, 0)
            for level in account.wins_against | guest.wins_against
        },
        skins=tuple(dict.fromkeys(account.skins + guest.skins)),
        wearing=guest.wearing | account.wearing,
        rating=account.rating or guest.rating,
        meetings=account.meetings if account.rating else guest.meetings,
        last_payout=account.last_payout,
    )


def _owns(profile: Profile, kind: SkinKind, key: str, table: SkinTable) -> bool:
    price = _price(kind, key, table)
    return not (price.coins or price.gems or price.crowns) or f"{kind}/{key}" in profile.skins


def _price(kind: SkinKind, key: str, table: SkinTable) -> Price:
    price = table.boards.get(key) if kind == "board" else table.stones.get(key)
    if price is None:
        raise Refusal("no_such_skin")
    return price
