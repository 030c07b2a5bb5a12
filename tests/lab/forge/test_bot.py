import json
import subprocess
import sys

from tests.games.forge.database import stored_saves


def test_load_bots_buy_a_workshop_and_then_sit_idle(serve):
    server = serve(games="forge")
    command = f"load {server.url} --game forge --players 3 --seconds 1 --json".split()
    run = subprocess.run([sys.executable, "-m", "crabcade", *command], capture_output=True)
    report = json.loads(run.stdout)
    assert (report["connected"], report["errors"]) == (3, 0)
    server.stop()
    assert [save.owned for save in stored_saves(server)] == [{"apprentice": 1}] * 3
