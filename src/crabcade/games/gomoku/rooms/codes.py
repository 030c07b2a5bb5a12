"""The short codes that name online rooms."""

from crabcade.games.seeds import Seeds

# No 0, 1, I, L or O: a code gets read aloud and copied by eye.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_LENGTH = 6


def fresh_code(seeds: Seeds) -> str:
    number, base = seeds.fresh(), len(_ALPHABET)
    return "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))


def parse_code(text: str) -> str | None:
    """Letter case, spaces and hyphens make no difference."""
    code = "".join(text.upper().replace("-", " ").split())
    return code if len(code) == _LENGTH and set(code) <= set(_ALPHABET) else None
