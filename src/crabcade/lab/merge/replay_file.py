"""Reads a replay from disk, however an editor has saved it."""

from pathlib import Path

from crabcade.games.errors import InputError
from crabcade.games.merge.replay import REPLAY_VERSION, Replay
from crabcade.games.merge.schema import to_frames
from crabcade.games.tables.convert import convert
from crabcade.games.tables.text import MAX_BYTES, Flaw, parse_json

MAX_HOURS = 24


def read_replay(path: Path) -> Replay:
    """Raises `InputError`."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    try:
        document = parse_json(data)
        version = document.get("version") if isinstance(document, dict) else None
        if isinstance(version, int) and version > REPLAY_VERSION:
            raise InputError(f"{path}: replay format {version} is from a newer release.")
        replay: Replay = convert(document, Replay)
    except Flaw as flaw:
        where = ".".join(map(str, flaw.path))
        raise InputError(f"{path} is not a replay: {where and f'{where}: '}{flaw}") from None
    if replay.frames > to_frames(MAX_HOURS * 3_600_000):
        raise InputError(f"{path}: a replay may hold at most {MAX_HOURS} hours of play.")
    return replay
