"""Builds an empty simulation from the tables."""

from crabcade.games.kernel_state import allocate
from crabcade.games.merge.physics.buffers import BODY_COUNT, Shapes, Simulation, Tuning
from crabcade.games.merge.schema import (
    FRAMES_PER_SECOND,
    LEVELS,
    MAX_CIRCLES,
    Crabs,
    Rules,
    Shape,
    to_frames,
)


def build_simulation(rules: Rules) -> Simulation:
    sim = allocate(Simulation)
    sim.counts[BODY_COUNT] = 1
    _fill_shapes(sim.shapes, rules.crabs)
    _fill_tuning(sim.tuning, rules)
    return sim


def moment_of_inertia(shape: Shape) -> float:
    """About the centre of mass, with the mass spread over the circles by their area."""
    area = second_moment = 0.0
    for x, y, radius in shape.circles:
        area += radius * radius
        second_moment += radius * radius * (0.5 * radius * radius + x * x + y * y)
    return shape.mass * shape.width * shape.width * second_moment / area


def _fill_shapes(shapes: Shapes, crabs: Crabs) -> None:
    columns = shapes.x, shapes.y, shapes.radius
    for level in range(LEVELS + 1):
        shape = crabs.shape(level)
        shapes.circle_count[level] = len(shape.circles)
        shapes.bounding_radius[level] = shape.bounding_radius
        for slot, circle in enumerate(shape.circles, level * MAX_CIRCLES):
            for column, fraction in zip(columns, circle, strict=True):
                column[slot] = fraction * shape.width


def _fill_tuning(tuning: Tuning, rules: Rules) -> None:
    box, danger, physics = rules.play.box, rules.play.danger, rules.physics
    tuning.width = box.width
    tuning.height = box.height
    tuning.danger_y = box.danger_y
    tuning.gravity = physics.gravity / FRAMES_PER_SECOND / FRAMES_PER_SECOND
    tuning.max_speed = physics.max_speed / FRAMES_PER_SECOND
    tuning.friction = physics.friction
    tuning.spin_kept = 1.0 - physics.spin_damping
    tuning.bounce = physics.bounce
    tuning.bounce_speed = physics.bounce_speed / FRAMES_PER_SECOND
    tuning.allowed_overlap = physics.allowed_overlap
    tuning.correction_share = physics.correction_share
    tuning.max_correction = physics.max_correction
    tuning.merge_reach = physics.merge_reach
    tuning.growth = (1.0 - physics.birth_scale) / max(to_frames(physics.growth_ms), 1)
    tuning.pop_speed = physics.pop_speed / FRAMES_PER_SECOND
    tuning.sleep_drift = physics.sleep_drift
    tuning.settled_speed = danger.settled_speed / FRAMES_PER_SECOND
    tuning.velocity_iterations = physics.velocity_iterations
    tuning.position_iterations = physics.position_iterations
    tuning.sleep_frames = to_frames(physics.sleep_after_ms)
    tuning.danger_frames = to_frames(danger.limit_ms)
