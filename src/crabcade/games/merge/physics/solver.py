"""Sequential impulses over the active contacts, and a separate pass that removes overlap.

These loops are most of a frame's work without numba, so they call nothing and keep every buffer in
a local. The tangent is the normal turned by a quarter: (-normal_y, normal_x).
"""

from crabcade.games.kernel import kernel
from crabcade.games.merge.physics.buffers import Simulation


@kernel
def prepare_contacts(sim: Simulation, active_count: int) -> None:
    """Work out each contact's effective masses, and how fast it is closing."""
    bodies, contacts = sim.bodies, sim.contacts
    vx, vy, spin = bodies.vx, bodies.vy, bodies.spin
    mass, inertia = bodies.inverse_mass, bodies.inverse_inertia
    for index in range(active_count):
        contact = contacts.active[index]
        a, b = contacts.a[contact], contacts.b[contact]
        linear = mass[a] + mass[b]
        lever_a, lever_b = contacts.slide_lever_a[contact], contacts.slide_lever_b[contact]
        angular = inertia[a] * lever_a * lever_a + inertia[b] * lever_b * lever_b
        contacts.slide_mass[contact] = 1.0 / (linear + angular)
        lever_a, lever_b = contacts.push_lever_a[contact], contacts.push_lever_b[contact]
        angular = inertia[a] * lever_a * lever_a + inertia[b] * lever_b * lever_b
        contacts.push_mass[contact] = 1.0 / (linear + angular)
        contacts.approach[contact] = (
            (vx[a] - vx[b]) * contacts.normal_x[contact]
            + (vy[a] - vy[b]) * contacts.normal_y[contact]
            + (spin[a] * lever_a - spin[b] * lever_b)
        )


@kernel
def warm_start(sim: Simulation, active_count: int) -> None:
    bodies, contacts = sim.bodies, sim.contacts
    vx, vy, spin = bodies.vx, bodies.vy, bodies.spin
    mass, inertia = bodies.inverse_mass, bodies.inverse_inertia
    for index in range(active_count):
        contact = contacts.active[index]
        push, slide = contacts.push[contact], contacts.slide[contact]
        if push == 0.0:
            continue
        a, b = contacts.a[contact], contacts.b[contact]
        nx, ny = contacts.normal_x[contact], contacts.normal_y[contact]
        impulse_x, impulse_y = push * nx - slide * ny, push * ny + slide * nx
        torque_a = push * contacts.push_lever_a[contact] + slide * contacts.slide_lever_a[contact]
        torque_b = push * contacts.push_lever_b[contact] + slide * contacts.slide_lever_b[contact]
        vx[a] -= impulse_x * mass[a]
        vy[a] -= impulse_y * mass[a]
        spin[a] -= torque_a * inertia[a]
        vx[b] += impulse_x * mass[b]
        vy[b] += impulse_y * mass[b]
        spin[b] += torque_b * inertia[b]


@kernel
def solve_velocities(sim: Simulation, active_count: int) -> None:
    """One iteration: no contact may close by more than its gap, and friction resists sliding."""
    bodies, contacts, friction = sim.bodies, sim.contacts, sim.tuning.friction
    vx, vy, spin = bodies.vx, bodies.vy, bodies.spin
    mass, inertia = bodies.inverse_mass, bodies.inverse_inertia
    active, firsts, seconds, gaps = contacts.active, contacts.a, contacts.b, contacts.gap
    normal_x, normal_y = contacts.normal_x, contacts.normal_y
    pushes, push_mass = contacts.push, contacts.push_mass
    slides, slide_mass = contacts.slide, contacts.slide_mass
    push_lever_a, push_lever_b = contacts.push_lever_a, contacts.push_lever_b
    slide_lever_a, slide_lever_b = contacts.slide_lever_a, contacts.slide_lever_b
    for index in range(active_count):
        contact = active[index]
        a, b = firsts[contact], seconds[contact]
        nx, ny, gap = normal_x[contact], normal_y[contact], gaps[contact]
        push_a, push_b = push_lever_a[contact], push_lever_b[contact]
        closing_x, closing_y = vx[a] - vx[b], vy[a] - vy[b]
        spin_a, spin_b = spin[a], spin[b]

        closing = closing_x * nx + closing_y * ny + (spin_a * push_a - spin_b * push_b)
        old_push = pushes[contact]
        push = old_push + (closing - gap if gap > 0.0 else closing) * push_mass[contact]
        if push <= 0.0:
            if old_push == 0.0:
                continue
            push = 0.0
        pushes[contact] = push
        added_push = push - old_push
        spin_a -= added_push * push_a * inertia[a]
        spin_b += added_push * push_b * inertia[b]

        slide_a, slide_b = slide_lever_a[contact], slide_lever_b[contact]
        sliding = closing_y * nx - closing_x * ny + (spin_a * slide_a - spin_b * slide_b)
        old_slide, grip = slides[contact], friction * push
        slide = old_slide + sliding * slide_mass[contact]
        slide = grip if slide > grip else -grip if slide < -grip else slide
        slides[contact] = slide
        added_slide = slide - old_slide

        impulse_x = added_push * nx - added_slide * ny
        impulse_y = added_push * ny + added_slide * nx
        vx[a] -= impulse_x * mass[a]
        vy[a] -= impulse_y * mass[a]
        spin[a] = spin_a - added_slide * slide_a * inertia[a]
        vx[b] += impulse_x * mass[b]
        vy[b] += impulse_y * mass[b]
        spin[b] = spin_b + added_slide * slide_b * inertia[b]


@kernel
def solve_positions(sim: Simulation, active_count: int) -> None:
    """One iteration: bend this frame's moves to undo overlap. It adds no speed, so no energy."""
    contacts, tuning = sim.contacts, sim.tuning
    move_x, move_y, turn = sim.scratch.move_x, sim.scratch.move_y, sim.scratch.turn
    mass, inertia = sim.bodies.inverse_mass, sim.bodies.inverse_inertia
    active, firsts, seconds, gaps = contacts.active, contacts.a, contacts.b, contacts.gap
    normal_x, normal_y = contacts.normal_x, contacts.normal_y
    levers_a, levers_b = contacts.push_lever_a, contacts.push_lever_b
    allowed, share, most = tuning.allowed_overlap, tuning.correction_share, tuning.max_correction
    for index in range(active_count):
        contact = active[index]
        a, b = firsts[contact], seconds[contact]
        nx, ny = normal_x[contact], normal_y[contact]
        lever_a, lever_b = levers_a[contact], levers_b[contact]
        closed = (move_x[a] - move_x[b]) * nx + (move_y[a] - move_y[b]) * ny
        overlap = closed + (turn[a] * lever_a - turn[b] * lever_b) - gaps[contact] - allowed
        if overlap <= 0.0:
            continue
        push = min(overlap * share, most) * contacts.push_mass[contact]
        move_x[a] -= push * nx * mass[a]
        move_y[a] -= push * ny * mass[a]
        turn[a] -= push * lever_a * inertia[a]
        move_x[b] += push * nx * mass[b]
        move_y[b] += push * ny * mass[b]
        turn[b] += push * lever_b * inertia[b]


@kernel
def bounce(sim: Simulation, active_count: int) -> None:
    """Send hard impacts back, now that this frame's moves have brought them into touch."""
    bodies, contacts, tuning = sim.bodies, sim.contacts, sim.tuning
    vx, vy, spin = bodies.vx, bodies.vy, bodies.spin
    mass, inertia = bodies.inverse_mass, bodies.inverse_inertia
    active, approaches, least = contacts.active, contacts.approach, tuning.bounce_speed
    for index in range(active_count):
        contact = active[index]
        if approaches[contact] <= least or contacts.push[contact] == 0.0:
            continue
        a, b = contacts.a[contact], contacts.b[contact]
        nx, ny = contacts.normal_x[contact], contacts.normal_y[contact]
        lever_a, lever_b = contacts.push_lever_a[contact], contacts.push_lever_b[contact]
        closing = (vx[a] - vx[b]) * nx + (vy[a] - vy[b]) * ny
        closing += spin[a] * lever_a - spin[b] * lever_b
        push = max(closing + tuning.bounce * approaches[contact], 0.0) * contacts.push_mass[contact]
        vx[a] -= push * nx * mass[a]
        vy[a] -= push * ny * mass[a]
        spin[a] -= push * lever_a * inertia[a]
        vx[b] += push * nx * mass[b]
        vy[b] += push * ny * mass[b]
        spin[b] += push * lever_b * inertia[b]
        # An impact says nothing about the load to come, so it must not warm the next frame.
        contacts.push[contact] = 0.0
