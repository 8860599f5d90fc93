"""Print the folder of the CUDA toolkit whose nvcc is on PATH."""

import re
from functools import cache
from pathlib import Path

from .gpu_measure.process import run


@cache
def cuda_root() -> Path:
    """Asks nvcc, since what is on PATH may be a script that lies elsewhere."""
    settings = run(["nvcc", "--dryrun", "-E", "-x", "cu", "/dev/null"]).output
    return Path(re.findall(r"^#\$ TOP=(.*)", settings, flags=re.M)[0]).resolve()


if __name__ == "__main__":
    print(cuda_root())
