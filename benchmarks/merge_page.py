"""What Crab Merge's page costs: its transfer, and its script time over a full, moving pile.

python -m benchmarks.merge_page
"""

import tempfile
from random import Random

from benchmarks.page_costs import report_script_time, report_transfer
from tests.support.browser import PHONE, launch_chromium, open_page, wait_until_live
from tests.support.server import Server

FILLING_DROPS = 85
MEASURED_DROPS = 25


def drop_crabs(page, count: int) -> None:
    random = Random(count)
    for _ in range(count):
        page.touchscreen.tap(random.uniform(30, 330), 150)
        page.wait_for_timeout(550)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, games="merge") as server,
        launch_chromium() as browser,
    ):
        page = open_page(browser, f"{server.url}/merge", PHONE)
        wait_until_live(page)
        report_transfer(page)
        drop_crabs(page, FILLING_DROPS)
        with report_script_time(page):
            drop_crabs(page, MEASURED_DROPS)


if __name__ == "__main__":
    main()
