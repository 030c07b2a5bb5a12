import sys

import pytest

from crabcade.games.errors import InputError
from crabcade.games.gomoku.board import Point
from crabcade.lab.gomoku import contestants
from crabcade.lab.gomoku.contestants import Forfeit, LevelContestant, ProgramContestant
from crabcade.lab.gomoku.match import Terms, play_match
from crabcade.lab.gomoku.openings import read_openings
from crabcade.lab.gomoku.summary import elo_difference, score_interval, summarize
from crabcade.lab.gomoku.thinking import Budget

OPENING = (Point(7, 7), Point(8, 8))
PROGRAM = """
import sys, time
print("A banner, before anything is asked", flush=True)
x = 0
for line in sys.stdin:
    if line.startswith("START"):
        print("OK", flush=True)
    elif line.startswith(("DONE", "TURN", "BEGIN")):
        x += 2
        {on_turn}
"""


def against_fox(ai, on_turn, grace_ms=60_000):
    command = [sys.executable, "-uc", PROGRAM.format(on_turn=on_turn)]
    program = ProgramContestant("toy", command, move_ms=10, grace_ms=grace_ms)
    return list(play_match(LevelContestant(ai, "fox", Budget()), program, [OPENING], Terms(15)))


def test_each_opening_is_played_with_both_colours(ai):
    games = against_fox(ai, 'print("MESSAGE 1,1"); print(f"{x},0")')
    assert [game.record[2:4] for game in games] == [("fox", "toy"), ("toy", "fox")]
    assert all(game.record.moves[:2] == OPENING and game.record.board().ending for game in games)
    summary = summarize(games)
    assert (summary.wins, summary.elo, summary.forfeits) == (2, None, [])
    assert "Elo difference +inf (-113 to +inf)" in summary.describe("fox", "toy")


@pytest.mark.parametrize(
    ("on_turn", "cause"),
    [
        ("sys.exit(1)", "it exited"),
        ('print("7,7")', "it played 7,7, which is occupied"),
        ('print("15,0")', "it played 15,0, which is off board"),
        ('print("ERROR no")', "it answered 'ERROR no'"),
    ],
)
def test_a_program_that_fails_forfeits_each_game(ai, on_turn, cause):
    summary = summarize(against_fox(ai, on_turn))
    assert (summary.wins, summary.forfeits) == (2, [f"toy forfeits: {cause}"] * 2)


@pytest.mark.parametrize("on_turn", ["time.sleep(600)", 'while True: print("DEBUG")'])
def test_a_program_that_hangs_forfeits(ai, on_turn):
    forfeits = summarize(against_fox(ai, on_turn, grace_ms=50)).forfeits
    assert forfeits == ["toy forfeits: it did not answer in time"] * 2


def test_only_a_programs_first_start_may_be_slow(monkeypatch):
    monkeypatch.setattr(contestants, "_RESTART_SECONDS", 0)
    program = ProgramContestant("toy", [sys.executable, "-uc", PROGRAM.format(on_turn="")], 10, 0)
    program.start(15, False, 0)
    with pytest.raises(Forfeit, match="in time"):
        program.start(15, False, 0)
    program.stop()


def test_the_figures_agree_with_the_textbook():
    assert [elo_difference(score) for score in (0.25, 0.5, 0.76)] == [-191, 0, 200]
    assert score_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert score_interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    "text",
    ["7,7 8,6\n", "\ufeff# Mine\r\n\r\n7, 7, 8, 6", "0,0, 1,-1\n", "H8 I9\n", '"7";"7";8;6\n;;;'],
)
def test_openings_may_be_points_offsets_or_position_strings(tmp_path, text):
    (tmp_path / "book").write_text(text, encoding="utf-8", newline="")
    assert read_openings(tmp_path / "book", 15) == [((7, 7), (8, 6))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7,7\n7,7 7,7", "line 2: move 2 repeats"),
        ("7,7 8", "line 1: a point lacks"),
        ("7,7 8,?", "line 1: expected points like 7,7 or h8, found '[?]'"),
        ("a1 a9 b1 c9 c1 e9 d1 g9 e1", "already over"),
        ("\n", "has no openings"),
    ],
)
def test_a_bad_opening_is_named_by_its_line(tmp_path, text, cause):
    (tmp_path / "book").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_openings(tmp_path / "book", 15)
