"""How long work reports on itself. It is a generator, so it can be abandoned at any yield."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar, overload

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Progress:
    doing: str
    share: float


def within(
    work: Generator[Progress, None, T], doing: str, part: int, parts: int
) -> Generator[Progress, None, T]:
    """Do one part, counted from 0, and report its progress as that of the whole."""
    try:
        while True:
            yield Progress(doing, (part + next(work).share) / parts)
    except StopIteration as end:
        return end.value


def returned(work: Generator[Progress, None, T]) -> T:
    """Run the work to its end and give what it returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


@overload
def finish(work: Iterator[Progress | T]) -> T: ...
@overload
def finish(work: Iterator[Progress | T] | T) -> T: ...
def finish(work: Iterator[Progress | T] | T) -> T:
    """Run the work to its end and give its last result. A result is given back as it is."""
    if not isinstance(work, Iterator):
        return work
    return [item for item in work if not isinstance(item, Progress)][-1]


def then(work: Iterator[Progress | T] | T, use: Callable[[T], U]) -> Iterator[Progress | U] | U:
    """The same work, or result, with each result passed through `use`."""
    if not isinstance(work, Iterator):
        return use(work)
    return (item if isinstance(item, Progress) else use(item) for item in work)


def only_last(work: object) -> Iterator[Any]:
    """The same work, without the answers that better ones replace."""
    answers = []
    for item in work if isinstance(work, Iterator) else [work]:
        if isinstance(item, Progress):
            yield item
        else:
            answers = [item]
    yield from answers
