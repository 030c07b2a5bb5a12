import shutil
import sys
import tarfile

import pytest

from crabcade.games.errors import InputError
from crabcade.offline import runtime
from crabcade.offline.runtime import PYODIDE_VERSION, SHA256, WHEEL
from tests.support.pyodide import require_runtime

ARCHIVE = f"pyodide-{PYODIDE_VERSION}.tgz"


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    """The two files as npm and pip leave them."""
    folder, fetched = tmp_path_factory.mktemp("downloads"), require_runtime()
    shutil.copy(fetched / WHEEL, folder)
    with tarfile.open(folder / ARCHIVE, "w:gz", compresslevel=0) as archive:
        for name in SHA256.keys() - {WHEEL}:
            archive.add(fetched / name, f"package/{name}")
    return folder


@pytest.fixture
def cache(downloads, tmp_path, monkeypatch):
    """An empty cache, on a machine without npm."""
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path / "cache"


def install_program(path, source):
    path.write_text(f"#!{sys.executable}\nimport shutil, sys\n{source}")
    path.chmod(0o755)


def test_it_is_fetched_once_by_package_name_and_then_cached(cache, downloads, monkeypatch):
    npm, python = cache.parent / "npm", cache.parent / "python"
    copy = "assert {0!r} in sys.argv; shutil.copy({1!r}, '.')"
    install_program(npm, copy.format(f"pyodide@{PYODIDE_VERSION}", str(downloads / ARCHIVE)))
    install_program(python, copy.format("download", str(downloads / WHEEL)))
    monkeypatch.setattr(sys, "executable", str(python))
    assert not runtime.has_runtime(None)
    fetched = runtime.fetch_runtime()
    npm.unlink()
    assert runtime.fetch_runtime() == fetched
    assert fetched.keys() == SHA256.keys()
    assert runtime.has_runtime(None)


def test_without_npm_the_message_says_what_to_do(cache):
    with pytest.raises(InputError, match=r"install Node\.js.*npm pack.*pip download.*--runtime"):
        runtime.fetch_runtime()


def test_a_failed_download_gives_its_cause(cache):
    install_program(cache.parent / "npm", "sys.exit('npm error code ENOTFOUND')")
    with pytest.raises(InputError, match=r"npm could not fetch .*ENOTFOUND.*--runtime"):
        runtime.fetch_runtime()
    assert not cache.exists()


def test_a_damaged_cache_counts_as_empty_and_is_mended(cache, downloads):
    runtime.fetch_runtime(downloads)
    (cache / "pyodide.mjs").write_text("alert(1)")
    assert runtime.cached_runtime() is None
    assert runtime.fetch_runtime(downloads) == runtime.cached_runtime()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (WHEEL, None, f"lacks {WHEEL}"),
        (WHEEL, b"another wheel", "SHA-256 differs"),
        ("pyodide.mjs", b"alert(1)", "pyodide.mjs .* SHA-256 differs"),
        (ARCHIVE, b"not an archive", "is damaged"),
    ],
)
def test_a_supplied_folder_is_checked(downloads, tmp_path, name, content, message):
    folder = shutil.copytree(downloads, tmp_path / "runtime")
    (folder / name).unlink(missing_ok=True)
    if content is not None:
        (folder / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        runtime.read_runtime(folder)
