import pytest

from tests.support.browser import DESKTOP, launch_chromium, open_page


# Not for the whole session: Playwright keeps an event loop running, which `asyncio.run` refuses.
@pytest.fixture(scope="module")
def browser():
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def visit(browser):
    """`visit(url, device)` opens a page as a new guest. An error on it fails the test."""
    pages = []

    def open_as_new_guest(url=None, device=DESKTOP, **options):
        pages.append(open_page(browser, url, device, **options))
        return pages[-1]

    yield open_as_new_guest
    for page in pages:
        page.context.close()
    assert [error for page in pages for error in page.errors] == []
