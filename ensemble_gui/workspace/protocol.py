"""What the window and the worker say to each other."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Concatenate, ParamSpec, TypeVar

from ensemble_gui.model.experiment import Experiment
from ensemble_gui.model.progress import Progress, final
from ensemble_gui.model.trace import Trace

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Request:
    """A model function and its arguments after the trace. Equal requests have equal answers.

    The function returns its answer, or yields ever better answers.
    """

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    can_wait: bool = False
    takes_early: bool = False

    def early(self) -> "Request":
        """The same request, answered for the first members too while a long fit runs."""
        return replace(self, takes_early=True)

    def later(self) -> "Request":
        """The same request, answered once the canvas has what it needs."""
        return replace(self, can_wait=True)


def ask(function: Callable[Concatenate[Trace, P], Any], *args: P.args, **_: P.kwargs) -> Request:
    return Request(function, args)


# Work that yields its requests and is sent their final answers, so that anyone can answer them:
# the window passes them to its worker, and the command answers them on the spot.
Steps = Generator[Progress | Request, Any, T]


def final_answer(trace: Trace, request: Request) -> Any:
    """Without the rough answers that come first."""
    return final(request.function(trace, *request.arguments))


def boxed_answer(trace: Trace, request: Request) -> tuple[Any]:
    """For `Scheduler.once`, to which a bare None means that there is no answer."""
    return (final_answer(trace, request),)


def aside(_trace: Trace, function: Callable[..., T], *arguments: Any) -> T:
    """Lets the worker do slow work that needs no trace."""
    return function(*arguments)


def answered(steps: Steps[T], answer: Callable[[Request], Any]) -> T:
    """Take the steps to their end, on the spot."""
    found = None
    try:
        while True:
            step = steps.send(found)
            found = None if isinstance(step, Progress) else answer(step)
    except StopIteration as end:
        return end.value


@dataclass(frozen=True)
class Job:
    experiment: Experiment | None  # None: use the trace you have.
    requests: dict[int, Request]
    may_take_long: bool = False  # The user has said so.
    is_dragged: bool = False  # The last whole picture is then a better guide than an early one.
    resumes: bool = False  # Go on with the job that paused.


@dataclass(frozen=True)
class Reply:
    values: dict[int, Any]
    is_early: bool = False  # Of the first members only, so the views stay faded.


@dataclass(frozen=True)
class Done:
    """The worker is free. Requests not in `finished` were given up."""

    has_trace: bool = False
    finished: frozenset[int] = frozenset()
    failure: str | None = None
    retry: str = ""  # The words on the button that goes on, if there is any use in that.
    traceback: str = ""  # Of a fault in the program, for the log.
    has_paused: bool = False  # After its first answers, in case newer requests are on their way.


class Cancel(IntEnum):
    """How far the job in hand is still wanted, as a flag in shared memory."""

    NOTHING = 0
    REFINING = 1
    EVERYTHING = 2
