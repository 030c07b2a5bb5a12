from crabcade.players.attempts import (
    LIFETIME_MS,
    Attempt,
    held_merge,
    hold_merge,
    store_attempt,
    take_attempt,
)
from crabcade.players.sessions import hash_token, welcome_guest

ATTEMPT = Attempt("github", "verifier", None, "https://arcade.test/back", "merge")


def new_session(records):
    return hash_token(records.write_now(welcome_guest, "Ada", 0).token)


def test_an_attempt_is_taken_once_in_time_by_its_own_session(records):
    own, other = new_session(records), new_session(records)
    records.write_now(store_attempt, own, "state", ATTEMPT, 0)
    assert records.write_now(take_attempt, other, "state", 0) is None
    assert records.write_now(take_attempt, own, "state", LIFETIME_MS) is None
    assert records.write_now(take_attempt, own, "state", LIFETIME_MS - 1) == ATTEMPT
    assert records.write_now(take_attempt, own, "state", 0) is None


def test_abandoned_attempts_do_not_pile_up(records):
    session = new_session(records)
    records.write_now(store_attempt, session, "old", ATTEMPT, 0)
    records.write_now(store_attempt, session, "new", ATTEMPT, LIFETIME_MS)
    assert len(records.contents()["login_attempts"]) == 1


def test_a_choice_between_saves_does_not_stay_open_for_ever(records):
    session, account = new_session(records), records.guest()
    records.write_now(hold_merge, session, account, 0)
    assert records.read_now(held_merge, session, LIFETIME_MS - 1) == account
    assert records.read_now(held_merge, session, LIFETIME_MS) is None
