from zipfile import ZipFile

from tests.support.command import crabcade
from tests.support.visitors import Visitor


def test_a_running_arcade_moves_to_postgresql_with_its_players(serve, postgres, tmp_path):
    old, file, database = serve(games="forge"), tmp_path / "arcade.backup", postgres.new_database()
    player = Visitor(old, "Ada")
    player.forge(15).act("Buy", workshop="apprentice")
    assert crabcade("backup", file, "--data", old.data).returncode == 0
    in_use = crabcade("restore", file, "--data", old.data, "--force")
    assert in_use.stderr == "crabcade: A server is using this database. Stop it, then restore.\n"

    assert crabcade("restore", file, "--database", database).returncode == 0
    moved = Visitor(serve(games="forge", database=database), cookies=player.cookies)
    assert moved.read("me") == player.player
    assert moved.join().view["stalls"][0]["owned"] == 1


def test_a_slip_of_the_hand_makes_no_database_and_overwrites_no_file(tmp_path):
    notes = tmp_path / "notes.zip"
    with ZipFile(notes, "w") as archive:
        archive.writestr("notes.txt", "Buy milk.")
    before = notes.read_bytes()
    for arguments, cause in [
        (("backup", tmp_path / "new"), "There is no database"),
        (("backup", notes), "is not an earlier backup"),
        (("restore", notes), "is not a Crabcade backup"),
    ]:
        failed = crabcade(*arguments, "--data", tmp_path / "typo")
        assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
        assert cause in failed.stderr
    assert (list(tmp_path.iterdir()), notes.read_bytes()) == ([notes], before)
