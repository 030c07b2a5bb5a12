"""What a page costs, measured in one way for every game."""

import json
import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

CPU_THROTTLE = 4

_TRANSFER = "() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
# A page with no frame loop of its own still needs its frames marked.
_MARK_FRAMES = """() => requestAnimationFrame(function markFrame() {
    console.timeStamp("frame");
    requestAnimationFrame(markFrame);
})"""
_SCRIPT_EVENTS = ("FunctionCall", "RunMicrotasks")


def report_transfer(page: Page) -> None:
    print(f"transfer until playable: {page.evaluate(_TRANSFER) / 1000:.0f} kB")


@contextmanager
def report_script_time(page: Page, ignore_below_ms: float = 0) -> Iterator[None]:
    """Throttles the CPU while the scene plays, and counts all script from one frame to the next.

    A page that is mostly at rest passes `ignore_below_ms`, so that only its busy frames count.
    """
    browser, devtools = page.context.browser, page.context.new_cdp_session(page)
    page.evaluate(_MARK_FRAMES)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_THROTTLE})
    browser.start_tracing(page=page, categories=["devtools.timeline", "v8.execute"])
    yield
    costs = [
        cost for cost in _script_ms_by_frame(browser.stop_tracing()) if cost >= ignore_below_ms
    ]
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    median, p95 = statistics.median(costs), statistics.quantiles(costs, n=20)[-1]
    print(f"script a frame, {len(costs)} frames: median {median:.1f} ms, p95 {p95:.1f} ms")


def _script_ms_by_frame(trace: bytes) -> list[float]:
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    page_thread = next(_thread(event) for event in events if event["name"] == "TimeStamp")
    costs: list[float] = []
    counted_until_us = 0
    for event in events:
        if _thread(event) != page_thread:
            continue
        if event["name"] == "TimeStamp":
            costs.append(0)
        elif event["name"] in _SCRIPT_EVENTS and costs and event["ts"] >= counted_until_us:
            # Calls nest, and only the outermost counts.
            counted_until_us = event["ts"] + event.get("dur", 0)
            # The marker is not the page's, and would make a frame at rest look like a busy one.
            if event["args"].get("data", {}).get("functionName") != "markFrame":
                costs[-1] += event.get("tdur", 0) / 1000
    return costs


def _thread(event: dict) -> tuple[int, int]:
    return event["pid"], event["tid"]
