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
_CIRCLE_PAIRS = MAX_CIRCLES * MAX_CIRCLES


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
            dx, dy, near = x[b] - a_x, y[b] - a_y, a_reach + reach[b]
            if dx * dx + dy * dy < near * near:
                _touch_crab(sim, a, b, dx, dy)


@inline_kernel
def _measure_reach(sim: Simulation) -> None:
    """A body looks ahead as far as it can move in a frame, so that it tunnels through nothing."""
    bodies, scratch = sim.bodies, sim.scratch
    least = 0.5 * sim.tuning.merge_reach + sim.tuning.gravity
    for body in range(1, sim.counts[BODY_COUNT]):
        radius = sim.shapes.bounding_radius[bodies.level[body]]
        margin = least + abs(bodies.vx[body]) + abs(bodies.vy[body])
        scratch.margin[body] = margin
        scratch.reach[body] = radius + margin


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
    x, y, radius = sim.circles.x, sim.circles.y, sim.circles.radius
    level, circle_count = sim.bodies.level, sim.shapes.circle_count
    margin = sim.scratch.margin[a] + sim.scratch.margin[b]
    b_radius = sim.shapes.bounding_radius[level[b]]
    b_circles = range(b * MAX_CIRCLES, b * MAX_CIRCLES + circle_count[level[b]])
    for first in range(a * MAX_CIRCLES, a * MAX_CIRCLES + circle_count[level[a]]):
        to_b_x, to_b_y, padded = dx - x[first], dy - y[first], radius[first] + margin
        near = padded + b_radius
        if to_b_x * to_b_x + to_b_y * to_b_y >= near * near:
            continue
        for second in b_circles:
            apart_x, apart_y, near = to_b_x + x[second], to_b_y + y[second], padded + radius[second]
            squared = apart_x * apart_x + apart_y * apart_y
            if squared >= near * near:
                continue
            distance = sqrt(squared)
            gap = distance - radius[first] - radius[second]
            if distance > 1e-6:
                _add_contact(sim, first, second, apart_x / distance, apart_y / distance, gap)
            else:
                _add_contact(sim, first, second, 0.0, -1.0, gap)
            if _are_mates(level[a], level[b]) and gap <= sim.tuning.merge_reach:
                _note_merge(sim, a, b)


@inline_kernel
def _are_mates(level: int, other: int) -> bool:
    """Equal crabs merge, and a rainbow merges with anything but another rainbow."""
    if level == other:
        return level != RAINBOW
    return level == RAINBOW or other == RAINBOW


@inline_kernel
def _note_merge(sim: Simulation, a: int, b: int) -> None:
    if sim.counts[MERGE_FIRST] == BOX:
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
    contacts, ids = sim.contacts, sim.bodies.id
    x, y, radius = sim.circles.x, sim.circles.y, sim.circles.radius
    a, b = first // MAX_CIRCLES, second // MAX_CIRCLES
    circle_pair = first % MAX_CIRCLES * MAX_CIRCLES + second % MAX_CIRCLES
    contacts.key[contact] = (ids[a] * _ID_RANGE + ids[b]) * _CIRCLE_PAIRS + circle_pair
    contacts.a[contact] = a
    contacts.b[contact] = b
    contacts.normal_x[contact] = normal_x
    contacts.normal_y[contact] = normal_y
    contacts.gap[contact] = gap
    contacts.push_lever_a[contact] = x[first] * normal_y - y[first] * normal_x
    contacts.push_lever_b[contact] = x[second] * normal_y - y[second] * normal_x
    contacts.slide_lever_a[contact] = x[first] * normal_x + y[first] * normal_y + radius[first]
    contacts.slide_lever_b[contact] = x[second] * normal_x + y[second] * normal_y - radius[second]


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
