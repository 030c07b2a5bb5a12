"""JSON as people save it: any Unicode encoding, with comments and trailing commas."""

import codecs
import json
import math
import re

MAX_BYTES = 8 * 1024 * 1024
MAX_DEPTH = 32
_EXACT_INTEGERS = 2**53

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_SURROGATE = re.compile("[\ud800-\udfff]")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Flaw(ValueError):
    """What is wrong, and the keys and indexes that lead to it."""

    def __init__(self, cause: str, path: tuple[str | int, ...] = ()) -> None:
        super().__init__(cause)
        self.path = path


class _Pairs(list[tuple[str, object]]):
    """An object as written, duplicate keys and all."""


def decode_text(data: bytes) -> str:
    """Text in UTF-8, -16 or -32, with its line ends made LF. Raises `UnicodeDecodeError`."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding is None and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    text = data.decode(encoding or "utf-8").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse_json(data: bytes) -> object:
    """Raises `Flaw`."""
    if len(data) > MAX_BYTES:
        raise Flaw(f"larger than {MAX_BYTES >> 20} MiB")
    try:
        text = decode_text(data)
    except UnicodeDecodeError as error:
        raise Flaw(f"byte {error.start} is not valid text; save the file as UTF-8") from None
    text = _TRAILING_COMMA.sub(_blank_unless_string, _COMMENT.sub(_blank_unless_string, text))
    if not text.strip():
        raise Flaw("the file is empty")
    try:
        return _build(json.loads(text, object_pairs_hook=_Pairs), ())
    except json.JSONDecodeError as error:
        raise Flaw(f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except RecursionError:
        raise Flaw(f"nested more than {MAX_DEPTH} deep") from None
    except Flaw:
        raise
    except ValueError:
        raise Flaw("a number has too many digits") from None


def _blank_unless_string(match: re.Match[str]) -> str:
    # Spaces rather than nothing, so that errors keep their line and column.
    return match[1] or re.sub(r"[^\n]", " ", match[0])


def _build(value: object, path: tuple[str | int, ...]) -> object:
    if len(path) > MAX_DEPTH:
        raise Flaw(f"nested more than {MAX_DEPTH} deep", path[:1])
    if isinstance(value, _Pairs):
        built: dict[str, object] = {}
        for key, item in value:
            _build(key, path)
            if key in built:
                raise Flaw(f"duplicate key {key!r}", path)
            built[key] = _build(item, (*path, key))
        return built
    if isinstance(value, list):
        return [_build(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, float):
        return _number(value, path)
    if isinstance(value, str) and _SURROGATE.search(value):
        raise Flaw("half of a surrogate pair is not text", path)
    return value


def _number(value: float, path: tuple[str | int, ...]) -> float:
    """As in JSON Schema, 60.0 and 6e1 are whole numbers. A negative zero keeps its sign."""
    if not math.isfinite(value):
        raise Flaw("not a finite number", path)
    is_whole = value.is_integer() and abs(value) <= _EXACT_INTEGERS and repr(value) != "-0.0"
    return int(value) if is_whole else value
