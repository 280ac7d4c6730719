"""How many threads a fit takes."""

import os
from collections.abc import Callable
from time import perf_counter

from ensemble_gui.model.clock import cpu_seconds

MOST_THREADS = min(os.cpu_count() or 1, 8)
SECONDS_ALONE = 0.05  # A shorter fit stays on one thread.
SHARE_FOR_TRIALS = 0.1  # Of the time, that may be lost on trying a slower number of threads.


class Pacer:
    """Gives each step as many threads as have lately been quickest.

    OpenMP's threads wait for each other, so one more than there are free cores is far slower than
    one alone. No system says how many are free, and that changes during a fit.
    """

    def __init__(self) -> None:
        self._seconds = {min(2**n, MOST_THREADS): 0.0 for n in range(MOST_THREADS.bit_length() + 1)}
        self._alone_for = SECONDS_ALONE

    def run(self, step: Callable[[int], object]) -> None:
        began, busy = perf_counter(), cpu_seconds()
        quickest = min(self._seconds, key=self._seconds.__getitem__)
        step(threads := 1 if self._alone_for > 0 else quickest)
        took, busy = perf_counter() - began, cpu_seconds() - busy
        has_waited = threads == 1 and busy < took / 2  # For its own core, so no other is free.
        self._alone_for = SECONDS_ALONE if has_waited else self._alone_for - took
        # The others seem a little quicker with every step, until each is tried again.
        pardon = SHARE_FOR_TRIALS * took / len(self._seconds)
        self._seconds = {n: old - pardon for n, old in self._seconds.items()} | {threads: took}
