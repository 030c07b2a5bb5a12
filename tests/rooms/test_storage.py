"""The host's storage, on both databases."""

import asyncio

import pytest
from sqlalchemy import delete

from crabcade.games.contract import Board, Stored
from crabcade.games.effects import Archive, CreateRoom, SavePlayer, SaveRoom, Score, Settle
from crabcade.players.accounts import create_guest
from crabcade.rooms.claims import sweep_rooms
from crabcade.rooms.commits import Committer
from crabcade.rooms.database import DatabaseStorage
from crabcade.rooms.storage import Batch, Claim, ClaimLost
from crabcade.store.database import Database
from crabcade.store.migrate import migrate
from crabcade.store.schema import players
from tests.support.toy import Earn, earn

OLD, NEW = Claim("den", "old"), Claim("den", "new")
run = asyncio.run


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    migrate(opened)
    yield opened
    opened.close()


@pytest.fixture
def storage(database):
    return DatabaseStorage(database, lambda: {"toy": Board("toy")}, lambda: 0)


@pytest.fixture
def ada(database):
    return database.write_now(create_guest, "Ada", 0).id


def commit(storage, claim, *writes):
    return run(storage.commit([Batch("toy", claim, writes)]))[0]


def test_a_former_owner_can_write_nothing(storage, ada):
    run(storage.claim_room("toy", OLD))
    commit(storage, OLD, SaveRoom(b"first"))
    assert run(storage.claim_room("toy", NEW)) == b"first"
    stale = SaveRoom(b"stale"), SavePlayer(ada, b"stale"), earn(ada, Earn("game", 5))
    assert isinstance(commit(storage, OLD, *stale), ClaimLost)
    run(storage.release_room("toy", OLD))
    assert commit(storage, NEW) == []
    assert run(storage.claim_room("toy", NEW)) == b"first"
    assert run(storage.load_player("toy", ada)) == Stored()


def test_the_last_write_to_a_slot_stands_and_none_empties_it(storage, ada):
    commit(storage, None, SavePlayer(ada, b"1"), SavePlayer(ada, b"2"), SavePlayer(ada, b"3", "b"))
    commit(storage, None, SavePlayer(ada, None, "b"))
    assert run(storage.load_player("toy", ada)).saves == {"main": b"2"}


def test_creating_a_room_never_replaces_one(storage):
    commit(storage, None, CreateRoom("den", b"first"), CreateRoom("den", b"second"))
    assert run(storage.claim_room("toy", NEW)) == b"first"


def test_settlements_that_race_are_each_applied_once(storage, ada):
    async def race():
        batches = [Batch("toy", None, [earn(ada, Earn(f"game-{n % 6}", 1))]) for n in range(18)]
        return await asyncio.gather(*(storage.commit([batch]) for batch in batches))

    assert sum(outcomes[0][0].applied for outcomes in run(race())) == 6
    assert run(storage.load_player("toy", ada)).profile == b"6"


def test_a_batch_at_fault_writes_nothing_and_spares_its_group(storage, ada):
    faulty = [SavePlayer(ada, b"half", "a"), Settle("x", [ada], lambda profiles: 1 / 0)]

    async def group():
        committer, outcomes = Committer(storage, print, gap_s=0, retry_s=0), asyncio.Queue()
        for writes in (faulty, [SavePlayer(ada, b"whole", "b")]):
            committer.submit(Batch("toy", None, writes), outcomes.put_nowait)
        return await outcomes.get(), await outcomes.get()

    failed, stored = run(group())
    assert (type(failed), stored) == (ZeroDivisionError, [])
    assert run(storage.load_player("toy", ada)).saves == {"b": b"whole"}


def test_an_archive_is_hidden_until_its_time(storage, ada):
    commit(storage, None, Archive("a", [ada], b"{}", b"{}", at_ms=0, public_from_ms=100))
    assert [run(storage.read_archive("toy", "a", at_ms)) for at_ms in (99, 100)] == [None, b"{}"]


def test_writes_for_a_deleted_player_are_dropped_without_harming_the_room(database, storage, ada):
    run(storage.claim_room("toy", NEW))
    database.write_now(lambda connection: connection.execute(delete(players)))
    archive, score = Archive("a", [ada], b"{}", b"{}", 0), Score("toy", ada, 1, 0)
    commit(storage, NEW, SaveRoom(b"on"), SavePlayer(ada, b"x"), archive, score)
    commit(storage, NEW, earn(ada, Earn("game", 5)))
    assert run(storage.load_player("toy", ada)) == Stored()
    assert run(storage.claim_room("toy", NEW)) == b"on"


def test_only_rooms_that_stayed_closed_are_swept_away(database, storage):
    commit(storage, None, CreateRoom("den", b"open"), CreateRoom("attic", b"forgotten"))
    run(storage.claim_room("toy", OLD))
    database.write_now(sweep_rooms, "toy", 1, 2 * 86_400_000)
    assert run(storage.claim_room("toy", NEW)) == b"open"
    assert run(storage.claim_room("toy", Claim("attic", "late"))) is None


def test_rooms_that_open_together_each_get_their_own_state(storage):
    names = [f"room-{number}" for number in range(50)]
    commit(storage, None, *(CreateRoom(name, name.encode()) for name in names))

    async def open_all():
        return await asyncio.gather(*(storage.claim_room("toy", Claim(n, n)) for n in names))

    assert run(open_all()) == [name.encode() for name in names]
