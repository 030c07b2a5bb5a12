"""Turns a finished game into rewards, ratings and an archive, for one transaction."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from crabcade.games.effects import PlayerId, Profiles, Score, Settlement
from crabcade.games.gomoku.archive import archive_game
from crabcade.games.gomoku.board import Stone
from crabcade.games.gomoku.match import Result, Scoresheet
from crabcade.games.gomoku.profile import Payout, Profile, credit, read_profile
from crabcade.games.gomoku.rating import Rating, rate, starting_rating
from crabcade.games.gomoku.rewards import Outcome, reward_for
from crabcade.games.gomoku.schema import GomokuTables

RATING_BOARD = "gomoku"


class FinishedGame(msgspec.Struct, frozen=True):
    """It shares nothing with the room, as `settle` runs on another thread."""

    sheet: Scoresheet
    result: Result
    tables: GomokuTables
    at_ms: int

    def settle(self, stored: Profiles) -> Settlement:
        sides = {Stone.BLACK: self.sheet.black, Stone.WHITE: self.sheet.white}
        people = {side.player: stone for stone, side in sides.items() if side.player is not None}
        before = {player: read_profile(stored[player]) for player in people}
        ratings = self._new_ratings(before)
        profiles = {
            player: self._pay(before[player], stone, ratings.get(player)).encode()
            for player, stone in people.items()
        }
        scores = [
            Score(RATING_BOARD, player, round(rating.mean), self.at_ms)
            for player, rating in ratings.items()
        ]
        archives = [archive_game(self.sheet, list(people), self.at_ms)] if self.sheet.moves else []
        return Settlement(profiles, [*scores, *archives])

    def _new_ratings(self, profiles: dict[PlayerId, Profile]) -> dict[PlayerId, Rating]:
        """`profiles` has Black's first."""
        if self.sheet.mode != "quick" or len(profiles) < 2 or self.result.reason == "abandoned":
            return {}
        rules = self.tables.play.rating
        black, white = (each.rating or starting_rating(rules) for each in profiles.values())
        black_score = {Stone.BLACK: 1.0, None: 0.5, Stone.WHITE: 0.0}[self.result.winner]
        return dict(zip(profiles, rate(black, white, black_score, rules), strict=True))

    def _pay(self, profile: Profile, stone: Stone, rating: Rating | None) -> Profile:
        sheet, winner = self.sheet, self.result.winner
        level = sheet.black.level or sheet.white.level
        outcome = Outcome(
            self._verdict(stone), self.result.reason in ("five", "full"), sheet.assisted
        )
        winner_moves = (len(sheet.moves) + (winner is not Stone.WHITE)) // 2
        reward = reward_for(
            outcome, sheet.mode, level, winner_moves, profile.streak, self.tables.rewards
        )
        rating_change = None
        if rating:
            old = profile.rating or starting_rating(self.tables.play.rating)
            rating_change = round(rating.mean) - round(old.mean)
        paid = credit(profile, Payout(sheet.id, reward, rating_change))
        if sheet.mode == "shared":
            return paid
        beaten = {level: paid.wins_against.get(level, 0) + 1} if level and reward.chest else {}
        return replace(
            paid,
            games=paid.games + 1,
            wins=paid.wins + (winner is stone),
            wins_against={**paid.wins_against, **beaten},
            rating=rating or paid.rating,
        )

    def _verdict(self, stone: Stone) -> Literal["win", "draw", "loss"]:
        if self.result.winner is None:
            return "draw"
        return "win" if self.result.winner is stone else "loss"
