"""Steady timings of short commands."""

from collections.abc import Callable

from utils.gpu_measure.process import Usage

MOST_RUNS = 5
ENOUGH_SECONDS = 1.0


def best_of(command: Callable[[], Usage]) -> Usage:
    runs = [command()]
    while len(runs) < MOST_RUNS and sum(run.seconds for run in runs) < ENOUGH_SECONDS:
        runs.append(command())
    return min(runs, key=lambda run: run.seconds)
