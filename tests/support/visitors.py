"""People who use a real server: players through its API, and its host through the command line."""

import os
import subprocess
import sys
from functools import cache

import httpx

from tests.support.sockets import TIMEOUT_S, Line

_tls = cache(httpx.create_ssl_context)


class Visitor(httpx.Client):
    """A browser's cookie jar. With a name it starts as a new guest, who is then `player`."""

    def __init__(self, server, name=None, **options):
        super().__init__(base_url=server.url, timeout=TIMEOUT_S, verify=_tls(), **options)
        self.server = server
        if name is not None:
            self.player = self.post("/api/guests", json={"name": name}).raise_for_status().json()

    def read(self, path, **query):
        return self.get(f"/api/{path}", params=query).raise_for_status().json()

    def join(self, game="forge", **options):
        return Line(self.server, f"crabcade={self.cookies['crabcade']}", game, **options)

    def forge(self, strikes):
        """Earn this many ingots, and stay seated."""
        line = self.join()
        assert line.act("Strike", count=strikes)["op"] == "ack"
        return line


def refusal(reply):
    return reply.status_code, reply.json()["code"]


def crabcade(*arguments, **settings):
    """Run the command. Keyword arguments are `CRABCADE_*` variables."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("CRABCADE_")}
    environment |= {f"CRABCADE_{k.upper()}": str(v) for k, v in settings.items()}
    command = [sys.executable, "-m", "crabcade", *map(str, arguments)]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
