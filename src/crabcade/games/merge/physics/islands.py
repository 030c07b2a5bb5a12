"""Crabs in contact form an island, which sleeps when every one of them has been still."""

from crabcade.games.kernel import inline_kernel, kernel
from crabcade.games.merge.physics.buffers import (
    AWAKE_COUNT,
    BODY_COUNT,
    BOX,
    CONTACT_COUNT,
    Simulation,
)

_STRIDE = 8
"""Contacts next to each other share a body. Solved this far apart, they overlap in the CPU."""


@kernel
def wake_islands(sim: Simulation) -> int:
    """Mark the awake bodies, stop the others, and list the contacts to solve. Returns how many."""
    _join_islands(sim)
    bodies, island, awake = sim.bodies, sim.scratch.island, sim.scratch.awake
    count = sim.counts[BODY_COUNT]
    for body in range(1, count):
        if bodies.still_frames[body] < sim.tuning.sleep_frames:
            awake[_root(island, body)] = 1
    awake_count = 0
    for body in range(1, count):
        awake[body] = awake[_root(island, body)]
        awake_count += awake[body]
        if not awake[body]:
            bodies.vx[body] = bodies.vy[body] = bodies.spin[body] = 0.0
    sim.counts[AWAKE_COUNT] = awake_count

    first_bodies, active = sim.contacts.a, sim.contacts.active
    active_count = 0
    for offset in range(_STRIDE):
        for contact in range(offset, sim.counts[CONTACT_COUNT], _STRIDE):
            if awake[first_bodies[contact]]:
                active[active_count] = contact
                active_count += 1
    return active_count


@inline_kernel
def _join_islands(sim: Simulation) -> None:
    contacts, scratch = sim.contacts, sim.scratch
    island, supported = scratch.island, scratch.supported
    for body in range(sim.counts[BODY_COUNT]):
        island[body] = body
        scratch.awake[body] = supported[body] = 0
    for contact in range(sim.counts[CONTACT_COUNT]):
        a, b = contacts.a[contact], contacts.b[contact]
        if b != BOX and island[a] != island[b]:
            island[_root(island, b)] = _root(island, a)
        if contacts.push[contact] > 0.0:
            downward = contacts.normal_y[contact]
            if downward > 0.0:
                supported[a] = 1
            elif downward < 0.0:
                supported[b] = 1


@inline_kernel
def _root(island: list[int], body: int) -> int:
    while island[body] != body:
        island[body] = island[island[body]]
        body = island[body]
    return body


@inline_kernel
def track_stillness(sim: Simulation, body: int) -> None:
    """Stillness is judged by net drift, not speed, so a crab that only trembles can sleep."""
    bodies, scratch = sim.bodies, sim.scratch
    radius = sim.shapes.bounding_radius[bodies.level[body]]
    x = bodies.drift_x[body] + scratch.move_x[body]
    y = bodies.drift_y[body] + scratch.move_y[body]
    turn = bodies.drift_turn[body] + scratch.turn[body] * radius
    limit = sim.tuning.sleep_drift
    if x * x + y * y + turn * turn > limit * limit or bodies.scale[body] < 1.0:
        x = y = turn = 0.0
        bodies.still_frames[body] = 0
    elif bodies.still_frames[body] < sim.tuning.sleep_frames:
        bodies.still_frames[body] += 1
    bodies.drift_x[body] = x
    bodies.drift_y[body] = y
    bodies.drift_turn[body] = turn
