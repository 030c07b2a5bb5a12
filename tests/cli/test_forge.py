import json
import subprocess
import sys

import pytest


def simulate(*arguments):
    command = [sys.executable, "-m", "crabcade", "forge", "simulate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_json_has_the_promised_keys():
    report = json.loads(simulate("--player", "active", "--hours", 0.4, "--json").stdout)
    assert report["reforges"] == 1
    assert 15 < report["first_reforge_minutes"] < 24
    assert 6 < report["earned_log10"] < 7


def test_edited_tables_change_the_run(tmp_path):
    (tmp_path / "forge").mkdir()
    (tmp_path / "forge/workshops.json").write_text('{"hut": {"price": 15, "rate": 0.1}}')
    (tmp_path / "forge/legacy.json").write_text("{}")
    report = json.loads(simulate("--hours", 0.4, "--tables", tmp_path, "--json").stdout)
    assert (report["reforges"], report["first_reforge_minutes"]) == (0, None)


def test_the_run_is_described_and_charted(tmp_path):
    run = simulate("--player", "casual", "--hours", 3, "--chart", tmp_path / "run.svg")
    assert "First reforge           120 min" in run.stdout
    assert "lifetime ingots" in (tmp_path / "run.svg").read_text(encoding="utf-8")


def test_a_chart_that_could_not_be_saved_is_refused_before_the_run(tmp_path):
    run = simulate("--hours", 100_000, "--chart", tmp_path / "missing/run.svg")
    assert run.stderr == f"crabcade: There is no folder {tmp_path / 'missing'}.\n"


@pytest.mark.parametrize("hours", ["0", "nan"])
def test_impossible_hours_get_one_line(hours):
    run = simulate("--hours", hours, "--json")
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr == "crabcade: --hours must be above 0 and at most 100,000.\n"
