"""The simulation's memory: one flat buffer per quantity."""

from typing import Annotated

from crabcade.games.kernel_state import Buffer
from crabcade.games.merge.schema import LEVELS, MAX_CIRCLES

# Not powers of two, which would put the same slot of every buffer in one set of the CPU's cache.
MAX_BODIES = 136
MAX_CONTACTS = 1000
MAX_TAPE_FRAMES = 31
WORDS_PER_POSE = 4
BOX = 0
"""The slot of the immovable body that stands for the walls and the floor."""

BodyFloats = Annotated[list[float], Buffer(MAX_BODIES, "d")]
BodyIntegers = Annotated[list[int], Buffer(MAX_BODIES)]
CircleFloats = Annotated[list[float], Buffer(MAX_BODIES * MAX_CIRCLES, "d")]
ShapeFloats = Annotated[list[float], Buffer((LEVELS + 1) * MAX_CIRCLES, "d")]
ContactFloats = Annotated[list[float], Buffer(MAX_CONTACTS, "d")]
ContactIntegers = Annotated[list[int], Buffer(MAX_CONTACTS)]

# Slots of `Simulation.counts`, which Python reads much faster than it would separate fields.
BODY_COUNT = 0
CONTACT_COUNT = 1
REMEMBERED_COUNT = 2
AWAKE_COUNT = 3
MERGE_FIRST = 4
MERGE_SECOND = 5
LONGEST_DANGER = 6
TAPE_LENGTH = 7
TAPE_FRAMES = 8


class Bodies:
    """The state of each crab, oldest first. Velocities are per frame."""

    id: BodyIntegers
    level: BodyIntegers
    x: BodyFloats
    y: BodyFloats
    cos: BodyFloats
    sin: BodyFloats
    vx: BodyFloats
    vy: BodyFloats
    spin: BodyFloats
    scale: BodyFloats
    inverse_mass: BodyFloats
    inverse_inertia: BodyFloats
    drift_x: BodyFloats
    drift_y: BodyFloats
    drift_turn: BodyFloats
    still_frames: BodyIntegers
    danger_frames: BodyIntegers


class Scratch:
    """What a frame works out for each body. None of it outlives the frame."""

    move_x: BodyFloats
    move_y: BodyFloats
    turn: BodyFloats
    margin: BodyFloats
    reach: BodyFloats
    top: BodyFloats
    island: BodyIntegers
    awake: BodyIntegers
    supported: BodyIntegers


class Shapes:
    """Each level's upright circles, from the centre of mass, in rows of `MAX_CIRCLES`."""

    x: ShapeFloats
    y: ShapeFloats
    radius: ShapeFloats
    circle_count: Annotated[list[int], Buffer(LEVELS + 1)]
    bounding_radius: Annotated[list[float], Buffer(LEVELS + 1, "d")]


class Circles:
    """Each body's circles, laid out like `Shapes` but turned and scaled."""

    x: CircleFloats
    y: CircleFloats
    radius: CircleFloats


class Contacts:
    """The normal points from body `a` to body `b`. A lever turns an impulse into a torque."""

    key: ContactIntegers
    a: ContactIntegers
    b: ContactIntegers
    normal_x: ContactFloats
    normal_y: ContactFloats
    gap: ContactFloats
    push_lever_a: ContactFloats
    push_lever_b: ContactFloats
    slide_lever_a: ContactFloats
    slide_lever_b: ContactFloats
    push_mass: ContactFloats
    slide_mass: ContactFloats
    push: ContactFloats
    slide: ContactFloats
    approach: ContactFloats
    active: ContactIntegers


class Remembered:
    """The last frame's impulses in key order, from which the solver starts warm."""

    key: ContactIntegers
    push: ContactFloats
    slide: ContactFloats


class Tape:
    """Poses on their way to the page. `sent` has each body's latest, laid out like `words`."""

    words: Annotated[list[int], Buffer(MAX_TAPE_FRAMES * MAX_BODIES * WORDS_PER_POSE, "H")]
    sent: Annotated[list[int], Buffer(MAX_BODIES * WORDS_PER_POSE)]


class Tuning:
    """The tables' numbers, in units per frame."""

    width: float
    height: float
    danger_y: float
    gravity: float
    max_speed: float
    friction: float
    spin_kept: float
    bounce: float
    bounce_speed: float
    allowed_overlap: float
    correction_share: float
    max_correction: float
    merge_reach: float
    growth: float
    pop_speed: float
    sleep_drift: float
    settled_speed: float
    velocity_iterations: int
    position_iterations: int
    sleep_frames: int
    danger_frames: int


class Simulation:
    bodies: Bodies
    scratch: Scratch
    shapes: Shapes
    circles: Circles
    contacts: Contacts
    remembered: Remembered
    tape: Tape
    tuning: Tuning
    counts: Annotated[list[int], Buffer(TAPE_FRAMES + 1)]
