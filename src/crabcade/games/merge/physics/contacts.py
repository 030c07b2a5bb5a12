"""Finds the circles that touch, or that may touch within this frame.

Pairs are visited in the order of their keys, which makes recalling last frame's impulses one pass.
"""

from math import sqrt

from crabcade.games.kernel import inline_kernel, kernel
from crabcade.games.merge.physics.buffers import (
    BODY_COUNT,
    BOX,
    CONTACT_COUNT,
    MAX_CONTACTS,
    MERGE_FIRST,
    MERGE_SECOND,
    REMEMBERED_COUNT,
    Simulation,
)
from crabcade.games.merge.schema import MAX_CIRCLES, RAINBOW

_ID_RANGE = 1 << 26


@kernel
def find_contacts(sim: Simulation) -> None:
    """Also leaves the first pair that should merge in the counts, or `BOX` if there is none."""
    x, y, reach = sim.bodies.x, sim.bodies.y, sim.scratch.reach
    count = sim.counts[BODY_COUNT]
    sim.counts[CONTACT_COUNT] = 0
    sim.counts[MERGE_FIRST] = BOX
    _measure_reach(sim)
    for a in range(1, count):
        _touch_box(sim, a)
        a_x, a_y, a_reach = x[a], y[a], reach[a]
        for b in range(a + 1, count):
            dy = y[b] - a_y
            near = a_reach + reach[b]
            if dy < near and -dy < near:
                dx = x[b] - a_x
                if dx * dx + dy * dy < near * near:
                    _touch_crab(sim, a, b, dx, dy)


@inline_kernel
def _measure_reach(sim: Simulation) -> None:
    """A body looks ahead as far as it can move in a frame, so that it tunnels through nothing."""
    bodies, scratch, radius = sim.bodies, sim.scratch, sim.shapes.bounding_radius
    gravity, half_reach = sim.tuning.gravity, 0.5 * sim.tuning.merge_reach
    for body in range(1, sim.counts[BODY_COUNT]):
        margin = gravity + abs(bodies.vx[body]) + abs(bodies.vy[body])
        scratch.margin[body] = margin
        scratch.reach[body] = radius[bodies.level[body]] + margin + half_reach


@inline_kernel
def _touch_box(sim: Simulation, body: int) -> None:
    x, y, reach = sim.bodies.x[body], sim.bodies.y[body], sim.scratch.reach[body]
    to_right, to_floor = sim.tuning.width - x, sim.tuning.height - y
    if x > reach and to_right > reach and to_floor > reach:
        return
    circles, margin = sim.circles, sim.scratch.margin[body]
    first = body * MAX_CIRCLES
    for circle in range(first, first + sim.shapes.circle_count[sim.bodies.level[body]]):
        radius = circles.radius[circle]
        # The box's own circles have no size or offset; their numbers only tell the sides apart.
        gap = x + circles.x[circle] - radius
        if gap < margin:
            _add_contact(sim, circle, 0, -1.0, 0.0, gap)
        gap = to_right - circles.x[circle] - radius
        if gap < margin:
            _add_contact(sim, circle, 1, 1.0, 0.0, gap)
        gap = to_floor - circles.y[circle] - radius
        if gap < margin:
            _add_contact(sim, circle, 2, 0.0, 1.0, gap)


@inline_kernel
def _touch_crab(sim: Simulation, a: int, b: int, dx: float, dy: float) -> None:
    circles, shapes, margins = sim.circles, sim.shapes, sim.scratch.margin
    x, y, radius = circles.x, circles.y, circles.radius
    a_level, b_level = sim.bodies.level[a], sim.bodies.level[b]
    # Equal crabs merge, and a rainbow merges with anything but another rainbow.
    are_mates = (a_level == b_level) != (a_level == RAINBOW or b_level == RAINBOW)
    margin = margins[a] + margins[b] + (sim.tuning.merge_reach if are_mates else 0.0)
    b_radius = shapes.bounding_radius[b_level]
    b_circles = range(b * MAX_CIRCLES, b * MAX_CIRCLES + shapes.circle_count[b_level])
    for first in range(a * MAX_CIRCLES, a * MAX_CIRCLES + shapes.circle_count[a_level]):
        to_b_x, to_b_y, padded = dx - x[first], dy - y[first], radius[first] + margin
        near = padded + b_radius
        if to_b_x * to_b_x + to_b_y * to_b_y >= near * near:
            continue
        for second in b_circles:
            apart_x, apart_y, near = to_b_x + x[second], to_b_y + y[second], padded + radius[second]
            if apart_x * apart_x + apart_y * apart_y >= near * near:
                continue
            distance = sqrt(apart_x * apart_x + apart_y * apart_y)
            gap = distance - radius[first] - radius[second]
            if distance > 1e-6:
                _add_contact(sim, first, second, apart_x / distance, apart_y / distance, gap)
            else:
                _add_contact(sim, first, second, 0.0, -1.0, gap)
            if are_mates and gap <= sim.tuning.merge_reach and sim.counts[MERGE_FIRST] == BOX:
                sim.counts[MERGE_FIRST] = a
                sim.counts[MERGE_SECOND] = b


@inline_kernel
def _add_contact(
    sim: Simulation, first: int, second: int, normal_x: float, normal_y: float, gap: float
) -> None:
    contact = sim.counts[CONTACT_COUNT]
    if contact == MAX_CONTACTS:
        return
    sim.counts[CONTACT_COUNT] = contact + 1
    contacts, circles, ids = sim.contacts, sim.circles, sim.bodies.id
    a, b = first // MAX_CIRCLES, second // MAX_CIRCLES
    prefix = (ids[a] * _ID_RANGE + ids[b]) * MAX_CIRCLES + first % MAX_CIRCLES
    contacts.key[contact] = prefix * MAX_CIRCLES + second % MAX_CIRCLES
    contacts.a[contact] = a
    contacts.b[contact] = b
    contacts.normal_x[contact] = normal_x
    contacts.normal_y[contact] = normal_y
    contacts.gap[contact] = gap
    x, y = circles.x[first], circles.y[first]
    contacts.push_lever_a[contact] = x * normal_y - y * normal_x
    contacts.slide_lever_a[contact] = x * normal_x + y * normal_y + circles.radius[first]
    x, y = circles.x[second], circles.y[second]
    contacts.push_lever_b[contact] = x * normal_y - y * normal_x
    contacts.slide_lever_b[contact] = x * normal_x + y * normal_y - circles.radius[second]


@kernel
def recall_impulses(sim: Simulation) -> None:
    keys, push, slide = sim.contacts.key, sim.contacts.push, sim.contacts.slide
    old_keys, old_push, old_slide = sim.remembered.key, sim.remembered.push, sim.remembered.slide
    old, old_count = 0, sim.counts[REMEMBERED_COUNT]
    for contact in range(sim.counts[CONTACT_COUNT]):
        key = keys[contact]
        while old < old_count and old_keys[old] < key:
            old += 1
        known = old < old_count and old_keys[old] == key
        push[contact] = old_push[old] if known else 0.0
        slide[contact] = old_slide[old] if known else 0.0


@kernel
def remember_impulses(sim: Simulation) -> None:
    keys, push, slide = sim.contacts.key, sim.contacts.push, sim.contacts.slide
    old_keys, old_push, old_slide = sim.remembered.key, sim.remembered.push, sim.remembered.slide
    kept = 0
    for contact in range(sim.counts[CONTACT_COUNT]):
        if push[contact] > 0.0:
            old_keys[kept] = keys[contact]
            old_push[kept] = push[contact]
            old_slide[kept] = slide[contact]
            kept += 1
    sim.counts[REMEMBERED_COUNT] = kept
