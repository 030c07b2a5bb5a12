"""Keeps compiled modules from one start of the Worker to the next.

Pyodide's standard library and the rules both come as zipped source, and `zipimport` compiles a
module twice on every import, which would be most of the time to start. This is installed before
Pyodide's own imports, so it imports next to nothing itself.
"""

import marshal
import zipimport
from importlib.util import MAGIC_NUMBER, source_hash
from types import CodeType


class BytecodeCache:
    def __init__(self) -> None:
        self._modules: dict[str, tuple[bytes, bytes]] = {}
        self._has_changed = False

    def install(self, kept: bytes) -> None:
        """`kept` is what `take_changes` once gave. Anything else counts as empty."""
        # A private name, but the runtime is pinned by its hash, and a test holds that this works.
        vars(zipimport)["_compile_source"] = self._compile
        try:
            magic, modules = marshal.loads(kept)
        except (EOFError, ValueError, TypeError):
            return
        if magic == MAGIC_NUMBER:
            self._modules = modules

    def take_changes(self) -> bytes | None:
        """The whole cache, if anything has been compiled since the last call."""
        if not self._has_changed:
            return None
        self._has_changed = False
        return marshal.dumps((MAGIC_NUMBER, self._modules))

    def _compile(self, path: str, source: bytes) -> CodeType:
        fingerprint, known = source_hash(source), self._modules.get(path)
        if known is None or known[0] != fingerprint:
            code = compile(source, path, "exec", dont_inherit=True)
            known = self._modules[path] = fingerprint, marshal.dumps(code)
            self._has_changed = True
        compiled: CodeType = marshal.loads(known[1])
        return compiled


CACHE = BytecodeCache()
