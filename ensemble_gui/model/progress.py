"""How long work reports on itself. It is a generator, so it can be abandoned at any yield."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    doing: str
    share: float


def finish(work: Iterable[Progress | T]) -> T:
    """Run the work to its end and give its last result."""
    return [item for item in work if not isinstance(item, Progress)][-1]
