"""The Isle's page: bytes until it is playable, and script time a frame amid a fighting crowd.

python -m benchmarks.isle_page [--players 200] [--screenshot FILE]
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.browser.isle_page import IslePage, TableEdits
from tests.support.browser import PHONE, launch_chromium, open_page
from tests.support.server import Server

SECONDS = 12
LOAD_SECONDS = 300
CPU_THROTTLE = 4

TRANSFER = """() => [...performance.getEntriesByType("navigation"),
    ...performance.getEntriesByType("resource")].reduce((sum, got) => sum + got.transferSize, 0)"""


def script_ms_by_frame(trace):
    """All script from one frame to the next, in thread time."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    costs = []
    for event in events:
        if event["name"] == "FireAnimationFrame":
            costs.append(0)
        elif event["name"] == "FunctionCall" and costs:
            costs[-1] += event.get("tdur", 0) / 1000
    return costs


def measure(browser, server, players, screenshot):
    page = open_page(browser, f"{server.url}/isle", PHONE)
    player = IslePage(page).begin()
    print(f"transfer until playable: {page.evaluate(TRANSFER) / 1000:.0f} kB")
    command = [sys.executable, "-m", "crabcade", "load", server.url, "--game=isle", "--json"]
    command += ["--script=crowd", f"--players={players - 1}", f"--seconds={LOAD_SECONDS}"]
    with subprocess.Popen(command) as bots:
        try:
            player.until(f"world.all('hero').length >= {players}")
            page.wait_for_timeout(5000)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_THROTTLE})
            browser.start_tracing(page=page, categories=["devtools.timeline"])
            page.wait_for_timeout(SECONDS * 1000)
            costs = script_ms_by_frame(browser.stop_tracing())
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            print(f"figures in sight: {player.read('world.figures.size')}")
            if screenshot:
                page.screenshot(path=screenshot)
        finally:
            bots.kill()
    median, p95 = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
    print(f"script a frame, {len(costs)} frames: median {median:.1f} ms, p95 {p95:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--screenshot")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, launch_chromium() as browser:
        tables = TableEdits(Path(folder, "tables")).start_among_wolves()
        with Server(folder, games="isle", tables=tables.folder) as server:
            measure(browser, server, options.players, options.screenshot)


if __name__ == "__main__":
    main()
