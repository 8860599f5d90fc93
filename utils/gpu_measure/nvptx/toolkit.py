"""What a CUDA toolkit is asked: to assemble PTX, and for occupancy."""

from __future__ import annotations

import ctypes
import re
import tempfile
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..process import Finished, Limits, MeasureError, run

PROBE_THREADS, PROBE_BLOCKS = 256, 16


@dataclass(frozen=True)
class Toolkit:
    stock_bin: Path
    chosen_root: Path | None = None

    @property
    def root(self) -> Path:
        root = self.chosen_root or found_by_clang(self.stock_bin)
        if not (root and (root / "bin/ptxas").exists()):
            raise MeasureError("NVPTX figures need a CUDA toolkit; put its ptxas on PATH, or pass --cuda-path")
        return root

    def assemble(self, ptx: Path, arch: str, cubin: Path, *flags: str, limits: Limits | None = None) -> Finished:
        return run([self.root / "bin/ptxas", "-v", f"-arch={arch}", *flags, ptx, "-o", cubin], limits=limits)

    def warps(self, generation: int, registers: int, shared: int, launch_bound: int) -> int:
        threads = multiprocessor_threads(self, generation)
        warps: int = calculator(self).getWarps(generation, threads, registers, shared, launch_bound)
        if warps < 0:
            raise MeasureError(f"the occupancy calculator in {self.root} does not know sm_{generation}")
        return warps


@cache
def found_by_clang(stock_bin: Path) -> Path | None:
    found = re.search(r"^Found CUDA installation: (.*), version", run([stock_bin / "clang", "-v"]).output, re.M)
    return Path(found[1]) if found else None


@cache
def calculator(toolkit: Toolkit) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name("Occupancy.cpp"), Path(folder, "occupancy.so")
        run([toolkit.stock_bin / "clang++", "-shared", "-fPIC", f"-I{toolkit.root}/include", source, "-o", library])
        return ctypes.CDLL(str(library))


@cache
def multiprocessor_threads(toolkit: Toolkit, generation: int) -> int:
    """The calculator must be told this. ptxas knows it, and warns of each launch bound that is beyond it."""
    version = re.findall(r"^\d+\.\d+", run([toolkit.root / "bin/ptxas", "--list-version"]).output, re.M)
    lines = [f".version {max(version, key=float)}", f".target sm_{generation}", ".address_size 64"]
    lines += [
        f".entry k{n}() .maxntid {PROBE_THREADS} .minnctapersm {n} {{ ret; }}" for n in range(1, PROBE_BLOCKS + 1)
    ]
    with tempfile.TemporaryDirectory() as folder:
        ptx = Path(folder, "probe.ptx")
        ptx.write_text("\n".join(lines))
        log = toolkit.assemble(ptx, f"sm_{generation}", ptx.with_suffix(".cubin")).output
    return PROBE_THREADS * (min(map(int, re.findall(r"threads per SM for entry k(\d+)", log))) - 1)
