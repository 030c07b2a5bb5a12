"""`crabcade merge`: the balance lab, and checking replays."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from crabcade.cli.output import JsonOption, TablesOption, print_json, progress_bar
from crabcade.games.errors import InputError
from crabcade.games.seeds import SEED_BITS

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from crabcade.lab.merge.simulate import Outcome, Report

app = typer.Typer(help="Crab Merge: simulate games and verify replays.")


PlayerName = Literal["fixed", "random", "match", "lookahead"]


@app.command()
def simulate(
    player: Annotated[PlayerName, typer.Option(help="How to aim.")] = "match",
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many games.")] = 50,
    seed: Annotated[
        int, typer.Option(min=0, max=1 << SEED_BITS, help="The first game's seed.")
    ] = 0,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's replay here.")
    ] = None,
    chart: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Plot each game's score and length.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="How many processes. By default, one a core.")
    ] = None,
    tables: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Let a program play, and report how it does."""
    from crabcade.catalog.tables import load_tables
    from crabcade.games.merge.game import GAME
    from crabcade.lab import charts
    from crabcade.lab.merge.simulate import play_games, summarize

    rules, outcomes = load_tables(GAME, tables).rules, []
    if record is not None:
        record.mkdir(parents=True, exist_ok=True)
    drawing = charts.chart(chart, f"Crab Merge: {player}") if chart else nullcontext()
    with drawing as axes, progress_bar(f"Playing as {player}", games) as advance:
        for outcome in play_games(rules, player, range(seed, seed + games), workers):
            if record is not None:
                path = record / f"{player}-{outcome.replay.seed}.json"
                path.write_bytes(outcome.replay.encode() + b"\n")
            outcomes.append(outcome)
            advance()
        report = summarize(player, outcomes)
        if axes is not None:
            _plot(axes, outcomes, report)
    if as_json:
        print_json(report)
    else:
        _print_report(report)


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: JsonOption = False
) -> None:
    """Play a replay again. Succeeds only if that gives the score it claims."""
    from crabcade.games.merge import replay as replays
    from crabcade.lab.merge.replay_file import read_replay

    replay = read_replay(file)
    if flaw := replays.verify(replay).flaw:
        raise InputError(f"{file} is refused: {flaw}.")
    edition = replays.edition(replay.rules, replay.solver)
    if as_json:
        print_json({"score": replay.score, "moves": len(replay.moves), "edition": edition})
    else:
        print(f"Verified: {replay.score} points in {len(replay.moves)} moves, rules {edition}.")


def _print_report(report: "Report") -> None:
    peaks = ", ".join(f"level {level} in {count}" for level, count in report.top_levels.items())
    print(f"{report.player}, {report.games} games")
    print(f"  score  mean {report.mean_score:,.0f}, median {report.median_score:,.0f}", end="")
    print(f", best {report.best_score:,}")
    print(f"  drops  mean {report.mean_drops:,.1f}")
    print(f"  peak   {peaks}")


def _plot(axes: "Axes", outcomes: list["Outcome"], report: "Report") -> None:
    drops, scores = [each.drops for each in outcomes], [each.replay.score for each in outcomes]
    axes.scatter(drops, scores, alpha=0.7, label="a game")
    axes.axhline(report.mean_score, linestyle="--", color="black", label="mean score")
    axes.set(xlabel="drops", ylabel="score")
    axes.legend()
