"""The clock that fitting and predicting are timed by."""

import sys
import time

# Windows counts CPU time in ticks of 15.6 ms, longer than most fits, so there it is elapsed time.
cpu_seconds = time.perf_counter if sys.platform == "win32" else time.thread_time
