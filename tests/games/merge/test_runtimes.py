"""One recorded game must give the same bits in every runtime, and in every later release."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec

from crabcade.games.kernel import COMPILED
from crabcade.games.merge.moves import ClawMove
from crabcade.games.merge.replay import Playback, Replay
from tests.support.pyodide import run_in_pyodide

RECORDED = Path(__file__).with_name("replay-v1.json").read_text(encoding="utf-8")
REPLAY = msgspec.json.decode(RECORDED, type=Replay)
PLAY_IT = """
import msgspec
from crabcade.games.kernel import COMPILED
from crabcade.games.merge.replay import Playback, Replay

replay = msgspec.json.decode(recorded, type=Replay)
playback = Playback.of(replay)
playback.run(replay.frames)
result = [COMPILED, playback.match.tally.score, playback.match.state_hash()]
"""


def test_numba_plays_the_whole_game_to_its_recorded_hash():
    playback = Playback.of(REPLAY)
    playback.run(REPLAY.frames)
    assert COMPILED
    assert playback.match.progress.is_over
    assert any(isinstance(move, ClawMove) for move in REPLAY.moves)
    assert playback.match.state_hash() == REPLAY.state_hash


def test_plain_cpython_reaches_the_same_hash():
    program = f"import json, sys; recorded = sys.stdin.read(){PLAY_IT}print(json.dumps(result))"
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    command = [sys.executable, "-c", program]
    output = subprocess.check_output(command, input=RECORDED, env=environment, text=True)
    assert json.loads(output) == [False, REPLAY.score, REPLAY.state_hash]


def test_pyodide_reaches_the_same_hash():
    result = run_in_pyodide(f"{PLAY_IT}result", recorded=RECORDED)
    assert result == [False, REPLAY.score, REPLAY.state_hash]
