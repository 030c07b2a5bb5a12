"""`crabcade isle`: the balance lab for Driftwood Isle."""

from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from crabcade.cli.output import JsonOption, TablesOption, print_json, progress_bar
from crabcade.games.errors import InputError

if TYPE_CHECKING:
    from crabcade.lab.isle.simulation import Report

_MAX_MINUTES = 24 * 60

app = typer.Typer(help="Driftwood Isle: simulate a hero.")


@app.command()
def simulate(
    hero_class: Annotated[str, typer.Option("--class", help="A key of classes.json.")] = "knight",
    minutes: Annotated[float, typer.Option(help="How long to play, in game time.")] = 60,
    seed: Annotated[int, typer.Option(help="The same seed gives the same run.")] = 1,
    quests: Annotated[bool, typer.Option("--quests", help="Follow the quests too.")] = False,
    chart_path: Annotated[
        Path | None, typer.Option("--chart", metavar="FILE", help="Draw level against time.")
    ] = None,
    tables: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play the real rules as one who loots every drop and pauses 2-4 s after each kill."""
    from crabcade.catalog.tables import load_tables
    from crabcade.games.isle.game import GAME
    from crabcade.lab.charts import chart
    from crabcade.lab.isle import simulation

    if not 0 < minutes <= _MAX_MINUTES:
        raise InputError(f"--minutes must be above 0 and at most {_MAX_MINUTES}.")
    content = load_tables(GAME, tables)
    drawing = chart(chart_path, f"Driftwood Isle: {hero_class}") if chart_path else nullcontext()
    with drawing as axes, progress_bar("Minutes", minutes) as advance:
        report = simulation.simulate(
            content, hero_class, minutes, seed, follows_quests=quests, on_minute=advance
        )
        if axes:
            times = [0, *(seconds / 60 for seconds in report.seconds_to_level.values()), minutes]
            axes.step(times, [1, *report.seconds_to_level, report.level], where="post")
            axes.set(xlabel="minutes", ylabel="level")
    if as_json:
        print_json(report)
    else:
        _print_report(report)


def _print_report(report: "Report") -> None:
    for level, seconds in report.seconds_to_level.items():
        print(f"level {level:>2} at {seconds // 60:3.0f}:{int(seconds % 60):02}")
    print(
        f"Level {report.level} with {report.xp} XP and {report.gold} gold. "
        f"Kills: {report.kills}, deaths: {report.deaths}, quests: {report.quests_done}."
    )
