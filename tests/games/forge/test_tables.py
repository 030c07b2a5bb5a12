import json

import pytest

from crabcade.catalog.installed import web_folder
from crabcade.catalog.tables import load_tables, table_files
from crabcade.games.forge.game import GAME
from crabcade.games.tables import TableError
from tests.games.forge.smithies import TABLES


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("workshops", {}, "workshops.json: expected object of length >= 1"),
        ("workshops", {"hut": {"price": 0, "rate": 1}}, "hut.price: out of range"),
        ("legacy", {"a": {"embers": 1, "unlocks": "tidde"}}, "a.unlocks: dangling.*'tide'"),
        ("legacy", {"a": {"embers": 1, "workshops": ["x"]}}, r"a.workshops\[0\]: dangling"),
        ("legacy", {"a": {"embers": 1, "after": "a"}}, "a.after: .* in a circle"),
        ("legacy", {"a": {"embers": 1, "unlocks": "apprentice"}}, "cannot be locked"),
        ("legacy", {"a": {"embers": 1.5}}, "a.embers: out of range"),
        ("achievements", {"strikes": [5, 5]}, "strikes: each goal must be above the last"),
    ],
)
def test_a_faulty_table_is_named_with_its_cause(tmp_path, name, content, message):
    (tmp_path / "forge").mkdir()
    (tmp_path / "forge" / f"{name}.json").write_text(json.dumps(content))
    with pytest.raises(TableError, match=message):
        load_tables(GAME, tmp_path)


def test_workshops_are_revealed_by_price_however_their_file_is_sorted(tmp_path):
    workshops = json.loads(table_files(GAME).contents["workshops.json"])
    (tmp_path / "forge").mkdir()
    (tmp_path / "forge/workshops.json").write_text(json.dumps(workshops, sort_keys=True))
    assert list(load_tables(GAME, tmp_path).workshops) == list(workshops) != sorted(workshops)


def test_a_node_may_be_listed_before_the_one_that_it_comes_after(tmp_path):
    nodes = {"c": {"embers": 1, "after": "b"}, "a": {"embers": 1}, "b": {"embers": 1, "after": "a"}}
    (tmp_path / "forge").mkdir()
    (tmp_path / "forge/legacy.json").write_text(json.dumps(nodes))
    assert list(load_tables(GAME, tmp_path).legacy) == ["a", "b", "c"]


def test_every_row_has_its_text():
    texts = json.loads((web_folder(GAME) / "text" / "en.json").read_bytes())
    wanted = {f"workshop.{key}" for key in TABLES.workshops}
    wanted |= {f"node.{key}" for key in TABLES.legacy}
    wanted |= {f"{kind}.{key}" for key in TABLES.achievements for kind in ("award", "goal")}
    assert wanted <= texts.keys()
