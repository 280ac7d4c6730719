"""An export as a generator that yields its requests, so that anyone can answer them.

The window passes them to its worker, and the command answers them on the spot. Nothing here
imports Qt, since the worker imports this.
"""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

from ensemble_gui.model.progress import Progress, final
from ensemble_gui.model.trace import Trace
from ensemble_gui.workspace.protocol import Request

T = TypeVar("T")
Steps = Generator[Progress | list[Request], Any, T]  # Each list is sent its final answers.


def final_answers(trace: Trace, requests: list[Request]) -> list[Any]:
    """Without the rough answers that come first."""
    return [final(request.function(trace, *request.arguments)) for request in requests]


def aside(_trace: Trace, function: Callable[..., T], *arguments: Any) -> T:
    """Lets the worker do slow work that needs no trace."""
    return function(*arguments)


def answer_to(request: Request) -> Steps[Any]:
    return (yield [request])[0]


def run_on(trace: Trace, steps: Steps[T]) -> T:
    answers = None
    try:
        while True:
            step = steps.send(answers)
            answers = None if isinstance(step, Progress) else final_answers(trace, step)
    except StopIteration as end:
        return end.value
