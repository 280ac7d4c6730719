"""The one shape of long work.

It is a plain function that calls `report` now and then. Whoever runs it may be `listening`, and
cancels it by raising from the listener. Work that has rough answers before its last one is a
generator of ever better answers.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar, overload

from ensemble_gui.text.reasons import reason

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    doing: str
    share: float


_listener: ContextVar[Callable[[Progress], None] | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Callable[[Progress], None] | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report(share: float, code: str, **values: object) -> None:
    if listener := _listener.get():
        listener(Progress(reason(code, **values), share))


@contextmanager
def part(index: int, count: int, code: str, **values: object) -> Iterator[None]:
    """Report what happens within as part `index`, from 0, of some larger work."""
    outer, doing = _listener.get(), reason(code, **values)
    with listening(outer and (lambda inner: outer(Progress(doing, (index + inner.share) / count)))):
        yield


@overload
def final(answer: Iterator[T]) -> T: ...
@overload
def final(answer: Iterator[T] | T) -> T: ...
def final(answer: Iterator[T] | T) -> T:
    """The last of ever better answers, or the only one."""
    return deque(answer, maxlen=1)[0] if isinstance(answer, Iterator) else answer
