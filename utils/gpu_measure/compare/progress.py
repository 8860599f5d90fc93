"""Say on stderr what is being built."""

from __future__ import annotations

import sys
import time
from dataclasses import dataclass, field
from threading import Timer

from .names import printable

PATIENCE_SECONDS = 2


@dataclass
class Progress:
    """On a terminal the line overwrites itself. A log gets lines only once the run has proved long."""

    jobs: int
    started: float = field(default_factory=time.monotonic)
    pending: Timer | None = None

    def show(self, number: int, name: str, step: str) -> None:
        self.clear()
        text = printable(f"[{number}/{self.jobs}] {name}: {step}")
        wait = self.started + PATIENCE_SECONDS - time.monotonic()
        if sys.stderr.isatty():
            print(text[-78:], end="", file=sys.stderr, flush=True)
        elif self.jobs > 1 or wait <= 0:
            print(text, file=sys.stderr, flush=True)
        else:
            self.pending = Timer(wait, print, [text], {"file": sys.stderr, "flush": True})
            self.pending.start()

    def clear(self) -> None:
        if self.pending:
            self.pending.cancel()
        if sys.stderr.isatty():
            print("\r\033[K", end="", file=sys.stderr, flush=True)
