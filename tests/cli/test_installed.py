"""The package as a host gets it: from a wheel, away from the checkout."""

import asyncio
import subprocess
import sys

import httpx2

from crabcade.catalog.installed import BUILT_IN
from crabcade.client import Guest
from tests.support.install import install_wheel
from tests.support.programs import ROOT


def files_in(package):
    found = (path for path in package.rglob("*") if path.is_file())
    return {path.relative_to(package) for path in found if "__pycache__" not in path.parts}


def test_the_wheel_has_every_file_and_serves_every_game(serve, tmp_path, monkeypatch):
    site = install_wheel(ROOT, tmp_path / "site")
    assert files_in(site / "crabcade") == files_in(ROOT / "src/crabcade")
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    where = [sys.executable, "-c", "import crabcade; print(crabcade.__file__)"]
    assert subprocess.check_output(where, text=True).startswith(str(site))
    assert subprocess.check_output([site / "bin/crabcade", "--version"]).startswith(b"crabcade ")
    server = serve()
    assert all("shell/main.js" in httpx2.get(f"{server.url}/{game}").text for game in BUILT_IN)

    async def first_views():
        guest = await Guest.create(server.url, "Ada")
        for game in BUILT_IN:
            async with guest.join(game) as seat:
                assert seat.view

    asyncio.run(first_views())
