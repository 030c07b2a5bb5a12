"""Moves bodies: gravity, this frame's moves, and the walls as a last word."""

from math import sqrt

from crabcade.games.kernel import inline_kernel, kernel
from crabcade.games.merge.physics.buffers import BODY_COUNT, Simulation
from crabcade.games.merge.physics.islands import track_stillness
from crabcade.games.merge.schema import MAX_CIRCLES

_MAX_SPIN = 0.4
"""Radians a frame. Beyond this, treating a frame's turn as a straight line stops being true."""


@kernel
def apply_gravity(sim: Simulation) -> None:
    bodies, tuning = sim.bodies, sim.tuning
    for body in range(1, sim.counts[BODY_COUNT]):
        if sim.scratch.awake[body]:
            bodies.vy[body] += tuning.gravity
            bodies.spin[body] *= tuning.spin_kept


@kernel
def plan_moves(sim: Simulation) -> None:
    vx, vy, spin = sim.bodies.vx, sim.bodies.vy, sim.bodies.spin
    scratch, limit = sim.scratch, sim.tuning.max_speed
    for body in range(1, sim.counts[BODY_COUNT]):
        squared = vx[body] * vx[body] + vy[body] * vy[body]
        if squared > limit * limit:
            slowed = limit / sqrt(squared)
            vx[body] *= slowed
            vy[body] *= slowed
        if abs(spin[body]) > _MAX_SPIN:
            spin[body] = _MAX_SPIN if spin[body] > 0.0 else -_MAX_SPIN
        scratch.move_x[body] = vx[body]
        scratch.move_y[body] = vy[body]
        scratch.turn[body] = spin[body]


@kernel
def make_moves(sim: Simulation) -> None:
    bodies, scratch = sim.bodies, sim.scratch
    for body in range(1, sim.counts[BODY_COUNT]):
        if not scratch.awake[body]:
            continue
        turn, old_cos, old_sin = scratch.turn[body], bodies.cos[body], bodies.sin[body]
        cos, sin = old_cos - old_sin * turn, old_sin + old_cos * turn
        length = sqrt(cos * cos + sin * sin)
        bodies.cos[body] = cos / length
        bodies.sin[body] = sin / length
        if bodies.scale[body] < 1.0:
            bodies.scale[body] = min(bodies.scale[body] + sim.tuning.growth, 1.0)
        _place_circles(sim, body)
        _keep_in_box(sim, body)
        bodies.x[body] += scratch.move_x[body]
        bodies.y[body] += scratch.move_y[body]
        track_stillness(sim, body)


@kernel
def place_all_circles(sim: Simulation) -> None:
    for body in range(1, sim.counts[BODY_COUNT]):
        _place_circles(sim, body)


@inline_kernel
def _place_circles(sim: Simulation, body: int) -> None:
    bodies = sim.bodies
    shape_x, shape_y, shape_radius = sim.shapes.x, sim.shapes.y, sim.shapes.radius
    x, y, radius = sim.circles.x, sim.circles.y, sim.circles.radius
    level, scale = bodies.level[body], bodies.scale[body]
    cos, sin = bodies.cos[body] * scale, bodies.sin[body] * scale
    top = 0.0
    for index in range(sim.shapes.circle_count[level]):
        source, circle = level * MAX_CIRCLES + index, body * MAX_CIRCLES + index
        x[circle] = shape_x[source] * cos - shape_y[source] * sin
        y[circle] = shape_x[source] * sin + shape_y[source] * cos
        radius[circle] = shape_radius[source] * scale
        if y[circle] - radius[circle] < top:
            top = y[circle] - radius[circle]
    sim.scratch.top[body] = top


@inline_kernel
def _keep_in_box(sim: Simulation, body: int) -> None:
    """Cut short any move that the solver, with its few iterations, let run into a wall."""
    scratch, tuning = sim.scratch, sim.tuning
    level, x, y = sim.bodies.level[body], sim.bodies.x[body], sim.bodies.y[body]
    give = 2.0 * tuning.allowed_overlap
    to_left, to_right, to_floor = -x - give, tuning.width - x + give, tuning.height - y + give
    move_x, move_y = scratch.move_x[body], scratch.move_y[body]
    bound = sim.shapes.bounding_radius[level]
    if to_left + bound < move_x < to_right - bound and move_y < to_floor - bound:
        return
    offset_x, offset_y, radius = sim.circles.x, sim.circles.y, sim.circles.radius
    for circle in range(body * MAX_CIRCLES, body * MAX_CIRCLES + sim.shapes.circle_count[level]):
        if move_x < to_left - offset_x[circle] + radius[circle]:
            move_x = to_left - offset_x[circle] + radius[circle]
        if move_x > to_right - offset_x[circle] - radius[circle]:
            move_x = to_right - offset_x[circle] - radius[circle]
        if move_y > to_floor - offset_y[circle] - radius[circle]:
            move_y = to_floor - offset_y[circle] - radius[circle]
    scratch.move_x[body] = move_x
    scratch.move_y[body] = move_y
