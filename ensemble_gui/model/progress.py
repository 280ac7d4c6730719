"""How long work reports on itself. It is a generator, so it can be abandoned at any yield."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import TypeVar, overload

T = TypeVar("T")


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
