"""Jobs that behave in each way a real one might. Worker processes import them from here."""

import os
import time
from dataclasses import dataclass
from itertools import count


class Endless:
    def run(self):
        yield from count(1)


class Dies:
    def run(self):
        yield 1
        os._exit(1)


class Hangs:
    def run(self):
        yield time.sleep(3_600)


class Raises:
    def run(self):
        yield 1 / 0


class MeetsStandIn:
    def run(self):
        yield "NUMBA_DISABLE_JIT" in os.environ


@dataclass
class Names:
    name: str

    def run(self):
        yield self.name
