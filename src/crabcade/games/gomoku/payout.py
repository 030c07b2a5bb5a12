"""Turns a finished game into rewards, ratings and an archive, for one transaction."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from crabcade.games.effects import Archive, PlayerId, Profiles, Score, Settle, Settlement
from crabcade.games.gomoku.archive import archive_game
from crabcade.games.gomoku.board import Stone
from crabcade.games.gomoku.match import Result, Scoresheet, Side
from crabcade.games.gomoku.profile import Payout, Profile, credit, read_profile
from crabcade.games.gomoku.rating import Rating, rate, starting_rating
from crabcade.games.gomoku.rewards import Outcome, Reward, reward_for
from crabcade.games.gomoku.schema import GomokuTables

RATING_BOARD = "gomoku"


def open_profiles(players: Sequence[PlayerId]) -> Settle:
    """As an online game begins, so that whoever has no profile at its end has been deleted."""

    def apply(stored: Profiles) -> Settlement:
        return Settlement({each: Profile().encode() for each in players if stored[each] is None})

    return Settle(None, players, apply)


class FinishedGame(msgspec.Struct, frozen=True):
    """It shares nothing with the room, as `settle` runs on another thread."""

    sheet: Scoresheet
    result: Result
    tables: GomokuTables
    at_ms: int

    def settle(self, stored: Profiles) -> Settlement:
        before = {
            stone: read_profile(stored[side.player])
            for stone, side in self._sides.items()
            if side.player is not None
        }
        ratings = self._new_ratings(before)
        profiles = {
            self._player(stone): self._pay(profile, stone, ratings.get(stone)).encode()
            for stone, profile in before.items()
        }
        scores = [
            Score(RATING_BOARD, self._player(stone), round(rating.mean), self.at_ms)
            for stone, rating in ratings.items()
        ]
        archives = [self._archive(stored, list(profiles))] if self.sheet.moves else []
        return Settlement(profiles, [*scores, *archives])

    @property
    def _sides(self) -> dict[Stone, Side]:
        return {Stone.BLACK: self.sheet.black, Stone.WHITE: self.sheet.white}

    @property
    def _level(self) -> str | None:
        return self.sheet.black.level or self.sheet.white.level

    @property
    def _could_be_rated(self) -> bool:
        return self.sheet.mode == "quick" and not self._level and self.result.reason != "abandoned"

    def _player(self, stone: Stone) -> PlayerId:
        player = self._sides[stone].player
        assert player is not None
        return player

    def _archive(self, stored: Profiles, players: Sequence[PlayerId]) -> Archive:
        """A player who was deleted during the game is not named. See `open_profiles`."""
        is_online = self.sheet.mode in ("friend", "quick")
        deleted = [player for player in players if is_online and stored[player] is None]
        black, white = (
            Side(side.player, rating=side.rating) if side.player in deleted else side
            for side in self._sides.values()
        )
        return archive_game(replace(self.sheet, black=black, white=white), players, self.at_ms)

    def _new_ratings(self, profiles: dict[Stone, Profile]) -> dict[Stone, Rating]:
        rules = self.tables.play.rating
        if not self._could_be_rated or not all(
            profile.meetings.allow(self._player(stone.other), self.at_ms, rules)
            for stone, profile in profiles.items()
        ):
            return {}
        black, white = (profiles[stone].rating or starting_rating(rules) for stone in Stone)
        black_score = {Stone.BLACK: 1.0, None: 0.5, Stone.WHITE: 0.0}[self.result.winner]
        return dict(zip(Stone, rate(black, white, black_score, rules), strict=True))

    def _pay(self, profile: Profile, stone: Stone, rating: Rating | None) -> Profile:
        is_familiar = self._could_be_rated and rating is None
        reward = self._reward(stone, profile.streak, is_familiar=is_familiar)
        rating_change = None
        if rating:
            old = profile.rating or starting_rating(self.tables.play.rating)
            rating_change = round(rating.mean) - round(old.mean)
            meetings = profile.meetings.after(self._player(stone.other), self.at_ms)
            profile = replace(profile, rating=rating, meetings=meetings)
        paid = credit(profile, Payout(self.sheet.id, reward, rating_change))
        if self.sheet.mode == "shared":
            return paid
        level = self._level
        beaten = {level: paid.wins_against.get(level, 0) + 1} if level and reward.chest else {}
        return replace(
            paid,
            games=paid.games + 1,
            wins=paid.wins + (self.result.winner is stone),
            wins_against={**paid.wins_against, **beaten},
        )

    def _reward(self, stone: Stone, streak: int, *, is_familiar: bool) -> Reward:
        """A pair that has used up the day's rated games is paid as in a private room."""
        sheet, result = self.sheet, self.result
        outcome = Outcome(self._verdict(stone), result.reason in ("five", "full"), sheet.assisted)
        winner_moves = (len(sheet.moves) + (result.winner is not Stone.WHITE)) // 2
        mode = "friend" if is_familiar else sheet.mode
        reward = reward_for(outcome, mode, self._level, winner_moves, streak, self.tables.rewards)
        return replace(reward, notes=(*reward.notes, "familiar")) if is_familiar else reward

    def _verdict(self, stone: Stone) -> Literal["win", "draw", "loss"]:
        if self.result.winner is None:
            return "draw"
        return "win" if self.result.winner is stone else "loss"
