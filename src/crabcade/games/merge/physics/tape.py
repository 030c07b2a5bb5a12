"""Records quantised poses for the stream. Nothing here feeds back into the simulation.

A pose is four 16-bit words: the crab's id; x and y in sixteenths of a unit from `-ORIGIN`; and its
angle in the top 11 bits, over the number of frames since the tape began.
"""

from math import atan2, pi

from crabcade.games.kernel import inline_kernel, kernel
from crabcade.games.merge.physics.buffers import (
    BODY_COUNT,
    TAPE_FRAMES,
    TAPE_LENGTH,
    WORDS_PER_POSE,
    Simulation,
)

ORIGIN = 1024
STEPS_PER_UNIT = 16
STEPS_PER_TURN = 2048
_SWIFT = 3.0
"""Units a frame. Faster crabs are recorded on every frame, so that their impacts stay sharp."""
_UNSEEN_STEPS = 2
"""A crab this close to its last recorded place is not worth sending."""


@kernel
def record_poses(sim: Simulation, is_last_frame: bool) -> None:
    move_x, move_y = sim.scratch.move_x, sim.scratch.move_y
    for body in range(1, sim.counts[BODY_COUNT]):
        if is_last_frame or abs(move_x[body]) + abs(move_y[body]) > _SWIFT:
            _record_if_moved(sim, body)


@inline_kernel
def _record_if_moved(sim: Simulation, body: int) -> None:
    bodies, words, sent = sim.bodies, sim.tape.words, sim.tape.sent
    crab, x, y = bodies.id[body] & 0xFFFF, _quantise(bodies.x[body]), _quantise(bodies.y[body])
    turns = atan2(bodies.sin[body], bodies.cos[body]) / (2 * pi)
    angle = int((turns + 1.0) * STEPS_PER_TURN + 0.5) % STEPS_PER_TURN
    last = body * WORDS_PER_POSE
    shift = abs(x - sent[last + 1]) + abs(y - sent[last + 2])
    if crab == sent[last] and angle == sent[last + 3] and shift <= _UNSEEN_STEPS:
        return
    sent[last], sent[last + 1], sent[last + 2], sent[last + 3] = crab, x, y, angle
    end = sim.counts[TAPE_LENGTH]
    words[end], words[end + 1], words[end + 2] = crab, x, y
    words[end + 3] = angle << 5 | sim.counts[TAPE_FRAMES]
    sim.counts[TAPE_LENGTH] = end + WORDS_PER_POSE


@inline_kernel
def _quantise(coordinate: float) -> int:
    return min(max(int((coordinate + ORIGIN) * STEPS_PER_UNIT + 0.5), 0), 0xFFFF)
