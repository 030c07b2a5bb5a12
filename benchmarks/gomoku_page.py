"""Gomoku's page: bytes until it is playable, and script time in its busiest scene.

python -m benchmarks.gomoku_page

The page has no frame loop, so the busiest frames are those in which a stone is played. Each sample
is all the script CPU time of one move, from its click to its confirmation, as a 20x20 board fills.
"""

import statistics
import tempfile

from tests.browser.gomoku_page import button
from tests.support.browser import PHONE, launch_chromium, open_page
from tests.support.server import Server

SIZE = 20
MOVES = 300
TIMED_MOVES = 100
CPU_THROTTLE = 4

TRANSFER = "() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"

# From a timer, because script that DevTools evaluates directly is left out of its own metrics.
PLAY = """([x, y, size]) => new Promise((resolve) => {
    const board = document.querySelector(".board");
    const { left, top, width } = board.getBoundingClientRect();
    const cell = width / (size + 1);
    const [clientX, clientY] = [left + (x + 1) * cell, top + (y + 1) * cell];
    const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(resolve));
    });
    observer.observe(document.querySelector(".move-list"), { childList: true });
    setTimeout(() => board.dispatchEvent(new MouseEvent("click", { clientX, clientY })));
})"""


def moves_without_a_five():
    points = [(x, y) for y in range(SIZE) for x in range(SIZE)]
    black = [(x, y) for x, y in points if (x + 2 * y) % 4 < 2]
    white = [point for point in points if point not in black]
    return [point for pair in zip(black, white, strict=True) for point in pair][:MOVES]


def script_ms(devtools):
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(each["value"] for each in metrics if each["name"] == "ScriptDuration")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, games="gomoku") as server,
        launch_chromium() as browser,
    ):
        page = open_page(browser, f"{server.url}/gomoku", PHONE | {"device_scale_factor": 1})
        page.get_by_label(str(SIZE), exact=True).check()
        button(page, "Same device").click()
        button(page, "Numbers").click()
        print(f"transfer until playable: {page.evaluate(TRANSFER) / 1000:.0f} kB")
        moves = moves_without_a_five()
        for point in moves[:-TIMED_MOVES]:
            page.evaluate(PLAY, [*point, SIZE])
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_THROTTLE})
        costs = []
        for point in moves[-TIMED_MOVES:]:
            before_ms = script_ms(devtools)
            page.evaluate(PLAY, [*point, SIZE])
            costs.append(script_ms(devtools) - before_ms)
    median, p95 = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
    print(f"script a move, {len(costs)} moves: median {median:.1f} ms, p95 {p95:.1f} ms")


if __name__ == "__main__":
    main()
