"""`crabcade forge`: simulate players of Number Forge, to tune its pacing."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from crabcade.catalog.tables import load_tables
from crabcade.cli.output import JsonOption, TablesOption, print_json, progress_bar
from crabcade.games.errors import InputError
from crabcade.games.forge.game import GAME
from crabcade.lab.charts import chart
from crabcade.lab.forge import simulation
from crabcade.lab.forge.chart import draw_run
from crabcade.lab.forge.players import PlayerKind
from crabcade.lab.forge.report import Report

MAX_HOURS = 100_000

app = typer.Typer(help="Number Forge: simulate players.")


@app.command()
def simulate(
    player: Annotated[
        PlayerKind,
        typer.Option(help="Always playing, five minutes an hour, or a visit every eight hours."),
    ] = PlayerKind.ACTIVE,
    hours: Annotated[float, typer.Option(help="Hours on the clock, time away included.")] = 24,
    chart_file: Annotated[
        Path | None, typer.Option("--chart", metavar="FILE", help="Chart the run as PNG or SVG.")
    ] = None,
    tables: TablesOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play the real rules on a simulated clock, and report the pacing."""
    if not 0 < hours <= MAX_HOURS:
        raise InputError(f"--hours must be above 0 and at most {MAX_HOURS:,}.")
    loaded = load_tables(GAME, tables)
    title = f"Number Forge: the {player} player"
    with chart(chart_file, title) if chart_file else nullcontext() as axes:
        with progress_bar("Simulating hours", hours) as advance:
            report, logbook = simulation.simulate(loaded, player, hours, advance)
        if axes is not None:
            draw_run(axes, logbook)
    if as_json:
        print_json(report)
    else:
        print(_describe(report))


def _describe(report: Report) -> str:
    first_embers = ", then ".join(f"{minutes:g} min" for minutes in report.first_ember_minutes)
    rows = {
        "First reforge": _or_not_reached(report.first_reforge_minutes, "min"),
        "Longest wait before it": f"{report.longest_first_run_wait_seconds:.0f} s",
        "First ember of a run": first_embers or "not reached",
        "1e33 ingots": _or_not_reached(report.hours_to_1e33, "h"),
        "Reforges": report.reforges,
        "Embers": report.embers,
        "Legacy nodes": report.legacy_nodes,
        "Lifetime ingots": f"{report.earned} (10^{report.earned_log10:.1f})",
    }
    lines = (f"  {name:<24}{value}" for name, value in rows.items())
    return "\n".join([f"The {report.player} player, over {report.hours:g} hours", *lines])


def _or_not_reached(value: float | None, unit: str) -> str:
    return "not reached" if value is None else f"{value:g} {unit}"
