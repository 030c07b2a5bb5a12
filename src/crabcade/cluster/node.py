"""A node among others. It runs the rooms it holds leases on, and relays pages to all the rest."""

import asyncio
import logging
import secrets
from contextlib import suppress

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from crabcade.cluster.leases import LEASE_MS, Leases
from crabcade.cluster.letters import (
    Close,
    Evict,
    Evicted,
    Frame,
    Letter,
    Open,
    PlayerChanged,
    Readmit,
)
from crabcade.cluster.post import Post
from crabcade.cluster.relay import PageEnd, RelayEnd, RoomEnd
from crabcade.cluster.roster import Roster
from crabcade.games.contract import Player
from crabcade.games.effects import PlayerId
from crabcade.games.errors import InputError, Refusal
from crabcade.rooms.host import Host, Presence
from crabcade.rooms.node import Line, Node
from crabcade.rooms.outbox import Transport
from crabcade.rooms.protocol import Hello, farewell_frame
from crabcade.rooms.storage import RoomKey, StorageDown

log = logging.getLogger(__name__)

_ROUND_S = LEASE_MS / 4000
_REDIS_TIMEOUT_S = 2
_EVICT_TIMEOUT_S = 5
_ANSWER_TIMEOUT_S = 30
_REDIS_DOWN = (RedisError, OSError)


class ClusterNode(Node):
    def __init__(self, host: Host, redis_url: str) -> None:
        super().__init__(host)
        self._id = secrets.token_hex(6)
        self._redis = _connect(redis_url)
        prefix = f"crabcade:{host.arcade_id}:"
        self._leases = Leases(self._redis, prefix, self._id)
        self._roster = Roster(self._redis, prefix, self._id)
        self._post = Post(self._redis, prefix, self._id, self._hear, self._cut_lines_to)
        self._ends: dict[str, RelayEnd] = {}
        self._arriving: list[RoomKey] = []
        self._evictions: dict[str, asyncio.Semaphore] = {}
        self._chores: list[asyncio.Task[None]] = []
        self._stopping = False

    async def start(self) -> None:
        try:
            await self._roster.exchange([])
        except _REDIS_DOWN as error:
            raise InputError(f"Redis cannot be reached: {error}") from None
        self._chores = [
            self.host.services.spawn(work) for work in (self._post.listen(), self._rounds())
        ]
        await self._post.listening.wait()

    async def stop(self) -> None:
        """Save first and release after, so that the next owner opens what this one last had."""
        self._stopping = True
        await self.host.stop()
        for end in list(self._ends.values()):
            end.cut()
        await self._post.sent()
        for chore in self._chores:
            chore.cancel()
        with suppress(*_REDIS_DOWN):
            await self._leases.release(list(self._leases.held))
            await self._roster.sign_off()
        await self._redis.aclose()

    async def connect(self, player: Player, hello: Hello, transport: Transport) -> Line:
        seat = await self._seat_here(player, hello, transport)
        if not isinstance(seat, str):
            return seat
        if len(self._ends) >= self.host.services.limits.connections:
            raise Refusal("server_full")
        end = PageEnd(secrets.token_hex(8), seat, self._post.send, self._ends)
        end.attach(transport, self.host.services)
        self._post.send(seat, Open(end.line, player, hello))
        try:
            await asyncio.wait_for(end.answered.wait(), _ANSWER_TIMEOUT_S)
        except TimeoutError:
            end.cut()
        except asyncio.CancelledError:
            end.close()
            raise
        return end

    async def online(self) -> list[Presence]:
        elsewhere = (each for listed in self._roster.others.values() for each in listed)
        return [*self.host.online(), *elsewhere]

    async def evict(self, player: PlayerId, why: Refusal, bar_ms: int = 0) -> None:
        """Raises `StorageDown` unless every node confirms."""
        await self.host.evict(player, why, bar_ms)
        request = secrets.token_hex(8)
        confirmations = self._evictions[request] = asyncio.Semaphore(0)
        try:
            async with asyncio.timeout(_EVICT_TIMEOUT_S):
                letter = Evict(request, player, why.code, bar_ms)
                for _ in range(await self._post.send_to_everyone(letter)):
                    await confirmations.acquire()
        except _REDIS_DOWN as error:
            raise StorageDown from error
        finally:
            del self._evictions[request]

    async def readmit(self, player: PlayerId) -> None:
        self.host.readmit(player)
        with suppress(*_REDIS_DOWN):
            await self._post.send_to_everyone(Readmit(player))

    async def update_player(self, player: Player) -> None:
        self.host.update_player(player)
        # Without Redis, other nodes learn of it when the player next connects.
        with suppress(*_REDIS_DOWN):
            await self._post.send_to_everyone(PlayerChanged(player))

    async def _seat_here(self, player: Player, hello: Hello, transport: Transport) -> Line | str:
        """A seat on this node, or the name of the node that owns the room. Raises `Refusal`."""
        if self._stopping:
            raise Refusal("restarting")
        room = self.host.locate(player.id, hello)
        self._arriving.append(room)
        try:
            owner = await self._leases.owner(room)
            return await self.host.connect(player, hello, transport) if owner == self._id else owner
        except _REDIS_DOWN:
            raise Refusal("room_moved") from None
        finally:
            self._arriving.remove(room)

    def _hear(self, sender: str, letter: Letter) -> None:
        match letter:
            case Frame() | Close() if letter.line in self._ends:
                self._ends[letter.line].hear(letter)
            case Frame():
                self._post.send(sender, Close(letter.line))
            case Open():
                end = RoomEnd(letter.line, sender, self._post.send, self._ends)
                self.host.services.spawn(self._seat_relayed(letter, end))
            case Evict():
                self.host.services.spawn(self._evict_for(sender, letter))
            case Evicted(request) if request in self._evictions:
                self._evictions[request].release()
            case Readmit(player):
                self.host.readmit(player)
            case PlayerChanged(player) if sender != self._id:
                self.host.update_player(player)

    async def _seat_relayed(self, letter: Open, end: RoomEnd) -> None:
        try:
            seat = await self._seat_here(letter.player, letter.hello, end)
        except Refusal as refusal:
            end.send(farewell_frame(refusal))
            end.close()
            return
        if isinstance(seat, str):
            end.close()
        else:
            end.attach(seat)

    async def _evict_for(self, sender: str, letter: Evict) -> None:
        with suppress(StorageDown):
            await self.host.evict(letter.player, Refusal(letter.code), letter.bar_ms)
            self._post.send(sender, Evicted(letter.request))

    def _cut_lines_to(self, node: str) -> None:
        for end in [end for end in self._ends.values() if end.peer == node]:
            end.cut()

    async def _rounds(self) -> None:
        reachable = True
        while True:
            await asyncio.sleep(_ROUND_S)
            try:
                await self._round()
            except _REDIS_DOWN as error:
                if reachable:
                    log.error("Until Redis is back, only this node's own rooms play: %s", error)
                reachable = False
            else:
                reachable = True

    async def _round(self) -> None:
        directory = self.host.directory
        for lost in await self._leases.renew():
            if room := directory.rooms.get(lost):
                room.shut(Refusal("room_moved"))
        idle = [key for key in self._leases.held.difference(self._arriving) if key not in directory]
        await self._leases.release(idle)
        # Peers from before the exchange, as a node is on the roster before it opens any line.
        peers = {end.peer for end in self._ends.values()}
        await self._roster.exchange(list(self.host.online()))
        for peer in peers.difference(self._roster.others):
            self._cut_lines_to(peer)


def _connect(url: str) -> Redis:
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            timeout=_REDIS_TIMEOUT_S,
            socket_timeout=_REDIS_TIMEOUT_S,
            socket_connect_timeout=_REDIS_TIMEOUT_S,
            retry=Retry(NoBackoff(), 1),
        )
    except ValueError:
        raise InputError("Redis must be given as a redis://… or rediss://… address.") from None
    return Redis.from_pool(pool)
