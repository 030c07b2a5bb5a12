"""Playing Gomoku's page as a person would."""

import re

from playwright.sync_api import expect

from crabcade.catalog.tables import load_tables
from crabcade.games.gomoku.ai.jobs import fallback_move
from crabcade.games.gomoku.ai.position import Position
from crabcade.games.gomoku.board import Point
from crabcade.games.gomoku.game import GAME

FIVE_ACROSS = [(x, 7) for x in range(5, 10)]
HARMLESS = [(x, 2) for x in range(2, 12, 2)]


def button(page, name):
    return page.get_by_role("button", name=name)


def stones(page):
    return page.locator(".board .stones > .stone")


def moves(page):
    transforms = stones(page).evaluate_all("all => all.map(s => s.getAttribute('transform'))")
    return [Point(*(int(n) // 40 for n in re.findall(r"\d+", each))) for each in transforms]


def position_of(page, point, size=15):
    cell = page.locator(".board").bounding_box()["width"] / (size + 1)
    return {"x": (point[0] + 1) * cell, "y": (point[1] + 1) * cell}


def finish_animations(page):
    """Text that is still fading in would fail a check of its contrast."""
    page.evaluate("""() => document.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
        .forEach((each) => each.finish())""")


def wait_for_turn(page):
    """Returns whether the game is still running."""
    # The last game's result stays in the page, hidden, while the next is played.
    turn, over = page.locator(".plate.near.to-move"), page.locator(".result h2:visible")
    expect(turn.or_(over)).to_be_attached()
    return bool(turn.count())


def place(page, point, size=15):
    """Returns once the host has confirmed the move."""
    confirmed = page.locator(".move-list li")
    count = confirmed.count()
    page.locator(".board").click(position=position_of(page, point, size))
    expect(confirmed.nth(count)).to_be_attached()


def play_to_the_end(page):
    """Play sound moves against the computer. Returns whether they won."""
    ai = load_tables(GAME).ai
    while wait_for_turn(page):
        place(page, fallback_move(ai, Position(15, False, tuple(moves(page)))))
    expect(page.locator(".result")).to_be_visible()
    return page.locator(".result h2").inner_text() == "You win!"


def beat_sprout(page):
    page.locator(".opponent[data-level=sprout]").click()
    while not play_to_the_end(page):
        page.locator(".result .primary").click()
        expect(stones(page)).to_have_count(0)
    expect(page.locator(".chest-button")).to_be_attached()


def play_in_turn(black, white, black_moves, white_moves):
    for index, point in enumerate(black_moves):
        wait_for_turn(black)
        place(black, point)
        if index < len(white_moves):
            wait_for_turn(white)
            place(white, white_moves[index])
