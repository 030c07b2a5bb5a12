"""Who is connected to an online room, and since when the others have been away."""

from collections.abc import Iterable

from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId


class Attendance:
    """It is never stored. Absence counts from when the room opened, so downtime is left out."""

    def __init__(self, expected: Iterable[PlayerId], now_ms: int) -> None:
        self.present: dict[PlayerId, Player] = {}
        self._away_since_ms = dict.fromkeys(expected, now_ms)

    def arrive(self, player: Player) -> None:
        self.present[player.id] = player
        self._away_since_ms.pop(player.id, None)

    def depart(self, player: PlayerId, now_ms: int) -> None:
        self.present.pop(player, None)
        self._away_since_ms.setdefault(player, now_ms)

    def forget(self, player: PlayerId) -> None:
        self._away_since_ms.pop(player, None)

    def away_since_ms(self, player: PlayerId) -> int | None:
        return self._away_since_ms.get(player)

    def longest_away(self, players: Iterable[PlayerId]) -> tuple[int, list[PlayerId]] | None:
        """Since when the longest absence among these players has lasted, and whose it is."""
        away = {each: self._away_since_ms[each] for each in players if each in self._away_since_ms}
        if not away:
            return None
        since_ms = min(away.values())
        return since_ms, [player for player in away if away[player] == since_ms]

    def excuse(self, stalled_ms: int, now_ms: int) -> None:
        for player, since_ms in self._away_since_ms.items():
            self._away_since_ms[player] = min(since_ms + stalled_ms, now_ms)
