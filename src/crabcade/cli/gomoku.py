"""`crabcade gomoku`: the engine, matches between engines, and game records."""

import gc
import io
import os
import shlex
import sys
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crabcade.cli.main import report_failures
from crabcade.cli.output import JsonOption, TablesOption, print_json, progress_bar
from crabcade.games.errors import InputError
from crabcade.games.gomoku.ai.schema import LEVELS, AiTables, Level
from crabcade.games.gomoku.board import MAX_SIZE, MIN_SIZE
from crabcade.games.gomoku.records.formats import MAX_BYTES, Format, read_record, write_record
from crabcade.games.gomoku.records.record import Record, RecordError

if TYPE_CHECKING:
    from crabcade.lab.gomoku.contestants import Contestant

app = typer.Typer(help="Gomoku: the engine, matches and game records.")

SizeOption = Annotated[int, typer.Option(min=MIN_SIZE, max=MAX_SIZE, help="The board's width.")]
SeedOption = Annotated[int, typer.Option(min=0, help="Another seed plays other games.")]
_CONTESTANT_HELP = "A level, or the command of a Gomocup engine."


def pbrain() -> None:
    """The `pbrain-crabcade` script, named as Gomocup managers expect."""
    report_failures(lambda: typer.run(engine))


@app.command()
def engine(
    level: Annotated[Level, typer.Option(case_sensitive=False, help="Who plays.")] = "dragon",
    tables: TablesOption = None,
) -> None:
    """Speak the Gomocup protocol on standard input and output."""
    _collect_garbage_rarely()
    from crabcade.lab.gomoku.brain import Brain

    lines = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8", errors="replace")
    for answer in Brain(_load_tables(tables), level).answers(lines):
        print(answer, flush=True)


@app.command()
def convert(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or - for stdin.")],
    to: Annotated[Format, typer.Option(case_sensitive=False, help="The format to print.")],
    size: Annotated[
        int, typer.Option(min=MIN_SIZE, max=MAX_SIZE, help="The board of an h8i9 string.")
    ] = MIN_SIZE,
    rows_from_top: Annotated[
        bool, typer.Option("--rows-from-top", help="In h8i9 strings, row 1 is the top one.")
    ] = False,
) -> None:
    """Print a .psq, SGF, h8i9 or JSON record in another of those formats."""
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
        data = source.read(MAX_BYTES + 1)
    try:
        record = read_record(data, size=size, rows_from_top=rows_from_top)
    except RecordError as error:
        raise InputError(f"{file}: {error}") from None
    sys.stdout.buffer.write(write_record(record, to, rows_from_top=rows_from_top).encode())


@app.command()
def match(
    first: Annotated[str, typer.Argument(metavar="A", help=_CONTESTANT_HELP)],
    second: Annotated[str, typer.Argument(metavar="B", help=_CONTESTANT_HELP)],
    openings: Annotated[
        Path | None, typer.Option(metavar="FILE", help="One a line; each is played twice.")
    ] = None,
    pairs: Annotated[
        int | None,
        typer.Option(min=1, help="How many openings to play. [default: all in FILE, or 10]"),
    ] = None,
    move_ms: Annotated[int, typer.Option(min=1, help="The time for each move.")] = 200,
    grace_ms: Annotated[int, typer.Option(min=0, help="Any later, and a program forfeits.")] = 1000,
    nodes: Annotated[
        int | None, typer.Option(min=1, help="Give levels this many nodes a move, and no clock.")
    ] = None,
    size: SizeOption = MIN_SIZE,
    exactly_five: Annotated[bool, typer.Option("--exactly-five", help="Six does not win.")] = False,
    seed: SeedOption = 0,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game here as SGF.")
    ] = None,
    tables: TablesOption = None,
    json: JsonOption = False,
) -> None:
    """Play A against B, from each opening with both colours."""
    _collect_garbage_rarely()
    from crabcade.lab.gomoku.contestants import LevelContestant, ProgramContestant
    from crabcade.lab.gomoku.match import Terms, play_match
    from crabcade.lab.gomoku.openings import quiet_openings, read_openings
    from crabcade.lab.gomoku.summary import summarize
    from crabcade.lab.gomoku.thinking import Budget

    def contestant(name: str) -> "Contestant":
        level = next((level for level in LEVELS if level == name.lower()), None)
        if level is None:
            command = _split_command(name)
            return ProgramContestant(Path(command[0]).name, command, move_ms, grace_ms)
        budget = Budget(nodes=nodes) if nodes else Budget.within(move_ms)
        return LevelContestant(_load_tables(tables), level, budget)

    book = read_openings(openings, size) if openings else quiet_openings(pairs or 10, size, seed)
    book = book[:pairs]
    a, b = contestant(first), contestant(second)
    results = []
    with progress_bar(f"{a.name} v {b.name}", 2 * len(book)) as advance:
        for result in play_match(a, b, book, Terms(size, exactly_five, seed)):
            results.append(result)
            if record is not None:
                _save_record(result.record, record)
            points = sum(result.points for result in results)
            advance(label=f"{a.name} {points:g} - {len(results) - points:g} {b.name}")
    summary = summarize(results)
    if json:
        print_json(summary)
    else:
        print(summary.describe(a.name, b.name))


@app.command()
def tune(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write weights.json.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to learn from.")] = 5000,
    nodes: Annotated[int, typer.Option(min=100, help="The search for each move.")] = 3000,
    seed: SeedOption = 0,
    tables: TablesOption = None,
) -> None:
    """Fit new weights for Dragon to games that it plays against itself."""
    from crabcade.lab.gomoku.tuning import run

    file.parent.mkdir(parents=True, exist_ok=True)
    with progress_bar("Self-play", games) as advance:
        weights = run.tune(_load_tables(tables), games, nodes, seed, advance)
    file.write_text(run.weights_json(weights), encoding="utf-8")
    print(f"Wrote {file}. Keep it only if it wins a match against the old weights.")


def _collect_garbage_rarely() -> None:
    """numba makes so many objects that collecting slows the start, and could make a move late."""
    gc.set_threshold(100_000)


def _load_tables(overrides: Path | None) -> AiTables:
    from crabcade.catalog.tables import load_tables
    from crabcade.games.gomoku.game import GAME

    return load_tables(GAME, overrides).ai


def _split_command(text: str) -> list[str]:
    """A path with spaces in it needs no quotes if it is the whole command."""
    try:
        words = [text] if Path(text).is_file() else shlex.split(text, posix=os.name != "nt")
    except ValueError as error:
        raise InputError(f"cannot read the command {text!r}: {error}") from None
    if not words:
        raise InputError(f"name a level ({', '.join(LEVELS)}) or a command")
    program = words[0].strip('"')
    return [str(Path(program).absolute()) if Path(program).is_file() else program, *words[1:]]


def _save_record(record: Record, folder: Path) -> None:
    """Under the first free number, so that an earlier match's games stay."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"game-{number:04}.sgf" for number in count(1))
    path = next(path for path in paths if not path.exists())
    path.write_text(write_record(record, "sgf"), encoding="utf-8")
