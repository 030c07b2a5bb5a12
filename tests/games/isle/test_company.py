import pytest
from msgspec.structs import replace

from crabcade.games.isle.messages import Move, Say
from tests.games.isle.scenes import Isle, at, refused, tables


def test_a_walk_is_one_event_and_only_for_those_who_can_see_it():
    with Isle() as isle:
        ada, near, far, elsewhere = (
            isle.hero(),
            isle.hero(9),
            isle.hero(70),
            isle.hero(on="village"),
        )
        ada.act(Move(*at(6, 6)))
        isle.advance(3000)
        assert near.page.events == [["w", ada.id, [*at(2, 2), *at(6, 6)]]]
        assert far.page.events == elsewhere.page.events == []


def test_a_passer_by_appears_before_coming_near_and_vanishes_after():
    with Isle() as isle:
        ada, bo = isle.hero(2), isle.hero(40)
        ada.act(Move(*at(79, 2)))
        isle.until(lambda: ada.id in bo.entities)
        assert bo.id in ada.entities
        assert at(40, 2)[0] - bo.entities[ada.id]["path"][0] >= 480
        isle.advance(12_000)
        assert (list(ada.entities), list(bo.entities)) == ([ada.id], [bo.id])


def test_a_walk_that_ends_in_a_portal_leads_to_the_other_map():
    with Isle() as isle:
        ada, bo = isle.hero(on="village"), isle.hero(12, on="village")
        ada.act(Move(5000, 80))
        isle.until(lambda: ada.scene["map"] == "field")
        assert ada.id not in bo.entities


def test_a_full_map_opens_another_copy_and_a_full_isle_says_so():
    with Isle(tables(crowd={"players_per_map": 2, "max_players": 3})) as isle:
        heroes = [isle.hero() for _ in range(3)]
        assert [hero.scene["copy"] for hero in heroes] == [1, 1, 2]
        assert [len(hero.ids("p")) for hero in heroes] == [2, 2, 1]
        with refused("isle_full"):
            isle.hero()
        assert isle.rejoin(heroes[2].player).scene["copy"] == 2


def test_a_dropped_player_stops_and_then_leaves_the_map():
    with Isle() as isle:
        ada, bo = isle.hero(), isle.hero()
        ada.act(Move(*at(18, 2)))
        isle.advance(500)
        ada.page.drop()
        assert bo.entities[ada.id]["path"] == [80 + 110, 80]
        isle.until(lambda: ada.id not in bo.entities)


def test_chat_reaches_only_those_nearby():
    with Isle() as isle:
        ada, near, far = isle.hero(), isle.hero(9), isle.hero(70)
        ada.act(Say("<b>ahoy</b>"))
        assert (near.last("said")["name"], near.last("said")["text"]) == ("Ada", "<b>ahoy</b>")
        assert far.all("said") == []


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("  two\n\tlines ", "two lines"),
        ("\u202edrawkcab\x07", "drawkcab"),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 3),
        ("你好 👩\u200d🚀", "你好 👩\u200d🚀"),
    ],
)
def test_chat_is_kept_to_one_legible_line(typed, heard):
    with Isle() as isle:
        assert isle.hero().act(Say(typed))[0]["text"] == heard


def test_chat_refuses_the_empty_the_overlong_and_the_hasty():
    with Isle() as isle:
        ada, rules = isle.hero(), isle.tables.world.chat
        with refused("nothing_said"):
            ada.act(Say(" \u200b "))
        with refused("malformed"):
            ada.act(Say("a" * 141))
        for _ in range(rules.burst):
            ada.act(Say("hello"))
        with refused("chat_too_fast"):
            ada.act(Say("hello"))
        isle.advance(rules.every_ms)
        ada.act(Say("hello"))
        assert len(ada.all("said")) == rules.burst + 1


def test_a_mute_or_a_new_name_takes_effect_at_once():
    with Isle() as isle:
        ada, bo = isle.hero(), isle.hero()
        isle.do(isle.host.update_player, replace(ada.player, name="Adele", muted=True))
        with refused("muted"):
            ada.act(Say("hello"))
        assert bo.entities[ada.id]["name"] == "Adele"
        assert ada.last("view")["muted"]
