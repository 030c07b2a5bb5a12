"""Number Forge's page: bytes until it is playable, and script time a frame in its busiest scene.

python -m benchmarks.forge_page
"""

import statistics
import tempfile

from tests.browser.forge_page import open_forge
from tests.games.forge.smithies import TABLES
from tests.support.browser import PHONE, launch_chromium, open_page
from tests.support.server import Server

SECONDS = 10
CPU_THROTTLE = 4

# Every plot is filled, both helpers are buying, and the shop has quotes for `max`.
BUSIEST = {
    "ingots": "1e420",
    "embers": "1e205",
    "owned": dict.fromkeys(TABLES.workshops, 4000),
    "legacy": list(TABLES.legacy),
    "lot": "max",
}

# All script between one frame and the next counts: drawing, strikes and messages.
TIME_SCRIPT = """
    window.frameCosts = [];
    let spentMs = 0;
    const timed = (work) => function (...values) {
        const startMs = performance.now();
        work.apply(this, values);
        spentMs += performance.now() - startMs;
    };
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => request((timeMs) => {
        timed(draw)(timeMs);
        frameCosts.push(spentMs);
        spentMs = 0;
    });
    const message = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(listener) { message.set.call(this, listener && timed(listener)); },
    });
    const listen = WebSocket.prototype.addEventListener;
    WebSocket.prototype.addEventListener = function (type, listener, options) {
        listen.call(this, type, timed(listener), options);
    };
    window.strike = timed(() => document.querySelector(".forge-anvil").click());
"""

TRANSFER = "() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, games="forge") as server,
        launch_chromium() as browser,
    ):
        page = open_page(browser, device=PHONE)
        page.add_init_script(TIME_SCRIPT)
        open_forge(page, server, **BUSIEST)
        print(f"transfer until playable: {page.evaluate(TRANSFER) / 1000:.0f} kB")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_THROTTLE})
        page.evaluate("() => { setInterval(strike, 100); frameCosts.length = 0; }")
        page.wait_for_timeout(SECONDS * 1000)
        costs = page.evaluate("() => frameCosts")
    median, p95 = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
    print(f"script a frame, {len(costs)} frames: median {median:.1f} ms, p95 {p95:.1f} ms")


if __name__ == "__main__":
    main()
