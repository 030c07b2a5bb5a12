"""Unguessable numbers for rules that may not read a random source themselves."""

import hmac
from itertools import count

# Seeds travel in JSON, where JavaScript holds integers exactly only up to 2^53.
SEED_BITS = 52


class Seeds:
    """Revealing one seed tells nothing about any other."""

    def __init__(self, secret: bytes, nonce: bytes) -> None:
        self._secret = secret
        self._nonce = nonce.hex()
        self._draws = count()

    def named(self, label: str) -> int:
        """The same seed for this label in every room of the arcade, across restarts."""
        return int.from_bytes(self._digest(f"named:{label}")) >> (256 - SEED_BITS)

    def fresh(self) -> int:
        return int.from_bytes(self._next_digest()) >> (256 - SEED_BITS)

    def fresh_id(self) -> str:
        """A new id for a game, a replay or a ledger entry."""
        return self._next_digest().hex()[:20]

    def _next_digest(self) -> bytes:
        return self._digest(f"fresh:{self._nonce}:{next(self._draws)}")

    def _digest(self, message: str) -> bytes:
        return hmac.digest(self._secret, message.encode(), "sha256")
