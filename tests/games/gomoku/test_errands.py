import pytest

from crabcade.games.errors import Refusal
from crabcade.games.gomoku.errands import ExportRecord, ImportRecord
from tests.games.gomoku.scenes import FIVE_ACROSS, HARMLESS, refused

MOVES = [list(point) for pair in zip(FIVE_ACROSS, HARMLESS, strict=False) for point in pair][:-1]


@pytest.mark.parametrize("record_format", ["json", "sgf", "psq", "pos"])
def test_an_exported_game_imports_with_its_result(arcade, record_format):
    ada = arcade.new_player()
    (exported,) = arcade.errand(ada, ExportRecord(record_format, MOVES))
    (imported,) = arcade.errand(ada, ImportRecord(exported["text"].encode()))
    assert imported["moves"] == MOVES
    assert imported["result"]["line"] == [list(point) for point in FIVE_ACROSS]


def test_a_repeated_move_is_refused_by_its_number(arcade):
    with pytest.raises(Refusal) as caught:
        arcade.errand(arcade.new_player(), ImportRecord(b"h8 i9 h8"))
    assert (caught.value.code, caught.value.details["number"]) == ("record_occupied", 3)


def test_a_record_over_1_mb_is_refused(arcade):
    with refused("record_too_large"):
        arcade.errand(arcade.new_player(), ImportRecord(b" " * 1_100_000))


def test_an_illegal_game_is_not_exported(arcade):
    with refused("illegal_record"):
        arcade.errand(arcade.new_player(), ExportRecord("sgf", [(0, 0), (0, 0)]))
