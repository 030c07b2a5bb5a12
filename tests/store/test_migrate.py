import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from crabcade.games.errors import InputError
from crabcade.store import revisions
from crabcade.store.backup import write_backup
from crabcade.store.database import Database, DatabaseUnavailable, sqlite_url
from crabcade.store.migrate import migrate
from crabcade.store.restore import restore_backup
from crabcade.store.schema import metadata
from tests.support.stored import Records

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{newest}"

def upgrade():
    op.add_column("players", sa.Column("motto", sa.Text))
    {ending}
"""


@pytest.fixture
def release_next(tmp_path, monkeypatch):
    def install(ending="pass"):
        folder = shutil.copytree(revisions.MIGRATIONS, tmp_path / "migrations")
        source = NEXT_MIGRATION.format(newest=revisions.newest_revision(), ending=ending)
        (folder / "versions" / "next.py").write_text(source)
        monkeypatch.setattr(revisions, "MIGRATIONS", folder)

    return install


def has_motto(database):
    columns = database.read_now(lambda connection: inspect(connection).get_columns("players"))
    return "motto" in [column["name"] for column in columns]


def test_the_migrations_build_the_schema(database_url):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    with Records(database_url) as database:
        assert database.read_now(differences) == []


def test_sqlite_is_backed_up_before_a_migration_and_only_then(tmp_path, release_next):
    with Records(sqlite_url(tmp_path / "live.sqlite3")) as live:
        live.guest()
        migrate(live)
        assert list(tmp_path.glob("*.backup")) == []
        release_next()
        migrate(live)
        [backup] = tmp_path.glob("schema-*.backup")
        with Records(sqlite_url(tmp_path / "restored.sqlite3")) as restored:
            restore_backup(backup, restored)
            assert restored.contents() == live.contents()
            assert has_motto(live)
            assert has_motto(restored)


def test_a_database_can_be_backed_up_after_the_package_is_upgraded(
    database_url, tmp_path, release_next
):
    with Records(database_url) as live:
        live.guest()
        before = live.contents()
        release_next()
        write_backup(live, tmp_path / "backup")
        assert not has_motto(live)
        restore_backup(tmp_path / "backup", live, force=True)
        assert live.contents() == before
        assert has_motto(live)


def test_a_migration_that_fails_changes_nothing(database_url, release_next):
    with Records(database_url) as database:
        release_next(ending="raise ZeroDivisionError")
        with pytest.raises(ZeroDivisionError):
            migrate(database)
        assert not has_motto(database)


def test_data_from_a_newer_release_is_refused(database_url, tmp_path, release_next, monkeypatch):
    release_next()
    with Records(database_url) as database:
        write_backup(database, tmp_path / "backup")
        monkeypatch.undo()
        with pytest.raises(InputError, match="newer release"):
            migrate(database)
        with pytest.raises(InputError, match="newer release"):
            restore_backup(tmp_path / "backup", database, force=True)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    file = tmp_path / "50% of notes?.txt"
    file.write_text("Buy milk. " * 99)
    with Database(sqlite_url(file)) as database, pytest.raises(DatabaseUnavailable, match="not a"):
        migrate(database)
    assert file.read_text() == "Buy milk. " * 99
