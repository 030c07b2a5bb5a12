from crabcade.rooms.clock import FixedStep, SystemClock


def test_time_runs_on_when_the_machines_clock_is_set_back():
    times = {"wall": 1_000.0, "monotonic": 5.0}
    clock = SystemClock(lambda: times["wall"], lambda: times["monotonic"])
    times.update(wall=10.0, monotonic=7.0)
    assert clock() == 1_002_000


def test_time_catches_up_after_the_machine_has_slept():
    times = {"wall": 1_000.0, "monotonic": 5.0}
    clock = SystemClock(lambda: times["wall"], lambda: times["monotonic"])
    times.update(wall=5_000.0, monotonic=6.0)
    assert clock() == 5_000_000


def test_a_late_tick_is_never_earlier_than_what_a_room_has_already_seen():
    now_ms = [1_010]
    step = FixedStep(lambda: now_ms[0])
    now_ms[0] = 1_064
    seen_ms = step.now_ms()
    assert step.step() == 50
    assert seen_ms == step.tick_ms == 1_050
