import threading
from contextlib import ExitStack
from zipfile import ZipFile

import pytest

from crabcade.games.effects import SavePlayer
from crabcade.games.errors import InputError
from crabcade.players.accounts import create_guest
from crabcade.players.logins import Login, sign_in
from crabcade.players.moderation import carry_out
from crabcade.players.personal_data import delete_player
from crabcade.players.saves import write_saves
from crabcade.players.sessions import find_session, welcome_guest
from crabcade.store.backup import unpack_backup, write_backup
from crabcade.store.database import Database, sqlite_url
from crabcade.store.restore import restore_backup
from crabcade.store.secret import arcade_secret
from tests.support.stored import Records


@pytest.fixture
def new_records(request, tmp_path):
    with ExitStack() as opened:

        def new(kind="sqlite", name="other"):
            if kind == "sqlite":
                return opened.enter_context(Records(sqlite_url(tmp_path / f"{name}.sqlite3")))
            return opened.enter_context(Records(request.getfixturevalue("postgres").new_database()))

        yield new


@pytest.fixture
def backup(new_records, tmp_path):
    source = new_records(name="source")
    source.save(source.guest("Backed up"), "game", b"save")
    write_backup(source, tmp_path / "backup")
    return tmp_path / "backup"


def names(records):
    return [row[1] for row in records.contents()["players"]]


@pytest.mark.parametrize("target_kind", ["sqlite", "postgresql"])
def test_a_backup_restores_whole_into_either_database(
    database_url, target_kind, new_records, tmp_path
):
    with Records(database_url) as source:
        source.write_now(arcade_secret)
        ada, token = source.write_now(welcome_guest, "小螃蟹", 0)
        source.write_now(sign_in, source.read_now(find_session, token), Login("p", "1", "Ada"), 0)
        source.write_now(carry_out, None, "grant", ada.id, "", 0)
        source.save(ada.id, "game", bytes(range(256)))
        source.score(ada.id, 0.1 + 0.2)
        source.score(source.guest(), 1e300)
        deleted = source.guest()
        source.write_now(delete_player, deleted, [])
        write_backup(source, tmp_path / "backup")
        target = new_records(target_kind)
        restore_backup(tmp_path / "backup", target)
        assert target.contents() == source.contents()
        assert target.standings(player=ada.id) == source.standings(player=ada.id)
    assert target.guest() > deleted
    assert target.write_now(carry_out, None, "mute", ada.id, "", 0).id == 2


def test_a_backup_taken_during_writes_holds_only_whole_transactions(database_url, tmp_path):
    def join_and_save(connection):
        guest = create_guest(connection, "Ada", 0)
        write_saves(connection, [("game", SavePlayer(guest.id, b"save"))])

    def keep_writing():
        while not done.is_set():
            live.write_now(join_and_save)

    with Records(database_url) as live:
        live.write_now(join_and_save)
        done, writer = threading.Event(), threading.Thread(target=keep_writing)
        writer.start()
        try:
            write_backup(live, tmp_path / "backup")
        finally:
            done.set()
            writer.join()
    with Records(sqlite_url(unpack_backup(tmp_path / "backup", tmp_path))) as copy:
        held = copy.contents()
    assert len(held["players"]) == len(held["saves"]) > 0


def test_data_is_replaced_only_by_force_and_never_under_a_server(database_url, backup):
    with Records(database_url) as target:
        target.guest("Present")
        with pytest.raises(InputError, match="--force"):
            restore_backup(backup, target)
        with Records(database_url), pytest.raises(InputError, match="Stop it"):
            restore_backup(backup, target, force=True)
        assert names(target) == ["Present"]
        restore_backup(backup, target, force=True)
        assert names(target) == ["Backed up"]


def test_a_ruined_database_is_replaced_and_kept_aside(backup, tmp_path):
    file = tmp_path / "ruined.sqlite3"
    file.write_bytes(b"ruined" * 999)
    with Database(sqlite_url(file)) as target:
        kept = restore_backup(backup, target, force=True)
    with Records(sqlite_url(file)) as restored:
        assert names(restored) == ["Backed up"]
    assert kept.read_bytes() == b"ruined" * 999


def flip(data, index):
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]


def test_a_damaged_backup_is_refused_and_changes_nothing(database_url, backup):
    whole = backup.read_bytes()
    with Records(database_url) as target:
        target.guest("Present")
        for damaged in (b"", b"notes", whole[:-30], whole[:500], flip(whole, len(whole) // 2)):
            backup.write_bytes(damaged)
            with pytest.raises(InputError, match="is damaged, or is not a Crabcade backup"):
                restore_backup(backup, target, force=True)
            assert backup.read_bytes() == damaged
        assert names(target) == ["Present"]


@pytest.mark.parametrize(
    ("manifest", "database", "cause"),
    [
        ('{"version": 2}', "", "newer release"),
        ('{"version": 1}', "", "empty"),
        ('{"version": 1}', "notes" * 99, "not a database"),
    ],
    ids=["newer", "empty", "no database"],
)
def test_a_sound_zip_of_something_else_is_refused(tmp_path, manifest, database, cause):
    with ZipFile(tmp_path / "backup", "w") as archive:
        archive.writestr("backup.json", manifest)
        archive.writestr("crabcade.sqlite3", database)
    with pytest.raises(InputError, match=cause):
        unpack_backup(tmp_path / "backup", tmp_path)
