"""The real room host, driven by hand: a manual clock, fixed seeds, memory and jobs on request.

with Arcade(GAME) as arcade:
    ada = arcade.join()
    ada.act(Strike())              # an intent struct or a dict; raises Refusal if refused
    arcade.advance(5_000)
    assert ada.last("Struck")["gain"] == 1
"""

import asyncio
import logging
import pickle
from itertools import count, islice

import msgspec

from crabcade.catalog.tables import load_tables
from crabcade.games.contract import Player
from crabcade.games.errors import Refusal
from crabcade.rooms.clock import TICK_MS
from crabcade.rooms.host import Host
from crabcade.rooms.loaded import LoadedGame
from crabcade.rooms.memory import MemoryStorage
from crabcade.rooms.protocol import PROTOCOL_VERSION, Hello
from crabcade.rooms.services import HostLimits
from crabcade.rooms.storage import StorageDown

MONDAY_NOON_MS = 1_767_614_400_000
UNLIMITED = HostLimits(message_burst=10**9, commit_gap_s=0, commit_retry_s=0)


class Page:
    """One connection. `events` holds decoded game events, and bytes for binary frames."""

    def __init__(self, arcade, player):
        self.arcade, self.player, self.id = arcade, player, player.id
        self.events, self.messages = [], []
        self.view = self.room = self.bye = self.connection = None
        self.seq = self.bytes_received = 0
        self.answers_pings = self.reading = True
        self.closed = False

    def send(self, frame):
        if not self.reading:
            return False
        self.bytes_received += len(frame)
        for item in [frame] if isinstance(frame, bytes) else msgspec.json.decode(frame):
            if isinstance(item, dict) and "op" in item:
                self._hear(item)
            else:
                self.events.append(item)
        return True

    def close(self):
        self.closed = True

    def _hear(self, message):
        self.messages.append(message)
        match message["op"]:
            case "welcome":
                self.seq, self.room = message["seq"], message["room"]
            case "view":
                self.view = message["view"]
            case "bye":
                self.bye = message["code"]
            case "ping" if self.answers_pings:
                self.connection.receive('{"op":"pong"}')

    def say(self, frame):
        """Send a raw frame. Returns the host's own messages that it led to."""
        known = len(self.messages)
        self.arcade.do(self.connection.receive, frame)
        return self.messages[known:]

    def act(self, intent):
        """Returns the events that arrived by the time of the answer. Raises `Refusal`."""
        self.seq += 1
        known = len(self.events)
        act = {"op": "act", "seq": self.seq, "intent": intent}
        for message in self.say(msgspec.json.encode(act).decode()):
            if message["op"] in ("refused", "bye"):
                raise Refusal(message["code"], **message.get("details", {}))
        return self.events[known:]

    def all(self, event_type):
        return [event for event in self.events if _type_of(event) == event_type]

    def last(self, event_type):
        return self.all(event_type)[-1]

    def drop(self):
        self.arcade.do(self.connection.close)


class HeldThinker:
    """Jobs wait for `Arcade.think`, so that a test can put anything in between."""

    def __init__(self):
        self.waiting = []

    async def think(self, job, budget_ms):
        result = asyncio.get_running_loop().create_future()
        self.waiting.append((pickle.dumps(job), result))
        return await result


class FlakyStorage(MemoryStorage):
    down = False

    async def commit(self, batches):
        if self.down:
            raise StorageDown
        return await super().commit(batches)


class Arcade(logging.Handler):
    """A fault in a room fails the test, unless `allow_faults` is set."""

    def __init__(self, game, tables=None, *, solo=False, limits=UNLIMITED, allow_faults=False):
        super().__init__()
        self.game = game
        self.tables = load_tables(game) if tables is None else tables
        self.now_ms = MONDAY_NOON_MS
        self.storage = FlakyStorage()
        self.data = self.storage.of(game.id)
        self.faults = []
        self._options = (solo, limits, allow_faults)
        self._ids = count(1)
        self._nonces = count()
        self._start()

    def __enter__(self):
        logging.getLogger("crabcade").addHandler(self)
        return self

    def __exit__(self, *_):
        logging.getLogger("crabcade").removeHandler(self)
        self._runner.close()

    def emit(self, record):
        if record.exc_info:
            self.faults.append(record.exc_info[1])

    def new_player(self, name="Ada", **fields):
        player_id = next(self._ids)
        return Player(player_id, name, f"{player_id:04}", **fields)

    def join(self, player=None, room="", **hello):
        """Connect a new player, or a known one again. Raises `Refusal` if they are turned away."""
        page = Page(self, player or self.new_player())
        greeting = Hello(PROTOCOL_VERSION, self.game.id, room, **hello)
        page.connection = self.run(self.host.connect(page.player, greeting, page))
        if page.bye:
            raise Refusal(page.bye)
        return page

    def errand(self, player, errand):
        """Runs its jobs to the end. Returns the events in the reply, or raises `Refusal`."""

        async def start():
            request = msgspec.json.encode(errand)
            return asyncio.create_task(self.host.errand(player, self.game.id, request))

        task = self.run(start())
        while not task.done():
            self.think()
        return msgspec.json.decode(task.result())

    def advance(self, ms):
        """Let time pass, tick by tick."""

        async def ticks(until_ms):
            while self.now_ms < until_ms:
                self.now_ms = min(until_ms, (self.now_ms // TICK_MS + 1) * TICK_MS)
                self.host.tick()
                if self.host.busy:
                    await self._settle()

        self.run(ticks(self.now_ms + ms))

    def jump(self, ms):
        """Let time pass with no ticks, as when the machine sleeps or nobody is connected."""
        self.now_ms += ms
        self.do(self.host.tick)

    def think(self, slices=None, *, die=False):
        """Finish the waiting jobs, each after at most so many slices. Returns how many ran."""
        waiting, self.thinker.waiting = self.thinker.waiting, []
        live = [(job, result) for job, result in waiting if not result.cancelled()]
        for job, result in live:
            results = [] if die else list(islice(pickle.loads(job).run(), slices))
            result.set_result(pickle.loads(pickle.dumps(results[-1])) if results else None)
        self.do(lambda: None)
        return len(live)

    def update_tables(self, tables):
        self.tables = tables
        self.do(self.host.update_tables, self.game.id, tables)

    def restart(self, down_ms=0, *, crash=False):
        """A clean stop, or with `crash` a kill -9, then a new host on the same storage."""
        if not crash:
            self.run(self.host.stop())
        self._runner.close()
        self.now_ms += down_ms
        self._start()

    def do(self, function, *arguments):
        async def call():
            return function(*arguments)

        return self.run(call())

    def run(self, work):
        async def settled():
            result = await work
            await self._settle()
            return result

        result = self._runner.get_loop().run_until_complete(settled())
        if self.faults and not self._options[2]:
            raise AssertionError("a room ended on a fault") from self.faults.pop()
        return result

    def _start(self):
        solo, limits, _ = self._options
        self._runner, self.thinker = asyncio.Runner(), HeldThinker()
        games = [LoadedGame(self.game, self.tables)]
        self.host = Host(
            games,
            self.storage,
            self.thinker,
            lambda: self.now_ms,
            b"secret",
            limits,
            solo=solo,
            nonce=lambda: b"%d" % next(self._nonces),
        )

    async def _settle(self):
        # Held jobs and a storage that is down never finish, so count passes of the loop instead.
        for passes in range(40):
            await asyncio.sleep(0)
            if passes >= 3 and not self.host.busy:
                return


def _type_of(event):
    if isinstance(event, bytes):
        return bytes
    return event["type"] if isinstance(event, dict) else event[0]
