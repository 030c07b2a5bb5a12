"""Which nodes are alive, and who is playing on each."""

import msgspec
from redis.asyncio import Redis

from crabcade.cluster.leases import LEASE_MS
from crabcade.rooms.host import Presence

_decoder = msgspec.msgpack.Decoder(list[Presence])


class Roster:
    def __init__(self, redis: Redis, prefix: str, node: str) -> None:
        self.others: dict[str, list[Presence]] = {}
        """The other living nodes, as of the last `exchange`."""
        self._redis = redis
        self._index = f"{prefix}nodes"
        self._node = node

    async def exchange(self, online: list[Presence]) -> None:
        """Say who is here, and learn who is elsewhere. A node that stops doing so expires."""
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.set(self._key(self._node), msgspec.msgpack.encode(online), px=LEASE_MS)
        pipeline.sadd(self._index, self._node)
        pipeline.smembers(self._index)
        *_, members = await pipeline.execute()
        nodes = [member.decode() for member in members]
        lists = dict(zip(nodes, await self._redis.mget(map(self._key, nodes)), strict=True))
        if expired := [node for node, data in lists.items() if data is None]:
            await self._redis.srem(self._index, *expired)
        self.others = {
            node: _decoder.decode(data)
            for node, data in lists.items()
            if isinstance(data, bytes) and node != self._node
        }

    async def sign_off(self) -> None:
        await self._redis.delete(self._key(self._node))

    def _key(self, node: str) -> str:
        return f"{self._index}:{node}"
