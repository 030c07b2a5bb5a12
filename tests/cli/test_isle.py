import json
import subprocess
import sys

import pytest

from tests.games.isle.folders import Folder


def simulate(*arguments):
    command = [sys.executable, "-m", "crabcade", "isle", "simulate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_json_reports_the_run_under_edited_tables(tmp_path):
    with Folder(tmp_path).edit("monsters.json") as monsters:
        monsters["wolf"]["xpReward"] = 100
    options = ("--class", "knight", "--minutes", 0.5, "--seed", 3, "--tables", tmp_path)
    report = json.loads(simulate(*options, "--json").stdout)
    assert report["seconds_to_level"]["2"] == report["seconds_to_level"]["3"] < 30
    assert (report["xp"] >= 100, report["level"] >= 3, report["deaths"]) == (True, True, 0)
    assert report["kills"] >= 1


def test_the_plain_report_lists_levels_and_draws_a_chart(tmp_path):
    result = simulate("--minutes", 2, "--quests", "--chart", tmp_path / "levels.svg")
    assert result.stdout.startswith("level  2 at")
    assert "<svg" in (tmp_path / "levels.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(("--class", "bard"), "knight, arcanist, hunter"), (("--minutes", "nan"), "--minutes")],
)
def test_bad_options_get_one_line(arguments, complaint):
    result = simulate(*arguments, "--json")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert complaint in result.stderr
