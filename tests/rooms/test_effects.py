import pytest

from crabcade.games.errors import Refusal
from tests.support.toy import Add, Earn, Forget, Ponder, Remind, Trickle, notes


def recover(arcade):
    arcade.storage.down = False
    arcade.do(lambda: None)


def test_nothing_is_told_until_it_is_stored(arcade):
    ada, bo = arcade.join(), arcade.join()
    arcade.storage.down = True
    ada.act(Add(3))
    assert notes(ada, "total") == notes(bo, "total") == []
    assert ada.messages[-1] == {"op": "paused", "paused": True}
    recover(arcade)
    assert notes(ada, "total") == notes(bo, "total") == [3]
    assert [message["op"] for message in ada.messages[-2:]] == ["paused", "ack"]


def test_play_stands_still_while_storage_is_down_and_the_time_is_excused(arcade):
    ada = arcade.join()
    ada.act(Remind(1_000))
    arcade.storage.down = True
    ada.act(Add())
    arcade.advance(3_000)
    with pytest.raises(Refusal, match="storage_paused"):
        ada.act(Add())
    assert notes(ada, "reminder") == []
    recover(arcade)
    arcade.advance(50)
    assert (notes(ada, "excused"), len(notes(ada, "reminder"))) == ([3_000], 1)


def test_a_host_that_stood_still_excuses_its_rooms_and_keeps_its_connections(arcade):
    ada = arcade.join()
    arcade.jump(600_000)
    assert (notes(ada, "excused"), ada.closed) == ([599_950], False)


def test_a_trickle_survives_a_clean_stop_at_once_and_a_crash_after_5_s(arcade):
    arcade.join().act(Trickle())
    arcade.restart()
    arcade.join().act(Trickle())
    arcade.advance(5_000)
    arcade.join().act(Trickle())
    arcade.restart(crash=True)
    assert arcade.join().view["total"] == 2


def test_a_reward_is_credited_once_whichever_room_asks(arcade):
    ada = arcade.join()
    elsewhere = arcade.join(ada.player, room="attic")
    for page in (ada, ada, elsewhere):
        page.act(Earn("game-1", 10))
    assert arcade.errand(ada.player, Earn("game-1", 10))[0]["value"] == 10
    ada.act(Earn("game-2", 5))
    assert notes(ada, "coins") == [10, 10, 15]


def test_a_refused_settlement_refuses_its_intent_and_can_be_tried_again(arcade):
    ada = arcade.join()
    with pytest.raises(Refusal, match="too_poor"):
        ada.act(Earn("skin", -5))
    ada.act(Earn("game-1", 10))
    ada.act(Earn("skin", -5))
    assert notes(ada, "coins")[-1] == 5


def test_a_room_is_advanced_on_the_first_tick_after_it_is_due(arcade):
    ada, started_ms = arcade.join(), arcade.now_ms
    ada.act(Remind(120))
    arcade.advance(1_000)
    assert notes(ada, "reminder") == [started_ms + 150]


def test_a_newer_job_makes_the_older_one_stale(arcade):
    ada = arcade.join()
    ada.act(Ponder(3))
    ada.act(Ponder(7))
    arcade.think()
    assert notes(ada, "thought") == [7]


def test_a_stopped_job_changes_nothing(arcade):
    ada = arcade.join()
    ada.act(Ponder())
    ada.act(Forget())
    assert arcade.think() == 0
    assert notes(ada, "thought") == []


def test_a_room_hears_when_its_worker_dies(arcade):
    ada = arcade.join()
    ada.act(Ponder())
    arcade.think(die=True)
    assert notes(ada, "thought") == [None]
