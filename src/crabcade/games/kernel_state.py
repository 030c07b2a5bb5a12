"""State for kernels that have too many buffers to pass one by one.

Compiled, a state is one block of memory, so a call passes one pointer and every field is a fixed
offset from it. Elsewhere it is an ordinary object with lists, which plain Python indexes fastest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

from crabcade.games.kernel import COMPILED

State = TypeVar("State")
_TYPECODES: dict[Any, str] = {int: "q", float: "d"}


@dataclass(frozen=True)
class Buffer:
    """Annotates a list field with its length, and a narrower `array` typecode for its numbers."""

    length: int
    typecode: str | None = None


def allocate(kind: type[State]) -> State:
    """A zeroed state. Its class annotates ints, floats, other states, and `Buffer` lists of them.

    Reading a nested state from Python makes a new dtype, which numba then keeps for ever. So read
    it once and hold on to it, rather than passing `state.part` to a kernel again and again.
    """
    if not COMPILED:
        return cast("State", _plain(kind))
    import numpy

    return cast("State", numpy.zeros(1, _record_type(cast("Any", kind)))[0])


def handle(state: State) -> Sequence[State]:
    """A sequence of just this state, for a kernel that Python calls often.

    numba takes tens of microseconds to accept a large state itself, and almost none for this.
    """
    if not COMPILED:
        return [state]
    import numpy

    return cast("Sequence[State]", cast("Any", state).base.view(numpy.ndarray))


def _plain(kind: Any) -> Any:
    if kind in _TYPECODES:
        return kind()
    if get_origin(kind) is Annotated:
        item, buffer = _item_and_buffer(kind)
        if item not in _TYPECODES:
            return [_plain(item) for _ in range(buffer.length)]
        return bytearray(buffer.length) if buffer.typecode == "B" else [item()] * buffer.length
    state = kind()
    for name, field in _fields(kind):
        setattr(state, name, _plain(field))
    return state


@cache
def _record_type(kind: Any) -> Any:
    """Cached, because numba tells records apart by the address of their dtype."""
    import numpy

    return numpy.dtype((numpy.record, _layout(kind)))


def _layout(kind: Any) -> Any:
    import numpy

    if kind in _TYPECODES:
        return _TYPECODES[kind]
    if get_origin(kind) is Annotated:
        item, buffer = _item_and_buffer(kind)
        return buffer.typecode or _layout(item), buffer.length
    return numpy.dtype([(name, _layout(field)) for name, field in _fields(kind)], align=True)


@cache
def _fields(kind: Any) -> list[tuple[str, Any]]:
    return list(get_type_hints(kind, include_extras=True).items())


@cache
def _item_and_buffer(kind: Any) -> tuple[Any, Buffer]:
    items, buffer = get_args(kind)
    return get_args(items)[0], buffer
