"""From unoptimised IR to measurements."""

import tempfile
from pathlib import Path

from .backend import Backend, Measurement
from .process import run


def optimise_and_measure(
    backend: Backend, opt: Path, module: Path, arch: str, level: str, flags: list[str]
) -> Measurement:
    with tempfile.TemporaryDirectory() as folder:
        bitcode = Path(folder, "optimised.bc")
        done = run([opt, f"-O{level}", f"-mcpu={arch}", *flags, module, "-o", bitcode], limits=backend.limits)
        return backend.measure(bitcode, arch, level).after(done.usage)
