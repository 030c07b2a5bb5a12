import json

from tests.games.forge.database import stored_saves
from tests.support.command import crabcade
from tests.support.tables import edit_table


def cheapen(workshops):
    workshops["apprentice"]["price"] = 1


def load(server, *options):
    run = crabcade("load", server.url, "--game", "forge", "--players", 2, "--json", *options)
    report = json.loads(run.stdout)
    assert (report["connected"], report["errors"], report["refusals"]) == (2, 0, {})
    return report


def test_load_bots_keep_striking_and_buying_and_idle_ones_stop_at_one_workshop(serve, tmp_path):
    tables = edit_table(tmp_path / "tables", "forge/workshops.json", cheapen)
    server = serve(games="forge", tables=tables)
    load(server, "--seconds", 1, "--script", "idle")
    assert load(server, "--seconds", 3)["latency_p99_ms"] > 0
    server.stop()
    apprentices = [save.owned["apprentice"] for save in stored_saves(server)]
    assert apprentices[:2] == [1, 1]
    assert min(apprentices[2:]) > 1
