"""SGF. Reads the main line of a file's first game, whichever game number it claims to be."""

import re
from collections.abc import Iterator
from itertools import islice, zip_longest

from crabcade.games.gomoku.board import MAX_SIZE, MIN_SIZE, Drawn, Point, Won
from crabcade.games.gomoku.records.record import Record, RecordError, bad_move, malformed

MAX_DEPTH = 1000
"""Some editors open a new variation at every move, and a game has at most 400."""

_TOKEN = re.compile(r"[\s,]*+(?:([();])|([A-Za-z]++)|\[((?:[^\\\]]++|\\.)*+)\])", re.DOTALL)
_EXACTLY_FIVE = re.compile(r"^1$|standard|exact", re.IGNORECASE)
# Gomoku Quest writes a renju opening as QPR (three stones) and QSLW (the fourth).
_COLOURS = {"B": 0, "W": 1, "QSLW": 1}
_Property = tuple[str, str]


def read_sgf(text: str) -> Record:
    properties = list(_main_line(text))
    first = dict(reversed(properties))
    size = _size(first.get("SZ", str(MIN_SIZE)))
    return Record(
        size,
        _moves(properties, size),
        _unescape(first.get("PB", "")),
        _unescape(first.get("PW", "")),
        exactly_five=bool(_EXACTLY_FIVE.search(first.get("RU", ""))),
    )


def write_sgf(record: Record) -> str:
    ending = record.board().ending
    winner = "B+" if len(record.moves) % 2 else "W+"
    details = {
        "RU": "Exactly five" if record.exactly_five else "Freestyle",
        "PB": record.black,
        "PW": record.white,
        "RE": winner if isinstance(ending, Won) else "0" if isinstance(ending, Drawn) else "",
    }
    root = "".join(f"{name}[{_escape(value)}]" for name, value in details.items() if value)
    moves = "".join(
        f";{'BW'[index % 2]}[{chr(ord('a') + x)}{chr(ord('a') + y)}]"
        for index, (x, y) in enumerate(record.moves)
    )
    return f"(;FF[4]GM[4]CA[UTF-8]SZ[{record.size}]{root}\n{moves})\n"


def _main_line(text: str) -> Iterator[_Property]:
    """A variation's first child is its main line, so that ends at the first closing bracket."""
    at, depth, name, on_main_line = text.index("("), 0, "", True
    while token := _TOKEN.match(text, at):
        at = token.end()
        mark, identifier, value = token.groups()
        if identifier:
            # Old files spell names out, as in "AddBlack", where only the capitals count.
            name = re.sub("[a-z]", "", identifier) or identifier.upper()
        elif mark:
            name = ""
            depth += (mark == "(") - (mark == ")")
            on_main_line = on_main_line and mark != ")"
            if depth > MAX_DEPTH:
                raise RecordError("too_deep")
            if depth == 0:
                return
        elif not name:
            raise malformed("expected a property name before a value", value)
        elif on_main_line:
            yield name, value
    if rest := text[at:].strip():
        raise malformed("expected an SGF property", rest)
    raise RecordError("cut_short")


def _size(value: str) -> int:
    match = re.fullmatch(r"\s*([0-9]{1,4})(?::\1)?\s*", value)
    if match is None:
        raise RecordError("bad_size", size=value[:20])
    return int(match[1])


def _moves(properties: list[_Property], size: int) -> tuple[Point, ...]:
    """Set-up stones count as the first moves."""
    black, white = _set_up(properties, "AB"), _set_up(properties, "AW")
    turns = [
        (colour, stone)
        for pair in zip_longest(black, white)
        for colour, stone in enumerate(pair)
        if stone is not None
    ]
    passes = ("", "tt") if size < MAX_SIZE else ("",)
    for name, value in properties:
        if name == "QPR":
            turns += [(index % 2, stone) for index, stone in enumerate(value.split(","))]
        elif name in _COLOURS and value.strip().lower() not in passes:
            turns.append((_COLOURS[name], value))
    for index, (colour, _) in enumerate(turns):
        if colour != index % 2:
            raise RecordError("out_of_turn", number=index + 1)
    return tuple(_point(stone, number) for number, (_, stone) in enumerate(turns, start=1))


def _set_up(properties: list[_Property], wanted: str) -> list[str]:
    stones = (stone for name, value in properties if name == wanted for stone in _area(value))
    return list(islice(stones, MAX_SIZE * MAX_SIZE))  # Any more would repeat a point.


def _area(value: str) -> list[str]:
    """The points of a rectangle such as `aa:bc`. Anything else stands for itself."""
    if not re.fullmatch("[a-t]{2}:[a-t]{2}", value):
        return [value]
    left, top, _, right, bottom = map(ord, value)
    return [chr(x) + chr(y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def _point(value: str, number: int) -> Point:
    letters = value.strip().lower()
    if not re.fullmatch("[a-z]{2}", letters):
        raise bad_move(number, "hh", value)
    return Point(ord(letters[0]) - ord("a"), ord(letters[1]) - ord("a"))


def _escape(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text)


def _unescape(value: str) -> str:
    return " ".join(re.sub(r"\\(?:\n|(.))", r"\1", value).split())
