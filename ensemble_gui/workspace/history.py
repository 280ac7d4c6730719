"""Undo and redo, as named snapshots."""

from collections import deque
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
Steps = tuple[tuple[tuple[str, T], ...], tuple[tuple[str, T], ...]]  # To undo, and to redo.


class History(Generic[T]):
    """The current value and those before it. Changes within one gesture are one step."""

    def __init__(self, value: T) -> None:
        self.value = value
        self.in_gesture = False
        self._gesture_has_step = False
        self._past: deque[tuple[str, T]] = deque()
        self._future: deque[tuple[str, T]] = deque()
        self._displaced = self._future  # Comes back if the gesture is abandoned.

    @property
    def undo_name(self) -> str | None:
        return self._past[-1][0] if self._past else None

    @property
    def redo_name(self) -> str | None:
        return self._future[-1][0] if self._future else None

    @property
    def undone(self) -> Iterator[T]:
        """What Redo would bring back, the furthest first."""
        return (value for _, value in self._future)

    @property
    def steps(self) -> Steps[T]:
        return tuple(self._past), tuple(self._future)

    @steps.setter
    def steps(self, steps: Steps[T]) -> None:
        self._past, self._future = map(deque, steps)

    def record(self, name: str, value: T) -> None:
        if not self._gesture_has_step:
            self._past.append((name, self.value))
            self._future, self._displaced = deque(), self._future
        self._gesture_has_step = self.in_gesture
        self.value = value

    def keep_last(self, steps: int) -> None:
        while len(self._past) > steps:
            self._past.popleft()

    def begin_gesture(self) -> None:
        self.in_gesture, self._gesture_has_step = True, False

    def end_gesture(self, keep: bool = True) -> None:
        if self._gesture_has_step and (not keep or self._past[-1][1] == self.value):
            self.value, self._future = self._past.pop()[1], self._displaced
        self.in_gesture = self._gesture_has_step = False

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: deque[tuple[str, T]], target: deque[tuple[str, T]]) -> None:
        self.end_gesture()
        if source:
            name, value = source.pop()
            target.append((name, self.value))
            self.value = value
