import pytest

from crabcade.games.saves import Saved, UnreadableSave, decode_saved


class First(Saved):
    points: int = 0


class Second(First):
    version: int = 2
    lives: int = 3


def test_a_new_format_reads_itself_and_the_old_one():
    assert decode_saved(Second(lives=1).encode(), Second) == Second(lives=1)
    assert decode_saved(First(points=7).encode(), Second) == Second(version=1, points=7)


def test_an_old_release_refuses_a_newer_save_rather_than_drop_its_fields():
    with pytest.raises(UnreadableSave) as caught:
        decode_saved(Second().encode(), First)
    assert caught.value.details == {"cause": "format 2 is from a newer release"}
