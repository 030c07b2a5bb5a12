"""Charts for the simulations. matplotlib is optional."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from crabcade.games.errors import InputError

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@contextmanager
def chart(path: Path, title: str) -> Iterator["Axes"]:
    """Yields axes to draw on, then saves them. Enter it before a long run, to fail early."""
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise InputError('Charts need the lab extra: pip install ".[lab]"') from None
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    formats = figure.canvas.get_supported_filetypes()
    if path.suffix.removeprefix(".").lower() not in formats:
        raise InputError(f"{path}: name the chart with an image suffix, such as .png or .svg.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.")
    axes = figure.add_subplot(title=title)
    axes.grid(alpha=0.3)
    yield axes
    figure.savefig(path, dpi=144)
