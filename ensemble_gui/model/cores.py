"""How many threads a fit takes."""

import os
from collections.abc import Callable
from time import perf_counter

from ensemble_gui.model.clock import cpu_seconds

MOST_THREADS = min(os.cpu_count() or 1, 8)
SECONDS_IN_A_TURN = 0.05  # Long enough to outlast a hiccup. A shorter fit stays on one thread.
SHARE_FOR_TRIALS = 0.1  # Of the time, that may be lost on slower numbers of threads.
WHOLE_CORE = 0.75  # A thread that runs for less of the time is sharing its core.


class Pacer:
    """Numbers of threads take turns at the steps of a fit, and the slower sit out for a while.

    OpenMP's threads wait for each other, so one more than there are free cores is far slower than
    one alone. No system says how many are free, and that changes during a fit.
    """

    def __init__(self) -> None:
        self._due = {min(2**n, MOST_THREADS): 0.0 for n in range(MOST_THREADS.bit_length() + 1)}
        self._pace: dict[int, float] = {}  # Seconds for a step, in each one's last turn.
        self._threads, self._steps, self._took, self._busy = 1, 0, 0.0, 0.0

    def run(self, step: Callable[[int], object]) -> None:
        began, busy = perf_counter(), cpu_seconds()
        step(self._threads)
        self._steps += 1
        self._took += perf_counter() - began
        self._busy += cpu_seconds() - busy
        if self._took < SECONDS_IN_A_TURN:
            return
        self._pace[self._threads] = self._took / self._steps
        lost = self._took - self._steps * min(self._pace.values())
        self._due[self._threads] = perf_counter() + lost * len(self._due) / SHARE_FOR_TRIALS
        if self._threads > 1 or self._busy > WHOLE_CORE * self._took:
            self._threads = min(self._due, key=self._due.__getitem__)
        self._steps, self._took, self._busy = 0, 0.0, 0.0
