"""Timing, memory and reporting."""

import math
import timeit
import tracemalloc
from collections.abc import Callable

Job = Callable[[], object]


def seconds(*jobs: Job, calls: int) -> list[float]:
    """Each job's best time for one call. The jobs take turns, so that noise falls on all alike."""
    rounds = [[timeit.timeit(job, number=calls) / calls for job in jobs] for _ in range(15)]
    return [min(times) for times in zip(*rounds, strict=True)]


def peak_bytes(job: Job) -> int:
    job()
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(what: str, ratio: float, detail: str, low: float = 0, high: float = math.inf) -> None:
    target = f">= {low:,}" if low else f"<= {high:,}"
    outcome = "met" if low <= ratio <= high else "MISSED"
    if (low, high) == (0, math.inf):
        target = outcome = ""
    print(f"  {what:<52}{ratio:>13,.2f}  {target:<11}{outcome:<7}{detail}", flush=True)
