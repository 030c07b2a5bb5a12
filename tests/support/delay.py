"""A loopback proxy that makes a connection slow, or cuts it."""

import asyncio
import threading
from contextlib import suppress


class DelayProxy:
    """`with DelayProxy(server.port, round_trip_ms=150) as proxy: page.goto(proxy.url)`"""

    def __init__(self, port, round_trip_ms=0):
        self._port = port
        self._delay_s = round_trip_ms / 2000
        self._writers = set()
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self.cut()
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join()

    def cut(self):
        """Break every open connection. New ones still go through."""
        for writer in list(self._writers):
            self._loop.call_soon_threadsafe(writer.transport.abort)

    async def _serve(self):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        self._ready.set()
        await self._done.wait()
        server.close()

    async def _connect(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            upstream_reader, upstream = await asyncio.open_connection("127.0.0.1", self._port)
            self._writers |= {writer, upstream}
            await asyncio.gather(self._pipe(reader, upstream), self._pipe(upstream_reader, writer))
        writer.close()

    async def _pipe(self, reader, writer):
        chunks = asyncio.Queue()

        async def deliver():
            while True:
                due, chunk = await chunks.get()
                await asyncio.sleep(due - self._loop.time())
                if not chunk or writer.is_closing():
                    return writer.close()
                writer.write(chunk)

        delivery = asyncio.create_task(deliver())
        with suppress(OSError):
            while chunk := await reader.read(65_536):
                chunks.put_nowait((self._loop.time() + self._delay_s, chunk))
        chunks.put_nowait((self._loop.time() + self._delay_s, b""))
        await delivery
