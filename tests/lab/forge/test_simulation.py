import math

import pytest
from msgspec.structs import replace

from crabcade.lab.forge.players import PlayerKind
from crabcade.lab.forge.simulation import simulate
from tests.games.forge.smithies import TABLES


@pytest.fixture(scope="module")
def active_day():
    return simulate(TABLES, PlayerKind.ACTIVE, 24)[0]


def test_the_first_reforge_comes_in_15_to_30_minutes(active_day):
    assert 15 <= active_day.first_reforge_minutes <= 30


def test_no_purchase_before_it_is_over_two_minutes_away(active_day):
    assert 0 < active_day.longest_first_run_wait_seconds <= 120


def test_the_second_run_repeats_the_first_million_a_quarter_faster(active_day):
    first, second = active_day.first_ember_minutes
    assert second <= 0.75 * first


def test_a_day_of_play_passes_1e33(active_day):
    assert active_day.hours_to_1e33 < 24
    assert active_day.earned_log10 > 33


def test_playing_more_earns_more(active_day):
    casual, idle = (simulate(TABLES, kind, 24)[0] for kind in (PlayerKind.CASUAL, PlayerKind.IDLE))
    assert active_day.earned_log10 > casual.earned_log10 > idle.earned_log10 > 6


def test_a_player_strikes_no_faster_than_the_tables_allow():
    rules = replace(TABLES.rules, strike=replace(TABLES.rules.strike, per_second=1))
    report, _ = simulate(replace(TABLES, rules=rules), PlayerKind.ACTIVE, 10 / 3600)
    assert report.earned == "10"


def test_a_long_game_passes_the_ceiling_of_a_double_and_is_still_growing():
    _, logbook = simulate(TABLES, PlayerKind.IDLE, 1300)
    (_, earlier), (_, last) = logbook.curve[-10], logbook.curve[-1]
    assert 308 < earlier < last < math.inf
