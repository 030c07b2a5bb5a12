"""Gomoku: the middle of a game against Fox."""

from contextlib import contextmanager

from playwright.sync_api import expect

from crabcade.catalog.tables import load_tables
from crabcade.games.gomoku.ai.jobs import fallback_move
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.game import GAME
from tests.browser.gomoku_page import button, moves, place, stones, wait_for_turn
from tests.support.browser import DESKTOP, open_page
from tests.support.server import Server

STONES = 24


@contextmanager
def stage(browser, folder):
    ai = load_tables(GAME).ai
    with Server(folder, games="gomoku") as server:
        page = open_page(browser, f"{server.url}/gomoku", DESKTOP)
        page.locator(".opponent[data-level=fox]").click()
        while not wait_for_turn(page) or len(moves(page)) < STONES:
            if wait_for_turn(page):
                place(page, fallback_move(ai, Position(15, False, tuple(moves(page)))))
            else:
                button(page, "Play again").click()
                expect(stones(page)).to_have_count(0)
        page.mouse.move(0, 0)
        page.wait_for_timeout(400)
        yield page
        page.context.close()
