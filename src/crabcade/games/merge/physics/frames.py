"""The kernels that Python calls: running frames, and what a drop and a merge need."""

from collections.abc import Sequence
from math import sqrt

from crabcade.games.kernel import COMPILED, inline_kernel, kernel
from crabcade.games.kernel_state import allocate, handle
from crabcade.games.merge.physics.buffers import (
    AWAKE_COUNT,
    BODY_COUNT,
    BOX,
    LONGEST_DANGER,
    MERGE_FIRST,
    TAPE_FRAMES,
    Simulation,
)
from crabcade.games.merge.physics.contacts import find_contacts, recall_impulses, remember_impulses
from crabcade.games.merge.physics.islands import wake_islands
from crabcade.games.merge.physics.motion import (
    apply_gravity,
    make_moves,
    place_all_circles,
    plan_moves,
)
from crabcade.games.merge.physics.solver import (
    bounce,
    prepare_contacts,
    solve_positions,
    solve_velocities,
    warm_start,
)
from crabcade.games.merge.physics.tape import record_poses
from crabcade.games.merge.schema import MAX_CIRCLES

# Any change that alters a result needs a new version, with the old one kept for old replays. The
# number lives here because numba recompiles these kernels only when this very file changes.
SOLVER_VERSION = 1

Handle = Sequence[Simulation]


@kernel
def run_frames(held: Handle, frames: int, recording: bool) -> int:
    """Returns how many frames ran: fewer if two crabs must merge first, or the box overflowed.

    The result never depends on how a stretch of frames is divided between calls.
    """
    sim = held[0]
    counts = sim.counts
    for frame in range(frames):
        if counts[AWAKE_COUNT]:
            find_contacts(sim)
            if counts[MERGE_FIRST] != BOX:
                return frame
            _step(sim)
        _count_danger(sim)
        overflowed = counts[LONGEST_DANGER] >= sim.tuning.danger_frames
        if recording:
            counts[TAPE_FRAMES] += 1
            record_poses(sim, overflowed or frame == frames - 1)
        if overflowed:
            return frame + 1
    return frames


@inline_kernel
def _step(sim: Simulation) -> None:
    recall_impulses(sim)
    active_count = wake_islands(sim)
    apply_gravity(sim)
    prepare_contacts(sim, active_count)
    warm_start(sim, active_count)
    for _ in range(sim.tuning.velocity_iterations):
        solve_velocities(sim, active_count)
    plan_moves(sim)
    for _ in range(sim.tuning.position_iterations):
        solve_positions(sim, active_count)
    make_moves(sim)
    bounce(sim, active_count)
    remember_impulses(sim)


@inline_kernel
def _count_danger(sim: Simulation) -> None:
    """A crab's count runs while it is settled above the line, waits in flight, and clears below."""
    bodies, scratch, tuning = sim.bodies, sim.scratch, sim.tuning
    longest = 0
    for body in range(1, sim.counts[BODY_COUNT]):
        if bodies.y[body] + scratch.top[body] >= tuning.danger_y:
            bodies.danger_frames[body] = 0
            continue
        vx, vy = bodies.vx[body], bodies.vy[body]
        is_slow = vx * vx + vy * vy < tuning.settled_speed * tuning.settled_speed
        is_asleep = bodies.still_frames[body] >= tuning.sleep_frames
        if is_asleep or (is_slow and sim.counts[AWAKE_COUNT] and scratch.supported[body]):
            bodies.danger_frames[body] += 1
        longest = max(longest, bodies.danger_frames[body])
    sim.counts[LONGEST_DANGER] = longest


@kernel
def refresh(held: Handle) -> None:
    """Needed after bodies have been added, removed or restored."""
    place_all_circles(held[0])


@kernel
def free_fall(held: Handle, level: int, x: float, y: float) -> float:
    """How far an upright crab can fall from here before it touches anything."""
    sim = held[0]
    bodies, shapes, circles = sim.bodies, sim.shapes, sim.circles
    fall = sim.tuning.height
    for own in range(level * MAX_CIRCLES, level * MAX_CIRCLES + sim.shapes.circle_count[level]):
        own_x, own_y, radius = x + shapes.x[own], y + shapes.y[own], shapes.radius[own]
        fall = min(fall, sim.tuning.height - own_y - radius)
        for body in range(1, sim.counts[BODY_COUNT]):
            first = body * MAX_CIRCLES
            for other in range(first, first + sim.shapes.circle_count[bodies.level[body]]):
                dx, near = bodies.x[body] + circles.x[other] - own_x, radius + circles.radius[other]
                if abs(dx) < near:
                    dy = bodies.y[body] + circles.y[other] - own_y
                    fall = min(fall, dy - sqrt(near * near - dx * dx))
    return max(fall, 0.0)


@kernel
def pop_neighbours(held: Handle, newborn: int) -> None:
    """Throw back the crabs around a newborn, except its twins, which it is about to meet."""
    sim = held[0]
    bodies, radius = sim.bodies, sim.shapes.bounding_radius
    level = bodies.level[newborn]
    for body in range(1, sim.counts[BODY_COUNT]):
        dx, dy = bodies.x[body] - bodies.x[newborn], bodies.y[body] - bodies.y[newborn]
        distance = sqrt(dx * dx + dy * dy)
        if bodies.level[body] == level or distance < 1e-6:
            continue
        if distance < radius[level] + radius[bodies.level[body]]:
            lightness = min(bodies.inverse_mass[body] / bodies.inverse_mass[newborn], 1.0)
            speed = sim.tuning.pop_speed * lightness
            bodies.vx[body] += speed * dx / distance
            bodies.vy[body] += speed * dy / distance
            bodies.still_frames[body] = 0


@kernel
def wake_neighbours(held: Handle, leaving: int) -> None:
    sim = held[0]
    bodies, radius = sim.bodies, sim.shapes.bounding_radius
    reach = radius[bodies.level[leaving]] + sim.tuning.merge_reach + 2.0 * sim.tuning.gravity
    for body in range(1, sim.counts[BODY_COUNT]):
        dx, dy = bodies.x[body] - bodies.x[leaving], bodies.y[body] - bodies.y[leaving]
        near = reach + radius[bodies.level[body]]
        if dx * dx + dy * dy < near * near:
            bodies.still_frames[body] = 0


def compile_kernels() -> None:
    """Call each of the above once, on an empty simulation."""
    if not COMPILED:
        return
    held = handle(allocate(Simulation))
    refresh(held)
    run_frames(held, 0, False)
    free_fall(held, 0, 0.0, 0.0)
    pop_neighbours(held, BOX)
    wake_neighbours(held, BOX)
