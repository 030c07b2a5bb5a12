"""Checks that a published site is, byte for byte, what was exported."""

import hashlib
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import httpx2

from crabcade.games.errors import InputError
from crabcade.offline.manifest import MANIFEST, decode_manifest, read_manifest

MAX_FILE_BYTES = 64 * 1024 * 1024
_PARALLEL_DOWNLOADS = 4
_TIMEOUT_S = 30


class Finding(NamedTuple):
    path: str
    problem: str | None


class _Unavailable(Exception):
    pass


def site_address(url: str) -> str:
    """The lobby's address with its final slash, however it was copied from a browser."""
    try:
        parsed = httpx2.URL(url.strip())
    except httpx2.InvalidURL as error:
        raise InputError(f"{url!r} is not a web address: {error}") from None
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise InputError(f"{url!r} is not a web address. It must start with https:// or http://")
    bare = str(parsed.copy_with(query=None, fragment=None))
    return bare.removesuffix("/index.html").removesuffix(f"/{MANIFEST}").rstrip("/") + "/"


class PublishedSite:
    def __init__(self, url: str) -> None:
        self.url = site_address(url)
        self._client = httpx2.Client(
            follow_redirects=True, timeout=_TIMEOUT_S, headers={"Cache-Control": "no-cache"}
        )

    def close(self) -> None:
        self._client.close()

    def expected(self, against: Path | None) -> dict[str, str]:
        """Hashes by path: from a local export, or else from the site's own manifest."""
        if against is not None:
            hashes = read_manifest(against)
            hashes[MANIFEST] = hashlib.sha256((against / MANIFEST).read_bytes()).hexdigest()
            return hashes
        try:
            return decode_manifest(self._download(MANIFEST), self.url + MANIFEST)
        except _Unavailable as problem:
            raise InputError(f"{self.url}{MANIFEST}: {problem}") from None

    def check(self, expected: Mapping[str, str]) -> Iterator[Finding]:
        """One finding for each file. Raises `InputError` if the host cannot be reached."""
        pool = ThreadPoolExecutor(_PARALLEL_DOWNLOADS)
        try:
            yield from pool.map(self._check_file, expected.keys(), expected.values())
        finally:
            pool.shutdown(cancel_futures=True)

    def _check_file(self, path: str, sha256: str) -> Finding:
        try:
            found = hashlib.sha256(self._download(path)).hexdigest()
        except _Unavailable as problem:
            return Finding(path, str(problem))
        return Finding(path, None if found == sha256 else "differs")

    def _download(self, path: str) -> bytes:
        data = bytearray()
        try:
            with self._client.stream("GET", self.url + quote(path)) as response:
                if response.status_code != httpx2.codes.OK:
                    raise _Unavailable(f"missing (HTTP {response.status_code})")
                for chunk in response.iter_bytes():
                    data += chunk
                    if len(data) > MAX_FILE_BYTES:
                        raise _Unavailable(f"differs (over {MAX_FILE_BYTES // 2**20} MiB)")
        except (httpx2.ConnectError, httpx2.TimeoutException) as error:
            raise InputError(f"{self.url} cannot be reached ({path}: {error})") from None
        except httpx2.HTTPError as error:
            raise _Unavailable(f"missing ({error})") from None
        return bytes(data)
