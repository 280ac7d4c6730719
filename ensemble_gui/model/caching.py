"""Keeps the latest answer to each kind of question."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")


def kept(cache: dict[Hashable, Any], name: Hashable, key: object, compute: Callable[[], T]) -> T:
    """The latest value of this name if its key was the same, or else a new one."""
    if name not in cache or cache[name][0] != key:
        cache[name] = (key, compute())
    return cache[name][1]
