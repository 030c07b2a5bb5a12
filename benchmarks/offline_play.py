"""The kept arcade in Chromium, with its host stopped: time to start, and Crab Merge's pace.

python -m benchmarks.offline_play [--starts 3] [--drops 60] [--strain 1]

`--strain N` multiplies the solver's iterations, to stand in for a device that cannot keep up:
Chromium's own CPU throttling does not reach Workers.
"""

import argparse
import json
import random
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

import psutil

from crabcade.catalog.tables import table_files
from crabcade.games.merge.game import GAME
from tests.browser.offline_page import SMALL, keep_offline, wait_for_python
from tests.support.browser import launch_chromium, open_page
from tests.support.export import export_site
from tests.support.static_host import StaticHost

WINDOW_MS = 250

WATCH_PLAYHEAD = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { Playhead } = await import(new URL("../merge/state/playhead.js", main));
  const advance = Playhead.prototype.advance;
  window.shown = [];
  Playhead.prototype.advance = function (stepMs) {
    advance.call(this, stepMs);
    shown.push([performance.now(), this.frame]);
  };
}"""


def write_tables(folder, strain):
    """A box that is slow to overflow and a pile that stays awake, so that every frame is work."""
    defaults = table_files(GAME).contents
    play, physics = (json.loads(defaults[name]) for name in ("play.json", "physics.json"))
    play["danger"].update(limitMs=60_000)
    physics.update(sleepAfterMs=60_000, velocityIterations=physics["velocityIterations"] * strain)
    (folder / "merge").mkdir(parents=True)
    (folder / "merge/play.json").write_text(json.dumps(play))
    (folder / "merge/physics.json").write_text(json.dumps(physics))
    return folder


def renderer_threads():
    """The CPU seconds of each thread of this script's page processes."""
    children = psutil.Process().children(recursive=True)
    # `as_dict` gives None for a process that has just ended.
    commands = {child: child.as_dict(["cmdline"])["cmdline"] or [] for child in children}
    renderers = [child for child in children if "--type=renderer" in " ".join(commands[child])]
    return {t.id: t.user_time + t.system_time for child in renderers for t in child.threads()}


def cpu_since(before):
    return [seconds - before.get(thread, 0) for thread, seconds in renderer_threads().items()]


def time_start(context, url):
    """Seconds until a new tab's game is live: on the clock, and of the busiest thread."""
    before, started = renderer_threads(), time.perf_counter()
    page = context.new_page()
    page.goto(url)
    wait_for_python(page)
    figures = time.perf_counter() - started, max(cpu_since(before))
    page.close()
    return figures


def measure_pile(page, drops):
    well, spots = page.locator(".well canvas"), random.Random(0)
    width = well.bounding_box()["width"]
    for _ in range(drops):
        well.click(position={"x": spots.uniform(0.1, 0.9) * width, "y": 60})
        page.wait_for_timeout(600)
    page.evaluate(WATCH_PLAYHEAD)
    page.wait_for_timeout(8_000)
    shown = page.evaluate("() => shown")
    marks = list({int(at_ms // WINDOW_MS): (at_ms, frame) for at_ms, frame in shown}.values())
    rates = [1000 * (b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(marks)]
    stills = sum(a[1] == b[1] for a, b in pairwise(shown)) / len(shown)
    low, *_, high = quantiles(rates, n=10)
    print(
        f"After {drops} drops: {median(rates):.0f} frames of physics shown a second",
        f"(p10 {low:.0f}, p90 {high:.0f}); the picture stood still in {stills:.0%} of its frames",
    )


def main():
    parser = argparse.ArgumentParser()
    for name, default in {"starts": 3, "drops": 60, "strain": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, launch_chromium() as browser:
        tables = write_tables(Path(scratch, "tables"), options.strain)
        with StaticHost(export_site(Path(scratch, "site"), "--tables", tables)) as host:
            page = open_page(browser, host.url, SMALL)
            keep_offline(page)
        page.goto("about:blank")
        if starts := [time_start(page.context, f"{host.url}/forge") for _ in range(options.starts)]:
            wall_s, cpu_s = map(median, zip(*starts, strict=True))
            print(f"Offline start: {wall_s:.1f} s, with {cpu_s:.1f} s of CPU in the Worker")
        if options.drops:
            page.goto(f"{host.url}/merge")
            wait_for_python(page)
            measure_pile(page, options.drops)


if __name__ == "__main__":
    main()
