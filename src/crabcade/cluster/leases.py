"""Which node owns which room.

A lease only keeps nodes out of each other's way. What keeps data safe is the room's claim in the
database, so a lease that is lost or doubled costs a reconnection and nothing stored.
"""

from collections.abc import Collection

from redis.asyncio import Redis

from crabcade.rooms.storage import RoomKey

LEASE_MS = 6_000

# Takes each lease that is free, extends each that is ours, and returns every owner.
_HOLD = """
local owners = {}
for index, key in ipairs(KEYS) do
  owners[index] = redis.call('GET', key) or ARGV[1]
  if owners[index] == ARGV[1] then redis.call('SET', key, ARGV[1], 'PX', ARGV[2]) end
end
return owners
"""
_RELEASE = """
for _, key in ipairs(KEYS) do
  if redis.call('GET', key) == ARGV[1] then redis.call('DEL', key) end
end
"""


class Leases:
    def __init__(self, redis: Redis, prefix: str, node: str) -> None:
        self.held: set[RoomKey] = set()
        self._prefix = prefix
        self._node = node
        self._hold_script = redis.register_script(_HOLD)
        self._release_script = redis.register_script(_RELEASE)

    async def owner(self, room: RoomKey) -> str:
        """The room's owner, which is this node if it had none."""
        return self._node if room in self.held else (await self._hold([room]))[0]

    async def renew(self) -> list[RoomKey]:
        """Returns the rooms that another node has taken."""
        rooms = list(self.held)
        await self._hold(rooms)
        return [room for room in rooms if room not in self.held]

    async def release(self, rooms: Collection[RoomKey]) -> None:
        self.held.difference_update(rooms)
        if rooms:
            await self._release_script(self._keys(rooms), [self._node])

    async def _hold(self, rooms: list[RoomKey]) -> list[str]:
        replies = await self._hold_script(self._keys(rooms), [self._node, LEASE_MS])
        owners = [reply.decode() for reply in replies]
        for room, owner in zip(rooms, owners, strict=True):
            (self.held.add if owner == self._node else self.held.discard)(room)
        return owners

    def _keys(self, rooms: Collection[RoomKey]) -> list[str]:
        return [f"{self._prefix}room:{room.game}:{room.name}" for room in rooms]
