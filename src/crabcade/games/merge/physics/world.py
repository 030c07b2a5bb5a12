"""The box and its crabs as the rules see them. Only this class calls the kernels."""

from array import array
from math import atan2
from typing import Any, NamedTuple

import msgspec

from crabcade.games.kernel import COMPILED
from crabcade.games.kernel_state import handle
from crabcade.games.merge.physics import frames
from crabcade.games.merge.physics.buffers import (
    AWAKE_COUNT,
    BODY_COUNT,
    BOX,
    LONGEST_DANGER,
    MAX_BODIES,
    MERGE_FIRST,
    MERGE_SECOND,
    REMEMBERED_COUNT,
    TAPE_FRAMES,
    TAPE_LENGTH,
    WORDS_PER_POSE,
    Bodies,
    Remembered,
)
from crabcade.games.merge.physics.setup import build_simulation, moment_of_inertia
from crabcade.games.merge.schema import Rules

Columns = dict[str, list[int | float]]


class Body(NamedTuple):
    """One crab at one moment. Velocities are per frame."""

    id: int
    level: int
    x: float
    y: float
    angle: float
    vx: float
    vy: float


class WorldState(msgspec.Struct, rename="camel"):
    """Enough to continue to the same bits. JSON keeps a float exactly."""

    bodies: Columns
    impulses: Columns
    awake: bool


class World:
    def __init__(self, rules: Rules) -> None:
        self._crabs = rules.crabs
        sim = build_simulation(rules)
        self._handle = handle(sim)
        self._counts = sim.counts
        # Finding a buffer in a compiled state is slow, so each is looked up once.
        self._bodies = _columns(sim.bodies, Bodies)
        self._impulses = _columns(sim.remembered, Remembered)
        self._words, self._sent = sim.tape.words, sim.tape.sent
        self.gravity = float(sim.tuning.gravity)

    def __len__(self) -> int:
        return int(self._counts[BODY_COUNT]) - 1

    @property
    def is_full(self) -> bool:
        return len(self) == MAX_BODIES - 1

    @property
    def is_asleep(self) -> bool:
        return not self._counts[AWAKE_COUNT]

    @property
    def danger_frames(self) -> int:
        """The longest that any crab has been settled above the line."""
        return int(self._counts[LONGEST_DANGER])

    def bodies(self) -> list[Body]:
        end = len(self) + 1
        rows = zip(*(_plain(self._bodies[name][1:end]) for name in _SHOWN), strict=True)
        return [_body(*row) for row in rows]

    def holds(self, crab: int) -> bool:
        return crab in self._ids()

    def add(
        self,
        crab: int,
        level: int,
        x: float,
        y: float,
        velocity: tuple[float, float] = (0.0, 0.0),
        scale: float = 1.0,
    ) -> None:
        """Add an upright crab, whose id must be higher than any before it."""
        if self.is_full:
            raise OverflowError("the box is full")
        slot, shape = len(self) + 1, self._crabs.shape(level)
        values = {
            "id": crab,
            "level": level,
            "x": float(x),
            "y": float(y),
            "cos": 1.0,
            "vx": velocity[0],
            "vy": velocity[1],
            "scale": scale,
            "inverse_mass": 1.0 / shape.mass,
            "inverse_inertia": 1.0 / moment_of_inertia(shape),
            "still_frames": 0,
            "danger_frames": 0,
        }
        for name, column in self._bodies.items():
            column[slot] = values.get(name, 0.0)
        self._counts[BODY_COUNT] = slot + 1
        self._counts[AWAKE_COUNT] = 1
        frames.refresh(self._handle)

    def pop_around_newest(self) -> None:
        frames.pop_neighbours(self._handle, len(self))

    def remove(self, crab: int) -> None:
        """Take a crab away, and wake whatever lay on it."""
        slot, end = self._ids().index(crab) + 1, len(self) + 1
        frames.wake_neighbours(self._handle, slot)
        for column in self._bodies.values():
            column[slot : end - 1] = column[slot + 1 : end]
        sent, row = self._sent, WORDS_PER_POSE
        sent[slot * row : (end - 1) * row] = sent[(slot + 1) * row : end * row]
        self._counts[BODY_COUNT] = end - 1
        self._counts[AWAKE_COUNT] = 1
        frames.refresh(self._handle)

    def free_fall(self, level: int, x: float, y: float) -> float:
        return frames.free_fall(self._handle, level, float(x), float(y))

    def run(self, count: int, *, recording: bool = False) -> int:
        """Returns how many frames ran. If fewer than `count`, see `mates` and `danger_frames`."""
        return frames.run_frames(self._handle, count, recording)

    def mates(self) -> tuple[Body, Body] | None:
        """The touching pair that stopped the last run."""
        first, second = self._counts[MERGE_FIRST], self._counts[MERGE_SECOND]
        return None if first == BOX else (self._body_at(first), self._body_at(second))

    def take_tape(self) -> bytes:
        """The poses recorded since the last call, which must be at most `MAX_TAPE_FRAMES` ago."""
        words: Any = self._words[: self._counts[TAPE_LENGTH]]
        self._counts[TAPE_LENGTH] = self._counts[TAPE_FRAMES] = 0
        return bytes(words if COMPILED else array("H", words))

    def state(self) -> WorldState:
        bodies, impulses = self._bodies, self._impulses
        end, remembered = len(self) + 1, self._counts[REMEMBERED_COUNT]
        return WorldState(
            bodies={name: _plain(column[1:end]) for name, column in bodies.items()},
            impulses={name: _plain(column[:remembered]) for name, column in impulses.items()},
            awake=not self.is_asleep,
        )

    def restore(self, state: WorldState) -> None:
        end, remembered = len(state.bodies["id"]) + 1, len(state.impulses["key"])
        for name, column in self._bodies.items():
            column[1:end] = state.bodies[name]
        for name, column in self._impulses.items():
            column[:remembered] = state.impulses[name]
        self._counts[BODY_COUNT], self._counts[REMEMBERED_COUNT] = end, remembered
        self._counts[AWAKE_COUNT], self._counts[MERGE_FIRST] = int(state.awake), BOX
        self._counts[LONGEST_DANGER] = int(max(state.bodies["danger_frames"], default=0))
        frames.refresh(self._handle)

    def _ids(self) -> list[int]:
        return _plain(self._bodies["id"][1 : len(self) + 1])

    def _body_at(self, slot: int) -> Body:
        return _body(*(self._bodies[name][slot] for name in _SHOWN))


_SHOWN = ("id", "level", "x", "y", "cos", "sin", "vx", "vy")


def _body(
    crab: int, level: int, x: float, y: float, cos: float, sin: float, vx: float, vy: float
) -> Body:
    return Body(int(crab), int(level), float(x), float(y), atan2(sin, cos), float(vx), float(vy))


def _columns(group: object, kind: type) -> dict[str, list[Any]]:
    return {name: getattr(group, name) for name in kind.__annotations__}


def _plain(part: Any) -> list[Any]:
    """A slice of a buffer as a list of Python numbers."""
    numbers: list[Any] = part.tolist() if COMPILED else part
    return numbers
