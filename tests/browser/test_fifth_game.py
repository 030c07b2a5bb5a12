"""The example game, installed as a distribution of its own, needs no change to the arcade."""

from playwright.sync_api import expect

from tests.support.browser import wait_until_live
from tests.support.command import crabcade
from tests.support.install import install_wheel
from tests.support.programs import ROOT


def test_a_fifth_game_gets_a_card_tables_saves_and_a_leaderboard(
    serve, visit, tmp_path, monkeypatch
):
    monkeypatch.setenv(
        "PYTHONPATH", str(install_wheel(ROOT / "examples/pearls", tmp_path / "site"))
    )
    crabcade("tables", "export", tmp_path / "tables")
    (tmp_path / "tables/pearls/rules.json").write_text('{"shells": 1, "pointsPerPearl": 7}')
    server = serve(tables=tmp_path / "tables")

    page = visit(server.url)
    page.get_by_role("link", name="Pearl Hunt").click()
    wait_until_live(page)
    page.get_by_role("button", name="Shell 1").click()
    expect(page.get_by_text("7 points")).to_be_visible()
    page.reload()
    expect(page.get_by_text("7 points")).to_be_visible()

    page.go_back()
    expect(page.locator(".cabinet", has_text="Pearl Hunt").locator(".score")).to_have_text("7")
