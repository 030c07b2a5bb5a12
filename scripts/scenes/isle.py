"""Three heroes hunting wolves by the meadow's bridge."""

from contextlib import contextmanager

from tests.browser.isle_page import SMALL, TILE, IslePage, TableEdits
from tests.support.browser import DESKTOP, open_page
from tests.support.server import Server

KNIGHT, ARCANIST, HUNTER = range(3)
BY_THE_BRIDGE = {"id": 999, "type": "spawn", "name": "bridge", "x": 43 * TILE, "y": 28 * TILE}
# Damage is still floating, and nobody is white with the flash of a hit.
HOLD_BETWEEN_BLOWS = """() => new Promise((resolve) => {
    window.onDrawn = (nowMs) => {
        const hits = [...stage.world.figures.values()].map((figure) => figure.hurtMs);
        const sinceHitMs = nowMs - Math.max(...hits);
        if (sinceHitMs < 200 || sinceHitMs > 500) return;
        window.requestAnimationFrame = () => 0;
        resolve();
    };
})"""


def add_spawn(meadow):
    next(layer for layer in meadow["layers"] if "objects" in layer)["objects"].append(BY_THE_BRIDGE)


@contextmanager
def stage(browser, folder):
    tables = TableEdits(folder / "tables").edit("maps/meadow.tmj", add_spawn)
    tables.edit("world.json", lambda world: world.update(startMap="meadow", startSpawn="bridge"))
    with Server(folder, games="isle", tables=tables.folder) as server:
        knight, arcanist, hunter = (
            IslePage(open_page(browser, f"{server.url}/isle", device)).begin(hero_class)
            for device, hero_class in ((DESKTOP, KNIGHT), (SMALL, ARCANIST), (SMALL, HUNTER))
        )
        for companion, down in ((arcanist, -70), (hunter, 70)):
            companion.tap_ground(BY_THE_BRIDGE["x"] + 30, BY_THE_BRIDGE["y"] + down)
        knight.until("!document.querySelector('.isle-banner p')")
        gap = "Math.hypot(wolf.x - world.hero.x, wolf.y - world.hero.y)"
        knight.until(f"world.all('monster').some(wolf => {gap} < 330)")
        for player in (knight, arcanist, hunter):
            player.page.keyboard.press("Space")
        arcanist.say("Right behind you!")
        knight.page.evaluate(HOLD_BETWEEN_BLOWS)
        yield knight.page
        for companion in (arcanist, hunter):
            companion.page.context.close()
