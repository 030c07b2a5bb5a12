"""State for kernels that have too many buffers to pass one by one.

Compiled, a state is one block of memory, so a call passes one pointer and every field is a fixed
offset from it. Elsewhere it is an ordinary object with lists, which plain Python indexes fastest.
"""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

from crabcade.games.kernel import COMPILED

State = TypeVar("State")


@dataclass(frozen=True)
class Buffer:
    """Annotates a list field with its length, and for numbers their `array` typecode."""

    length: int
    typecode: str = "q"


def allocate(kind: type[State]) -> State:
    """A zeroed state. Its class annotates ints, other states, and `Buffer` lists of either."""
    if not COMPILED:
        return cast("State", _plain(kind))
    import numpy

    return cast("State", numpy.zeros(1, _layout(kind)).view(numpy.recarray)[0])


def _plain(kind: Any) -> Any:
    if kind is int:
        return 0
    if get_origin(kind) is Annotated:
        item, buffer = _item_and_buffer(kind)
        if item is not int:
            return [_plain(item) for _ in range(buffer.length)]
        return bytearray(buffer.length) if buffer.typecode == "B" else [0] * buffer.length
    state = kind()
    for name, field in get_type_hints(kind, include_extras=True).items():
        setattr(state, name, _plain(field))
    return state


def _layout(kind: Any) -> Any:
    import numpy

    if kind is int:
        return "q"
    if get_origin(kind) is Annotated:
        item, buffer = _item_and_buffer(kind)
        return buffer.typecode if item is int else _layout(item), buffer.length
    fields = get_type_hints(kind, include_extras=True)
    return numpy.dtype([(name, _layout(field)) for name, field in fields.items()], align=True)


def _item_and_buffer(kind: Any) -> tuple[Any, Buffer]:
    items, buffer = get_args(kind)
    return get_args(items)[0], buffer
