"""Match the kernels of two builds."""

import re
from collections import defaultdict
from dataclasses import replace

from .figures import Measurement

# Hashes of the command or of the file's identity, and our own number for a copy.
UNSTABLE = re.compile(r"(\.intern\.|__intern__)[0-9a-f]+|(?<=^__omp_offloading_)[0-9a-f]+_[0-9a-f]+_| #\d+$")


def named_as_in(before: Measurement, after: Measurement) -> Measurement:
    """Give the kernels of `after` the names that they have in `before`."""
    unmatched = defaultdict(list)
    for name in before.kernels:
        if name not in after.kernels:
            unmatched[UNSTABLE.sub("", name)].append(name)

    def earlier_name(name: str) -> str:
        candidates = [] if name in before.kernels else unmatched[UNSTABLE.sub("", name)]
        return candidates.pop(0) if candidates else name

    return replace(after, kernels={earlier_name(name): kernel for name, kernel in after.kernels.items()})
