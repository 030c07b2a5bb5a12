from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.gomoku_page import (
    FIVE_ACROSS,
    HARMLESS,
    button,
    moves,
    place,
    play_in_turn,
    stones,
)
from tests.support.browser import PHONE, accessibility_violations, wait_until_live
from tests.support.server import Server
from tests.support.tables import edit_table

REMEMBER_ROOM = "code => localStorage.setItem('crabcade.gomoku.room', JSON.stringify(code))"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """However slow the machine, nobody is replaced by the stand-in or forfeits."""
    folder = tmp_path_factory.mktemp("gomoku")
    patience = {"standInAfterMs": 600_000, "forfeitAfterMs": 600_000}
    edit_table(folder / "tables", "gomoku/play.json", lambda play: play.update(patience))
    with Server(folder, games="gomoku", tables=folder / "tables") as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture
def visit(visit):
    """Several pages at once, so none is left to animate. test_gomoku.py covers the motion."""
    return partial(visit, reduced_motion="reduce")


def get_ready(*pages):
    for page in pages:
        page.locator(".card .primary", has_text="Ready").click()
    for page in pages:
        expect(page.locator(".plate.to-move")).to_be_visible()


def test_two_friends_finish_a_game_through_a_reload_and_a_server_crash(server, visit):
    black = visit(f"{server.url}/gomoku")
    button(black, "Invite a friend").click()
    black.get_by_label("5+3").check()
    button(black, "Create room").click()
    code = black.locator(".code").inner_text()
    assert accessibility_violations(black) == []
    white = visit(f"{server.url}/gomoku", PHONE)
    button(white, "Join a room").click()
    white.get_by_label("Room code or link").fill(code.lower())
    white.keyboard.press("Enter")
    get_ready(black, white)

    play_in_turn(black, white, FIVE_ACROSS[:2], HARMLESS[:2])
    white.reload()
    expect(stones(white)).to_have_count(4)
    button(white, "Draw").click()
    button(black, "Decline").click()
    expect(white.locator(".toast")).to_have_text("Your draw offer was declined.")
    button(black, "Say").click()
    button(black, "Nice move!").click()
    expect(white.locator(".plate.far .speech")).to_have_text("Nice move!")

    server.kill()
    for page in (black, white):
        expect(page.locator(".link-status")).to_have_attribute("data-state", "reconnecting")
    server.start()
    for page in (black, white):
        wait_until_live(page)
        expect(page.locator(".banner")).to_have_count(0)
    watcher = visit(f"{server.url}/gomoku?room={code}")
    expect(black.locator(".audience")).to_have_text("1")
    play_in_turn(black, white, FIVE_ACROSS[2:], HARMLESS[2:4])
    expect(black.locator(".result h2")).to_have_text("You win!")
    expect(watcher.locator(".result h2")).to_contain_text("wins")
    assert moves(black) == moves(white) == moves(watcher)

    button(black, "Rematch").click()
    button(white, "Accept rematch").click()
    expect(stones(black)).to_have_count(0)
    expect(white.locator(".plate.near.to-move")).to_contain_text("Black")

    # As when a guest stayed away, and somebody else has their seat by now.
    watcher.evaluate(REMEMBER_ROOM, code)
    watcher.reload()
    button(watcher, "Menu").click()
    expect(watcher.locator(".menu")).to_be_visible()
    expect(watcher.locator(".resume")).to_have_count(0)


def test_a_quick_match_is_rated(server, visit):
    first, second = (visit(f"{server.url}/gomoku?room=quick") for _ in range(2))
    get_ready(first, second)
    button(second, "Resign").click()
    second.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(first.locator(".notes")).to_contain_text("Rating +")
    expect(second.locator(".notes")).to_contain_text("Rating −")
    name = first.locator(".plate.near bdi").inner_text()
    button(first, "Ratings").click()
    expect(first.get_by_role("dialog")).to_contain_text(name)


def test_a_wrong_code_leads_back_and_a_stand_in_is_labelled_as_a_computer(server, visit):
    page = visit(f"{server.url}/gomoku?room=NO PE")
    page.get_by_role("link", name="Menu").click()
    button(page, "Invite a friend").click()
    button(page, "Create room").click()
    button(page, "Keep waiting").click()
    button(page, "Play the computer").click()
    expect(page.locator(".lounge h2")).to_have_text("Fox, a computer, has stepped in")
    expect(page.locator(".plate.far .note")).to_have_text("Computer")
    get_ready(page)
    place(page, (0, 0))
    expect(stones(page)).to_have_count(2)
