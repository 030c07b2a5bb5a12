import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from crabcade.games.gomoku.records.formats import read_record

CRABCADE = [sys.executable, "-m", "crabcade"]


def gomoku(*arguments, stdin=""):
    command = [*CRABCADE, "gomoku", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def test_pbrain_plays_until_end():
    script = Path(sys.executable).with_name("pbrain-crabcade")
    lines = b"START 15\r\nINFO timeout_turn 50\r\n\xff?\r\nBEGIN\r\nTURN 8,8\r\nEND\r\nBEGIN\r\n"
    run = subprocess.run([script], input=lines, capture_output=True, check=True)
    ok, unknown, first, second = run.stdout.decode().splitlines()
    assert (ok, unknown.split()[0], first) == ("OK", "UNKNOWN", "7,7")
    assert second not in ("7,7", "8,8")


def test_convert_prints_the_promised_json(tmp_path):
    (tmp_path / "game.sgf").write_text("(;SZ[19];B[aa];W[cb])")
    document = json.loads(gomoku("convert", tmp_path / "game.sgf", "--to", "json").stdout)
    assert document == {"version": 1, "size": 19, "moves": [[0, 0], [2, 1]]}


def test_convert_reads_stdin_with_rows_from_the_top():
    run = gomoku("convert", "-", "--to", "psq", "--rows-from-top", stdin="a1b3")
    assert run.stdout.splitlines()[1:3] == ["1,1,0", "2,3,0"]


def test_a_level_plays_our_own_engine_as_an_outside_program(tmp_path):
    (tmp_path / "book").write_text("7,7 8,8 9,6\n")
    engine = shlex.join([*CRABCADE, "gomoku", "engine", "--level", "sprout"])
    options = ["--openings", tmp_path / "book", "--record", tmp_path / "games", "--size", 20]
    summary = json.loads(
        gomoku("match", "fox", engine, *options, "--grace-ms", 60_000, "--json").stdout
    )
    assert (summary["games"], summary["forfeits"]) == (2, [])
    saved = [read_record(path.read_bytes()) for path in sorted((tmp_path / "games").iterdir())]
    assert (saved[0].black, saved[1].white, saved[0].size) == ("fox", "fox", 20)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["convert", "-", "--to", "sgf"], "move 2 repeats"),
        (["convert", "missing.sgf", "--to", "sgf"], "missing.sgf: No such file"),
        (["match", "fox", "wolf"], "'wolf' is neither a level nor a program"),
    ],
)
def test_a_failure_is_one_line(arguments, cause):
    run = gomoku(*arguments, stdin="h8h8")
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert cause in run.stderr
