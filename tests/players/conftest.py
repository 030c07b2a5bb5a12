import pytest
from sqlalchemy import delete

from crabcade.store.database import sqlite_url
from crabcade.store.schema import metadata, players
from tests.support.stored import Records


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def shared_records(request, tmp_path_factory):
    if request.param == "sqlite":
        url = sqlite_url(tmp_path_factory.mktemp("players") / "test.sqlite3")
    else:
        url = request.getfixturevalue("postgres").new_database()
    with Records(url) as database:
        yield database


@pytest.fixture
def records(shared_records):
    """An empty database of each kind. Emptying one is much quicker than making one."""

    def empty(connection):
        for table in (players, *metadata.sorted_tables):
            connection.execute(delete(table))

    shared_records.write_now(empty)
    return shared_records
