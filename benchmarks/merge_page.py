"""What Crab Merge's page costs: its transfer, and its script time over a full, moving pile.

python -m benchmarks.merge_page
"""

import tempfile
from pathlib import Path
from random import Random

from benchmarks.page_costs import report_script_time, report_transfer, skip_pixels
from tests.support.browser import PHONE, launch_chromium, open_page, wait_until_live
from tests.support.server import Server
from tests.support.tables import edit_table

FILLING_DROPS = 85
MEASURED_DROPS = 30
COOLDOWN_MS = 200


def drop_crabs(page, count: int, gap_ms: int) -> None:
    random = Random(count)
    for _ in range(count):
        page.touchscreen.tap(random.uniform(30, 330), 150)
        page.wait_for_timeout(gap_ms)


def hurry(play: dict) -> None:
    """The tank fills sooner, and the game goes on however full it gets."""
    play["drops"]["cooldownMs"] = COOLDOWN_MS
    play["danger"]["limitMs"] = 60_000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, launch_chromium() as browser:
        tables = edit_table(Path(folder, "tables"), "merge/play.json", hurry)
        with Server(folder, games="merge", tables=tables) as server:
            page = open_page(browser, f"{server.url}/merge", PHONE)
            wait_until_live(page)
            report_transfer(page)
            skip_pixels(page, ".well canvas")
            drop_crabs(page, FILLING_DROPS, COOLDOWN_MS)
            with report_script_time(page):
                drop_crabs(page, MEASURED_DROPS, 400)


if __name__ == "__main__":
    main()
