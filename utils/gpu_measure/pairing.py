"""Match the kernels of two builds."""

import re
from collections import defaultdict
from dataclasses import replace

from .figures import Measurement

# Hashes of the command or of the file's identity, our own number for a copy, and clang's mark for `static`.
UNSTABLE = re.compile(r"(\.intern\.|__intern__)[0-9a-f]+|(?<=^__omp_offloading_)[0-9a-f]+_[0-9a-f]+_| #\d+$|L(?=\d)")
# The length of a name for the file: nvcc's before a static kernel, and any compiler's for an anonymous namespace.
FILE_NAME = re.compile(r"^__nv_static_(\d+)__|(\d+)(?=_GLOBAL__N_)")


def stable_part(name: str) -> str:
    while found := FILE_NAME.search(name):
        name = name[: found.start()] + name[found.end() + int(found[1] or found[2]) :]
    return UNSTABLE.sub("", name)


def named_as_in(before: Measurement, after: Measurement) -> Measurement:
    """Give the kernels of `after` the names that they have in `before`."""
    unmatched = defaultdict(list)
    for name in before.kernels:
        if name not in after.kernels:
            unmatched[stable_part(name)].append(name)

    def earlier_name(name: str) -> str:
        candidates = [] if name in before.kernels else unmatched[stable_part(name)]
        return candidates.pop(0) if candidates else name

    return replace(after, kernels={earlier_name(name): kernel for name, kernel in after.kernels.items()})
