"""Saves in the browser. Starting Python takes seconds, so each test follows one long story."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.forge_page import buy_button, owned, total
from tests.browser.gomoku_page import button
from tests.browser.offline_page import (
    SMALL,
    enter,
    in_vault,
    leave,
    play_forge,
    stored_slot,
    strike,
    wait_in_lobby,
)
from tests.support.browser import accessibility_violations
from tests.support.export import export_site
from tests.support.programs import wait_until
from tests.support.static_host import StaticHost

pytestmark = pytest.mark.timeout(900)

DAMAGE = """
  const request = indexedDB.open(namespace);
  await new Promise((resolve) => { request.onsuccess = resolve; });
  const copies = request.result.transaction("copies", "readwrite").objectStore("copies");
  for (const which of argument) {
    copies.get(["forge", which]).onsuccess = ({ target: { result } }) =>
      copies.put({ ...result, text: result.text.replace("ingots", "bigots") }, ["forge", which]);
  }
  await new Promise((resolve) => { copies.transaction.oncomplete = resolve; });
"""
BLOCK_STORAGE = """() => {
  IDBDatabase.prototype.transaction = () => { throw new DOMException("", "SecurityError"); };
}"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    export_site(folder / "games", games="forge")
    with StaticHost(folder) as host:
        yield f"{host.url}/games/"


def open_forge(page, root):
    page.goto(root)
    enter(page, "forge")
    return page


def leave_until_saved(page):
    leave(page)
    locks = "async () => (await navigator.locks.query()).held.map((lock) => lock.name).join()"
    wait_until(lambda: ":save:" not in page.evaluate(locks))


def stored_ingots(page):
    return float(stored_slot(page, "forge")["ingots"])


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_text(encoding="utf-8")


def import_file(page, data):
    file = {"name": "saves.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def test_progress_outlives_a_second_tab_a_dead_worker_and_leaving_at_once(root, visit):
    first = visit(root, SMALL)
    second = first.context.new_page()
    second.goto(root)
    wait_in_lobby(second)
    enter(first, "forge")
    strike(first, 7)
    enter(second, "forge")
    expect(total(second)).to_have_text("7")
    expect(first.get_by_role("alert")).to_contain_text("somewhere else")
    strike(second, 2)
    wait_until(lambda: stored_ingots(second) == 9)
    button(first, "Play here").click()
    expect(total(first)).to_have_text("9")
    second.close()

    with first.expect_worker():
        first.workers[0].evaluate("() => { self.close(); }")
    leave(first)
    enter(first, "forge")
    expect(total(first)).to_have_text("9")

    # The Worker has only until the next page arrives, and a loopback server is too quick for that.
    first.context.route(root, lambda route: (first.wait_for_timeout(2_000), route.continue_()))
    with first.expect_navigation():
        first.evaluate("""() => {
            for (let n = 0; n < 4; n++) document.querySelector(".forge-anvil").click();
            location.assign("./");
        }""")
    wait_until(lambda: stored_ingots(first) == 13, 20)


def test_damage_full_storage_and_imports_warn_and_destroy_nothing(root, visit):
    page = open_forge(visit(None, SMALL), root)
    bars = page.locator(".offline-bars")
    play_forge(page)
    leave_until_saved(page)

    in_vault(page, DAMAGE, ["current"])
    enter(page, "forge")
    expect(bars).to_contain_text("going on from the copy before it")
    expect(owned(page, "apprentice")).to_have_text("1")
    assert accessibility_violations(page) == []
    button(page, "Settings").click()
    assert "bigots" in downloaded(page, button(page, "Download"))
    exported = downloaded(page, button(page, "Export saves"))
    page.keyboard.press("Escape")
    leave_until_saved(page)

    in_vault(page, DAMAGE, ["current", "previous"])
    enter(page, "forge")
    expect(bars).to_contain_text("starts afresh")
    button(bars, "Close").click()
    strike(page, 3)
    expect(total(page)).to_have_text("3")

    button(page, "Settings").click()
    import_file(page, exported[:-40].encode())
    expect(page.locator(".toasts")).to_contain_text("not a file of Crabcade saves")
    import_file(page, json.dumps(json.loads(exported) | {"version": 2}).encode())
    expect(page.locator(".toasts")).to_contain_text("newer version")
    import_file(page, exported.replace("ingots", "{{").replace('\\"{{\\"', "{").encode())
    button(page, "Replace").click()
    expect(page.locator(".toasts")).to_contain_text("cannot be read, so nothing was changed")
    expect(total(page)).to_have_text("3")
    import_file(page, exported.replace("\n", "\r\n").encode("utf-16"))
    button(page, "Replace").click()
    expect(owned(page, "apprentice")).to_have_text("1")
    aside = in_vault(page, "return vault.setAside()")
    assert [copy["why"] for copy in aside] == ["damaged", "damaged", "damaged", "replaced"]
    page.keyboard.press("Escape")

    page.workers[0].evaluate(BLOCK_STORAGE)
    strike(page, 20)
    buy_button(page, "apprentice").click()
    expect(bars).to_contain_text("blocks storage")
    leave_until_saved(page)
    enter(page, "forge")
    expect(owned(page, "apprentice")).to_have_text("2")
    rescued = json.loads(downloaded(page, button(bars, "Export saves")))["saves"]["forge"]
    assert json.loads(rescued["slots"]["main"])["owned"] == {"apprentice": 2}
    assert stored_slot(page, "forge")["owned"] == {"apprentice": 1}


def test_a_full_disk_is_shown_until_there_is_room_again(root, visit):
    page = visit(None, SMALL)
    devtools, origin = page.context.new_cdp_session(page), root.removesuffix("/games/")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    play_forge(open_forge(page, root))
    expect(page.locator(".offline-bars")).to_contain_text("out of space")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(page.locator(".offline-bar")).to_have_count(0)
    assert stored_slot(page, "forge")["owned"] == {"apprentice": 1}
